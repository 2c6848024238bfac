import type { RuleResult } from '@gloam/fiction';
import { defineHauntedChapter, type HauntedStory } from '../haunted.ts';
import { carryOffTreasure } from '../lost-treasures.ts';
import { moon } from '../moon/cycle.ts';
import { notify } from '../notices.ts';
import { isEnabled } from '../options.ts';
import { souls } from '../souls/currency.ts';
import { formatTurnCount } from '../status-lines.ts';
import { MAX_SANITY, MOON_TOLL } from '../tuning.ts';
import { SAFE_ROOMS } from './horrors.ts';
import { getSanity } from './sanity.ts';

/** Lets turns go by, with the lamp saved, until `done` or something interrupts. Returns how many did. */
function waitWithLampOff(story: HauntedStory, done: () => boolean): number {
  const savesLamp = story.carries('lamp') && story.is('lamp', 'on');
  if (savesLamp) story.set('lamp', 'on', false);
  const turnCount = story.waitUntil(done);
  if (savesLamp) story.set('lamp', 'on');
  return turnCount;
}

function rest(story: HauntedStory): RuleResult {
  const { world } = story;
  if (!SAFE_ROOMS.includes(story.here))
    return 'You shut your eyes, and something comes closer. Only the kitchen and the attic are safe to rest in.';
  const before = getSanity(world);
  if (before === MAX_SANITY) return 'You are as rested as you are going to get.';
  story.say('You sit with your back to a wall, and let nothing happen.');
  const turns = waitWithLampOff(story, () => getSanity(world) === MAX_SANITY);
  notify(world, 'sanity-restored', `a rest of ${formatTurnCount(turns)}`, getSanity(world) - before);
  return undefined;
}

/** Takes the price of sleeping under the blood moon: souls if there are enough, and otherwise a treasure if there is one. */
function chargeMoonToll(story: HauntedStory): void {
  if (souls.spend(story.world, MOON_TOLL.souls, 'they kept watch while you slept')) return;
  const message = `There is earth under your nails. With no ${MOON_TOLL.souls} souls to keep watch, you walked in your sleep, and left {thing} in {room}.`;
  carryOffTreasure(story, message);
}

function sleep(story: HauntedStory): RuleResult {
  const { world, here } = story;
  if (!isEnabled(world, 'moon')) return rest(story);
  const mayLieDown =
    SAFE_ROOMS.includes(here) || here === 'clearing' || here === 'end-of-rainbow' || here === 'aragain-falls';
  if (!mayLieDown)
    return 'Not here. You could sleep until the moon turns in the kitchen or the attic, or at a pinch beside the rainbow or the toadstools.';
  const { phase } = moon.at(world);
  story.say(`You curl up to wait for the moon to ${phase === 'up' ? 'set' : 'rise'}.`);
  const turnCount = waitWithLampOff(story, () => !moon.is(world, phase));
  story.say(`You wake after ${formatTurnCount(turnCount)}.`);
  if (phase === 'up' && turnCount >= MOON_TOLL.minTurns) chargeMoonToll(story);
  return undefined;
}

/** REST, which lasts until the mind is whole, and SLEEP, until the moon turns. */
export const resting = defineHauntedChapter({
  name: 'resting',
  verbs: {
    rest: { grammar: ['rest/relax'], run: rest },
    sleep: { grammar: ['nap'], run: sleep },
  },
});
