import { AuthorError, type Random } from '@gloam/core';

/**
 * Returns the next of `lines`, cycling from a random start index, so none repeats until all have been returned.
 * `cursors` holds each topic's index: store it in a `t.record(t.int())` field.
 */
export function nextBark<T>(random: Random, cursors: Record<string, number>, topic: string, lines: readonly T[]): T {
  if (lines.length === 0) throw new AuthorError(`nextBark: lines is empty for topic "${topic}".`);
  const cursor = Object.hasOwn(cursors, topic) ? cursors[topic]! : random.int(0, lines.length - 1);
  cursors[topic] = cursor + 1;
  return lines[cursor % lines.length]!;
}

/** Replaces each `{name}` in `line` with `values[name]`. Substituted values are not expanded again. */
export function fillBark(line: string, values: Readonly<Record<string, string | number>>): string {
  return line.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (!Object.hasOwn(values, name))
      throw new AuthorError(`fillBark: values has no entry for ${placeholder} in "${line}".`);
    return String(values[name]);
  });
}

/**
 * Returns the index of the least used of `lineCount` lines, and increments its count. `useCounts` maps `topic:index` to
 * a count: store it in a `t.record(t.number())` field, and seed it from earlier runs so that unseen lines come first.
 * Ties go to the lowest index, or to a random one if `random` is given.
 */
export function pickLeastUsedIndex(
  useCounts: Record<string, number>,
  topic: string,
  lineCount: number,
  random?: Random,
): number {
  if (!(lineCount >= 1))
    throw new AuthorError(`pickLeastUsedIndex: expected lineCount >= 1 for topic "${topic}", received ${lineCount}.`);
  const counts = Array.from({ length: lineCount }, (_, index) => useCounts[`${topic}:${index}`] ?? 0);
  const minCount = Math.min(...counts);
  const candidates = counts.flatMap((count, index) => (count === minCount ? index : []));
  const index = random ? random.pick(candidates) : candidates[0]!;
  useCounts[`${topic}:${index}`] = minCount + 1;
  return index;
}
