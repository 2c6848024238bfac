import { TICKS_PER_SECOND } from '@gloam/core';

/** Prevents floating-point error from delaying a tick that is exactly due. */
const EPSILON = 1e-6;

/** A fixed-timestep accumulator that converts frame durations to whole ticks. */
export class TickClock {
  #accumulatedTicks = 0;

  /** The interpolation factor between the last tick (0) and the next (1). */
  get alpha(): number {
    return Math.max(0, this.#accumulatedTicks);
  }

  /** Adds `seconds`, and returns the number of ticks that are due. */
  advance(seconds: number): number {
    this.#accumulatedTicks += seconds * TICKS_PER_SECOND;
    const tickCount = Math.floor(this.#accumulatedTicks + EPSILON);
    this.#accumulatedTicks -= tickCount;
    return tickCount;
  }
}
