import { AuthorError } from '../errors.ts';

/** The methods of arrays and typed arrays that mutate them. */
export const MUTATING_METHODS = ['sort', 'reverse', 'splice', 'push', 'pop', 'shift', 'unshift', 'fill', 'copyWithin'];

const THROWING_METHOD = {
  value(): never {
    throw new AuthorError('A query result is cached and read-only. Copy it first: [...result].');
  },
};

/** Makes the mutating methods of `items` throw. `Object.freeze` would make every loop over it four times as slow. */
export function makeReadOnly<T>(items: T[]): readonly T[] {
  for (const name of MUTATING_METHODS) Object.defineProperty(items, name, THROWING_METHOD);
  return items;
}
