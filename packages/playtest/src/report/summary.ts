import { summariseChoices } from '../balance/choice-flags.ts';
import type { ChoiceSummary } from '../balance/choices.ts';
import { type AblationSummary, compareRuns, type MetricChange, summariseAblations } from '../balance/comparison.ts';
import { addHeatMap, type HeatMap } from '../balance/heat-map.ts';
import { computeMean, computeWinRate, type WinRate } from '../balance/statistics.ts';
import { type Failure, getFaultSignature } from '../checks.ts';
import type { RunResult } from '../play.ts';

/** Summary statistics of one measure over a scenario's runs. */
export interface MeasureSummary {
  min: number;
  median: number;
  mean: number;
  max: number;
}

/** Aggregate results of one scenario. */
export interface ScenarioSummary extends WinRate {
  name: string;
  outcomes: Record<string, number>;
  /** Where the runs that were not won ended. */
  places: Record<string, number>;
  measures: Record<string, MeasureSummary>;
  choices: ChoiceSummary[];
}

/** One distinct failure, with its shortest recording and every run in which it occurred. */
export interface Finding extends Failure {
  runs: { scenario: string; seed: number }[];
}

/** A whole playtest, as plain JSON. */
export interface Report {
  gloamReport: 1;
  game: string;
  rulesVersion: string;
  scenarios: ScenarioSummary[];
  findings: Finding[];
  runs: Omit<RunResult, 'failure' | 'heatMap'>[];
  ablations: AblationSummary[];
  /** By scenario, for a game with a `position`. */
  heatMaps: Record<string, HeatMap>;
  /** Set by `compareReports`. */
  changes?: MetricChange[];
  /** True if the playtest was aborted before all its seeds were played. */
  interrupted?: boolean;
}

function countOccurrences(names: string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]));
}

/** Returns the finite values of `measure` in ascending order. */
export function getSortedValues(runs: Report['runs'], measure: string): number[] {
  return runs
    .map((run) => run.measures[measure]!)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
}

function summariseValues(sorted: number[]): MeasureSummary {
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)]! + sorted[Math.ceil(last / 2)]!) / 2;
  return {
    min: sorted[0]!,
    median,
    mean: computeMean(sorted),
    max: sorted[last]!,
  };
}

function summariseScenario(name: string, runs: Report['runs'], choices: ChoiceSummary[]): ScenarioSummary {
  const measures: Record<string, MeasureSummary> = {};
  for (const measure of new Set(runs.flatMap((run) => Object.keys(run.measures)))) {
    const values = getSortedValues(runs, measure);
    if (values.length > 0) measures[measure] = summariseValues(values);
  }
  return {
    name,
    ...computeWinRate(runs),
    outcomes: countOccurrences(runs.map((run) => run.outcome)),
    places: countOccurrences(runs.flatMap((run) => (run.won ? [] : (run.place ?? [])))),
    measures,
    choices,
  };
}

/** Merges findings with equal signatures, keeping the shortest recording. */
export function mergeFindings(findings: Finding[]): Finding[] {
  const findingsBySignature = new Map<string, Finding>();
  for (const finding of findings) {
    const known = findingsBySignature.get(getFaultSignature(finding));
    const shortest = known && known.recording.commands.length <= finding.recording.commands.length ? known : finding;
    findingsBySignature.set(getFaultSignature(finding), {
      ...shortest,
      runs: [...(known?.runs ?? []), ...finding.runs],
    });
  }
  return [...findingsBySignature.values()];
}

/** Aggregates runs and findings into a report. */
export function buildReport(input: Omit<Report, 'gloamReport' | 'scenarios' | 'ablations'>): Report {
  const { game, rulesVersion, runs, findings, heatMaps, interrupted } = input;
  const names = [...new Set(runs.map((run) => run.scenario))];
  const ordered = runs.toSorted((a, b) => names.indexOf(a.scenario) - names.indexOf(b.scenario) || a.seed - b.seed);
  const groups = names.map((name) => ordered.filter((run) => run.scenario === name));
  const choices = summariseChoices(groups.map((group) => group.filter(({ outcome }) => outcome !== 'failed')));
  const scenarios = names.map((name, index) => summariseScenario(name, groups[index]!, choices[index]!));
  return {
    gloamReport: 1,
    game,
    rulesVersion,
    scenarios,
    findings: mergeFindings(findings),
    runs: ordered,
    ablations: summariseAblations(ordered),
    heatMaps,
    interrupted,
  };
}

/** Returns `report` with its `changes` from `baseline`, an earlier report on the same game. */
export function compareReports(baseline: Report, report: Report): Report {
  return { ...report, changes: compareRuns(baseline.runs, report.runs) };
}

/** Joins the reports of a playtest's shards. */
export function mergeReports(reports: Report[]): Report {
  const [firstReport] = reports;
  if (!firstReport) throw new Error('There are no reports to merge.');
  const mismatchedReport = reports.find(
    ({ game, rulesVersion }) => game !== firstReport.game || rulesVersion !== firstReport.rulesVersion,
  );
  if (mismatchedReport) {
    const name = ({ game, rulesVersion }: Report): string => `${game} (rules ${rulesVersion})`;
    throw new Error(`A report on ${name(firstReport)} cannot be merged with one on ${name(mismatchedReport)}.`);
  }
  const runs = reports.flatMap((report) => report.runs);
  if (new Set(runs.map(({ scenario, seed }) => `${seed} ${scenario}`)).size < runs.length) {
    throw new Error('These reports share some seeds, which would count twice. Give each shard once.');
  }
  const heatMaps = new Map<string, HeatMap>();
  for (const report of reports) {
    for (const [scenario, heatMap] of Object.entries(report.heatMaps ?? {})) addHeatMap(heatMaps, scenario, heatMap);
  }
  return buildReport({
    ...firstReport,
    heatMaps: Object.fromEntries(heatMaps),
    runs,
    findings: reports.flatMap((report) => report.findings),
    interrupted: reports.some((report) => report.interrupted) || undefined,
  });
}
