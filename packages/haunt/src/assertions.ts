/** Throws unless `amount` is finite and >= 0. `label` names the value in the error message. */
export function assertNonNegative(amount: number, label: string): void {
  if (!Number.isFinite(amount) || amount < 0) throw new RangeError(`${label} must be >= 0, received ${amount}.`);
}

/** Throws unless `value` is an integer >= `minimum`. `label` names the value in the error message. */
export function assertInteger(value: number, minimum: number, label: string): void {
  if (!Number.isSafeInteger(value) || value < minimum) {
    throw new RangeError(`${label} must be an integer >= ${minimum}, received ${value}.`);
  }
}

/** Throws if `values` contains a duplicate. `label` names the values in the error message. */
export function assertUnique(values: readonly (string | number)[], label: string): void {
  const seen = new Set<string | number>();
  for (const value of values) {
    if (seen.has(value)) throw new RangeError(`${label} "${value}" is used twice.`);
    seen.add(value);
  }
}
