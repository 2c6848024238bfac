import { defineBehaviour, walkTowards } from '@gloam/ai';
import {
  at,
  enterFloor,
  floorsPlugin,
  fogOf,
  fogPlugin,
  getNavigationGrid,
  moveTo,
  Position,
  parseMaze,
  setGrid,
  Viewer,
} from '@gloam/maze';
import { Body, closeDoor, Door, dynamicsPlugin, Motion, Obstacle, openDoor, RigidBody } from '@gloam/physics';
import { describe, expect, test } from 'vitest';
import { createRoom, positionAt, startRun } from './helpers.ts';

const CORRIDOR = parseMaze('+-+-+-+-+-+\n|         |\n+-+-+-+-+-+').grid;
const LOOP = parseMaze('+-+-+-+-+-+\n|         |\n+ +-+-+-+ +\n|         |\n+-+-+-+-+-+').grid;

const BARRIERS = {
  'a barricade in a cell': [positionAt(2.5, 0.5), Obstacle({ width: 0.1, height: 1 })],
  'a barricade between cells': [positionAt(2, 0.5), Obstacle({ width: 0.1, height: 1 })],
  'a rotated table': [positionAt(2.5, 0.5, Math.PI / 2), RigidBody({ isFixed: true, sizeX: 0.85, sizeY: 0.1 })],
  'a heavy crate': [positionAt(2.2, 0.5), RigidBody({ sizeX: 0.5, sizeY: 0.8, mass: 500 })],
  'a closed door': [Door({ x: 1, y: 0, side: 'east' })],
};

describe.each([
  ['without a Body', []],
  ['with a Body', [Body]],
])('a monster %s', (_, monsterParts) => {
  async function startChase(grid, barrierParts, goal) {
    const chase = (world, monster, seconds) => void walkTowards(world, monster, goal, 3 * seconds);
    const hunter = defineBehaviour({ name: 'hunter', initial: 'hunt', states: { hunt: { action: chase } } });
    const {
      run,
      entities: [monster, barrier],
    } = await startRun(
      (world) => [world.spawn(...at({ x: 0, y: 0 }), ...hunter.parts, ...monsterParts), world.spawn(...barrierParts)],
      { grid, plugins: [dynamicsPlugin, hunter.plugin] },
    );
    const stepTicks = (tickCount) =>
      Array.from({ length: tickCount }, () => run.step() && { ...run.world.peek(monster, Position) });
    return { run, barrier, stepTicks };
  }

  test.each(Object.keys(BARRIERS))('paths round %s, to a goal just behind it', async (name) => {
    const { stepTicks } = await startChase(LOOP, BARRIERS[name], { x: 2.8, y: 0.5 });
    const trajectory = stepTicks(200);
    expect(trajectory.filter(({ x, y }) => y < 1 && x > 1.5 && x < 2.7)).toEqual([]);
    expect(trajectory.at(-1)).toMatchObject({ x: expect.closeTo(2.8), y: expect.closeTo(0.5) });
  });

  test('stops at a barricade in a dead end', async () => {
    const barricade = [positionAt(4.5, 0.5), Obstacle({ width: 0.05, height: 1 })];
    const { stepTicks } = await startChase(CORRIDOR, barricade, { x: 4.8, y: 0.5 });
    const maxX = Math.max(...stepTicks(200).map(({ x }) => x));
    expect([maxX > 4.3, maxX < 4.47]).toEqual([true, true]);
  });

  test('waits at a closed door, and passes once it is open', async () => {
    const { run, barrier, stepTicks } = await startChase(CORRIDOR, BARRIERS['a closed door'], { x: 4.5, y: 0.5 });
    expect(stepTicks(60).at(-1).x).toBeLessThan(1.9);
    run.edit((world) => openDoor(world, barrier));
    expect(stepTicks(150).at(-1).x).toBeCloseTo(4.5);
  });
});

test('the blocked cells follow a crate, and are freed when it stops being a rigid body', async () => {
  const { run, entities: crate } = await startRun((world) => {
    world.spawn(positionAt(7.5, 7.5), RigidBody({ shape: 'ball' }));
    return world.spawn(positionAt(1.5, 1.5), RigidBody({ friction: 0 }), Motion({ velocityX: 2 }));
  });
  const getBlockedStates = () =>
    [
      [1, 1],
      [3, 1],
      [7, 7],
    ].map(([x, y]) => getNavigationGrid(run.world).isBlocked(x, y));
  expect(getBlockedStates()).toEqual([true, false, false]);
  run.step(60);
  expect(getBlockedStates()).toEqual([false, true, false]);
  run.edit((world) => world.remove(crate, RigidBody));
  run.step();
  expect(getBlockedStates()).toEqual([false, false, false]);
});

test('a closed door blocks the fog of war', async () => {
  const { run, entities: door } = await startRun(
    (world) => [world.spawn(...BARRIERS['a closed door']), world.spawn(...at({ x: 0, y: 0 }), Viewer)][0],
    { grid: CORRIDOR, plugins: [dynamicsPlugin, fogPlugin] },
  );
  const states = [fogOf(run.world).state(3, 0)];
  for (const moveDoor of [openDoor, closeDoor]) {
    run.edit((world) => moveDoor(world, door));
    run.step(90);
    states.push(fogOf(run.world).state(3, 0));
  }
  expect(states).toEqual(['unseen', 'visible', 'remembered']);
});

test('props and doors on an inactive floor are suspended, and resume on return', async () => {
  let ball = 0;
  function createUpperFloor(world) {
    setGrid(world, createRoom());
    world.spawn(Door({ x: 7, y: 7, side: 'east' }));
    world.spawn(positionAt(8, 2), Body);
    ball = world.spawn(positionAt(5, 5), RigidBody({ shape: 'ball', bounce: 0 }), Motion({ z: 1 }));
  }
  const { run, entities: player } = await startRun(
    (world) => {
      enterFloor(world, 'upper', { create: createUpperFloor });
      return world.spawn(positionAt(1, 1), Body);
    },
    { plugins: [dynamicsPlugin, floorsPlugin] },
  );
  const heights = ['lower', 'upper'].map((floor) => {
    run.step();
    run.edit((world) => {
      enterFloor(world, floor, { travellers: [player], create: () => setGrid(world, CORRIDOR) });
      moveTo(world, player, { x: 0.5, y: 0.5 });
    });
    run.step(90);
    return run.world.peek(ball, Motion).z;
  });
  expect(heights).toEqual([expect.closeTo(1), expect.closeTo(0)]);
});
