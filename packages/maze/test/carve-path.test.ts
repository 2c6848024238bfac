import { createRandom } from '@gloam/core';
import { carvePath, findPath, generateMaze, isStepOpen, parseMaze, toAscii } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const U_SHAPED_MAZE = '+-+-+-+\n|     |\n+-+-+ +\n|     |\n+-+-+-+';
const [START, GOAL] = [
  { x: 0, y: 0 },
  { x: 0, y: 1 },
];

test.each([
  [1, 1],
  [10, 5],
])('with wallCost = %i the path has %i steps', (wallCost, stepCount) => {
  const { grid } = parseMaze(U_SHAPED_MAZE);
  expect(carvePath(grid, START, GOAL, { wallCost })).toHaveLength(stepCount);
  expect(findPath(grid, START, GOAL)).toHaveLength(stepCount);
});

test('it leaves the grid unchanged when pinned walls and impassable cells allow no path', () => {
  const { grid } = parseMaze(U_SHAPED_MAZE);
  grid.pin({ x: 0, y: 0, width: 3, height: 1 });
  const before = toAscii(grid);
  expect(carvePath(grid, START, GOAL, { cost: (x) => (x === 2 ? Infinity : 1) })).toBeUndefined();
  expect(toAscii(grid)).toBe(before);
  expect(() => carvePath(grid, START, GOAL, { wallCost: -1 })).toThrow('wallCost = -1');
});

test('every step of the result is open, and it ends at the goal', () => {
  const cell = fc.record({ x: fc.nat(19), y: fc.nat(19) });
  fc.assert(
    fc.property(fc.nat(), cell, cell, fc.nat(8), (seed, from, to, wallCost) => {
      const grid = generateMaze({ width: 20, height: 20, random: createRandom(seed) });
      const path = [from, ...carvePath(grid, from, to, { wallCost, margin: 2 })];
      expect(path.at(-1)).toEqual(to);
      expect(path.slice(1).every((step, index) => isStepOpen(grid, path[index], step))).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});
