import {
  AuthorError,
  type Clock,
  defineEvent,
  definePlugin,
  defineResource,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { STEP_DURATION, TIME_EPSILON } from './step-duration.ts';

const PHASES = ['relief', 'build-up', 'peak'] as const;

/** A phase of a director's cycle, which runs relief, build-up, peak and then relief again. */
export type DirectorPhase = (typeof PHASES)[number];

/** A duration in seconds or turns, or the minimum and maximum of a uniformly distributed one. */
export type PhaseDuration = number | readonly [min: number, max: number];

/** Definition of a director. `name` is written to saves. */
export interface DirectorSpec {
  readonly name: string;
  /** The duration of each phase, or a function that computes it when the phase starts. */
  readonly durations: Readonly<Record<DirectorPhase, PhaseDuration | ((world: WorldReader) => PhaseDuration)>>;
  /** Stress gained per second or turn outside relief. At a total of 1, relief starts early. Default: 0. */
  readonly getStressRate?: (world: WorldReader) => number;
  /** The cycle is paused while this returns false. */
  readonly when?: (world: WorldReader) => boolean;
  /** Default `tick`. */
  readonly clock?: Clock;
}

/** The result of `defineDirector`. */
export interface Director {
  /** The plugin to list in the game's `plugins`. */
  readonly plugin: Plugin;
  getPhase(world: WorldReader): DirectorPhase;
  /** Starts `phase` now, even if it is the current one. `duration` overrides the phase's own. */
  startPhase(world: World, phase: DirectorPhase, duration?: PhaseDuration): void;
  /** Shortens the current phase by `time` seconds or turns. */
  shortenPhase(world: World, time: number): void;
}

/** Emitted when a director starts a phase, except for its initial relief. */
export const DirectorPhaseStarted = defineEvent<{ director: string; phase: DirectorPhase }>('director-phase-started');

/** Defines a pacing director, which alternates pressure and relief. React to `DirectorPhaseStarted` in rules. */
export function defineDirector({ name, durations, getStressRate, when, clock = 'tick' }: DirectorSpec): Director {
  const State = defineResource(`director:${name}`, { phase: t.enum(PHASES), remaining: 0, stress: 0 });

  function sampleDuration(world: World, phase: DirectorPhase, override?: PhaseDuration): number {
    const spec = override ?? durations[phase];
    const duration = typeof spec === 'function' ? spec(world) : spec;
    const [min, max] = typeof duration === 'number' ? [duration, duration] : duration;
    if (!(min >= 0 && min <= max && max < Infinity)) {
      throw new AuthorError(
        `Director "${name}": expected a finite duration with 0 <= min <= max for "${phase}", received ${duration}.`,
      );
    }
    return min === max ? min : world.random(State.name).between(min, max);
  }

  function startPhase(world: World, phase: DirectorPhase, duration?: PhaseDuration): void {
    const remaining = sampleDuration(world, phase, duration);
    Object.assign(world.get(State), { phase, remaining }, phase === 'relief' && { stress: 0 });
    world.emit(DirectorPhaseStarted, { director: name, phase });
  }

  function advance(world: World): void {
    if (world.outcome !== undefined || when?.(world) === false) return;
    const state = world.get(State);
    state.remaining -= STEP_DURATION[clock];
    if (getStressRate && state.phase !== 'relief') state.stress += getStressRate(world) * STEP_DURATION[clock];
    if (state.stress >= 1 - TIME_EPSILON) startPhase(world, 'relief');
    else if (state.remaining <= TIME_EPSILON)
      startPhase(world, PHASES[(PHASES.indexOf(state.phase) + 1) % PHASES.length]!);
  }

  return {
    plugin: definePlugin({
      name: State.name,
      resources: [State],
      systems: [{ name: `direct:${name}`, phase: clock, run: advance }],
      start(world: World): void {
        world.get(State).remaining = sampleDuration(world, 'relief');
      },
    }),
    getPhase: (world) => world.peek(State).phase,
    startPhase,
    shortenPhase(world, time): void {
      world.get(State).remaining -= time;
    },
  };
}
