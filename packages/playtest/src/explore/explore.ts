import { availableParallelism } from 'node:os';
import { AuthorError, createRandom, type Random, type Recording } from '@gloam/core';
import { type Failure, getFaultSignature } from '../checks.ts';
import { loadPlaytest } from '../load.ts';
import { getScenario, type Playtest } from '../playtest.ts';
import { createEmptyRecording } from '../recordings.ts';
import type { WorkerFault } from '../workers/worker-process.ts';
import { type Action, listRecordedActions } from './actions.ts';
import { type Archive, createArchive, getPath, mergeResult, type RolloutResult } from './archive.ts';
import { computeAreaCoverage } from './areas.ts';
import type { ExploreOrigin } from './context.ts';
import { type Coverage, computeCoverage } from './coverage.ts';
import type { ExploreReport } from './explore-report.ts';
import type { OutcomePath } from './explore-worker.ts';
import { ReplicaPool } from './replica-pool.ts';
import { CellSelector } from './selection.ts';

/** The state of a running search, for a progress display. */
export interface ExploreProgress {
  /** The fraction of the budget that has been used, from 0 to 1. */
  fraction: number;
  stepCount: number;
  outcomes: string[];
  bestScore: number | undefined;
  coverage: Coverage[];
}

/** Options of `explore`. */
export interface ExploreSettings {
  /** The time limit of the search. The default is 60, or none if `steps` is given. */
  seconds?: number;
  /** Stops after the round in which this many commands have been tried. */
  steps?: number;
  /** The seed of the run and of the search. The default is 1. */
  seed?: number;
  /** A scenario of the playtest, whose start options are used. */
  scenario?: string;
  /** Start options, which override the scenario's. */
  options?: Record<string, unknown>;
  /** Bots of the playtest. The search starts from the states of their runs, and they play on to check for softlocks. */
  bots?: readonly string[];
  /** A run from whose states the search starts. It sets the seed and the start options. */
  recording?: Recording;
  /** The number of worker processes, which does not affect the result. The default is one per core. */
  workers?: number;
  /** A rollout of 100 steps that takes longer is reported as a `timeout`. The default is 20. */
  timeoutSeconds?: number;
  /** Ends the search early, with a report of what it has found. */
  signal?: AbortSignal;
  onProgress?(progress: ExploreProgress): void;
}

/** Rounds start small, since each discovery is built on only in the next round, and grow to occupy more workers. */
const [MIN_ROUND_SIZE, MAX_ROUND_SIZE, STEPS_PER_ADDED_ROLLOUT] = [8, 64, 10_000];
const STEPS_PER_ROLLOUT = 100;
const EXPLOITING_STEP_FACTOR = 3;
const [SHORTENING_STEP_COUNT, INTERRUPTED_SHORTENING_STEP_COUNT] = [20_000, 2000];
const SOFTLOCK_STEPS_PER_ROUND = 1000;
/** The search is saturated after this many steps without a new cell, if that is also a third of all its steps. */
const SATURATION_STEP_COUNT = 10_000;
/** Each of these faults costs a timeout or a restart, so the search stops after this many. */
const MAX_WORKER_FAULT_COUNT = 8;

/** Coordinates the rounds of one search. Each round's tasks depend only on the results of earlier rounds. */
class Search {
  readonly archive: Archive;
  readonly failures: Map<string, Failure> = new Map();
  stepCount = 0;
  faultCount = 0;
  /** The shortened first win, from which softlocks are searched. */
  winActions: Action[] | undefined;
  isSoftlockSearchDone = false;
  /** With bots, the softlock check gets most of each round. */
  hasBots = false;
  readonly #pool: ReplicaPool;
  readonly #random: Random;
  readonly #selector: CellSelector;
  readonly #toFailure: (error: WorkerFault) => Failure;
  #rolloutStepCount = 0;
  #lastDiscoveryStep = 0;

  constructor(archive: Archive, pool: ReplicaPool, seed: number, toFailure: (error: WorkerFault) => Failure) {
    this.archive = archive;
    this.#pool = pool;
    this.#random = createRandom(seed, 'explore');
    this.#selector = new CellSelector(archive, this.#random);
    this.#toFailure = toFailure;
  }

