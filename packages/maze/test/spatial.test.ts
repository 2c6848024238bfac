import { createRandom, defineComponent, defineGame } from '@gloam/core';
import {
  at,
  cellOf,
  defineVicinity,
  distanceBetween,
  FogOfWar,
  fieldOfView,
  findPath,
  followTrail,
  generateMaze,
  headingTo,
  MentalMap,
  mazePlugin,
  openShortcuts,
  Position,
  parseMaze,
  placesAround,
  pointAlong,
  toAscii,
  toTileMap,
  toTrail,
  towards,
  Wayside,
} from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeDistances, countOpenings, listCells, mazes, withRunCount } from './oracles.ts';

const createMaze = (seed, size = 20, landmarks = []) =>
  generateMaze({ width: size, height: size, random: createRandom(seed), landmarks });
const endpoints = [
  { x: 0, y: 0 },
  { x: 19, y: 19 },
];

test('towards agrees with pointAlong and headingTo', async () => {
  const point = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });
  await fc.assert(
    fc.property(point, point, fc.nat(30), (from, goal, distance) => {
      const expected = pointAlong(from, headingTo(from, goal), Math.min(distance, distanceBetween(from, goal)));
      expect(distanceBetween(towards(from, goal, distance), expected)).toBeLessThan(1e-9);
    }),
    withRunCount(200),
  );
  expect(towards(endpoints[0], endpoints[0], 0)).toEqual(endpoints[0]);
});

test('a trail round-trips its path, and interpolates non-adjacent cells', () => {
  const path = [endpoints[0], ...findPath(createMaze(1), ...endpoints)];
  const trail = toTrail(path);
  expect(path.map((_, steps) => followTrail(endpoints[0], trail.slice(0, steps)))).toEqual(path);
  expect(toTrail([{ x: 2.9, y: 2.1 }, endpoints[0]])).toBe('wwnn');
  expect(followTrail({ x: 0.5, y: 0.5 }, 'e?s')).toEqual({ x: 1.5, y: 1.5 });
});

test('shortcuts bring a path within its limit, with few walls and no pinned one', async () => {
  const room = { x: 8, y: 8, width: 3, height: 3 };
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 70, max: 150 }), (seed, limit) => {
      const grid = createMaze(seed, 20, [room]);
      const before = grid.clone();
      const length = openShortcuts(grid, ...endpoints, limit);
      expect(length).toBe(findPath(grid, ...endpoints).length);
      expect(length).toBeLessThanOrEqual(limit);
      expect(countOpenings(grid) - countOpenings(before)).toBeLessThanOrEqual(
        findPath(before, ...endpoints).length > limit ? 5 : 0,
      );
      for (const { x, y } of listCells(grid).filter(({ x, y }) => grid.isPinned(x, y)))
        expect(grid.openSides(x, y)).toBe(before.openSides(x, y));
    }),
    withRunCount(30),
  );
});

test('shortcuts stop at a limit that cannot be met, connect disconnected cells, and reject invalid arguments', () => {
  expect(openShortcuts(createMaze(1), ...endpoints, 0)).toBeGreaterThanOrEqual(38);
  expect(openShortcuts(parseMaze('+-+-+\n| | |\n+-+-+').grid, endpoints[0], { x: 1, y: 0 }, 5)).toBe(1);
  expect(() => openShortcuts(toTileMap(createMaze(1)), ...endpoints, 50)).toThrow('expected a grid of kind "maze"');
  expect(() => openShortcuts(createMaze(1), ...endpoints, NaN)).toThrow('maxLength');
});

test('placesAround matches brute force', async () => {
  await fc.assert(
    fc.property(mazes, fc.nat(6), fc.nat(9), (grid, minDistance, maxDistance) => {
      const expected = [...computeDistances(grid, endpoints[0])].filter(
        ([, steps]) => steps >= minDistance && steps <= maxDistance,
      );
      const found = placesAround(grid, endpoints[0], minDistance, maxDistance).map(({ x, y }) => grid.indexOf(x, y));
      expect(found.toSorted()).toEqual(expected.map(([index]) => index).toSorted());
    }),
    withRunCount(100),
  );
});

test('Wayside allocates each cell once, on or off the path', () => {
  const grid = generateMaze({ width: 20, height: 20, random: createRandom(3), algorithm: 'prim' });
  const path = findPath(grid, ...endpoints);
  const wayside = new Wayside(grid, createRandom(3), path);
  const fractions = wayside.spread(8);
  expect(fractions).toEqual(fractions.toSorted());
  const on = [-1, 0, 0, 0.5, 1].map((fraction) => cellOf(wayside.on(path, fraction)));
  expect(on).toEqual([path[0], path[1], path[2], path[path.length >> 1], path.at(-1)]);
  const beside = fractions.map((fraction) => cellOf(wayside.beside(path, fraction, 1, 3)));
  for (const cell of beside) expect(path).not.toContainEqual(cell);
  expect(new Set(beside.map(({ x, y }) => grid.indexOf(x, y))).size).toBe(8);
  expect(path).toContainEqual(cellOf(wayside.beside(path, 0.3, 1, 3, () => false)));
  expect(() => wayside.on([], 0)).toThrow('at least one cell');
});

test.each([
  ['maze', createMaze(5, 9), { x: 0, y: 0 }, { x: 8, y: 8 }],
  ['tile map', toTileMap(createMaze(5, 6)), { x: 1, y: 1 }, { x: 11, y: 11 }],
])('a walker with only a mental map crosses a %s, and never walks into a wall', (_, grid, start, goal) => {
  const fog = new FogOfWar();
  const map = new MentalMap(grid);
  expect(findPath(map.grid, start, goal)).toHaveLength(2 * (goal.x - start.x));
  let current = start;
  for (let steps = 0; distanceBetween(current, goal) > 0; steps++) {
    expect(steps).toBeLessThan(500);
    fog.look(grid, fieldOfView(grid, current, 3));
    map.glance(fog, current, 3);
    const [next] = findPath(map.grid, current, goal);
    expect(findPath(grid, current, next)).toHaveLength(1);
    current = next;
  }
  fog.chart(grid, { x: 0, y: 0, radius: 99 });
  map.study(fog);
  expect(toAscii(map.grid)).toBe(toAscii(grid));
});

test('defineVicinity refreshes when the point moves or entities are added or removed', async () => {
  const Grave = defineComponent('grave', { open: false });
  const openGraves = defineVicinity(Grave, 2, (world, entity) => world.peek(entity, Grave).open);
  const game = defineGame({
    name: 'graves',
    plugins: [mazePlugin],
    components: [Grave],
    start(world) {
      for (let x = 0; x < 9; x++) world.spawn(...at({ x, y: 0 }), Grave({ open: x !== 3 }));
    },
    view: () => ({}),
  });
  const run = await game.start({ seed: 1 });
  const listColumns = (x) =>
    openGraves(run.world, { x, y: 2.9 }).map((grave) => cellOf(run.world.peek(grave, Position)).x);
  expect([listColumns(0.9), listColumns(4)]).toEqual([
    [0, 1, 2],
    [2, 4, 5, 6],
  ]);
  run.edit((world) => {
    world.despawn(openGraves(world, { x: 4, y: 2 })[0]);
    world.spawn(...at({ x: 3, y: 4 }), Grave({ open: true }));
  });
  expect(listColumns(4).toSorted()).toEqual([3, 4, 5, 6]);
});
