import type { Failure } from '../checks.ts';
import { forEachOnWorkers, WorkerFault, type WorkerProcess } from './worker-process.ts';

const MAX_SHRUNK_COUNT = 5;

/** Returns `failures` with the recordings of the first few shrunk. */
export async function shrinkFailures<Item extends Failure>(
  workers: readonly WorkerProcess[],
  failures: readonly Item[],
): Promise<Item[]> {
  const results = [...failures];
  await forEachOnWorkers(workers, failures.slice(0, MAX_SHRUNK_COUNT), async (worker, failure, index) => {
    const { kind, message, recording } = failure;
    if (kind === 'timeout' || recording.commands.length === 0) return;
    try {
      results[index] = { ...failure, ...(await worker.call('shrink', { kind, message, recording })) };
    } catch (error) {
      // A shortened recording can hang or exhaust memory; the original remains valid.
      if (!(error instanceof WorkerFault)) throw error;
    }
  });
  return results;
}
