import { createRandom } from '@gloam/core';
import { createTileMap, EAST, generateMaze, neighbour, SIDES, SOUTH } from '@gloam/maze';
import * as fc from 'fast-check';

export const withRunCount = (numRuns) => ({ seed: 31, numRuns });

export const listCells = (grid) => Array.from(grid.cells, (_, index) => grid.cellAt(index));

export function listStraightSteps(grid, cell) {
  return SIDES.filter((side) => grid.isOpen(cell.x, cell.y, side)).map((side) => neighbour(cell, side));
}

/** A diagonal step is legal if both two-step orthogonal routes to it are open. */
export function listAllSteps(grid, cell) {
  const twoStepCells = listStraightSteps(grid, cell).flatMap((step) => listStraightSteps(grid, step));
  const diagonal = twoStepCells.filter(
    (a) => a.x !== cell.x && a.y !== cell.y && twoStepCells.filter((b) => a.x === b.x && a.y === b.y).length === 2,
  );
  return [...listStraightSteps(grid, cell), ...diagonal];
}

/** Breadth-first distances from `start` to every reachable cell, keyed by cell index. */
export function computeDistances(grid, start, listSteps = listStraightSteps) {
  const distances = new Map(grid.isSolid(start.x, start.y) ? [] : [[grid.indexOf(start.x, start.y), 0]]);
  for (const [index, distance] of distances) {
    for (const { x, y } of listSteps(grid, grid.cellAt(index))) {
      if (!distances.has(grid.indexOf(x, y))) distances.set(grid.indexOf(x, y), distance + 1);
    }
  }
  return distances;
}

export const isConnected = (grid) => computeDistances(grid, { x: 0, y: 0 }).size === grid.cells.length;

export const countOpenings = (grid) =>
  listCells(grid).reduce((sum, { x, y }) => sum + grid.isOpen(x, y, EAST) + grid.isOpen(x, y, SOUTH), 0);

const size = fc.integer({ min: 1, max: 11 });
const fraction = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);

export const mazeOptions = fc.record({
  width: size,
  height: size,
  seed: fc.nat(),
  algorithm: fc.constantFrom('depth-first', 'prim', 'kruskal'),
});

export const mazes = fc
  .tuple(mazeOptions, fraction)
  .map(([options, braid]) => generateMaze({ ...options, braid, random: createRandom(options.seed) }));

/** Maze grids with independently random walls, not necessarily connected. */
export const randomWallGrids = fc.tuple(mazes, fraction, fc.nat()).map(([grid, openness, seed]) => {
  const random = createRandom(seed);
  for (const { x, y } of listCells(grid)) {
    if (x + 1 < grid.width) grid.setOpen(x, y, EAST, random.chance(0.5 + openness / 2));
    if (y + 1 < grid.height) grid.setOpen(x, y, SOUTH, random.chance(0.5 + openness / 2));
  }
  return grid;
});

const tileMaps = fc.tuple(size, size, fraction, fc.nat()).map(([width, height, density, seed]) => {
  const random = createRandom(seed);
  return createTileMap(width + 3, height + 3, () => random.chance(density / 2));
});

export const grids = fc.oneof(mazes, randomWallGrids, tileMaps);