  /** Whether the rollouts have found no new cell for a long time. `factor` scales that time. */
  isSaturated(factor = 1): boolean {
    return (
      this.#rolloutStepCount - this.#lastDiscoveryStep >
      factor * Math.max(SATURATION_STEP_COUNT, this.#lastDiscoveryStep / 2)
    );
  }

  /** Adds the states along `actions` to the archive. If they win, softlocks are searched along them, unshortened. */
  async addPath(actions: Action[]): Promise<void> {
    const task = { nodeId: 0, seed: 0, stepCount: actions.length, actions };
    const { results, faults } = await this.#pool.playRound([task], undefined);
    for (const fault of faults) this.#addFailure(this.#toFailure(fault));
    this.#merge(results, 0);
    if (results.some(({ outcomes }) => outcomes.values().some(({ isWin }) => isWin))) this.winActions ??= actions;
  }

  async playRound(): Promise<void> {
    const winActions = this.isSoftlockSearchDone ? undefined : this.winActions;
    const roundSize = Math.min(
      MAX_ROUND_SIZE,
      MIN_ROUND_SIZE + Math.floor(this.#rolloutStepCount / STEPS_PER_ADDED_ROLLOUT),
    );
    const rolloutCount = winActions && (this.hasBots || this.isSaturated()) ? 2 : roundSize;
    const tasks = this.#selector.selectStarts(rolloutCount).map((start) => ({
      ...start,
      seed: this.#random.uint32(),
      stepCount: STEPS_PER_ROLLOUT * (start.isExploiting ? EXPLOITING_STEP_FACTOR : 1),
    }));
    const softlockTask = winActions && { winActions, stepCount: SOFTLOCK_STEPS_PER_ROUND };
    const { results, faults, softlockStepCount, isSoftlockSearchDone } = await this.#pool.playRound(
      tasks,
      softlockTask,
    );
    this.isSoftlockSearchDone ||= isSoftlockSearchDone;
    for (const fault of faults) this.#addFailure(this.#toFailure(fault));
    this.#merge(results, softlockStepCount);
    const win = this.archive.outcomes.entries().find(([, { isWin }]) => isWin);
    if (win && !this.winActions)
      this.winActions = (
        await this.#pool.shortenPath(getPath(this.archive, win[1].nodeId), {
          outcome: win[0],
          maxStepCount: SHORTENING_STEP_COUNT,
        })
      ).actions;
  }

  #merge(results: RolloutResult[], softlockStepCount: number): void {
    const previousCellCount = this.archive.cells.size;
    for (const result of results) {
      for (const failure of result.failures.splice(0)) this.#addFailure(failure);
      mergeResult(this.archive, result);
      this.stepCount += result.stepCount;
      this.#rolloutStepCount += result.stepCount;
    }
    this.#rolloutStepCount -= softlockStepCount;
    if (this.archive.cells.size > previousCellCount) this.#lastDiscoveryStep = this.#rolloutStepCount;
    this.#pool.publish(results);
  }

  #addFailure(failure: Failure): void {
    if (failure.kind === 'timeout' || failure.kind === 'out-of-memory' || failure.recording.commands.length === 0)
      this.faultCount++;
    const signature = getFaultSignature(failure);
    const existing = this.failures.get(signature);
    if (!existing || failure.recording.commands.length < existing.recording.commands.length)
      this.failures.set(signature, failure);
  }
}

/** Returns the node with the highest progress, which is the score in a game that has one. */
function findBestCell({ pools, cells }: Archive): { nodeId: number; progress: number } {
  let best = { nodeId: 0, progress: -Infinity };
  for (const [key] of pools.stage.values()) if (cells.get(key!)!.progress > best.progress) best = cells.get(key!)!;
  return best;
}

/** Validates the settings that describe the explored run, and returns it. */
async function resolveOrigin(playtest: Playtest, settings: ExploreSettings): Promise<ExploreOrigin & { seed: number }> {
  const { seed = 1, scenario, options, bots: botNames = [], recording } = settings;
  const unknownName = botNames.find((name) => !Object.hasOwn(playtest.bots, name));
  if (unknownName !== undefined)
    throw new AuthorError(
      `There is no bot named "${unknownName}". Choose from: ${Object.keys(playtest.bots).join(', ')}.`,
    );
  if (!recording) {
    const scenarioOptions = scenario === undefined ? {} : getScenario(playtest, scenario).options;
    return { seed, options: { ...scenarioOptions, ...options }, botNames };
  }
  if (settings.seed !== undefined || scenario !== undefined || options !== undefined)
    throw new AuthorError(
      'A recording sets the seed and the start options, so `seed`, `scenario` and `options` must be omitted.',
    );
  if ('save' in recording.from)
    throw new AuthorError('This recording starts from a save. A search needs one that starts from a new run.');
  // Throws if the recording is of another game or `rulesVersion`.
  const { run } = await playtest.game.playback(recording);
  const { options: optionsResource } = playtest.game;
  return {
    seed: run.seed,
    options: optionsResource ? { ...(run.world.peek(optionsResource) as object) } : {},
    botNames,
  };
}

