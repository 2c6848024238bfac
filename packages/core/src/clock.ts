import type { WorldReader } from './world/world.ts';

/** The unit in which a rule measures time: fixed ticks (60 per second) or turns. */
export type Clock = 'tick' | 'turn';

/** Returns the number of ticks or turns elapsed in the run. */
export function readClock(world: WorldReader, clock: Clock): number {
  return clock === 'turn' ? world.turn : world.tick;
}
