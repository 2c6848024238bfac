import { modify, type WorldReader } from '@gloam/core';
import type { RuleResult } from '@gloam/fiction';
import { SanityGain, SanityLoss } from '@gloam/haunt';
import { defineHauntedChapter, getEntries, type HauntedStory, mapValues, readHauntedStory } from '../haunted.ts';
import { isMoonUp } from '../moon/cycle.ts';
import { applyCurse, isCursed } from './curses.ts';

/** What a worn piece of jewellery multiplies: with the moon down, and up. */
const boons = {
  'widows-bracelet': { affects: 'losses', factor: 0.5, underMoon: 0.25 },
  'signet-ring': { affects: 'blows', factor: 3, underMoon: 4 },
  locket: { affects: 'relief', factor: 1.5, underMoon: 2 },
} as const;

type Jewel = keyof typeof boons;
type Boon = (typeof boons)[Jewel];

const JEWELS = getEntries(boons);

/** What the jewellery being worn multiplies something by. */
export function getJewelleryMultiplier(world: WorldReader, affected: Boon['affects']): number {
  const [id, { factor, underMoon }] = JEWELS.find(([, { affects }]) => affects === affected)!;
  if (!readHauntedStory(world).is(id, 'worn')) return 1;
  return isMoonUp(world) ? underMoon : factor;
}

function wear(story: HauntedStory, id: Jewel): RuleResult {
  if (story.is(id, 'worn')) return 'You are wearing it, or the other way round.';
  if (!story.holds(id) && !story.perform({ verb: 'take', object: id })) return true;
  story.set(id, 'worn');
  story.say(`You put on ${story.the(id)}. It adjusts itself.`);
  applyCurse(story.world, 'It was made for someone who is still using it.');
  return true;
}

function takeOff(story: HauntedStory, id: Jewel): RuleResult {
  if (!story.is(id, 'worn')) return false;
  story.set(id, 'worn', false);
  return `You work ${story.the(id)} off. The curse stays on.`;
}

/** A piece gives its boon only while it is worn, and is worn only while its curse holds. */
export const jewellery = defineHauntedChapter({
  name: 'jewellery',
  mechanic: 'curse',
  verbs: { doff: { response: "You aren't wearing that." } },
  amend: {
    things: mapValues(boons, (_, id) => ({
      before: { 'take doff': (story: HauntedStory) => takeOff(story, id) },
      instead: { wear: (story: HauntedStory) => wear(story, id) },
    })),
  },
  afterTurn(story) {
    for (const [id] of JEWELS) {
      if (!story.is(id, 'worn') || (story.holds(id) && isCursed(story.world))) continue;
      story.set(id, 'worn', false);
      if (story.holds(id)) story.say(`With no curse to hold on by, ${story.the(id)} slides off into your hand.`);
    }
  },
  rules: [
    modify(SanityLoss, (world, loss) => loss * getJewelleryMultiplier(world, 'losses')),
    modify(SanityGain, (world, gain) => gain * getJewelleryMultiplier(world, 'relief')),
  ],
});
