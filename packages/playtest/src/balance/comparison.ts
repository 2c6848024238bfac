import type { RunResult } from '../play.ts';
import { type Ablation, parseAblatedName } from './ablation.ts';
import { compareSamples, type Difference, type Sample } from './statistics.ts';

type Runs = readonly Pick<RunResult, 'scenario' | 'seed' | 'outcome' | 'won' | 'measures' | 'replacementCount'>[];

/** How one metric of one scenario differs between two sets of runs. */
export interface MetricChange extends Difference {
  scenario: string;
  /** `WIN_RATE`, or the name of a measure. */
  metric: string;
}

/** The win rate of a scenario before and after one kind of decision was replaced. */
export interface AblationSummary extends Ablation, Difference {
  scenario: string;
  /** The number of decisions that were replaced, over all runs. */
  replacementCount: number;
}

export const WIN_RATE = 'win rate';

const toWinSample = (runs: Runs): Sample => new Map(runs.map(({ seed, won }) => [seed, Number(won)]));
const toMeasureSample = (runs: Runs, name: string): Sample =>
  new Map(runs.flatMap(({ seed, measures }) => (Number.isFinite(measures[name]) ? [[seed, measures[name]!]] : [])));

/** Compares the win rate and each measure of the scenarios that both sets of runs have. */
export function compareRuns(beforeRuns: Runs, afterRuns: Runs): MetricChange[] {
  const beforeByScenario = Map.groupBy(beforeRuns, ({ scenario }) => scenario);
  return [...Map.groupBy(afterRuns, ({ scenario }) => scenario)].flatMap(([scenario, after]) => {
    const before = beforeByScenario.get(scenario);
    if (!before) return [];
    const measureChanges = [...new Set(after.flatMap(({ measures }) => Object.keys(measures)))].flatMap((metric) => {
      const [first, second] = [toMeasureSample(before, metric), toMeasureSample(after, metric)];
      return first.size > 0 && second.size > 0 ? { scenario, metric, ...compareSamples(first, second) } : [];
    });
    return [
      { scenario, metric: WIN_RATE, ...compareSamples(toWinSample(before), toWinSample(after), true) },
      ...measureChanges,
    ];
  });
}

/** Compares each ablated scenario with its original, seed by seed. Runs that failed a check are left out. */
export function summariseAblations(runs: Runs): AblationSummary[] {
  const runsByScenario = Map.groupBy(
    runs.filter(({ outcome }) => outcome !== 'failed'),
    ({ scenario }) => scenario,
  );
  return [...runsByScenario].flatMap(([name, ablatedRuns]) => {
    const parsed = parseAblatedName(name);
    const originalRuns = parsed && runsByScenario.get(parsed.scenario);
    if (!originalRuns) return [];
    return {
      scenario: parsed.scenario,
      ...parsed.ablation,
      replacementCount: ablatedRuns.reduce((sum, { replacementCount = 0 }) => sum + replacementCount, 0),
      ...compareSamples(toWinSample(originalRuns), toWinSample(ablatedRuns), true),
    };
  });
}
