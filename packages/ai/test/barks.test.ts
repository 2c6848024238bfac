import { fillBark, nextBark, pickLeastUsedIndex } from '@gloam/ai';
import { createRandom } from '@gloam/core';
import { expect, test } from 'vitest';

test('nextBark cycles through all lines from a random start', () => {
  const lines = ['a', 'b', 'c', 'd'];
  const firstLines = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const [random, cursors] = [createRandom(seed), {}];
    const takeCycle = () => lines.map(() => nextBark(random, cursors, 'constructor', lines));
    const firstCycle = takeCycle();
    expect(firstCycle.toSorted()).toEqual(lines);
    expect(takeCycle()).toEqual(firstCycle);
    firstLines.add(firstCycle[0]);
  }
  expect(firstLines.size).toBe(4);
  expect(() => nextBark(createRandom(1), {}, 'taunts', [])).toThrow('lines is empty for topic "taunts"');
});

test('fillBark substitutes values literally, and throws for a missing one', () => {
  expect(fillBark('{name} went {way}, {way}.', { name: '$& {way}', way: 0 })).toBe('$& {way} went 0, 0.');
  expect(() => fillBark('Go {way}.', {})).toThrow('{way}');
});

test('pickLeastUsedIndex returns unused lines first, and every line once before any repeats', () => {
  const useCounts = { 'omen:0': 0.5, 'other:1': 4 };
  expect([1, 2, 3, 4].map(() => pickLeastUsedIndex(useCounts, 'omen', 3))).toEqual([1, 2, 0, 1]);
  const [random, shuffledCounts] = [createRandom(1), {}];
  expect(new Set([1, 2, 3, 4, 5].map(() => pickLeastUsedIndex(shuffledCounts, 'omen', 5, random))).size).toBe(5);
  expect(() => pickLeastUsedIndex({}, 'omen', 0)).toThrow('lineCount >= 1');
});
