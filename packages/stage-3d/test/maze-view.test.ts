import { createRandom } from '@gloam/core';
import { generateMaze } from '@gloam/maze';
import { MazeView, Model, NIGHT, QUALITY, wallsOf } from '@gloam/stage-3d';
import * as fc from 'fast-check';
import { Group, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';

const createLayer = (levels) => ({ geometry: new Model().box([3, 2, 0.5]).build(), levels });

/** Creates a maze view with no renderer, whose camera is at (1.5, 1.5) and faces north. */
function createFixture(hasWall, layers = [createLayer()], opaqueHeight = undefined) {
  const camera = new PerspectiveCamera(70, 16 / 9, 0.1, 300);
  camera.position.set(1.5, 1.6, 1.5);
  const puffs = [];
  const stage = {
    camera,
    quality: { ...QUALITY.high, maxWallDepth: 1 },
    atmosphere: { uniforms: {}, look: NIGHT },
    sprites: { puff: (at) => puffs.push({ ...at }) },
  };
  const [root, piece, loadedWalls] = [new Group(), { layers }, []];
  const wall = (...wallKey) => loadedWalls.push(wallKey) && [{ piece }];
  const maze = new MazeView(stage, root, { cellSize: 3, opaqueHeight, hasWall, wall });
  /** Advances by `seconds`, and returns the instances of each draw call. */
  function draw(seconds = 0) {
    maze.update(seconds);
    return root.children.map(({ geometry: { instanceCount, attributes } }) =>
      Array.from({ length: instanceCount }, (_, index) => ({
        x: attributes.instancePose.getX(index),
        z: attributes.instancePose.getY(index),
        riseProgress: attributes.instancePose.getW(index),
      })),
    );
  }
  return { stage, camera, maze, piece, draw, puffs, loadedWalls };
}

test('an added wall rises with dust, and a removed wall sinks', () => {
  let isWallPresent = false;
  const { maze, draw, puffs } = createFixture(
    (column, row, side) => isWallPresent && column === 0 && row === -1 && side === 'north',
  );
  maze.shiftSeconds = 2;
  expect(draw()).toEqual([]);
  isWallPresent = true;
  expect(draw(1)).toEqual([[{ x: 1.5, z: -3, riseProgress: 0.5 }]]);
  expect(puffs.length).toBeGreaterThan(0);
  expect(draw(5)[0][0].riseProgress).toBe(1);
  isWallPresent = false;
  expect(draw(0.5)[0][0].riseProgress).toBe(0.75);
  expect(draw(5)).toEqual([[]]);
});

test('each level of detail is one draw call, and holds only walls in front of the camera at its distance', () => {
  const levels = createFixture(() => true, [createLayer([0]), createLayer([1]), createLayer([2])]).draw();
  const limits = [0, ...QUALITY.high.lodDistances];
  expect(levels.length).toBe(3);
  // The far instances exceed a batch's initial capacity.
  expect(levels[2].length).toBeGreaterThan(64);
  for (const [level, instances] of levels.entries())
    for (const { x, z } of instances) {
      expect(z).toBeLessThan(1.5 + 3);
      expect(Math.hypot(x - 1.5, z - 1.5)).toBeGreaterThanOrEqual(limits[level]);
      expect(Math.hypot(x - 1.5, z - 1.5)).toBeLessThanOrEqual(limits[level + 1] + 1);
    }
});

test('walking loads only the chunks that come into range, and the query count per frame is constant', () => {
  let queryCount = 0;
  const { camera, maze, loadedWalls } = createFixture(() => ++queryCount < 0);
  const countQueriesPerSecond = () => {
    queryCount = 0;
    for (let frame = 0; frame < 60; frame++) maze.update(1 / 60);
    return queryCount;
  };
  maze.update(0);
  const initialLoadCount = loadedWalls.length;
  const initialQueryCount = countQueriesPerSecond();
  for (let step = 0; step < 30; step++) {
    loadedWalls.length = 0;
    camera.position.x += 6;
    maze.update(0);
    expect(countQueriesPerSecond()).toBe(initialQueryCount);
    expect(loadedWalls.length).toBeLessThan(initialLoadCount / 5);
  }
});

test('occlusion culling never removes a wall that a ray reaches, and is disabled above opaqueHeight', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 5, max: 25 }), fc.integer({ min: -30, max: 30 }), (seed, offset, turn) => {
      const grid = generateMaze({ width: 30, height: 30, random: createRandom(seed), braid: 0.5 });
      const hasWall = wallsOf(() => grid);
      const { camera, draw } = createFixture(hasWall, [createLayer()], 2);
      camera.position.set(45 + offset / 10, 1.6, 46.4);
      camera.rotation.y = turn / 10;
      const [drawn] = draw();
      for (let angle = -0.8; angle < 0.8; angle += 0.01) {
        const hit = findFirstWall(hasWall, camera.position, camera.rotation.y + angle);
        if (hit) expect(drawn.some(({ x, z }) => x === hit.x && z === hit.z)).toBe(true);
      }
      camera.position.y = 2.1;
      expect(draw()[0].length).toBeGreaterThan(drawn.length * 1.5);
    }),
    { seed: 1, numRuns: 25 },
  );
});

