import { createRandom, on } from '@gloam/core';
import { moveTo, Position } from '@gloam/maze';
import {
  Body,
  Character,
  CollisionGroup,
  dynamicsPlugin,
  Motion,
  physicsPlugin,
  RigidBody,
  Sensor,
  SensorEntered,
  SensorFilter,
  SensorLeft,
} from '@gloam/physics';
import { describe, expect, test } from 'vitest';
import { createRoom, positionAt, startRun } from './helpers.ts';

describe.each([
  { plugin: physicsPlugin, speed: 590, parts: [] },
  { plugin: dynamicsPlugin, speed: 95, parts: [Character({ acceleration: 1e6 })] },
])('with the $plugin.name plugin', ({ plugin, speed, parts }) => {
  const options = { plugins: [plugin], grid: createRoom(30, 3) };
  const spawnProjectile = (world, ...extraParts) =>
    world.spawn(positionAt(0.5, 1.5), Body({ velocityX: speed, radius: 0.05 }), ...parts, ...extraParts);

  test('a fast body enters and leaves every sensor on its path, nearest first', async () => {
    const { run, entities: sensors } = await startRun((world) => {
      spawnProjectile(world);
      return Array.from({ length: 50 }, (_, index) =>
        world.spawn(positionAt(28 - index / 2, 1.6), Sensor({ radius: 0.1 })),
      );
    }, options);
    const events = run.step(30);
    expect(events.filter(SensorEntered.is).map(({ sensor }) => sensor)).toEqual(sensors.toReversed());
    expect(events.filter(SensorLeft.is)).toHaveLength(50);
  });

  test('a sensor on a fast body detects a stationary body', async () => {
    const { run, entities: target } = await startRun((world) => {
      spawnProjectile(world, Sensor({ radius: 0.3 }));
      return world.spawn(positionAt(12.3, 1.85), Body);
    }, options);
    expect(run.step(30).filter(SensorEntered.is)).toMatchObject([{ body: target }]);
  });

  test('a teleport does not trigger the sensors between its ends', async () => {
    const { run, entities: body } = await startRun((world) => {
      world.spawn(positionAt(5, 1.5), Sensor);
      return world.spawn(positionAt(1, 1.5), Body({ velocityX: 0.1 }));
    }, options);
    run.step();
    run.edit((world) => moveTo(world, body, { x: 9, y: 1.5 }));
    expect(run.step(2).filter(SensorEntered.is)).toEqual([]);
  });

  test('a body that is despawned leaves its sensors while it is still readable, also after a load', async () => {
    const exitPositions = [];
    const rules = [on(SensorLeft, (world, { body }) => exitPositions.push(world.peek(body, Position).x))];
    const {
      game,
      run,
      entities: body,
    } = await startRun(
      (world) => {
        for (const x of [5, 5.1]) world.spawn(positionAt(x, 1.5), Sensor);
        return world.spawn(positionAt(5, 1.5), Body);
      },
      { ...options, rules },
    );
    run.step();
    for (const candidate of [await game.load(run.save()), run]) {
      expect(candidate.edit((world) => world.despawn(body)).filter(SensorLeft.is)).toHaveLength(2);
      expect(candidate.step(2)).toEqual([]);
    }
    expect(exitPositions).toEqual([5, 5, 5, 5]);
  });
});

test('a SensorFilter selects groups, including rigid bodies', async () => {
  const {
    run,
    entities: [player, monster, prop, ...sensors],
  } = await startRun((world) => [
    world.spawn(positionAt(4, 5), Body, CollisionGroup({ name: 'player' })),
    world.spawn(positionAt(6, 5), Body),
    world.spawn(positionAt(5, 5), RigidBody, Motion({ z: 0.1 })),
    ...[[], [SensorFilter({ groups: ['player'] })], [SensorFilter({ groups: ['prop', 'body'] })]].map((parts) =>
      world.spawn(positionAt(5, 5), Sensor({ radius: 2 }), ...parts),
    ),
  ]);
  run.step();
  expect(sensors.map((sensor) => run.world.peek(sensor, Sensor).inside)).toEqual([
    [player, monster],
    [player],
    [monster, prop],
  ]);
});

test('the spatial hash finds the same overlaps as a test of every pair', async () => {
  const random = createRandom(6);
  const pickPosition = () => positionAt(random.between(1, 29), random.between(1, 29));
  const { run } = await startRun(
    (world) => {
      for (let index = 0; index < 150; index++) {
        world.spawn(pickPosition(), Body({ radius: random.between(0.05, 0.4), velocityX: random.between(-9, 9) }));
        world.spawn(pickPosition(), Sensor({ radius: random.pick([0.2, 1, 3, 20]) }));
      }
    },
    { plugins: [physicsPlugin], grid: createRoom(30) },
  );
  run.step(3);
  const { world } = run;
  for (const sensor of world.query(Sensor)) {
    const [centre, { radius, inside }] = [world.peek(sensor, Position), world.peek(sensor, Sensor)];
    const expected = world.query(Body).filter((body) => {
      const { x, y } = world.peek(body, Position);
      return Math.hypot(x - centre.x, y - centre.y) <= radius + world.peek(body, Body).radius;
    });
    expect(inside.toSorted((a, b) => a - b)).toEqual(expected);
  }
});
