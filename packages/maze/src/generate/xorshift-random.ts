import type { Random } from '@gloam/core';
import { SIDES, type Side } from '../grid/geometry.ts';

/** The subset of core's `Random` that generators require. */
export type RandomSource = Pick<Random, 'uint32'>;

const PROBABILITY_SCALE = 1 << 20;
/** Divisible by 1, 2, 3 and 4, so `pickSide` is uniform for every mask. */
const SIDE_BUCKET_COUNT = 12;
const SIDE_BY_BUCKET = Uint8Array.from({ length: 16 * SIDE_BUCKET_COUNT }, (_, index) => {
  const choices = SIDES.filter((side) => Math.floor(index / SIDE_BUCKET_COUNT) & side);
  return choices[(index % SIDE_BUCKET_COUNT) % choices.length] ?? 0;
});

/**
 * A xorshift32 generator seeded by one draw from `random`. Generation needs millions of values, and its state is never
 * saved.
 */
export class XorshiftRandom {
  private state: number;

  constructor(random: RandomSource) {
    this.state = random.uint32() | 1;
  }

  /** Returns an integer in [0, `limit`). */
  nextInt(limit: number): number {
    return ((this.nextUint32() >>> 1) * (limit / 0x80000000)) | 0;
  }

  /** Returns an integer from `min` to `max`, inclusive. */
  nextInRange(min: number, max: number): number {
    return min + this.nextInt(max - min + 1);
  }

  /** Returns true with the given `probability`, 0 to 1. */
  nextChance(probability: number): boolean {
    return this.nextInt(PROBABILITY_SCALE) < probability * PROBABILITY_SCALE;
  }

  /** Returns a random element of the non-empty `items`. */
  pick<T>(items: readonly T[]): T {
    return items[this.nextInt(items.length)]!;
  }

  /** Shuffles `items` in place and returns it. */
  shuffle<T>(items: T[]): T[] {
    for (let index = 1; index < items.length; index++) {
      const other = this.nextInt(index + 1);
      [items[index], items[other]] = [items[other]!, items[index]!];
    }
    return items;
  }

  /** Returns a random side from the non-zero bitmask `sides`. */
  pickSide(sides: number): Side {
    return SIDE_BY_BUCKET[
      sides * SIDE_BUCKET_COUNT + (((this.nextUint32() >>> 12) * SIDE_BUCKET_COUNT) >>> 20)
    ] as Side;
  }

  private nextUint32(): number {
    let state = this.state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return state;
  }
}
