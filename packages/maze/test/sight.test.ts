import { createRandom } from '@gloam/core';
import {
  canSee,
  centreOf,
  createTileMap,
  EAST,
  fieldOfView,
  lineOfSight,
  parseMaze,
  parseTileMap,
  SOUTH,
  toAscii,
} from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grids, listCells, mazes, randomWallGrids, withRunCount } from './oracles.ts';

/** Returns the occluding segments. An opaque tile is modelled as a cross through its centre. */
function listOccluders(grid) {
  return listCells(grid).flatMap(({ x, y }) => {
    if (grid.kind === 'tiles')
      return grid.isSolid(x, y)
        ? [
            [x, y + 0.5, x + 1, y + 0.5],
            [x + 0.5, y, x + 0.5, y + 1],
          ]
        : [];
    return [
      ...(grid.isOpen(x, y, EAST) ? [] : [[x + 1, y, x + 1, y + 1]]),
      ...(grid.isOpen(x, y, SOUTH) ? [] : [[x, y + 1, x + 1, y + 1]]),
    ];
  });
}

const getOrientation = (ax, ay, bx, by, x, y) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

/** Brute-force oracle: true if the segment, offset by 1e-6 to either side, intersects no occluder. */
function isClear(segments, a, b) {
  return [1e-6, -1e-6].some((offset) => {
    const [dx, dy] = [(a.y - b.y) * offset, (b.x - a.x) * offset];
    const line = [a.x + dx, a.y + dy, b.x + dx, b.y + dy];
    return !segments.some(
      (wall) =>
        getOrientation(...line, wall[0], wall[1]) !== getOrientation(...line, wall[2], wall[3]) &&
        getOrientation(...wall, line[0], line[1]) !== getOrientation(...wall, line[2], line[3]),
    );
  });
}

const listFloorCells = (grid) => listCells(grid).filter(({ x, y }) => !grid.isSolid(x, y));

test('field of view and canSee match brute force, and list each cell once', async () => {
  await fc.assert(
    fc.property(grids, fc.nat(), fc.nat(30), (grid, seed, diameter) => {
      const floor = listFloorCells(grid);
      fc.pre(floor.length > 0);
      const from = createRandom(seed).pick(floor);
      const segments = listOccluders(grid);
      const clear = floor.filter((cell) => isClear(segments, centreOf(from), centreOf(cell)));
      expect(floor.filter((cell) => canSee(grid, from, cell))).toEqual(clear);
      const seen = fieldOfView(grid, from, diameter / 2);
      expect(new Set(seen).size).toBe(seen.length);
      expect(floor.filter(({ x, y }) => seen.includes(grid.indexOf(x, y)))).toEqual(
        clear.filter(({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= (diameter / 2) ** 2),
      );
    }),
    withRunCount(400),
  );
});

test('A sees B exactly when B sees A', async () => {
  await fc.assert(
    fc.property(grids, fc.nat(14), (grid, radius) => {
      const views = new Map(
        listFloorCells(grid).map((cell) => [grid.indexOf(cell.x, cell.y), new Set(fieldOfView(grid, cell, radius))]),
      );
      const asymmetric = [...views].filter(([a, seen]) => [...seen].some((b) => views.has(b) && !views.get(b).has(a)));
      expect(asymmetric).toEqual([]);
    }),
    withRunCount(100),
  );
});

test('line of sight between exact points matches brute force, both ways', async () => {
  await fc.assert(
    fc.property(fc.oneof(mazes, randomWallGrids), fc.nat(), (grid, seed) => {
      const random = createRandom(seed);
      const point = () => ({ x: random.between(0, grid.width), y: random.between(0, grid.height) });
      const segments = listOccluders(grid);
      for (let pair = 0; pair < 10; pair++) {
        const [a, b] = [point(), point()];
        const clear = isClear(segments, a, b);
        expect([lineOfSight(grid, a, b), lineOfSight(grid, b, a)]).toEqual([clear, clear]);
      }
    }),
    withRunCount(100),
  );
});

const renderVisibility = (grid, seen) =>
  toAscii(grid, (x, y) => (seen.includes(grid.indexOf(x, y)) ? undefined : '?')).split('\n');

test("a room's walls are lit, and a pillar casts a shadow", () => {
  const { grid, marks } = parseTileMap(`
    #######
    #.....#
    #@#...#
    #.....#
    #######`);
  expect(renderVisibility(grid, fieldOfView(grid, marks['@'][0], 20))).toEqual([
    '#####??',
    '#...???',
    '#.#????',
    '#...???',
    '#####??',
  ]);
});

test('a cone includes its edges', () => {
  const grid = createTileMap(5, 5, () => false);
  const seen = fieldOfView(grid, { x: 2, y: 2 }, 9, { heading: Math.PI / 2, halfAngle: Math.PI / 4 });
  expect(renderVisibility(grid, seen)).toEqual(['?????', '?????', '??.??', '?...?', '.....']);
});

test('solid and opaque are independent tile flags', () => {
  const { grid } = parseTileMap('...');
  const endpoints = [
    { x: 0.5, y: 0.5 },
    { x: 2.5, y: 0.5 },
  ];
  grid.setSolid(1, 0, true, false);
  expect([canSee(grid, ...endpoints), lineOfSight(grid, ...endpoints), grid.isOpen(0, 0, EAST)]).toEqual([
    true,
    true,
    false,
  ]);
  grid.setSolid(1, 0, false, true);
  expect([canSee(grid, ...endpoints), lineOfSight(grid, ...endpoints), grid.isOpen(0, 0, EAST)]).toEqual([
    false,
    false,
    true,
  ]);
});

test('radius may be Infinity, and out-of-bounds points are not visible', () => {
  const random = createRandom(1);
  const grid = createTileMap(600, 600, (x) => x === 590 && random.chance(0.5));
  expect(fieldOfView(grid, { x: 300, y: 300 }, Infinity).length).toBeGreaterThan(590 * 600);
  expect(lineOfSight(parseMaze('+-+\n| |\n+-+').grid, { x: 0.5, y: 0.5 }, { x: -1, y: 0.5 })).toBe(false);
  expect(() => fieldOfView(grid, { x: 0, y: 0 }, Number.NaN)).toThrow('radius');
});

test('fieldOfView is unaffected by stamp wraparound', () => {
  const openGrid = createTileMap(7, 7, () => false);
  const centre = { x: 3, y: 3 };
  const expected = fieldOfView(openGrid, centre, 9);
  for (const callCount of [2 ** 16 - 2, 2 ** 16 - 1, 2 ** 16]) {
    for (let call = 0; call < callCount; call++) fieldOfView(openGrid, centre, 0);
    expect(fieldOfView(openGrid, centre, 9)).toEqual(expected);
  }
});
