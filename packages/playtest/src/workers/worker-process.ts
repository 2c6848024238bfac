import { type ChildProcess, fork } from 'node:child_process';
import { totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { getHeapStatistics } from 'node:v8';
import type { Fault } from '../checks.ts';
import type { WorkerMethods, WorkerReply } from './methods.ts';
import { describeTimeout } from './timeout.ts';

/** The worker timed out, ran out of memory or exited during a call. */
export class WorkerFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

export interface WorkerSettings {
  /** The module that exports `playtest` or `game`. */
  file: string;
  /** The number of concurrent workers, among which the system's memory is divided. */
  workerCount: number;
  /** The limit for one call. */
  timeoutSeconds: number;
  /** Kills the worker, and rejects its call with the signal's reason. */
  signal?: AbortSignal;
}

/** The worker normally interrupts itself and reports what it was doing. It is killed if that takes this much longer. */
const GRACE_SECONDS = 3;
/** These methods play no commands, so a short timeout for play does not apply to them. */
const SETUP_METHODS = new Set(['load', 'startExploring', 'mergeResults']);
const MIN_SETUP_TIMEOUT_SECONDS = 60;
const OUT_OF_MEMORY_PATTERN =
  /<--- Last few GCs|FATAL ERROR: .*(memory|[Aa]llocation)|Fatal .*(invalid.* size|OOM|out of memory)/;

/** Returns this process's Node flags, without those that supply a script or open a debugger port. */
function getInheritedFlags(): string[] {
  return process.execArgv.filter(
    (flag, index, flags) =>
      !/^(-[ep]+$|--(eval|print|input-type|inspect))/.test(flag) &&
      !/^(-[ep]+|--(eval|print|input-type))$/.test(flags[index - 1] ?? ''),
  );
}

/** A child process that loads one game. It starts on the first call, and again on the first call after it has stopped. */
export class WorkerProcess {
  readonly #settings: WorkerSettings;
  #child: ChildProcess | undefined;
  #isOutOfMemory = false;

  constructor(settings: WorkerSettings) {
    this.#settings = settings;
  }

  get isAborted(): boolean {
    return this.#settings.signal?.aborted ?? false;
  }

  get isRunning(): boolean {
    return this.#child !== undefined;
  }

  /** Calls a method in the worker. Calls must not overlap. Rejects with a `WorkerFault` if the worker stops. */
  async call<Name extends keyof WorkerMethods>(
    method: Name,
    argument: Parameters<WorkerMethods[Name]>[0],
  ): Promise<Awaited<ReturnType<WorkerMethods[Name]>>> {
    const { file, timeoutSeconds, signal } = this.#settings;
    signal?.throwIfAborted();
    if (!this.#child) {
      this.#start();
      await this.#send('load', { file, timeoutSeconds });
    }
    return this.#send(method, argument) as never;
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): void {
    const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    const heapBytes = Math.min(getHeapStatistics().heap_size_limit, memoryBytes / (this.#settings.workerCount + 1));
    const child = fork(fileURLToPath(import.meta.resolve('@gloam/playtest/worker')), {
      execArgv: [...getInheritedFlags(), `--max-old-space-size=${Math.floor(heapBytes / 2 ** 20)}`],
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    });
    this.#child = child;
    this.#isOutOfMemory = false;
    child.stderr!.setEncoding('utf8').on('data', (text: string) => {
      // V8's native stack trace is replaced by a finding.
      this.#isOutOfMemory ||= OUT_OF_MEMORY_PATTERN.test(text);
      if (!this.#isOutOfMemory) process.stderr.write(text);
    });
    child.on('close', () => {
      if (this.#child === child) this.#child = undefined;
    });
  }

  async #send(method: string, argument: unknown): Promise<unknown> {
    const timeoutSeconds = Math.max(
      this.#settings.timeoutSeconds,
      SETUP_METHODS.has(method) ? MIN_SETUP_TIMEOUT_SECONDS : 0,
    );
    const child = this.#child!;
    const { signal } = this.#settings;
    const { promise, resolve, reject } = Promise.withResolvers<WorkerReply>();
    const onAbort = (): void => reject(signal!.reason);
    const onClose = (code: number | null, signalName: string | null): void =>
      reject(new WorkerFault(this.#describeExit(code, signalName)));
    const timer = setTimeout(
      () => reject(new WorkerFault({ kind: 'timeout', message: describeTimeout(timeoutSeconds) })),
      (timeoutSeconds + GRACE_SECONDS) * 1000,
    );
    signal?.addEventListener('abort', onAbort);
    child.on('message', resolve).on('close', onClose).on('error', reject);
    // A failed send means that the worker has exited, which `onClose` reports.
    child.send({ method, argument }, () => {});
    try {
      const reply = await promise;
      if ('error' in reply) throw new Error(reply.error);
      return reply.result;
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      child.off('message', resolve).off('close', onClose).off('error', reject);
    }
  }

  #describeExit(code: number | null, signalName: string | null): Fault {
    // The operating system's out-of-memory killer sends SIGKILL.
    return this.#isOutOfMemory || signalName === 'SIGKILL'
      ? { kind: 'out-of-memory', message: 'Ran out of memory. A rule or the bot may allocate without bound' }
      : { kind: 'crash', message: `The process exited with ${signalName ?? `code ${code}`}` };
  }
}

/** Calls `handle` for each task on the next idle worker. Resolves early, without an error, if the workers are aborted. */
export async function forEachOnWorkers<Task>(
  workers: readonly WorkerProcess[],
  tasks: readonly Task[],
  handle: (worker: WorkerProcess, task: Task, index: number) => Promise<void>,
): Promise<void> {
  let nextIndex = 0;
  async function drainQueue(worker: WorkerProcess): Promise<void> {
    try {
      while (nextIndex < tasks.length) {
        const index = nextIndex++;
        await handle(worker, tasks[index]!, index);
      }
    } catch (error) {
      nextIndex = tasks.length;
      if (!worker.isAborted) throw error;
    }
  }
  await Promise.all(workers.map(drainQueue));
}
