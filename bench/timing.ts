import type { Comparison } from './job.ts';

const BATCH_MILLISECONDS = 15;
const ROUND_COUNT = 21;
/** Long enough for the JIT compiler to finish optimising a workload of many small functions. */
const WARM_UP_MILLISECONDS = 1000;

/** Retains results, to prevent dead-code elimination of the workload. */
const sink: unknown[] = [];

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Mean milliseconds per call over `callCount` calls. */
async function timeBatch(workload: () => unknown, callCount: number): Promise<number> {
  const startTime = performance.now();
  for (let call = 0; call < callCount; call++) {
    const result = workload();
    sink[0] = result instanceof Promise ? await result : result;
  }
  return (performance.now() - startTime) / callCount;
}

/** Warms up `workload`, and returns a function that times one batch of it. */
async function prepareTimer(workload: () => unknown): Promise<() => Promise<number>> {
  let callCount = 1;
  for (const endTime = performance.now() + WARM_UP_MILLISECONDS; performance.now() < endTime;) {
    callCount = Math.min(callCount * 20, Math.ceil(BATCH_MILLISECONDS / (await timeBatch(workload, callCount))));
  }
  return () => timeBatch(workload, callCount);
}

/**
 * Times both implementations in alternating batches. `ratio` is the median of the per-round ratios, which cancels load
 * drift.
 */
export async function timeComparison(comparison: Comparison): Promise<{ ours: number; theirs: number; ratio: number }> {
  const createTimer = async (workload: () => unknown): Promise<() => Promise<number>> =>
    comparison.selfTimed ? (workload as () => Promise<number>) : prepareTimer(workload);
  const timers = { ours: await createTimer(comparison.ours), theirs: await createTimer(comparison.theirs) };
  const rounds: { ours: number; theirs: number }[] = [];
  for (let index = 0; index < ROUND_COUNT; index++) {
    const round = { ours: 0, theirs: 0 };
    for (const side of index % 2 ? (['ours', 'theirs'] as const) : (['theirs', 'ours'] as const)) {
      round[side] = await timers[side]();
    }
    rounds.push(round);
  }
  return {
    ours: median(rounds.map(({ ours }) => ours)),
    theirs: median(rounds.map(({ theirs }) => theirs)),
    ratio: median(rounds.map(({ ours, theirs }) => theirs / ours)),
  };
}

/** The median milliseconds of one call, after warming up. */
export async function measureMilliseconds(workload: () => unknown): Promise<number> {
  const timer = await prepareTimer(workload);
  const times: number[] = [];
  for (let round = 0; round < 7; round++) times.push(await timer());
  return median(times);
}

/** Megabytes in use, typed arrays included, after a full collection. */
export function measureHeapMegabytes(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
