import { defineResource, t, type World, type WorldReader } from '@gloam/core';
import { defineSanity, Sanity, type SanityDrain } from '@gloam/haunt';
import { isGhost } from '../../classic/death.ts';
import type { ZorkReader } from '../../classic/zork.ts';
import { getPlayerEntity, type HauntedReader, type HauntedStory, readHauntedStory } from '../haunted.ts';
import { isMoonUp } from '../moon/cycle.ts';
import { isEnabled } from '../options.ts';
import { BANDS, DRAIN_RATES, MAX_SANITY, RELIEF, SHOCK } from '../tuning.ts';
import type { Band } from '../types.ts';
import { getCursedRegion, type Horror, SAFE_ROOMS } from './horrors.ts';

/** The horrors already met, whether a madness is due at the end of this turn, and the band last announced. */
export const SanityState = defineResource('mind', {
  horrors: t.list(t.string()),
  snapped: false,
  told: t.enum(BANDS.map(({ id }) => id)),
});

const ABOVE_GROUND = ['kitchen', 'attic', 'living-room', 'nursery'];

const isAlive = (story: HauntedReader): boolean => !isGhost(story as ZorkReader);

function createDrain(
  cause: string,
  amount: number,
  every: number,
  test: (story: HauntedReader) => boolean,
): SanityDrain {
  function when(world: WorldReader): boolean {
    const story = readHauntedStory(world);
    return test(story) && isAlive(story);
  }
  return { cause, amount, every, when };
}

/** The steady losses and gains, which pass without a notice. */
export const DRAINS: readonly SanityDrain[] = [
  createDrain(
    'the deep',
    DRAIN_RATES.underground.amount,
    DRAIN_RATES.underground.every,
    (story) => !story.is(story.here, 'outdoors') && !ABOVE_GROUND.includes(story.here),
  ),
  createDrain(
    'cursed ground',
    DRAIN_RATES.cursedGround.amount,
    DRAIN_RATES.cursedGround.every,
    ({ here, world }) => getCursedRegion(here) !== undefined && isMoonUp(world),
  ),
  createDrain('a safe room', -RELIEF.safeRoom, 1, ({ here }) => SAFE_ROOMS.includes(here)),
  createDrain(
    'the cursed lantern',
    -RELIEF.lantern,
    1,
    (story) => story.is('cursed-lantern', 'on') && story.roomOf('cursed-lantern') === story.here,
  ),
];

/** The player's mind, with its bands and drains. */
export const sanity = defineSanity({ clock: 'turn', bands: BANDS, drains: DRAINS });

/** The player's sanity: full where the mechanic is off. */
export function getSanity(world: WorldReader): number {
  return (isEnabled(world, 'sanity') ? world.maybe(getPlayerEntity(world), Sanity)?.value : undefined) ?? MAX_SANITY;
}

/** The band that the player's sanity is in. */
export function getSanityBand(world: WorldReader): Band {
  return sanity.bandOf(getSanity(world));
}

/** Takes the sanity that a grade of horror costs. The dead are past it. */
export function applyShock({ world }: Pick<HauntedStory, 'world'>, grade: keyof typeof SHOCK, cause: string): void {
  if (!isEnabled(world, 'sanity') || world.outcome !== undefined || !isAlive(readHauntedStory(world))) return;
  sanity.lose(world, getPlayerEntity(world), SHOCK[grade], cause);
}

/** Tells a horror and takes its toll, unless the player has met it before. */
export function applyShockOnce(story: HauntedStory, grade: keyof typeof SHOCK, { cause, words = '' }: Horror): void {
  const { world } = story;
  if (!isEnabled(world, 'sanity') || world.peek(SanityState).horrors.includes(cause) || !isAlive(story)) return;
  world.get(SanityState).horrors.push(cause);
  story.say(words);
  applyShock(story, grade, cause);
}

/** Restores sanity. `cause` is named in the notice. */
export function restoreSanity(world: World, amount: number, cause: string): void {
  if (isEnabled(world, 'sanity') && world.outcome === undefined)
    sanity.restore(world, getPlayerEntity(world), amount, cause);
}
