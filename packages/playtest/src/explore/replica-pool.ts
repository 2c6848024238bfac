import { messageOf } from '@gloam/core';
import type { Failure } from '../checks.ts';
import { shrinkFailures } from '../workers/shrink-failures.ts';
import { forEachOnWorkers, WorkerFault, WorkerProcess, type WorkerSettings } from '../workers/worker-process.ts';
import type { Action } from './actions.ts';
import type { Archive, RolloutResult } from './archive.ts';
import type { ExploreOrigin } from './context.ts';
import type { ExploreMethods, OutcomePath } from './explore-worker.ts';
import type { ShorteningGoal } from './shorten.ts';
import type { SoftlockReport } from './softlocks.ts';
import type { RolloutTask } from './step-runner.ts';

type SoftlockTask = Parameters<ExploreMethods['searchSoftlocks']>[0];

interface RoundResult {
  /** In task order, whichever worker finished first. */
  results: RolloutResult[];
  faults: WorkerFault[];
  softlockStepCount: number;
  isSoftlockSearchDone: boolean;
}

/** Worker processes that each hold a replica of `archive`. The first one also holds the softlock search. */
export class ReplicaPool {
  readonly #workers: WorkerProcess[];
  readonly #origin: ExploreOrigin;
  readonly #archive: Archive;
  /** The results that each running worker has not merged yet. */
  readonly #backlogs = new Map<WorkerProcess, RolloutResult[]>();

  constructor(settings: WorkerSettings, origin: ExploreOrigin, archive: Archive) {
    this.#workers = Array.from({ length: settings.workerCount }, () => new WorkerProcess(settings));
    this.#origin = origin;
    this.#archive = archive;
  }

  [Symbol.dispose](): void {
    for (const worker of this.#workers) worker.stop();
  }

  async start(): ReturnType<ExploreMethods['startExploring']> {
    const [description] = await Promise.all(this.#workers.map((worker) => this.#startWorker(worker)));
    return description!;
  }

  /** Queues results that have been merged into the coordinator's archive. */
  publish(results: RolloutResult[]): void {
    for (const backlog of this.#backlogs.values()) backlog.push(...results);
  }

  async playRound(tasks: RolloutTask[], softlockTask: SoftlockTask | undefined): Promise<RoundResult> {
    const round: RoundResult = { results: [], faults: [], softlockStepCount: 0, isSoftlockSearchDone: false };
    // The first task always goes to the first worker.
    await forEachOnWorkers(
      this.#workers,
      softlockTask ? [softlockTask, ...tasks] : tasks,
      async (worker, task, index) => {
        // After a timeout, the other rollouts would probably each wait for the same one.
        if (round.faults.length > 0 || round.results.some(({ blockedCommand }) => blockedCommand)) return;
        try {
          await this.#synchronize(worker);
          if ('nodeId' in task) round.results[index] = await worker.call('playRollout', task);
          else {
            const { result, isDone } = await worker.call('searchSoftlocks', task);
            Object.assign(round, { softlockStepCount: result.stepCount, isSoftlockSearchDone: isDone });
            round.results[index] = result;
          }
          if (round.results[index].failures.some(({ kind }) => kind === 'timeout')) worker.stop();
        } catch (error) {
          if (!(error instanceof WorkerFault)) throw error;
          round.faults.push(error);
        }
      },
    );
    return { ...round, results: round.results.filter(Boolean) };
  }

  async recordBot(name: string): Promise<Action[]> {
    const worker = this.#workers[0]!;
    await this.#synchronize(worker);
    return worker.call('recordBot', name).catch((error: unknown) => {
      throw new Error(`The bot "${name}" could not play: ${messageOf(error)}`);
    });
  }

  /** Returns the recording of `actions`, shortened if `goal` is given. */
  async shortenPath(actions: Action[], goal?: ShorteningGoal): Promise<OutcomePath> {
    const worker = this.#workers.at(-1)!;
    await this.#synchronize(worker);
    try {
      return await worker.call('shortenPath', { actions, goal });
    } catch (error) {
      // A shortened path can hang or exhaust memory; the original remains valid.
      if (error instanceof WorkerFault && goal) return this.shortenPath(actions);
      throw error;
    }
  }

  async reportSoftlocks(): Promise<SoftlockReport | undefined> {
    const worker = this.#workers[0]!;
    return worker.isRunning ? worker.call('reportSoftlocks', undefined) : undefined;
  }

  shrinkFailures(failures: Failure[]): Promise<Failure[]> {
    return shrinkFailures(this.#workers, failures);
  }

  #startWorker(worker: WorkerProcess): ReturnType<ExploreMethods['startExploring']> {
    this.#backlogs.set(worker, []);
    return worker.call('startExploring', { origin: this.#origin, archive: this.#archive });
  }

  async #synchronize(worker: WorkerProcess): Promise<void> {
    if (!worker.isRunning) await this.#startWorker(worker);
    const backlog = this.#backlogs.get(worker)!.splice(0);
    if (backlog.length > 0) await worker.call('mergeResults', backlog);
  }
}
