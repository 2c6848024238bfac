import { createContext, Script } from 'node:vm';

const script = new Script('task()');
const context = createContext({ task: undefined });

export class TimeoutError extends Error {}

/**
 * Calls the synchronous `task`, and throws a `TimeoutError` if it runs longer than `seconds`. The interruption skips
 * `finally` blocks, so the caller should report its result and exit the process.
 */
export function runWithTimeout<Result>(seconds: number, task: () => Result): Result {
  context.task = task;
  try {
    return script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new TimeoutError(describeTimeout(seconds));
  }
}

export function describeTimeout(seconds: number): string {
  return `Exceeded the timeout of ${seconds} s. A rule or the bot may contain an infinite loop`;
}
