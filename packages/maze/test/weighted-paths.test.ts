import { createRandom } from '@gloam/core';
import { createTileMap, FlowField, findPath, getPathCost, gridField, listSteps, parseTileMap } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grids, listAllSteps, listCells, listStraightSteps, withRunCount } from './oracles.ts';

const isDiagonal = (a, b) => a.x !== b.x && a.y !== b.y;

function listExpectedSteps(grid, cell, { diagonal, cutCorners }) {
  const straightSteps = listStraightSteps(grid, cell);
  if (!diagonal) return straightSteps;
  if (!cutCorners) return listAllSteps(grid, cell);
  const diagonalSteps =
    cutCorners === 'always' && grid.kind === 'tiles' && !grid.isSolid(cell.x, cell.y)
      ? [-1, 1].flatMap((dx) => [-1, 1].map((dy) => ({ x: cell.x + dx, y: cell.y + dy })))
      : straightSteps.flatMap((step) => listStraightSteps(grid, step));
  return [...straightSteps, ...diagonalSteps.filter((step) => isDiagonal(cell, step) && !grid.isSolid(step.x, step.y))];
}

/** Bellman-Ford oracle: the cost from every cell to the nearest goal, by cell index. */
function computeCosts(grid, goals, options) {
  const { blocked, diagonalCost, cost = (x, y) => grid.getCost(x, y) } = options;
  const costs = new Array(grid.cells.length).fill(Infinity);
  for (const { x, y } of goals) if (!grid.isSolid(x, y)) costs[grid.indexOf(x, y)] = 0;
  const edges = listCells(grid).flatMap((cell, from) =>
    listExpectedSteps(grid, cell, options)
      .filter(({ x, y }) => !blocked?.(x, y) || costs[grid.indexOf(x, y)] === 0)
      .map((step) => [
        from,
        grid.indexOf(step.x, step.y),
        cost(step.x, step.y) * (isDiagonal(cell, step) ? diagonalCost : 1),
      ]),
  );
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const [from, to, weight] of edges) {
      if (costs[to] + weight >= costs[from]) continue;
      costs[from] = costs[to] + weight;
      hasChanged = true;
    }
  }
  return costs;
}

const scenarios = fc
  .record({
    grid: grids,
    seed: fc.nat(),
    diagonal: fc.boolean(),
    diagonalCost: fc.constantFrom(1, Math.SQRT2, 3),
    cutCorners: fc.constantFrom(false, true, 'always'),
    costSource: fc.constantFrom('none', 'grid', 'callback'),
    hasBlocked: fc.boolean(),
  })
  .map(({ grid, seed, costSource, hasBlocked, ...options }) => {
    const random = createRandom(seed);
    const cells = listCells(grid);
    const costs = cells.map(() => random.pick([0.25, 1, 1, 2.5, 9, costSource === 'grid' ? 1 : Infinity]));
    const blockedCells = cells.map(() => random.chance(0.15));
    if (costSource === 'grid') for (const [index, { x, y }] of cells.entries()) grid.setCost(x, y, costs[index]);
    if (costSource === 'callback') options.cost = (x, y) => costs[grid.indexOf(x, y)];
    if (hasBlocked) options.blocked = (x, y) => blockedCells[grid.indexOf(x, y)];
    const goals = Array.from({ length: random.int(1, 3) }, () => random.pick(cells));
    const origins = Array.from({ length: 4 }, () => random.pick(cells));
    return { grid, options, goals, origins, limit: random.pick([Infinity, Infinity, 4, 9.5]) };
  });

const roundCost = (cost) => Math.round(cost * 1e6) / 1e6;

