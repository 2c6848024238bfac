import { constants } from 'node:os';

/**
 * Returns a signal that SIGINT and SIGTERM abort instead of terminating the process, so that a partial report can be
 * written. Repeats are ignored too, because `npm run` forwards a Ctrl-C that the process has already received.
 */
export function createInterruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signalName of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signalName, () => {
      process.exitCode = 128 + constants.signals[signalName];
      controller.abort();
    });
  }
  return controller.signal;
}
