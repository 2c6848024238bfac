import assert from 'node:assert/strict';
import { createRandom } from '@gloam/core';
import { createTileMap, FlowField, findPath, type Grid, getPathCost, neighbour, type Point, SIDES } from '@gloam/maze';
import EasyStar from 'easystarjs';
import { Path } from 'rot-js';
import type { Comparison } from '../job.ts';
import { createFloorPredicate, createTiledMaze, getSolidMask, pickFloorCells } from './inputs.ts';
import { createPlanner, javascriptAstar, ndarray } from './peers.ts';

const ROUTE_COUNT = 40;

function pickRoutes(grid: Grid): { from: Point; to: Point }[] {
  const goals = pickFloorCells(grid, ROUTE_COUNT, 6);
  return pickFloorCells(grid, ROUTE_COUNT, 5).map((from, index) => ({ from, to: goals[index]! }));
}

function createComparison(ours: () => unknown, theirs: () => unknown, note: string): Comparison {
  return { ours, theirs, check: () => assert.deepEqual(ours(), theirs()), note: () => note };
}

export function prepareShortestPaths(braid: number): Comparison {
  const grid = createTiledMaze(braid);
  const routes = pickRoutes(grid);
  const planner = createPlanner(ndarray(getSolidMask(grid), [grid.width, grid.height], [1, grid.width]));
  return createComparison(
    () => routes.map(({ from, to }) => findPath(grid, from, to)?.length),
    () => routes.map(({ from, to }) => planner.search(from.x, from.y, to.x, to.y, [])),
    `${routes.length} paths`,
  );
}

/** Before each search a different wall is opened, and afterwards it is closed again. */
export function preparePathsAfterShifts(): Comparison {
  const grid = createTiledMaze();
  const random = createRandom(7);
  const routes = pickRoutes(grid).map((route) => {
    const pickInnerWall = (): Point => ({ x: 2 * random.int(1, 99), y: 2 * random.int(0, 99) + 1 });
    let wall = pickInnerWall();
    while (!grid.isSolid(wall.x, wall.y)) wall = pickInnerWall();
    return { ...route, wall };
  });
  const solid = getSolidMask(grid);
  const rows = Array.from({ length: grid.height }, (_, y) => [...solid.subarray(y * grid.width, (y + 1) * grid.width)]);
  const peer = new EasyStar.js();
  peer.setGrid(rows);
  peer.setAcceptableTiles([0]);
  peer.enableSync();
  return createComparison(
    () =>
      routes.map(({ from, to, wall }) => {
        grid.setSolid(wall.x, wall.y, false);
        const steps = findPath(grid, from, to)?.length;
        grid.setSolid(wall.x, wall.y, true);
        return steps;
      }),
    () =>
      routes.map(({ from, to, wall }) => {
        let steps = 0;
        rows[wall.y]![wall.x] = 0;
        peer.findPath(from.x, from.y, to.x, to.y, (path) => {
          steps = path.length - 1;
        });
        peer.calculate();
        rows[wall.y]![wall.x] = 1;
        return steps;
      }),
    `${routes.length} paths`,
  );
}

/** The target alternates between two cells, so neither implementation can reuse its previous search. */
export function prepareChase(): Comparison {
  const grid = createTiledMaze();
  const chasers = pickFloorCells(grid, 200, 8);
  const origin = { x: 101, y: 101 };
  const targets = [origin, neighbour(origin, SIDES.find((side) => grid.isOpen(origin.x, origin.y, side))!)];
  const field = new FlowField();
  const isFloor = createFloorPredicate(grid);
  return createComparison(
    () =>
      targets.map((target) => {
        field.aim(grid, target);
        return chasers.map((chaser) => field.next(chaser));
      }),
    () =>
      targets.map((target) => {
        const peer = new Path.Dijkstra(target.x, target.y, isFloor, { topology: 4 });
        // rot-js does not expand the last queried cell, so the shared search must run to completion first.
        peer.compute(-1, -1, () => {});
        return chasers.map((chaser) => {
          let step = 0;
          let next: Point | undefined;
          peer.compute(chaser.x, chaser.y, (x, y) => {
            if (step++ === 1) next = { x, y };
          });
          return next;
        });
      }),
    `${targets.length} moves of the target`,
  );
}

/**
 * A 512×512 map with 10% obstacles and 16×16 patches of terrain. easystarjs also takes costs, but is not a valid peer:
 * its diagonal heuristic overestimates, so its paths are not the cheapest.
 */
export function prepareWeightedPaths(): Comparison {
  const size = 512;
  const random = createRandom(1);
  const grid = createTileMap(size, size, () => random.chance(0.1));
  const patchCosts = Array.from({ length: (size / 16) ** 2 }, () => random.pick([1, 1, 2, 5]));
  const weights = Array.from({ length: size }, (_, x) =>
    Array.from({ length: size }, (_, y) => {
      grid.setCost(x, y, patchCosts[(y >> 4) * (size / 16) + (x >> 4)]!);
      return grid.isSolid(x, y) ? 0 : grid.getCost(x, y);
    }),
  );
  const routes = pickRoutes(grid).slice(0, 4);
  const options = { diagonalCost: Math.SQRT2, cutCorners: 'always' } as const;
  const { Graph, astar } = javascriptAstar;
  const graph = new Graph(weights, { diagonal: true });
  const ours = (): Point[][] => routes.map(({ from, to }) => findPath(grid, from, to, options)!);
  const theirs = (): Point[][] =>
    routes.map(({ from, to }) => {
      const start = graph.grid[from.x]![from.y]!;
      const path = astar.search(graph, start, graph.grid[to.x]![to.y]!, { heuristic: astar.heuristics.diagonal });
      // The peer resets every visited node before its next search, except the start node.
      astar.cleanNode(start);
      return path;
    });
  const listCosts = (paths: Point[][]): string[] =>
    paths.map((path, index) => getPathCost(grid, routes[index]!.from, path, options).toFixed(2));
  const check = (): void => assert.deepEqual(listCosts(ours()), listCosts(theirs()));
  return { ours, theirs, check, note: () => `${routes.length} paths` };
}
