import { defineIntervalSystem, definePlugin, type WorldReader } from '@gloam/core';
import { Position } from '@gloam/maze';
import { CHAIN } from '../../content/landmarks.ts';
import { STORY } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import type { TIPS } from '../../content/voices.ts';
import { STALKER_EARSHOT } from '../entities/stalker.ts';
import { findStalker, getStalkerState } from '../entities/stalker-state.ts';
import { Watcher } from '../entities/watcher.ts';
import { inDistortion, landmarkAt, nextLandmark } from '../field/sites.ts';
import { getAdjacentMarkers, getNearbyFixtures, metresFromPlayer, playerAt } from '../figures.ts';
import { bandOf } from '../player/sanity.ts';
import { DUSK, nightOf, playerSees } from '../player/sight.ts';
import { Director, Figure, Player, Progress } from '../state.ts';
import type { FigureKind, TaughtAction } from '../types.ts';
import { giveTip, isQuiet, isTipKnown } from './speech.ts';

/** A control is pointed out until it has been used this many times in the run. */
const USES_TO_LEARN = 2;
const FIXTURE_TIP_METRES = 8;
/** An urgent tip about a fixture leaves the previous line on screen for at least this long. */
const MIN_DISPLAY_TIME = 4 * SECOND;

/** Whether a fixture of `kind`, with `tag` as its state or variant, is near and in view, or only near if `isHeard`. */
function isFixtureNoticed(world: WorldReader, kind: FigureKind, tag = '', isHeard = false): boolean {
  return getNearbyFixtures(world).some((entity) => {
    const figure = world.peek(entity, Figure);
    return (
      figure.kind === kind &&
      (figure.state || figure.variant) === tag &&
      metresFromPlayer(world, entity) <= FIXTURE_TIP_METRES &&
      (isHeard || playerSees(world, world.peek(entity, Position)))
    );
  });
}

/** Whether the Stalker is within earshot, in one of `states`, of a player who is not sheltered by a landmark. */
function isStalkerNear(world: WorldReader, ...states: string[]): boolean {
  return (
    states.includes(getStalkerState(world) ?? '') &&
    metresFromPlayer(world, findStalker(world)!) <= STALKER_EARSHOT &&
    !landmarkAt(world, playerAt(world))
  );
}

const isIntercepting = (world: WorldReader): boolean =>
  getStalkerState(world) === 'intercept' && !landmarkAt(world, playerAt(world));

function hasLostTheLights(world: WorldReader): boolean {
  const isFollowable = (marker: number): boolean => world.peek(marker, Figure).state !== 'dark';
  return (
    nextLandmark(world) !== CHAIN[0] &&
    !landmarkAt(world, playerAt(world)) &&
    !getAdjacentMarkers(world).some(isFollowable)
  );
}

const hasBeenDisplayed = (world: WorldReader): boolean => world.tick >= world.peek(Director).spokeAt + MIN_DISPLAY_TIME;

const createFixtureTrigger =
  (kind: FigureKind, tag?: string, isHeard?: boolean) =>
  (world: WorldReader): boolean =>
    hasBeenDisplayed(world) && isFixtureNoticed(world, kind, tag, isHeard);

/** When each tip is due, in order of priority. An urgent tip interrupts; any other waits until nothing is being read. */
const TRIGGERS: { tip: keyof typeof TIPS; isUrgent?: true; isDue: (world: WorldReader) => boolean }[] = [
  { tip: 'watcher', isUrgent: true, isDue: (world) => world.query(Watcher).length > 0 },
  { tip: 'chase', isUrgent: true, isDue: (world) => isStalkerNear(world, 'chase') && !world.peek(Player).hideout },
  {
    tip: 'hide',
    isUrgent: true,
    isDue: (world) => isIntercepting(world) || isStalkerNear(world, 'listen', 'approach'),
  },
  { tip: 'hidden', isUrgent: true, isDue: (world) => world.peek(Player).hideout !== null && hasBeenDisplayed(world) },
  { tip: 'search', isUrgent: true, isDue: (world) => isStalkerNear(world, 'search') && hasBeenDisplayed(world) },
  { tip: 'shadow', isUrgent: true, isDue: (world) => isStalkerNear(world, 'shadow') && hasBeenDisplayed(world) },
  { tip: 'crows', isUrgent: true, isDue: createFixtureTrigger('crows', 'feeding', true) },
  { tip: 'husks', isUrgent: true, isDue: createFixtureTrigger('husks', 'dry', true) },
  { tip: 'eye', isUrgent: true, isDue: createFixtureTrigger('eye', 'scanning') },
  { tip: 'fork', isUrgent: true, isDue: createFixtureTrigger('signpost', 'shortcut') },
  { tip: 'pole', isUrgent: true, isDue: createFixtureTrigger('pole') },
  { tip: 'darkness', isDue: (world) => world.peek(Player).isInDarkness },
  { tip: 'frayed', isDue: (world) => ['frayed', 'breaking'].includes(bandOf(world)) },
  {
    tip: 'hum',
    isDue: (world) =>
      getNearbyFixtures(world).some(
        (entity) =>
          world.peek(entity, Figure).kind === 'weird-thing' && metresFromPlayer(world, entity) < STORY.humRange * 0.6,
      ),
  },
  {
    tip: 'dusk',
    isDue: (world) => nightOf(world) > DUSK && !world.peek(Player).flashlight && world.peek(Player).battery > 0,
  },
  { tip: 'distortion', isDue: (world) => inDistortion(world, playerAt(world).x, playerAt(world).y) },
  { tip: 'unlit', isDue: hasLostTheLights },
];

function getSuggestion(world: WorldReader): TaughtAction | null {
  const { actionCounts, inventory } = world.peek(Progress);
  const { hideout, crouching } = world.peek(Player);
  const isNew = (action: TaughtAction): boolean => (actionCounts[action] ?? 0) < USES_TO_LEARN;
  if (isIntercepting(world) || isStalkerNear(world, 'patrol', 'listen', 'approach', 'search')) {
    if (!hideout && isNew('hide')) return 'hide';
    return inventory.includes('toy') && isNew('throw') ? 'throw' : null;
  }
  if (crouching || hideout || !isNew('crouch')) return null;
  return isFixtureNoticed(world, 'crows', 'feeding') || isFixtureNoticed(world, 'husks', 'dry') ? 'crouch' : null;
}

const giveTips = defineIntervalSystem({
  name: 'give-tips',
  intervalTicks: SECOND / 2,
  run(world) {
    world.get(Director).suggestion = getSuggestion(world);
    const trigger = TRIGGERS.find(
      ({ tip, isUrgent, isDue }) => !isTipKnown(world, tip) && (isUrgent || isQuiet(world)) && isDue(world),
    );
    if (trigger) giveTip(world, trigger.tip, trigger.isUrgent);
  },
});

/** Teaches each mechanic when a new player first meets it. */
export const tips = definePlugin({ name: 'tips', systems: [giveTips] });
