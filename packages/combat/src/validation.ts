import { AuthorError } from '@gloam/core';

/** Throws if `definition` has a property outside `knownKeys`, which would otherwise be silently ignored. */
export function assertKnownKeys(subject: string, definition: object, knownKeys: readonly string[]): void {
  const unknownKey = Object.keys(definition).find((key) => !knownKeys.includes(key));
  if (unknownKey === undefined) return;
  throw new AuthorError(`${subject} has the unknown property "${unknownKey}". Expected: ${knownKeys.join(', ')}.`);
}

/** Throws if `value` is not an integer of at least 0. */
export function assertNonNegativeInteger(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 0) return;
  throw new RangeError(`Expected ${name} to be a whole number, 0 or more, received ${value}.`);
}

/** Throws `refusal` as an error, unless it is undefined. */
export function assertAllowed(refusal: string | undefined): void {
  if (refusal !== undefined) throw new Error(refusal);
}
