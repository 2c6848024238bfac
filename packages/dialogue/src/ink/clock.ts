/** The `Date` constructor outside rules. Inside them, checked mode replaces it with one that throws. */
export const UNGUARDED_DATE: DateConstructor = Date;

/**
 * Runs `work` with `date` as the global `Date`. inkjs reads the clock on every line, for a stopwatch and for a default
 * seed. Neither affects the story here: no time limit is set, and the seed is overwritten.
 */
export function withDate<T>(date: DateConstructor, work: () => T): T {
  const previous = globalThis.Date;
  globalThis.Date = date;
  try {
    return work();
  } finally {
    globalThis.Date = previous;
  }
}
