import { createRandom, defineCommand, defineGame, on } from '@gloam/core';
import {
  at,
  createTileMap,
  EAST,
  generateMaze,
  gridOf,
  MazeCell,
  moveTo,
  Position,
  parseMaze,
  SOUTH,
  setGrid,
  shift,
} from '@gloam/maze';
import {
  Body,
  Obstacle,
  PhysicsSettings,
  physicsPlugin,
  Sensor,
  SensorEntered,
  SensorLeft,
  stride,
} from '@gloam/physics';
import { expect, test, vi } from 'vitest';

const RADIUS = 0.12;
const HALF_THICKNESS = 0.05;

const Steer = defineCommand({
  type: 'steer',
  fields: { velocityX: 0, velocityY: 0 },
  offer: () => [{ velocityX: 0, velocityY: 0 }],
  run: (world, { velocityX, velocityY }) => world.add(world.query(Body)[0], Body({ velocityX, velocityY })),
});

async function startRun(grid, cell = { x: 0, y: 0 }, options = {}) {
  const game = defineGame({
    name: 'walk',
    plugins: [physicsPlugin],
    commands: [Steer],
    start(world) {
      setGrid(world, grid);
      world.spawn(...at(cell), Body);
      options.setUp?.(world);
    },
    rules: options.rules,
    view: (world) => ({ ...world.peek(world.query(Body)[0], Position) }),
  });
  return { game, run: await game.start({ seed: 1, checked: false }) };
}

const setVelocity = (run, velocityX, velocityY) => run.send({ type: 'steer', velocityX, velocityY });
const createMaze = (seed, size = 8) =>
  generateMaze({ width: size, height: size, random: createRandom(seed), braid: 0.8 });
const createCorridor = (length) =>
  parseMaze(`+${'-+'.repeat(length)}\n|${' '.repeat(length * 2 - 1)}|\n+${'-+'.repeat(length)}`).grid;

/** The distance from a point to the nearest wall's surface, by brute force. */
function getWallDistance(grid, point) {
  let minDistance = Infinity;
  const measureWall = (x, y, halfX, halfY) => {
    minDistance = Math.min(
      minDistance,
      Math.hypot(Math.max(0, Math.abs(point.x - x) - halfX), Math.max(0, Math.abs(point.y - y) - halfY)),
    );
  };
  for (let y = Math.floor(point.y) - 2; y <= point.y + 2; y++) {
    for (let x = Math.floor(point.x) - 2; x <= point.x + 2; x++) {
      if (!grid.isOpen(x, y, EAST)) measureWall(x + 1, y + 0.5, HALF_THICKNESS, 0.5 + HALF_THICKNESS);
      if (!grid.isOpen(x, y, SOUTH)) measureWall(x + 0.5, y + 1, 0.5 + HALF_THICKNESS, HALF_THICKNESS);
    }
  }
  return minDistance;
}

test.each([0.05, 0.3, 1, 3])(
  'sliding speed along a wall is constant across cell boundaries, with velocityY = %f',
  async (velocityY) => {
    for (const [speed, from] of [
      [1, 0],
      [-2.5, 1999],
    ]) {
      const { run } = await startRun(createCorridor(2000), { x: from, y: 0 });
      setVelocity(run, 0, 1);
      run.step(30);
      setVelocity(run, speed, velocityY);
      for (let tick = 0; tick < 400; tick++) {
        const before = run.view();
        run.step();
        expect(((run.view().x - before.x) * 60) / speed).toBeCloseTo(1, 1);
        expect(Math.abs(run.view().y - (1 - HALF_THICKNESS - RADIUS))).toBeLessThan(0.006);
      }
    }
  },
);

