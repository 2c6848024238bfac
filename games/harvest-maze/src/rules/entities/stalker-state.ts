import { Brain, type DirectorPhase, defineDirector, type PhaseDuration } from '@gloam/ai';
import { defineComponent, type Entity, t, type WorldReader } from '@gloam/core';
import { PACING } from '../../content/tuning.ts';
import { landmarkAt } from '../field/sites.ts';
import { playerAt } from '../figures.ts';
import { Director, Progress } from '../state.ts';

export const Stalker = defineComponent('stalker', {
  /** Until this tick it stays in retreat, and ignores alarms. */
  awayUntil: 0,
  /** The tick of its next proximity caption. */
  heardAt: 0,
  /** Whether this encounter has already cost sanity. */
  dreaded: false,
  catches: 0,
  /** It sleepwalks from the Crossroads until something wakes it. */
  isAsleep: false,
  /** Whether it has made its inherited inspection during this encounter. */
  hasInspected: false,
  /** The destination of the states `intercept`, `inspect` and `lured`, in cells. */
  target: t.struct({ x: 0, y: 0 }),
});

export const findStalker = (world: WorldReader): Entity | undefined => world.query(Stalker)[0];

/** The state of the Stalker's behaviour, or undefined if it is not in the field. */
export function getStalkerState(world: WorldReader): string | undefined {
  const stalker = findStalker(world);
  return stalker ? world.peek(stalker, Brain).state : undefined;
}

export function isStalkerAwake(world: WorldReader): boolean {
  const stalker = findStalker(world);
  return stalker !== undefined && !world.peek(stalker, Stalker).isAsleep;
}

const createDurationGetter =
  (phase: DirectorPhase) =>
  (world: WorldReader): PhaseDuration => {
    const { crossroads, tunnel } = world.peek(Progress).choices;
    if (tunnel === 'overload') return PACING.overload[phase];
    const durations = PACING[isStalkerAwake(world) ? 'awake' : 'asleep'];
    if (phase !== 'relief') return durations[phase];
    const scale = PACING.reliefScale[crossroads as keyof typeof PACING.reliefScale] ?? 1;
    return [durations.relief[0] * scale, durations.relief[1] * scale];
  };

/** In relief the Stalker is far off, in build-up it shadows the player, and at the peak it is on their path. */
export const pacing = defineDirector({
  name: 'pacing',
  durations: {
    relief: createDurationGetter('relief'),
    'build-up': createDurationGetter('build-up'),
    peak: createDurationGetter('peak'),
  },
  getStressRate: (world) => (getStalkerState(world) === 'chase' ? 1 / PACING.maxChaseSeconds : 0),
  when(world): boolean {
    const state = getStalkerState(world);
    if (!state || !(isStalkerAwake(world) || world.peek(Director).told.glimpse)) return false;
    return state !== 'shadow' || !landmarkAt(world, playerAt(world));
  },
});
