import { availableParallelism } from 'node:os';
import { formatAblatedName, parseAblation } from './balance/ablation.ts';
import { addHeatMap, type HeatMap } from './balance/heat-map.ts';
import { loadPlaytest } from './load.ts';
import { createFailedResult, type RunResult } from './play.ts';
import { getScenario, type Playtest } from './playtest.ts';
import { buildReport, type Finding, mergeFindings, type Report } from './report/summary.ts';
import { shrinkFailures } from './workers/shrink-failures.ts';
import { forEachOnWorkers, WorkerFault, WorkerProcess } from './workers/worker-process.ts';

/** Options of `runPlaytest`. */
export interface PlaytestSettings {
  /** The number of seeds per scenario. */
  seeds: number;
  /** The default is 1. */
  firstSeed?: number;
  /** Scenario names. The default is all that the playtest declares. */
  scenarios?: readonly string[];
  /** For each, as `DECISION` or `DECISION=RULE`, every scenario is also played with that decision replaced. */
  ablations?: readonly string[];
  /** Plays only every `count`th seed, from the `index`th; both are 1-based. */
  shard?: { index: number; count: number };
  /** The number of worker processes. The default is one per core. */
  workers?: number;
  /** Checks saves and replay on the seeds that are multiples of this. The default is 1. */
  verifyEvery?: number;
  /** A run that takes longer fails with a `timeout` finding. The default is 120. */
  secondsPerRun?: number;
  /** Ends the playtest early. The report then has the completed runs, and `interrupted: true`. */
  signal?: AbortSignal;
  onProgress?(completedCount: number, totalCount: number): void;
}

type RunId = Pick<RunResult, 'scenario' | 'seed'>;

function listRuns(playtest: Playtest, settings: PlaytestSettings): RunId[] {
  const { firstSeed = 1, shard = { index: 1, count: 1 } } = settings;
  const seeds: number[] = [];
  for (let offset = shard.index - 1; offset < settings.seeds; offset += shard.count) seeds.push(firstSeed + offset);
  const ablations = (settings.ablations ?? []).map(parseAblation);
  const names = (settings.scenarios ?? Object.keys(playtest.scenarios)).flatMap((name) => [
    name,
    ...ablations.map((ablation) => formatAblatedName(name, ablation)),
  ]);
  return [...new Set(names)].flatMap((scenario) => {
    getScenario(playtest, scenario);
    return seeds.map((seed) => ({ scenario, seed }));
  });
}

async function playOnWorker(
  worker: WorkerProcess,
  playtest: Playtest,
  runId: RunId,
  verify: boolean,
): Promise<RunResult> {
  try {
    const result = await worker.call('play', { ...runId, verify });
    // An interrupted run may have left module state inconsistent.
    if (result.failure?.kind === 'timeout') worker.stop();
    return result;
  } catch (error) {
    if (error instanceof WorkerFault) return createFailedResult(playtest, runId.scenario, runId.seed, error.fault);
    throw error;
  }
}

/** Plays seeds in worker processes, and shrinks the failures. `file` is a module that exports `playtest` or `game`. */
export async function runPlaytest(file: string, settings: PlaytestSettings): Promise<Report> {
  const { workers: workerCount = availableParallelism(), secondsPerRun = 120, verifyEvery = 1, signal } = settings;
  const playtest = await loadPlaytest(file);
  const runIds = listRuns(playtest, settings);
  const workers = Array.from(
    { length: workerCount },
    () => new WorkerProcess({ file, workerCount, timeoutSeconds: secondsPerRun, signal }),
  );
  // Indexed like `runIds`, so that the report does not depend on scheduling.
  const results: RunResult[] = [];
  const heatMaps = new Map<string, HeatMap>();
  let completedCount = 0;
  let findings: Finding[];
  try {
    settings.onProgress?.(0, runIds.length);
    await forEachOnWorkers(workers, runIds, async (worker, runId, index) => {
      const { heatMap, ...result } = await playOnWorker(worker, playtest, runId, runId.seed % verifyEvery === 0);
      results[index] = result;
      if (heatMap) addHeatMap(heatMaps, runId.scenario, heatMap);
      completedCount++;
      settings.onProgress?.(completedCount, runIds.length);
    });
    findings = mergeFindings(
      results.flatMap(({ failure, scenario, seed }) => (failure ? { ...failure, runs: [{ scenario, seed }] } : [])),
    );
    findings = await shrinkFailures(workers, findings);
  } finally {
    for (const worker of workers) worker.stop();
  }
  return buildReport({
    game: playtest.game.name,
    rulesVersion: playtest.game.rulesVersion,
    findings,
    heatMaps: Object.fromEntries(heatMaps),
    runs: results.flatMap(({ failure: _, ...run }) => run),
    interrupted: completedCount < runIds.length || undefined,
  });
}
