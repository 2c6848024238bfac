import { createRandom } from '@gloam/core';
import { EAST, generateMaze, neighbour, SOUTH, shiftMaze, toTileMap } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOpenings, isConnected, listCells, mazes, withRunCount } from './oracles.ts';

const SHIFTS = Number(process.env.SHIFTS ?? 2000);

test(`${SHIFTS} shifts never disconnect a cell, or move a wall of a pinned or occupied one`, {
  timeout: 900_000,
}, () => {
  const random = createRandom(5);
  const grid = generateMaze({
    width: 16,
    height: 14,
    random,
    braid: 0.2,
    landmarks: [{ x: 6, y: 6, width: 3, height: 2 }],
  });
  const cells = listCells(grid);
  const pinned = cells.filter(({ x, y }) => grid.isPinned(x, y));
  const before = countOpenings(grid);
  let successCount = 0;
  for (let iteration = 0; iteration < SHIFTS; iteration++) {
    const occupied = [random.pick(cells), random.pick(cells), random.pick(cells)];
    const getProtectedWalls = () => [...occupied, ...pinned].map(({ x, y }) => grid.openSides(x, y)).join();
    const walls = getProtectedWalls();
    const near = iteration % 2 ? occupied[0] : undefined;
    successCount += shiftMaze(grid, random, { count: random.int(1, 6), near, radius: 3, occupied }).length > 0;
    expect(getProtectedWalls()).toBe(walls);
    expect(isConnected(grid)).toBe(true);
  }
  expect(successCount / SHIFTS).toBeGreaterThan(0.99);
  expect(countOpenings(grid)).toBe(before);
});

test('a shift reports exactly the walls that differ, all within its radius', async () => {
  await fc.assert(
    fc.property(mazes, fc.nat(), fc.nat(30), fc.nat(6), (grid, seed, count, radius) => {
      const random = createRandom(seed);
      const before = grid.clone();
      const near = random.pick(listCells(grid));
      const changes = shiftMaze(grid, random, { count, near, radius });
      const differences = listCells(grid).flatMap(({ x, y }) =>
        [EAST, SOUTH]
          .map((side) => ({ x, y, side, open: grid.isOpen(x, y, side) }))
          .filter(({ side, open }) => before.isOpen(x, y, side) !== open),
      );
      expect(changes.toSorted((a, b) => a.y - b.y || a.x - b.x || a.side - b.side)).toEqual(differences);
      for (const cell of changes.flatMap((change) => [change, neighbour(change, change.side)])) {
        expect(Math.max(Math.abs(cell.x - near.x), Math.abs(cell.y - near.y))).toBeLessThanOrEqual(radius);
      }
      expect(grid.revision === before.revision).toBe(changes.length === 0);
      expect(isConnected(grid)).toBe(true);
    }),
    withRunCount(200),
  );
});

test('shiftMaze rejects invalid arguments', () => {
  const random = createRandom(1);
  const grid = generateMaze({ width: 5, height: 5, random });
  expect(() => shiftMaze(toTileMap(grid), random)).toThrow('expected a grid of kind "maze"');
  expect(() => shiftMaze(grid, random, { count: -1 })).toThrow('expected count to be an integer');
  expect(() => shiftMaze(grid, random, { near: { x: 9, y: 0 } })).toThrow('outside the 5×5 grid');
});
