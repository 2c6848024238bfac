import type { Random } from '@gloam/core';
import { SECOND } from '../content/units.ts';

/** How one person plays. */
export interface BotConfig {
  /** Ticks from a threat's first sign to doing something about it. */
  reactionTicks: number;
  /** How they meet the Stalker: by hiding, crouching and throwing toys; by running alone; or not at all. */
  tactics: 'stealth' | 'run' | 'ignore';
  /** Whether the flashlight stays on from dusk. Otherwise it is on only away from the bulbs, while nothing is near. */
  leavesLightOn: boolean;
  /** Whether they take the dark way at a fork. */
  prefersShortcuts: boolean;
  /** The sanity at or below which they use a lantern. */
  lanternSanityThreshold: number;
  /** How many Weird Things they pick up before leaving the rest alone. */
  maxWeirdThings: number;
  /** Whether they go to the green EXIT sign. */
  followsFalseExit: boolean;
  wordsPerSecond: number;
}

/** Somebody playing for the first time. Each seed is a different person. */
export function createStrangerConfig(random: Random): BotConfig {
  return {
    reactionTicks: random.int(0.5 * SECOND, 1.5 * SECOND),
    tactics: random.chance(0.75) ? 'stealth' : 'run',
    leavesLightOn: random.chance(0.2),
    prefersShortcuts: random.chance(0.5),
    lanternSanityThreshold: random.pick([60, 75, 100]),
    maxWeirdThings: random.pick([5, 7, 10]),
    followsFalseExit: random.chance(0.4),
    wordsPerSecond: random.between(4, 6),
  };
}

/** Somebody who has learnt the field's ways, and no longer stops to read. */
export const createVeteranConfig = (): BotConfig => ({
  reactionTicks: 0.4 * SECOND,
  tactics: 'stealth',
  leavesLightOn: false,
  prefersShortcuts: true,
  lanternSanityThreshold: 70,
  maxWeirdThings: 5,
  followsFalseExit: false,
  wordsPerSecond: 40,
});

/** Somebody who touches everything, runs from nothing and never rests. */
export const createRecklessConfig = (random: Random): BotConfig => ({
  ...createStrangerConfig(random),
  tactics: 'ignore',
  leavesLightOn: true,
  lanternSanityThreshold: 0,
  maxWeirdThings: 10,
  followsFalseExit: true,
});
