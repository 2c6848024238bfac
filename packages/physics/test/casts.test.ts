import { createRandom, NO_ENTITY } from '@gloam/core';
import { generateMaze, lineOfSight } from '@gloam/maze';
import { Body, castRay, castShape, Door, Motion, Obstacle, physicsPlugin, RigidBody } from '@gloam/physics';
import { expect, test } from 'vitest';
import { positionAt, startRun } from './helpers.ts';

const closeToVector = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });

test('a ray returns the nearest entity, point and normal before the first tick, and changes nothing', async () => {
  const {
    run,
    entities: [, crate, door],
  } = await startRun((world) => [
    world.spawn(positionAt(1, 5.5), Body),
    world.spawn(positionAt(3, 5.6, Math.PI / 4), RigidBody({ sizeX: 0.4, sizeY: 0.4 })),
    world.spawn(Door({ x: 5, y: 5, side: 'east' })),
  ]);
  const hash = run.hash();
  const castEast = (z, filter) => castRay(run.world, { from: { x: 1, y: 5.5, z }, to: { x: 1e6, y: 5.5 }, filter });
  const hitX = 3.1 - 0.2 * Math.SQRT2;
  expect(castEast(0.2)).toEqual({
    entity: crate,
    point: closeToVector(hitX, 5.5, 0.2),
    normal: closeToVector(-Math.SQRT1_2, -Math.SQRT1_2, 0),
    distance: expect.closeTo(hitX - 1),
  });
  expect(castEast(undefined).entity).toBe(crate);
  expect(castEast(0.2, (entity) => entity !== crate).entity).toBe(door);
  expect(castEast(0.5)).toMatchObject({ entity: door, point: closeToVector(5.98, 5.5, 0.5) });
  expect(castEast(1)).toMatchObject({
    entity: NO_ENTITY,
    point: closeToVector(9.95, 5.5, 1),
    normal: closeToVector(-1, 0, 0),
  });
  expect(castRay(run.world, { from: { x: 1, y: 1, z: 1 }, to: { x: 3, y: 1, z: -1 } })).toMatchObject({
    point: closeToVector(2, 1, 0),
    normal: closeToVector(0, 0, 1),
  });
  expect(castRay(run.world, { from: { x: 1, y: 5.5 }, to: { x: 2, y: 5.5 } })).toBeUndefined();
  expect(run.hash()).toBe(hash);
});

test.each([
  [{ radius: 0.2 }, 0.2],
  [{ shape: 'box', sizeX: 0.2, sizeY: 0.6, heading: Math.PI / 2 }, 0.3],
  [{ shape: 'capsule', radius: 0.1, sizeX: 0.8 }, 0.4],
])('a swept %o stops %f before the surface', async (shape, halfLength) => {
  const { run, entities: capsule } = await startRun((world) =>
    world.spawn(positionAt(4, 5, Math.PI / 2), RigidBody({ shape: 'capsule', sizeX: 2 }), Motion({ z: 0.9 })),
  );
  const castEast = (y) => castShape(run.world, { ...shape, from: { x: 1, y, z: 1 }, to: { x: 20, y } });
  expect(castEast(5.5)).toMatchObject({
    entity: capsule,
    point: { x: expect.closeTo(3.9) },
    normal: closeToVector(-1, 0, 0),
    distance: expect.closeTo(2.9 - halfLength),
  });
  expect(castEast(2)).toMatchObject({
    entity: NO_ENTITY,
    point: { x: expect.closeTo(9.95) },
    normal: closeToVector(-1, 0, 0),
    distance: expect.closeTo(8.95 - halfLength),
  });
});

test('with physicsPlugin alone, a ray hits obstacles and bodies', async () => {
  const {
    run,
    entities: [obstacle, body],
  } = await startRun((world) => [world.spawn(positionAt(3, 5), Obstacle), world.spawn(positionAt(1, 7), Body)], {
    plugins: [physicsPlugin],
  });
  expect(castRay(run.world, { from: { x: 1, y: 5 }, to: { x: 9, y: 5 } })).toMatchObject({
    entity: obstacle,
    distance: expect.closeTo(1.9),
  });
  expect(castRay(run.world, { from: { x: 1, y: 5 }, to: { x: 1, y: 9 } })).toMatchObject({
    entity: body,
    distance: expect.closeTo(1.88),
  });
  expect(() => castRay(run.world, { from: { x: 1, y: 5 }, to: { x: NaN, y: 9 } })).toThrow('Cast to.x');
  expect(() => castShape(run.world, { radius: 0, from: { x: 1, y: 5 }, to: { x: 2, y: 9 } })).toThrow('castShape size');
});

test('a cast in a maze never passes through a wall', async () => {
  const random = createRandom(2);
  const grid = generateMaze({ width: 12, height: 12, random, braid: 1 });
  const { run } = await startRun(() => {}, { grid });
  for (let iteration = 0; iteration < 300; iteration++) {
    const from = { x: random.int(0, 11) + random.between(0.3, 0.7), y: random.int(0, 11) + random.between(0.3, 0.7) };
    const to = { x: random.between(-50, 50), y: random.between(-50, 50) };
    const rayHit = castRay(run.world, { from, to });
    const shapeHit = castShape(run.world, { from, to, radius: 0.2 });
    if (!rayHit) expect(lineOfSight(grid, from, to)).toBe(true);
    else for (const { point } of [rayHit, shapeHit]) expect(lineOfSight(grid, from, point)).toBe(true);
    if (rayHit) expect(shapeHit.distance).toBeLessThan(rayHit.distance - 0.19);
  }
});
