import type { Random } from '@gloam/core';

/** A candidate for `chooseIntent`. `Context` is the argument type of `weight` and `when`. */
export interface IntentOption<Context = void> {
  id: string;
  /** Relative probability. Default 1; 0 excludes the option. */
  weight?: number | ((context: Context) => number);
  /** The option is eligible only while this returns true. */
  when?: (context: Context) => boolean;
  /** Takes priority when `history` is empty. */
  opener?: boolean;
  /** The option takes priority directly after the option with this id, and is ineligible otherwise. */
  follows?: string;
  /** Maximum number of consecutive selections. */
  maxInARow?: number;
  /** Minimum number of other selections between two selections of this option. */
  cooldown?: number;
}

function getWeight<Context>({ id, weight = 1 }: IntentOption<Context>, context: Context): number {
  const value = typeof weight === 'function' ? weight(context) : weight;
  if (!Number.isFinite(value) || value < 0) {
    throw new RangeError(`Intent "${id}" has weight ${value}; expected a finite number >= 0.`);
  }
  return value;
}

function isWithinLimits<Context>(option: IntentOption<Context>, history: readonly string[]): boolean {
  const { id, cooldown = 0, maxInARow = Number.POSITIVE_INFINITY } = option;
  const last = history.lastIndexOf(id);
  if (last >= 0 && history.length - 1 - last < cooldown) return false;
  let streak = 0;
  while (streak < history.length && history[history.length - 1 - streak] === id) streak++;
  return streak < maxInARow;
}

/**
 * Returns the first non-empty group of: forced options, options within their limits, and all options without
 * `follows`.
 */
function selectCandidates<Context, Option extends IntentOption<Context>>(
  eligible: Option[],
  history: readonly string[],
): Option[] {
  const last = history.at(-1);
  const forced = eligible.filter((option) => (last === undefined ? option.opener : option.follows === last));
  if (forced.length > 0) return forced;
  const independent = eligible.filter((option) => option.follows === undefined);
  const withinLimits = independent.filter((option) => isWithinLimits(option, history));
  return withinLimits.length > 0 ? withinLimits : independent;
}

/**
 * Selects an option by weight. `history` holds the previously selected ids, oldest first. `cooldown` and `maxInARow`
 * are ignored when they would exclude every option. Returns undefined only when no option is eligible.
 */
export function chooseIntent<Context, Option extends IntentOption<Context>>(
  random: Random,
  options: readonly Option[],
  history: readonly string[],
  context: Context,
): Option | undefined {
  const eligible = options.filter((option) => (option.when?.(context) ?? true) && getWeight(option, context) > 0);
  if (eligible.length === 1 && eligible[0]!.follows === undefined) return eligible[0];
  const pool = selectCandidates<Context, Option>(eligible, history);
  if (pool.length <= 1) return pool[0];
  return random.weighted(pool, (option) => getWeight(option, context));
}

/** Returns the number of trailing `history` entries that can affect `chooseIntent` for `options`. */
export function intentMemory<Context>(options: readonly IntentOption<Context>[]): number {
  let length = 1;
  for (const { cooldown = 0, maxInARow = 0 } of options) length = Math.max(length, cooldown, maxInARow);
  return length;
}