test('a body never tunnels through or penetrates a wall, and a shift never overlaps or traps it', async () => {
  const random = createRandom(4);
  const { run } = await startRun(createMaze(4));
  const visited = new Set();
  for (let iteration = 0; iteration < Number(process.env.SHIFTS ?? 1500); iteration++) {
    const [angle, speed] = [random.between(0, 7), random.pick([0.3, 1, 3, 8])];
    setVelocity(run, Math.cos(angle) * speed, Math.sin(angle) * speed);
    for (let tick = 0; tick < 8; tick++) {
      run.step();
      expect(getWallDistance(gridOf(run.world), run.view())).toBeGreaterThan(RADIUS - 0.002);
    }
    run.edit((world) => void shift(world, { near: run.view(), radius: 2, count: 4 }));
    expect(getWallDistance(gridOf(run.world), run.view())).toBeGreaterThan(RADIUS - 0.002);
    const { x, y } = run.view();
    visited.add(gridOf(run.world).indexOf(x, y));
    if (iteration % 25) continue;
    const fork = run.fork();
    setVelocity(fork, (Math.floor(x) + 0.5 - x) * 2, (Math.floor(y) + 0.5 - y) * 2);
    fork.step(30);
    expect(Math.hypot((fork.view().x % 1) - 0.5, (fork.view().y % 1) - 0.5)).toBeLessThan(0.03);
  }
  expect(visited.size).toBeGreaterThan(20);
}, 900_000);

test('the fastest body stops at the thinnest wall', async () => {
  const { run } = await startRun(parseMaze('+-+-+-+\n|   | |\n+-+-+-+').grid, undefined, {
    setUp: (world) => void Object.assign(world.get(PhysicsSettings), { wallThickness: 0.02 }),
  });
  setVelocity(run, 590, 50);
  run.step(2);
  expect(run.view().x).toBeCloseTo(2 - 0.01 - RADIUS, 2);
});

test('a run in contact with a wall continues bit for bit after a load, a fork, an undo and a replay', async () => {
  const random = createRandom(8);
  const { game, run } = await startRun(createMaze(8), undefined, {
    setUp: (world) => world.spawn(Position({ x: 0.8, y: 0.8 }), Obstacle),
  });
  setVelocity(run, -1, -0.2);
  run.step(30);
  expect(getWallDistance(gridOf(run.world), run.view())).toBeLessThan(RADIUS + 0.006);
  const [loaded, fork] = [await game.load(run.save()), run.fork()];
  const moves = Array.from({ length: 40 }, () => [random.between(-2, 2.5), random.between(-2, 2.5)]);
  const playMoves = (player) => moves.map((move) => setVelocity(player, ...move) && player.step(20) && player.hash());
  const hashes = playMoves(run);
  expect(playMoves(loaded)).toEqual(hashes);

  // Evicts every cached scene that the run has used.
  const { run: other } = await startRun(createCorridor(1));
  for (let size = 0; size < 300; size++) {
    other.edit((world) => world.add(world.single(Body), Body({ radius: 0.1 + size / 1e5, velocityX: 30 })));
    other.step();
  }
  expect(playMoves(fork)).toEqual(hashes);
  expect((await game.replay(run.recording())).hash()).toBe(hashes.at(-1));
  for (const _ of moves) run.undo();
  expect(playMoves(run)).toEqual(hashes);
});

test('100 restarts leak no Rapier worlds: evicted scenes are freed', async () => {
  const { World } = await import('@dimforge/rapier3d-compat');
  const [stepSpy, freeSpy] = [vi.spyOn(World.prototype, 'step'), vi.spyOn(World.prototype, 'free')];
  for (let seed = 0; seed < 100; seed++) {
    const { run } = await startRun(createCorridor(2), undefined, {
      setUp: (world) => world.spawn(Position({ x: 1 + seed / 500, y: 0.55 }), Obstacle),
    });
    for (const radius of [0.1, 0.11, 0.12, 0.13]) {
      run.edit((world) => world.add(world.single(Body), Body({ radius, velocityX: 0.1, velocityY: 30 })));
      run.step();
    }
    if (seed === 69) for (const spy of [stepSpy, freeSpy]) spy.mockClear();
  }
  expect(stepSpy.mock.calls.length).toBeGreaterThanOrEqual(120);
  expect(freeSpy.mock.calls.length).toBe(stepSpy.mock.calls.length);
  vi.restoreAllMocks();
});

