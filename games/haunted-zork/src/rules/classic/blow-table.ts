import type { Random } from '@gloam/core';
import type { BlowResult } from './events.ts';

const RESULTS = ['miss', 'stagger', 'light', 'serious', 'knockout', 'kill'] as const;

// Ninths, in the order of RESULTS. The first two are by the attacker's strength; the last is by the attacker's lead, from -2.
const AGAINST_ONE = [
  [4, 2, 0, 0, 2, 1],
  [3, 2, 0, 0, 2, 2],
  [2, 2, 0, 0, 2, 3],
];
const AGAINST_TWO = [
  [5, 2, 2, 0, 0, 0],
  [3, 2, 3, 0, 1, 0],
  [2, 2, 3, 0, 1, 1],
  [1, 2, 3, 0, 1, 2],
];
const AGAINST_MORE = [
  [5, 2, 2, 0, 0, 0],
  [4, 2, 2, 1, 0, 0],
  [3, 2, 3, 1, 0, 0],
  [2, 2, 3, 2, 0, 0],
  [1, 2, 4, 2, 0, 0],
];

/** Draws what a blow does, given the strength of each side. */
export function drawBlow(random: Random, attack: number, defence: number): BlowResult {
  const rows = defence === 1 ? AGAINST_ONE : defence === 2 ? AGAINST_TWO : AGAINST_MORE;
  const index = defence <= 2 ? attack - 1 : attack - defence + 2;
  const ninths = rows[Math.max(0, Math.min(index, rows.length - 1))]!;
  return random.weighted(RESULTS, (result) => ninths[RESULTS.indexOf(result)]!);
}
