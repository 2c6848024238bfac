import { STALKER_EARSHOT } from '../rules/entities/stalker.ts';
import { getStalkerState, Stalker } from '../rules/entities/stalker-state.ts';
import { Watcher } from '../rules/entities/watcher.ts';
import { metresFromPlayer } from '../rules/figures.ts';
import type { HarvestRun } from '../rules/game.ts';
import { Director, Player } from '../rules/state.ts';

/** Statistics of one run, accumulated by `sampleRun`. */
export interface RunSamples {
  /** The most ticks with nothing said, found or read. */
  longestIdleTicks: number;
  /** Ticks spent walking, upright or crouched, with neither the Stalker nor the Watcher within earshot. */
  uneventfulTicks: number;
  chaseCount: number;
  /** NaN until the Stalker has appeared. */
  firstGlimpseTick: number;
  previousTick: number;
  wasChased: boolean;
}

const samplesByRun = new WeakMap<HarvestRun, RunSamples>();

export function getRunSamples(run: HarvestRun): RunSamples {
  const samples = samplesByRun.get(run) ?? {
    longestIdleTicks: 0,
    uneventfulTicks: 0,
    chaseCount: 0,
    firstGlimpseTick: NaN,
    previousTick: 0,
    wasChased: false,
  };
  samplesByRun.set(run, samples);
  return samples;
}

/** Adds the ticks since the previous call to the run's statistics, and returns them. Call it after every move. */
export function sampleRun(run: HarvestRun): RunSamples {
  const { world, tick } = run;
  const samples = getRunSamples(run);
  const { spokeAt, told } = world.peek(Director);
  const isHunterNear = [...world.query(Stalker), ...world.query(Watcher)].some(
    (hunter) => metresFromPlayer(world, hunter) <= STALKER_EARSHOT,
  );
  const isChased = getStalkerState(world) === 'chase';
  samples.longestIdleTicks = Math.max(samples.longestIdleTicks, tick - spokeAt);
  if (world.peek(Player).pace === 'walk' && !isHunterNear) samples.uneventfulTicks += tick - samples.previousTick;
  if (isChased && !samples.wasChased) samples.chaseCount++;
  if (told.glimpse && Number.isNaN(samples.firstGlimpseTick)) samples.firstGlimpseTick = tick;
  return Object.assign(samples, { previousTick: tick, wasChased: isChased });
}