test('findPath returns a legal, lowest-cost path to the nearest goal, for any movement options', async () => {
  await fc.assert(
    fc.property(scenarios, ({ grid, options, goals, origins, limit }) => {
      const costs = computeCosts(grid, goals, options);
      for (const from of origins) {
        const expected = roundCost(costs[grid.indexOf(from.x, from.y)]);
        const path = findPath(grid, from, goals, { ...options, maxLength: limit });
        expect(path ? roundCost(getPathCost(grid, from, path, options)) : Infinity).toBe(
          expected <= limit ? expected : Infinity,
        );
        if (!path) continue;
        expect(goals).toContainEqual(path.at(-1) ?? from);
        for (const [index, cell] of path.slice(0, -1).entries()) {
          expect(listSteps(grid, path[index - 1] ?? from, options)).toContainEqual(cell);
        }
      }
    }),
    withRunCount(300),
  );
});

test('a reused flow field with several targets matches the oracle', async () => {
  const field = new FlowField();
  await fc.assert(
    fc.property(scenarios, ({ grid, options, goals, origins, limit }) => {
      const costs = computeCosts(grid, goals, options).map((cost) => (roundCost(cost) <= limit ? cost : Infinity));
      const getCost = ({ x, y }) => costs[grid.indexOf(x, y)];
      field.aim(grid, goals, { ...options, range: limit });
      for (const cell of origins) {
        expect(roundCost(field.distance(cell))).toBe(roundCost(getCost(cell)));
        const [next, away] = [field.next(cell), field.away(cell)];
        expect(Boolean(next)).toBe(getCost(cell) > 0 && getCost(cell) < Infinity);
        if (next) expect(getPathCost(grid, cell, [next], options) + getCost(next)).toBeCloseTo(getCost(cell));
        if (away) expect(listSteps(grid, cell, options)).toContainEqual(away);
        if (away) expect(getCost(away)).toBeGreaterThanOrEqual(getCost(cell) - 1e-9);
      }
      const isOrigin = ({ x, y }) => origins.some((cell) => cell.x === x && cell.y === y);
      const nearest = field.findNearest(isOrigin);
      expect(roundCost(nearest ? getCost(nearest) : Infinity)).toBe(roundCost(Math.min(...origins.map(getCost))));
      expect(field.within(3)).toHaveLength(costs.filter((cost) => roundCost(cost) <= 3).length);
    }),
    withRunCount(200),
  );
});

test('costs survive a save and a clone, and a grid whose costs are reset saves as it did without them', () => {
  const { grid } = parseTileMap('...\n...');
  const uniform = gridField.encode(grid);
  grid.setCost(1, 0, 2.1);
  const field = new FlowField().aim(grid, { x: 2, y: 0 });
  for (const copy of [grid.clone(), gridField.parse(gridField.encode(grid), 'stored')]) {
    expect([0, 1, 2].map((x) => copy.getCost(x, 0))).toEqual([1, 2.1, 1]);
    copy.setCost(1, 0, 7);
  }
  expect(field.distance({ x: 0, y: 0 })).toBe(3.1);
  grid.setCost(1, 0, 1);
  expect(field.distance({ x: 0, y: 0 })).toBe(2);
  expect(gridField.encode(grid)).toEqual(uniform);
  expect(() => gridField.parse({ ...uniform, costs: [1e12, 2] }, 'stored')).toThrow('outside the 3×2 grid');
});

test('a callback may call findPath, and invalid options throw', () => {
  const grid = createTileMap(6, 6, () => false);
  const [from, to] = [grid.cellAt(0), grid.cellAt(35)];
  const blocked = (x, y) => findPath(grid, { x, y }, { x: 3, y: 3 }, { diagonalCost: 2 }).length < 2;
  expect(findPath(grid, from, to, { blocked })).toHaveLength(10);
  expect(findPath(grid, from, [])).toBeUndefined();
  expect(() => findPath(grid, from, to, { cost: () => 0 })).toThrow('cost(5, 5) must return a number > 0');
  expect(() => findPath(grid, from, to, { diagonalCost: 0.5 })).toThrow('diagonalCost must be');
  expect(() => grid.setCost(0, 0, -1)).toThrow('finite number > 0');
});
