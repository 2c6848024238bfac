import type { Failure, Fault } from '../checks.ts';
import { createExploreMethods, type ExploreMethods } from '../explore/explore-worker.ts';
import { playSeed, type RunResult } from '../play.ts';
import type { Playtest } from '../playtest.ts';
import { shrink } from '../shrink.ts';
import { runWithTimeout, TimeoutError } from './timeout.ts';

/** The methods that a `WorkerProcess` can call. */
export interface WorkerMethods extends ExploreMethods {
  play(task: { scenario: string; seed: number; verify: boolean }): Promise<RunResult>;
  shrink(failure: Failure): Promise<Failure>;
}

export type WorkerReply = { result: unknown } | { error: string };

export function createWorkerMethods(playtest: Playtest, timeoutSeconds: number): WorkerMethods {
  function supervise(play: () => Fault | undefined): Fault | undefined {
    try {
      return runWithTimeout(timeoutSeconds, play);
    } catch (error) {
      if (error instanceof TimeoutError) return { kind: 'timeout', message: error.message };
      throw error;
    }
  }

  return {
    ...createExploreMethods(playtest, timeoutSeconds),
    async play({ scenario, seed, verify }) {
      const { run: _, ...result } = await playSeed(playtest, scenario, seed, { verify, supervise });
      return result;
    },
    shrink(failure) {
      // Shrinking never yields to timers, so the deadline is polled.
      const deadline = performance.now() + (timeoutSeconds * 1000) / 2;
      const signal = {
        get aborted(): boolean {
          return performance.now() > deadline;
        },
      };
      return shrink(playtest, failure, { signal });
    },
  };
}
