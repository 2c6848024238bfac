import type { World } from '@gloam/core';
import { defineCurrency } from '@gloam/haunt';
import { isEnabled } from '../options.ts';
import { MILESTONES } from '../tuning.ts';

/** The player's souls, and their milestones. */
export const souls = defineCurrency({ name: 'souls', milestones: MILESTONES });

/** Gives souls. Each `source` pays once, and is named in the notice. */
export function collectSouls(world: World, amount: number, source: string): void {
  if (isEnabled(world, 'souls') && world.outcome === undefined) souls.earnOnce(world, amount, source);
}
