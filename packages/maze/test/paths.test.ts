import { createRandom } from '@gloam/core';
import { FlowField, findPath, parseTileMap, shiftMaze, WEST } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeDistances, grids, listAllSteps, listCells, listStraightSteps, mazes, withRunCount } from './oracles.ts';

test('a path is a shortest one, or there is none within the limit', async () => {
  await fc.assert(
    fc.property(
      grids,
      fc.nat(),
      fc.boolean(),
      fc.option(fc.nat(25), { nil: undefined }),
      (grid, seed, diagonal, maxLength) => {
        const random = createRandom(seed);
        const [from, to] = [random.pick(listCells(grid)), random.pick(listCells(grid))];
        const steps = diagonal ? listAllSteps : listStraightSteps;
        const shortest = computeDistances(grid, from, steps).get(grid.indexOf(to.x, to.y));
        const path = findPath(grid, from, to, { diagonal, maxLength });
        expect(path?.length).toBe(shortest > maxLength ? undefined : shortest);
        if (!path) return;
        for (const [index, cell] of path.entries()) expect(steps(grid, path[index - 1] ?? from)).toContainEqual(cell);
        expect(path.at(-1) ?? from).toEqual(to);
      },
    ),
    withRunCount(500),
  );
});

test('findPath results do not depend on cached earlier queries or edits', async () => {
  const otherGrid = parseTileMap('..').grid;
  await fc.assert(
    fc.property(grids, fc.nat(), (first, seed) => {
      const random = createRandom(seed);
      const cells = listCells(first);
      let grid = first;
      const queries = Array.from({ length: 30 }, () => {
        grid = grid.clone();
        const { x, y } = random.pick(cells);
        if (grid.kind === 'tiles') grid.setSolid(x, y, random.chance(0.4));
        else if (x > 0 && random.chance(0.3)) grid.setOpen(x, y, WEST, random.chance(0.5));
        else shiftMaze(grid, random);
        return [grid, random.pick(cells), random.pick(cells), { maxLength: random.pick([9, Infinity, Infinity]) }];
      });
      const cachedPaths = queries.map((query) => findPath(...query));
      const uncachedPaths = queries.map(
        (query) => findPath(otherGrid, { x: 0, y: 0 }, { x: 1, y: 0 }) && findPath(...query),
      );
      expect(cachedPaths).toEqual(uncachedPaths);
    }),
    withRunCount(200),
  );
});

test('findPath terminates on a cycle with no junction and takes the shorter arc', () => {
  const { grid } = parseTileMap('...#.\n.#.#.\n...#.');
  expect(findPath(grid, { x: 0, y: 0 }, { x: 1, y: 2 })).toHaveLength(3);
  expect(findPath(grid, { x: 0, y: 0 }, { x: 4, y: 0 })).toBeUndefined();
  expect(findPath(grid, { x: 4, y: 0 }, { x: 0, y: 0 })).toBeUndefined();
});

test('a reused flow field matches brute force in any query order', async () => {
  const field = new FlowField();
  await fc.assert(
    fc.property(grids, fc.nat(), fc.boolean(), fc.nat(40), (grid, seed, diagonal, maxRange) => {
      const random = createRandom(seed);
      const target = random.pick(listCells(grid));
      const steps = diagonal ? listAllSteps : listStraightSteps;
      const distances = computeDistances(grid, target, steps);
      for (const range of [maxRange >> 1, maxRange, maxRange >> 2]) {
        const expected = ({ x, y }) =>
          distances.get(grid.indexOf(x, y)) <= range ? distances.get(grid.indexOf(x, y)) : Infinity;
        field.aim(grid, target, { range, diagonal });
        for (const cell of random.shuffle(listCells(grid)).slice(0, 6)) {
          const distance = expected(cell);
          expect(field.distance(cell)).toBe(distance);
          const [next, away] = [field.next(cell), field.away(cell)];
          expect(next && expected(next)).toBe(distance > 0 && distance < Infinity ? distance - 1 : undefined);
          expect(Boolean(away)).toBe(steps(grid, cell).some((step) => expected(step) > distance));
          expect(away).toEqual(new FlowField().aim(grid, target, { range, diagonal }).away(cell));
          for (const step of [next, away]) if (step) expect(steps(grid, cell)).toContainEqual(step);
        }
        expect(field.within(5)).toHaveLength(listCells(grid).filter((cell) => expected(cell) <= 5).length);
      }
    }),
    withRunCount(150),
  );
});

test('paths and flow fields are invalidated automatically by shifts', async () => {
  await fc.assert(
    fc.property(mazes, fc.nat(), (grid, seed) => {
      const random = createRandom(seed);
      const target = random.pick(listCells(grid));
      const field = new FlowField().aim(grid, target);
      for (let iteration = 0; iteration < 5; iteration++) {
        const cell = random.pick(listCells(grid));
        const shortest = computeDistances(grid, target).get(grid.indexOf(cell.x, cell.y));
        expect([field.distance(cell), findPath(grid, cell, target).length]).toEqual([shortest, shortest]);
        shiftMaze(grid, random, { count: 3 });
      }
    }),
    withRunCount(60),
  );
});

test('fractional points map to their cells, and out-of-bounds points throw', () => {
  const { grid } = parseTileMap('...');
  expect(findPath(grid, { x: 0.9, y: 0.2 }, { x: 1.1, y: 0.7 })).toEqual([{ x: 1, y: 0 }]);
  expect(() => findPath(grid, { x: 0, y: 0 }, { x: 3, y: 0 })).toThrow('(3, 0) is outside the 3×1 grid');
  expect(() => new FlowField().next({ x: 0, y: 0 })).toThrow('call aim');
});
