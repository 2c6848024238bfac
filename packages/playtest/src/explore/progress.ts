import { createRandom } from '@gloam/core';
import { applyAction } from './actions.ts';
import type { SearchContext } from './context.ts';
import { isPlainObject, quantize } from './features.ts';
import { combineHashes } from './hash.ts';
import type { Observation } from './observer.ts';

/** How advanced a state is. States with equal `stage` are treated as equally advanced variants of one situation. */
export interface Progress {
  value: number;
  stage: number;
}

export type ProgressFunction = (observation: Observation) => Progress;

const EPISODE_SEEDS = [1, 2, 3, 4];
const EPISODE_STEP_COUNT = 100;
/** A counter that changes on a larger fraction of random steps measures time or activity, not progress. */
const MAX_CHANGE_RATE = 0.1;

/** Returns the numbers and booleans of the view and resources, and the negated entity count of each component. */
function readCounters({ view, resourceRows, tables }: Observation): Map<string, number> {
  const counters = new Map<string, number>();
  function visit(path: string, value: unknown, depth: number): void {
    if (typeof value === 'boolean' || Number.isInteger(value)) counters.set(path, Number(value));
    else if (Array.isArray(value)) counters.set(path, value.length);
    else if (isPlainObject(value) && depth > 0 && !('x' in value)) {
      for (const key in value) visit(`${path}.${key}`, value[key], depth - 1);
    }
  }
  visit('view', view, 2);
  for (const [index, row] of resourceRows.entries()) visit(`resource ${index}`, row, 1);
  for (const [index, { entities }] of tables.entries()) counters.set(`component ${index}`, -entities.length);
  return counters;
}

/** Plays randomly from the initial state, and returns the counters of each state. */
function sampleEpisode(
  context: SearchContext,
  blockedCommands: ReadonlySet<string>,
  seed: number,
): Map<string, number>[] {
  const { game, observer } = context;
  const random = createRandom(seed, 'calibration');
  const samples = [readCounters(observer.initial)];
  const run = context.initialRun.fork();
  try {
    for (let step = 0; step < EPISODE_STEP_COUNT; step++) {
      const action = { command: random.pick(run.commands()), ticks: game.realTime ? 20 : 0 };
      if (blockedCommands.has(JSON.stringify(action.command))) continue;
      context.currentStep = { run, action };
      applyAction(run, action);
      if (run.outcome !== undefined) break;
      samples.push(readCounters(observer.observe(run)));
    }
  } catch {
    // The rollouts report crashes.
  }
  return samples;
}

/** Whether the counter at `path` never decreases, rarely increases, and does not increase on a fixed schedule. */
function isProgressCounter(episodes: Map<string, number>[][], path: string): boolean {
  const changes = episodes.map((samples) =>
    samples.slice(1).map((sample, step) => (sample.get(path) ?? 0) - (samples[step]!.get(path) ?? 0)),
  );
  const allChanges = changes.flat();
  if (allChanges.some((change) => change < 0)) return false;
  if (allChanges.filter(Boolean).length > allChanges.length * MAX_CHANGE_RATE) return false;
  const firstSteps = changes.map((episode) => episode.findIndex(Boolean)).filter((step) => step >= 0);
  return firstSteps.length < 2 || new Set(firstSteps).size > 1;
}

const readScore = ({ view }: Observation): unknown => (isPlainObject(view) ? view.score : undefined);

export const hasScore = (observation: Observation): boolean => typeof readScore(observation) === 'number';

/** Uses the view's `score` if that is a number, and otherwise the counters that random play rarely raises. */
export function createProgressFunction(context: SearchContext, blockedCommands: ReadonlySet<string>): ProgressFunction {
  const { observer } = context;
  if (hasScore(observer.initial)) {
    return (observation) => {
      const value = Number(readScore(observation)) || 0;
      return { value, stage: Math.floor(value) };
    };
  }
  const initialCounters = readCounters(observer.initial);
  const episodes = EPISODE_SEEDS.map((seed) => sampleEpisode(context, blockedCommands, seed));
  const paths = [...initialCounters.keys()].filter((path) => isProgressCounter(episodes, path));
  // A resource may count something repeatable, such as lines of dialogue, so the view's counters take precedence.
  const hasViewCounter = paths.some((path) => path.startsWith('view'));
  const getLimit = (path: string): number => (hasViewCounter && path.startsWith('resource') ? 1 : Infinity);
  return (observation) => {
    const counters = readCounters(observation);
    const increases = paths.map((path) =>
      Math.min(getLimit(path), quantize(Math.max(0, (counters.get(path) ?? 0) - initialCounters.get(path)!))),
    );
    return { value: increases.reduce((sum, increase) => sum + increase, 0), stage: increases.reduce(combineHashes, 0) };
  };
}