/** Searches a game for its outcomes, softlocks, unreached content and crashes. `file` exports `playtest` or `game`. */
export async function explore(file: string, settings: ExploreSettings = {}): Promise<ExploreReport> {
  const startTime = performance.now();
  const { steps = Infinity, seconds = settings.steps ? Infinity : 60, signal } = settings;
  const { workers: workerCount = availableParallelism(), timeoutSeconds = 20 } = settings;
  const playtest = await loadPlaytest(file);
  const { game } = playtest;
  const origin = await resolveOrigin(playtest, settings);
  const { seed, options } = origin;
  const archive = createArchive();
  using pool = new ReplicaPool({ file, workerCount, timeoutSeconds }, origin, archive);
  const { catalog, hasScore } = await pool.start();
  const search = new Search(archive, pool, seed, ({ fault }) => ({
    ...fault,
    recording: createEmptyRecording(game, seed, options),
  }));

  search.hasBots = origin.botNames.length > 0;
  for (const name of origin.botNames) await search.addPath(await pool.recordBot(name));
  if (settings.recording) await search.addPath(listRecordedActions(settings.recording));

  const getFraction = (): number =>
    Math.max(search.stepCount / steps, (performance.now() - startTime) / 1000 / seconds);
  function getStopReason(): ExploreReport['stopReason'] | undefined {
    if (signal?.aborted) return 'interrupted';
    if (search.faultCount >= MAX_WORKER_FAULT_COUNT) return 'failures';
    if (search.winActions ? search.isSoftlockSearchDone && search.isSaturated(3) : search.isSaturated(30))
      return 'exhausted';
    if (search.stepCount >= steps) return 'steps';
    return getFraction() >= 1 ? 'seconds' : undefined;
  }

  let stopReason: ExploreReport['stopReason'] | undefined;
  do {
    await search.playRound();
    stopReason = getStopReason();
    settings.onProgress?.({
      fraction: stopReason ? 1 : getFraction(),
      stepCount: search.stepCount,
      outcomes: [...archive.outcomes.keys()],
      bestScore: hasScore ? findBestCell(archive).progress : undefined,
      coverage: computeCoverage(catalog, archive.content),
    });
  } while (!stopReason);

  const softlockReport = await pool.reportSoftlocks();
  const maxStepCount = signal?.aborted ? INTERRUPTED_SHORTENING_STEP_COUNT : SHORTENING_STEP_COUNT;
  const paths: [string, OutcomePath][] = [];
  for (const [name, { nodeId }] of archive.outcomes)
    paths.push([name, await pool.shortenPath(getPath(archive, nodeId), { outcome: name, maxStepCount })]);
  const best = findBestCell(archive);
  return {
    gloamExplore: 1,
    game: game.name,
    rulesVersion: game.rulesVersion,
    seed,
    stepCount: search.stepCount,
    stopReason,
    outcomes: Object.fromEntries(paths.map(([name, { recording }]) => [name, recording])),
    walkthroughs: Object.fromEntries(
      paths.flatMap(([name, { walkthrough }]) => (walkthrough ? [[name, walkthrough]] : [])),
    ),
    best:
      hasScore && best.nodeId > 0
        ? { score: best.progress, recording: (await pool.shortenPath(getPath(archive, best.nodeId))).recording }
        : undefined,
    softlocks: softlockReport?.proved ?? [],
    suspectedSoftlocks: softlockReport?.suspected ?? [],
    softlockCheck: search.winActions ? (softlockReport?.isComplete ? 'complete' : 'partial') : 'no-win',
    botCheck: softlockReport?.botCheck,
    coverage: [...computeCoverage(catalog, archive.content), ...computeAreaCoverage(archive.floors)],
    crashes: await pool.shrinkFailures([...search.failures.values()]),
  };
}
