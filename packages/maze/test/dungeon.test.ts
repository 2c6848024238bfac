import { createRandom } from '@gloam/core';
import {
  createTileMap,
  findDistantCells,
  generateDungeon,
  parseTileMap,
  placeLocks,
  scatterRooms,
  toAscii,
} from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeDistances, listCells, listStraightSteps, withRunCount } from './oracles.ts';

const TEMPLATES = [
  '#####\n#...#\n#.$.+\n#...#\n#####',
  '  ###\n###.###\n#.....#\n###.###\n  ###',
  '##+####\n#..#..#\n#.....#\n###+###\n#.....#\n#######',
];

const listFloor = (grid) => listCells(grid).filter(({ x, y }) => !grid.isSolid(x, y));
const containsCell = ({ x, y, width, height }, cell) =>
  cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
const isOnBorder = (grid, { x, y }) => x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
const generate = ({ seed = 1, ...options }) =>
  generateDungeon({ width: 30, height: 20, random: createRandom(seed), ...options });

const dungeonOptions = fc
  .record({
    seed: fc.nat(),
    algorithm: fc.constantFrom('rooms', 'bsp', 'caves', 'templates'),
    width: fc.integer({ min: 5, max: 40 }),
    height: fc.integer({ min: 5, max: 30 }),
    minRoomSize: fc.integer({ min: 1, max: 5 }),
    maxRooms: fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined, freq: 2 }),
    loopChance: fc.constantFrom(0, 0.15, 1),
    rockDensity: fc.constantFrom(0, 0.47, 0.55, 1),
    spotCount: fc.integer({ min: 2, max: 4 }),
  })
  .map((options) =>
    options.algorithm === 'templates'
      ? { ...options, templates: TEMPLATES, width: options.width + 6, height: options.height + 6 }
      : options,
  );

test('every algorithm gives a connected, enclosed map with disjoint rooms, the same for the same seed', async () => {
  await fc.assert(
    fc.property(dungeonOptions, (options) => {
      const { grid, rooms, doors, start, floorCells } = generate(options);
      const floor = listFloor(grid);
      expect(computeDistances(grid, start).size).toBe(floor.length);
      expect(floor.filter((cell) => isOnBorder(grid, cell))).toEqual([]);
      expect([...doors, ...floorCells].filter(({ x, y }) => grid.isSolid(x, y))).toEqual([]);
      expect(rooms.length).toBeLessThanOrEqual(options.maxRooms ?? Infinity);
      const roomCells = floor.filter((cell) => rooms.some((room) => containsCell(room, cell)));
      if (options.algorithm !== 'templates') {
        expect(roomCells).toHaveLength(rooms.reduce((sum, room) => sum + room.width * room.height, 0));
      }
      if (options.algorithm !== 'caves') {
        const isInRoom = (cell) => rooms.some((room) => containsCell(room, cell));
        const exits = roomCells.flatMap((cell) => listStraightSteps(grid, cell)).filter((cell) => !isInRoom(cell));
        expect(new Set(exits.map(({ x, y }) => `${x},${y}`))).toEqual(
          new Set(doors.filter((door) => !isInRoom(door)).map(({ x, y }) => `${x},${y}`)),
        );
        expect(doors.filter((door) => listStraightSteps(grid, door).length !== 2)).toEqual([]);
      }
      expect(generate(options).grid.cells.join()).toBe(grid.cells.join());
    }),
    withRunCount(Number(process.env.FUZZ_RUNS ?? 120)),
  );
});

test('each spot is the floor cell farthest from the earlier spots', async () => {
  await fc.assert(
    fc.property(dungeonOptions, (options) => {
      const { grid, spots, floorCells } = generate(options);
      expect(spots).toHaveLength(Math.min(options.spotCount, floorCells.length));
      expect(findDistantCells(grid, floorCells, options.spotCount)).toEqual(spots);
      const distanceMaps = spots.map((spot) => computeDistances(grid, spot));
      for (let index = 1; index < spots.length; index++) {
        const getSeparation = ({ x, y }) =>
          Math.min(...distanceMaps.slice(0, index).map((distances) => distances.get(grid.indexOf(x, y))));
        expect(getSeparation(spots[index])).toBe(Math.max(...floorCells.map(getSeparation)));
      }
    }),
    withRunCount(40),
  );
});

