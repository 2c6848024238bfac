import { AuthorError } from '../errors.ts';
import { deepCopy } from '../schema/deep-copy.ts';

function throwOnMathRandom(): never {
  throw new AuthorError('Math.random() was called inside rules, which breaks undo and replay. Use world.random(name).');
}

function throwOnClock(call: string): never {
  throw new AuthorError(
    `${call} was called inside rules, which breaks undo and replay. Use world.tick, or pass the time as a start option.`,
  );
}

/** `Date` itself is not patched, because consoles and test runners read the clock through their own reference to it. */
const DATE_TRAPS: ProxyHandler<DateConstructor> = {
  apply: () => throwOnClock('Date()'),
  construct: (target, args) => (args.length === 0 ? throwOnClock('new Date()') : Reflect.construct(target, args)),
  get: (target, key) => (key === 'now' ? () => throwOnClock('Date.now()') : Reflect.get(target, key)),
};

/**
 * Runs `work` with a `structuredClone` that accepts row proxies, which the native function rejects. If
 * `rejectsNondeterminism`, `Math.random` and the `Date` clock throw meanwhile.
 */
export function withGlobalGuards(rejectsNondeterminism: boolean, work: () => void): void {
  const [random, date, clone] = [Math.random, globalThis.Date, globalThis.structuredClone];
  globalThis.structuredClone = (value) => clone(deepCopy(value));
  if (rejectsNondeterminism) {
    Math.random = throwOnMathRandom;
    globalThis.Date = new Proxy(date, DATE_TRAPS);
  }
  try {
    work();
  } finally {
    Math.random = random;
    globalThis.Date = date;
    globalThis.structuredClone = clone;
  }
}
