import {
  type Clock,
  defineEvent,
  definePlugin,
  defineSystem,
  type Plugin,
  readClock,
  type WorldReader,
} from '@gloam/core';
import { assertInteger } from './assertions.ts';

/** Emitted when a cycle enters a phase, except the initial phase of a run. */
export const PhaseBegan = defineEvent<{ cycle: string; phase: string; round: number }>('phase-began');

/** A phase of a cycle, lasting `length` turns or ticks. */
export interface CyclePhase<Id extends string = string> {
  id: Id;
  length: number;
}

/** The current position in a cycle. `round` is the number of completed cycles. */
export interface CyclePosition<Id extends string = string> {
  phase: Id;
  elapsed: number;
  remaining: number;
  round: number;
}

/** Options for `defineCycle`. `phases` may be a function, to depend on start options. */
export interface CycleConfig<Id extends string> {
  name: string;
  clock: Clock;
  phases: readonly CyclePhase<Id>[] | ((world: WorldReader) => readonly CyclePhase<Id>[]);
}

/** The result of `defineCycle`: a plugin that emits `PhaseBegan`, and its accessors. */
export interface Cycle<Id extends string> {
  plugin: Plugin;
  at(world: WorldReader): CyclePosition<Id>;
  is(world: WorldReader, phase: Id): boolean;
}

function getPositionAtTime<Id extends string>(
  name: string,
  phases: readonly CyclePhase<Id>[],
  time: number,
): CyclePosition<Id> {
  let period = 0;
  for (const { length } of phases) {
    assertInteger(length, 1, 'The length of a phase');
    period += length;
  }
  let elapsed = time % period;
  for (const { id, length } of phases) {
    if (elapsed < length) return { phase: id, elapsed, remaining: length - elapsed, round: Math.floor(time / period) };
    elapsed -= length;
  }
  throw new RangeError(`The cycle "${name}" needs at least one phase.`);
}

/** Defines a repeating sequence of phases, such as day and night. */
export function defineCycle<const Id extends string>({ name, clock, phases }: CycleConfig<Id>): Cycle<Id> {
  if (typeof phases !== 'function') getPositionAtTime(name, phases, 0);
  const at = (world: WorldReader): CyclePosition<Id> =>
    getPositionAtTime(name, typeof phases === 'function' ? phases(world) : phases, readClock(world, clock));

  const phaseSystem = defineSystem({
    name: `turn-${name}`,
    phase: clock,
    run(world) {
      const { phase, elapsed, round } = at(world);
      if (elapsed === 0 && readClock(world, clock) > 0) world.emit(PhaseBegan, { cycle: name, phase, round });
    },
  });

  return {
    plugin: definePlugin({ name, systems: [phaseSystem] }),
    at,
    is: (world, phase) => at(world).phase === phase,
  };
}