test('no lock can be bypassed, and each key is reachable with only the earlier keys', async () => {
  let lockCount = 0;
  await fc.assert(
    fc.property(dungeonOptions, fc.nat(6), (options, count) => {
      const dungeon = generate(options);
      const locks = placeLocks(dungeon, createRandom(options.seed), count);
      const findReachable = (closedLocks) => {
        const grid = dungeon.grid.clone();
        for (const { door } of closedLocks) grid.setSolid(door.x, door.y, true);
        return computeDistances(grid, dungeon.start);
      };
      lockCount += locks.length;
      expect(new Set(locks.map(({ key }) => `${key.x},${key.y}`)).size).toBe(locks.length);
      for (const [index, lock] of locks.entries()) {
        expect(findReachable(locks.slice(index)).has(dungeon.grid.indexOf(lock.key.x, lock.key.y))).toBe(true);
        expect(findReachable([lock]).size).toBeLessThan(listFloor(dungeon.grid).length - 1);
      }
    }),
    withRunCount(100),
  );
  expect(lockCount).toBeGreaterThan(50);
});

test('a template is stamped unchanged, with its markers, and a faulty one is reported', () => {
  const { grid, rooms, marks, doors } = generate({ templates: [TEMPLATES[0]], rotate: false, maxRooms: 3 });
  expect(marks.$).toEqual(rooms.map(({ x, y }) => ({ x: x + 1, y: y + 1 })));
  expect(doors).toEqual(expect.arrayContaining(rooms.map(({ x, y }) => ({ x: x + 3, y: y + 1 }))));
  expect([doors.length, grid.kind]).toEqual([3, 'tiles']);
  const generateFrom = (template) => () => generate({ templates: [TEMPLATES[0], template] });
  expect(generateFrom('#####\n#.#.#\n#####')).toThrow('templates[1]: expected one connected region of floor, found 2');
  expect(generateFrom('###\n#..\n###')).toThrow('"." at (2, 1) is on its edge');
  expect(generateFrom(`${'#'.repeat(40)}\n#.#\n###`)).toThrow('templates[1] is 40×3');
  expect(() => generate({ algorithm: 'digger' })).toThrow('Expected one of: rooms, bsp, caves, templates');
  expect(() => generate({ minRoomSize: 5, maxRoomSize: 4 })).toThrow('maxRoomSize to be an integer >= 5');
});

test('scatterRooms keeps a tile map connected and enclosed', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, isEmpty) => {
      const grid = isEmpty ? createTileMap(30, 20, () => true) : generate({ seed, algorithm: 'caves' }).grid;
      const rooms = scatterRooms(grid, createRandom(seed), { count: 5 });
      expect(rooms).toHaveLength(5);
      expect(computeDistances(grid, rooms[0]).size).toBe(listFloor(grid).length);
      expect(listFloor(grid).filter((cell) => isOnBorder(grid, cell))).toEqual([]);
    }),
    withRunCount(30),
  );
});

test('a legend defines walls, glass and costs, and unknown or ambiguous text is reported', () => {
  const forest = 'TTTTT\nT.~@T\nTT=TT';
  const legend = { T: 'wall', '@': 'floor', '~': { cost: 3 }, '=': { solid: true, opaque: false } };
  const { grid, marks } = parseTileMap(`type octile\r\nmap\r\n${forest}`, { legend, headerLines: 2 });
  expect([toAscii(grid), grid.getCost(2, 1), marks['@']]).toEqual(['#####\n#...#\n#####', 3, [{ x: 3, y: 1 }]]);
  expect(() => parseTileMap(`type octile\n${forest}`, { legend })).toThrow('"type octile" looks like a header');
  expect(() => parseTileMap(forest)).toThrow('Line 1, column 1: "T" may be a wall or a marker');
  expect(() => parseTileMap('#.█.#')).toThrow('"█" may be a wall');
  expect(() => parseTileMap(forest, { legend: { T: 'wall' } })).toThrow('Line 2, column 3: "~" is not in the legend');
  expect(() => parseTileMap('.', { legend: { T: 'tree' } })).toThrow('legend["T"]: expected "wall"');
  expect(parseTileMap('############\n#oooooooooo#\n############').marks.o).toHaveLength(10);
});
