import { createRandom } from '@gloam/core';
import { carveRoom, EAST, Grid, generateMaze, NORTH, SOUTH, scatterRooms, toAscii, toTileMap, WEST } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  computeDistances,
  countOpenings,
  isConnected,
  listCells,
  listStraightSteps,
  mazeOptions,
  mazes,
  withRunCount,
} from './oracles.ts';

const createMaze = (options, seed = 1) =>
  generateMaze({ width: 12, height: 12, random: createRandom(seed), ...options });
const countDeadEnds = (grid) => listCells(grid).filter((cell) => listStraightSteps(grid, cell).length === 1).length;

test('every algorithm makes a perfect maze, the same for the same seed', async () => {
  await fc.assert(
    fc.property(mazeOptions, (options) => {
      const grid = createMaze(options, options.seed);
      expect(isConnected(grid)).toBe(true);
      expect(countOpenings(grid)).toBe(grid.cells.length - 1);
      expect(toAscii(createMaze(options, options.seed))).toBe(toAscii(grid));
    }),
    withRunCount(150),
  );
});

test('the algorithms differ in dead-end count, and braiding removes dead ends', () => {
  const count = (options) => countDeadEnds(createMaze({ width: 40, height: 40, ...options }));
  expect(count({ algorithm: 'depth-first' })).toBeLessThan(count({ algorithm: 'kruskal' }) / 2);
  expect(count({ algorithm: 'kruskal' })).toBeLessThan(count({ algorithm: 'prim' }));
  expect(count({ braid: 0.5 }) / count({})).toBeCloseTo(0.5, 0);
  expect(count({ braid: 1 })).toBe(0);
});

test('a layout landmark keeps its walls and doors, and the maze stays connected', () => {
  const layout = `
    +--+--+
    |     |
    +--+  +
          |
    +--+--+`;
  for (let seed = 0; seed < 40; seed++) {
    const grid = createMaze(
      {
        braid: 1,
        landmarks: [
          { x: 4, y: 4, layout },
          { x: 8, y: 0, width: 3, height: 3 },
        ],
      },
      seed,
    );
    expect(isConnected(grid)).toBe(true);
    const sides = [
      grid.openSides(4, 4),
      grid.openSides(5, 4),
      grid.openSides(4, 5),
      grid.openSides(5, 5),
      grid.openSides(9, 1),
    ];
    expect(sides).toEqual([EAST, WEST | SOUTH, WEST | EAST, WEST | NORTH, 15]);
    expect(listCells(grid).filter(({ x, y }) => grid.isPinned(x, y))).toHaveLength(13);
  }
});

test('scattered rooms are open inside and never touch', () => {
  const grid = createMaze({ width: 30, height: 30 });
  const rooms = scatterRooms(grid, createRandom(2), { count: 8, minSize: 3, maxSize: 4 });
  expect(rooms).toHaveLength(8);
  expect(listCells(grid).filter(({ x, y }) => grid.isPinned(x, y))).toHaveLength(
    rooms.reduce((sum, room) => sum + room.width * room.height, 0),
  );
  for (const { x, y } of rooms) expect(grid.openSides(x + 1, y + 1)).toBe(15);
  expect(isConnected(grid)).toBe(true);
  expect(scatterRooms(createMaze({}), createRandom(2), { count: 1e9 }).length).toBeLessThan(20);
});

test('a maze as tiles has a floor tile for each cell and opening, all joined', async () => {
  await fc.assert(
    fc.property(mazes, (maze) => {
      const tiles = toTileMap(maze);
      for (const { x, y } of listCells(maze)) expect(tiles.openSides(2 * x + 1, 2 * y + 1)).toBe(maze.openSides(x, y));
      expect(computeDistances(tiles, { x: 1, y: 1 }).size).toBe(
        listCells(tiles).filter(({ x, y }) => !tiles.isSolid(x, y)).length,
      );
    }),
    withRunCount(30),
  );
});

test('the maximum size is accepted, and invalid arguments throw descriptive errors', () => {
  expect(createMaze({ width: 2000, height: 2000 }).cells.includes(0)).toBe(false);
  for (const width of [2001, 1e9, 0, -1, 2.5, Number.NaN])
    expect(() => createMaze({ width })).toThrow('integers from 1 to 2000');
  expect(() => createMaze({ algorithm: 'toString' })).toThrow('Expected one of: depth-first, prim, kruskal');
  expect(() => createMaze({ braid: 30 })).toThrow('from 0 to 1');
  expect(() => createMaze({ landmarks: [{ x: 2, y: 2, layout: '+-+\n| |\n+-+' }] })).toThrow(
    'landmarks disconnect the maze',
  );
  expect(() => carveRoom(createMaze({}), { x: 10, y: 10, width: 3, height: 3 })).toThrow('does not fit');
  expect(() => new Grid(2, 2).setOpen(0, 0, NORTH, true)).toThrow('outer wall');
  expect(() => new Grid(2, 2).setSolid(0, 0, true)).toThrow('Use setOpen');
});