/** Marches along a ray. Returns the centre of the first wall, or undefined at a corner or beyond 24 metres. */
function findFirstWall(hasWall, { x, z }, turn) {
  const getCell = (metres) =>
    [x - Math.sin(turn) * metres, z - Math.cos(turn) * metres].map((at) => Math.floor(at / 3));
  for (let metres = 0; metres < 24; metres += 0.05) {
    const [[fromX, fromZ], [toX, toZ]] = [getCell(metres), getCell(metres + 0.05)];
    const [column, row] = [Math.max(fromX, toX), Math.max(fromZ, toZ)];
    if (fromX !== toX && fromZ !== toZ) return;
    if (fromX !== toX && hasWall(column, row, 'west')) return { x: column * 3, z: row * 3 + 1.5 };
    if (fromZ !== toZ && hasWall(column, row, 'north')) return { x: column * 3 + 1.5, z: row * 3 };
  }
}

const isEnclosingWall = (column, row, side) =>
  side === 'north' ? column === 0 && (row === 0 || row === 1) : row === 0 && (column === 0 || column === 1);
const isFarWall = (column, row, side) => column === 0 && row === -4 && side === 'north';

test('behind one opaque wall, only the layers that stand taller than it are drawn', () => {
  const tall = { geometry: new Model().box([3, 5, 0.5]).build() };
  const { stage, maze, draw } = createFixture(
    (...wall) => isEnclosingWall(...wall) || isFarWall(...wall),
    [tall, createLayer()],
    2,
  );
  stage.quality.maxWallDepth = 2;
  expect(draw().map((instances) => instances.some(({ z }) => z === -12))).toEqual([true, false]);
  expect([1.5, -1.5, -4.5, -300].map((z) => maze.hides({ x: 1.5, z }))).toEqual([false, false, true, true]);
  stage.camera.position.y = 2.1;
  expect(draw().map((instances) => instances.some(({ z }) => z === -12))).toEqual([true, true]);
  expect(maze.hides({ x: 1.5, z: -4.5 })).toBe(false);
});

test('a wall hides nothing until it has risen, from the first frame on', () => {
  let closed = false;
  const { draw } = createFixture(
    (...wall) => (closed && isEnclosingWall(...wall)) || isFarWall(...wall),
    [createLayer()],
    2,
  );
  const isFarWallDrawn = (seconds) => draw(seconds)[0].some(({ z }) => z === -12);
  expect(isFarWallDrawn(0)).toBe(true);
  closed = true;
  expect([0.01, 1, 1].map(isFarWallDrawn)).toEqual([true, true, false]);
});

test('a wall that starts to rise behind the camera is half raised when the camera turns to it halfway through', () => {
  let isWallPresent = false;
  const { camera, maze, draw } = createFixture((...wall) => isWallPresent && isFarWall(...wall));
  maze.shiftSeconds = 2;
  camera.rotation.y = Math.PI;
  for (let frame = 0; frame < 600; frame++) maze.update(1 / 60);
  isWallPresent = true;
  for (let frame = 0; frame < 60; frame++) maze.update(1 / 60);
  camera.rotation.y = 0;
  expect(draw()[0][0].riseProgress).toBeCloseTo(0.5, 1);
});

test('with shiftSeconds = 0, a wall changes immediately, even when seconds = 0', () => {
  let isWallPresent = false;
  const { maze, draw } = createFixture((...wall) => isWallPresent && isFarWall(...wall));
  maze.shiftSeconds = 0;
  draw();
  isWallPresent = true;
  expect(draw()).toEqual([[{ x: 1.5, z: -12, riseProgress: 1 }]]);
  isWallPresent = false;
  expect(draw()).toEqual([[]]);
});

test('a placed piece lasts one frame', () => {
  const { maze, piece, draw } = createFixture(() => false);
  maze.place({ piece, x: 4, z: -5 });
  expect(draw()).toEqual([[{ x: 4, z: -5, riseProgress: 1 }]]);
  expect(draw()).toEqual([[]]);
});

test('wallsOf gives a perfect maze its border and inner walls, and nothing outside', () => {
  const grid = generateMaze({ width: 6, height: 5, random: createRandom(1) });
  const hasWall = wallsOf(() => grid);
  let walls = 0;
  for (let column = -3; column < 9; column++)
    for (let row = -3; row < 9; row++) walls += hasWall(column, row, 'north') + hasWall(column, row, 'west');
  expect(walls).toBe(6 * 6 + 7 * 5 - (6 * 5 - 1));
});

test('a layer on one face of a wall is drawn from that side and from edge on, for both wall orientations', async () => {
  const faces = ['front', 'back'].map((face) => ({ ...createLayer(), face }));
  await fc.assert(
    fc.property(fc.constantFrom('north', 'west'), fc.constantFrom(-2, -0.3, 0.3, 2), (wallSide, offset) => {
      const shown = faces.map((layer) => {
        const { camera, draw } = createFixture(
          (column, row, side) => column === 0 && row === 0 && side === wallSide,
          [layer],
        );
        camera.position.set(wallSide === 'west' ? offset : 1.5, 1.6, wallSide === 'west' ? 1.5 : offset);
        camera.lookAt(wallSide === 'west' ? 0 : 1.5, 1.6, wallSide === 'west' ? 1.5 : 0);
        return draw().length > 0;
      });
      expect(shown).toEqual([offset > -1, offset < 1]);
    }),
    { seed: 1 },
  );
});