test('bodies stop at boxes and solid tiles, slide round posts, and can leave an obstacle that overlaps them', async () => {
  const grid = createTileMap(9, 3, (x) => x === 7);
  const getFinalX = async (obstacle, position, velocityX = 2) => {
    const { run } = await startRun(
      grid,
      { x: 1, y: 1 },
      { setUp: (world) => world.spawn(Position(position), Obstacle(obstacle)) },
    );
    setVelocity(run, velocityX, 0);
    run.step(300);
    return run.view().x;
  };
  expect(await getFinalX({ width: 3, height: 1 }, { x: 4.5, y: 1.5 })).toBeCloseTo(3 - RADIUS, 2);
  expect(await getFinalX({ radius: 0.3 }, { x: 3, y: 1.6 })).toBeCloseTo(7 - HALF_THICKNESS - RADIUS, 2);
  expect(await getFinalX({ radius: 0.3 }, { x: 1.6, y: 1.5 }, -2)).toBeCloseTo(HALF_THICKNESS + RADIUS, 2);
  expect(await getFinalX({ width: 1, height: 1 }, { x: 1.6, y: 1.5 }, -2)).toBeCloseTo(HALF_THICKNESS + RADIUS, 2);
});

test('a sensor reports one entry and one exit, across a save, and never through a wall', async () => {
  const { game, run } = await startRun(parseMaze('+-+-+-+-+\n|     | |\n+-+-+-+-+').grid, undefined, {
    setUp(world) {
      world.spawn(...at({ x: 1, y: 0 }), Sensor);
      world.spawn(...at({ x: 3, y: 0 }), Sensor({ radius: 2 }));
    },
  });
  const getSensorEventTypes = (events) =>
    events.filter((event) => SensorEntered.is(event) || SensorLeft.is(event)).map(({ type }) => type);
  setVelocity(run, 1, 0);
  expect(getSensorEventTypes(run.step(60))).toEqual(['sensor-entered']);
  const loaded = await game.load(run.save());
  expect(getSensorEventTypes(loaded.step(200))).toEqual(['sensor-left']);
  expect(loaded.world.peek(loaded.world.single(Body), MazeCell)).toEqual({ x: 2, y: 0 });
});

test('a pickup that two bodies reach at once is taken once', async () => {
  const { run } = await startRun(createCorridor(3), undefined, {
    setUp: (world) => [world.spawn(...at({ x: 0, y: 0 }), Body), world.spawn(...at({ x: 2, y: 0 }), Sensor)],
    rules: [on(SensorEntered, (world, { sensor }) => world.despawn(sensor))],
  });
  run.edit((world) => {
    for (const body of world.query(Body)) moveTo(world, body, { x: 2.5, y: 0.5 });
  });
  expect(run.step(3).filter(SensorEntered.is)).toHaveLength(1);
});

test('an unsupported radius or speed throws an error that names it', async () => {
  for (const [body, expectedMessage] of [
    [{ radius: 0.5 }, 'Body.radius without dynamicsPlugin: expected a number from 0.02 to 0.4'],
    [{ velocityX: 601 }, 'from 0 to 600, received 601'],
  ]) {
    const { run } = await startRun(createCorridor(2));
    run.edit((world) => world.add(world.single(Body), Body({ velocityX: 1, ...body })));
    expect(() => run.step()).toThrow(expectedMessage);
  }
});

test.each([
  [1, 0, 0, 2],
  [0, 1, -2, 0],
  [-0.5, 0, 0, -1],
  [1, -1, Math.SQRT2, Math.SQRT2],
])('facing south, a stride of %f forward and %f right goes (%f, %f)', async (forward, strafe, east, south) => {
  const { run } = await startRun(createCorridor(1));
  const body = run.world.single(Body);
  run.edit((world) => {
    world.get(body, Position).heading = Math.PI / 2;
    stride(world, body, { forward, strafe, speed: 2 });
  });
  expect(run.world.peek(body, Body)).toMatchObject({
    velocityX: expect.closeTo(east),
    velocityY: expect.closeTo(south),
  });
});
