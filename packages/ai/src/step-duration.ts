import { type Clock, TICKS_PER_SECOND } from '@gloam/core';

/** Duration of one step of each clock: seconds for `tick`, turns for `turn`. */
export const STEP_DURATION: Readonly<Record<Clock, number>> = { tick: 1 / TICKS_PER_SECOND, turn: 1 };

/** Tolerance for the rounding error in a sum of tick durations. */
export const TIME_EPSILON = 1e-7;
