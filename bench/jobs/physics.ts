import assert from 'node:assert/strict';
import * as RAPIER from '@dimforge/rapier3d-compat';
import { createRandom, defineGame, defineIntervalSystem, TICKS_PER_SECOND } from '@gloam/core';
import { at, createTileMap, generateMaze, Position, setGrid } from '@gloam/maze';
import {
  applyImpulse,
  Body,
  dynamicsPlugin,
  getTransform,
  Motion,
  physicsPlugin,
  RigidBody,
  Sensor,
} from '@gloam/physics';
import type { Budget, Comparison, Job } from '../job.ts';
import { measureMilliseconds } from '../timing.ts';

const BODY_COUNT = 200;
const ROOM_SIZE = 5;
/** Every `KICK_INTERVAL` ticks, one body in `KICK_STRIDE` receives an impulse, so that the bodies never sleep. */
const KICK_INTERVAL = 6;
const KICK_STRIDE = 20;
const PROP = RigidBody.schema.create();

/** Alternating boxes and balls, in two layers. */
const SPAWNS = Array.from({ length: BODY_COUNT }, (_, index) => ({
  shape: index % 2 ? ('ball' as const) : ('box' as const),
  x: 0.45 + (index % 10) * 0.45 + Math.floor(index / 100) * 0.06,
  y: 0.45 + (Math.floor(index / 10) % 10) * 0.45,
  z: 0.1 + Math.floor(index / 100) * 0.5,
}));

/** Returns a function that calls `apply` with the same sequence of body indices and impulses for both sides. */
function createKicker(): (apply: (index: number, impulse: RAPIER.Vector) => void) => void {
  const random = createRandom(1);
  return (apply) => {
    for (let index = random.int(0, KICK_STRIDE - 1); index < BODY_COUNT; index += KICK_STRIDE)
      apply(index, { x: random.between(-20, 20), y: random.between(-20, 20), z: 10 });
  };
}

/** The same scene on Rapier alone. Each step reads every transform into reused objects, as a renderer must. */
function createPeerScene(): { step: () => void; translations: RAPIER.Vector[] } {
  const { CoefficientCombineRule, ColliderDesc, RigidBodyDesc, World } = RAPIER;
  const world = new World({ x: 0, y: 0, z: -3.27 });
  world.lengthUnit = 0.25;
  const middle = ROOM_SIZE / 2;
  for (const [x, y, z] of [
    [middle, middle, -5],
    [-4.95, middle, 4],
    [middle, -4.95, 4],
    [ROOM_SIZE + 4.95, middle, 4],
    [middle, ROOM_SIZE + 4.95, 4],
  ] as const)
    world.createCollider(ColliderDesc.cuboid(5, 5, 5).setTranslation(x, y, z).setFriction(100));
  const bodies = SPAWNS.map(({ shape, x, y, z }) => {
    const halfSize = shape === 'box' ? PROP.sizeX / 2 : PROP.radius;
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x, y, z + halfSize)
        .setAngularDamping(PROP.angularDamping),
    );
    const colliderDesc = (
      shape === 'box' ? ColliderDesc.cuboid(halfSize, halfSize, halfSize) : ColliderDesc.ball(halfSize)
    )
      .setMass(PROP.mass)
      .setFriction(PROP.friction)
      .setFrictionCombineRule(CoefficientCombineRule.Min)
      .setRestitution(PROP.bounce)
      .setRestitutionCombineRule(CoefficientCombineRule.Max);
    world.createCollider(colliderDesc, body);
    return body;
  });
  const translations = bodies.map((body) => body.translation());
  const rotations = bodies.map((body) => body.rotation());
  const kick = createKicker();
  let tick = 0;
  function step(): void {
    if (++tick % KICK_INTERVAL === 0) kick((index, impulse) => bodies[index]!.applyImpulse(impulse, true));
    world.step();
    for (let index = 0; index < BODY_COUNT; index++) {
      bodies[index]!.translation(translations[index]);
      bodies[index]!.rotation(rotations[index]);
    }
  }
  return { step, translations };
}

async function preparePhysicsStep(): Promise<Comparison> {
  const kick = createKicker();
  const kickBodies = defineIntervalSystem({
    name: 'kick-bodies',
    intervalTicks: KICK_INTERVAL,
    before: [physicsPlugin],
    run: (world) => kick((index, impulse) => applyImpulse(world, world.query(RigidBody)[index]!, impulse)),
  });
  const run = await defineGame({
    name: 'physics-step',
    plugins: [dynamicsPlugin],
    systems: [kickBodies],
    start(world) {
      setGrid(
        world,
        createTileMap(ROOM_SIZE, ROOM_SIZE, () => false),
      );
      for (const { shape, x, y, z } of SPAWNS) world.spawn(Position({ x, y }), RigidBody({ shape }), Motion({ z }));
    },
    view: (world) => world.query(RigidBody).map((entity) => getTransform(world, entity)),
  }).start();
  const peer = createPeerScene();
  function stepBoth(ticks: number): void {
    run.step(ticks);
    for (let tick = 0; tick < ticks; tick++) peer.step();
  }
  const getMeanHeight = (points: readonly RAPIER.Vector[]): number =>
    points.reduce((sum, { z }) => sum + z, 0) / BODY_COUNT;
  return {
    ours: () => run.step(),
    theirs: peer.step,
    check() {
      // Collisions amplify rounding differences, so positions are compared early and the mean height later.
      stepBoth(12);
      for (const [index, { x, y, z }] of run.view().entries()) {
        const expected = peer.translations[index]!;
        assert(Math.hypot(x - expected.x, y - expected.y, z - expected.z) < 0.01);
      }
      stepBoth(5 * TICKS_PER_SECOND);
      assert(Math.abs(getMeanHeight(run.view()) - getMeanHeight(peer.translations)) < 0.05);
    },
  };
}

export const jobs: Job[] = [{ job: 'physics-step', peer: 'bare Rapier', target: 0.7, prepare: preparePhysicsStep }];

/** Milliseconds per tick with `count` bodies and `count` sensors in a 100×100 maze. */
async function measureSensorTick(count: number): Promise<number> {
  const run = await defineGame({
    name: 'sensors',
    plugins: [physicsPlugin],
    start(world) {
      const random = world.random('level');
      setGrid(world, generateMaze({ width: 100, height: 100, random }));
      for (let index = 0; index < count; index++) {
        for (const component of [Body, Sensor])
          world.spawn(...at({ x: random.int(0, 99), y: random.int(0, 99) }), component);
      }
    },
    view: () => null,
  }).start();
  return measureMilliseconds(() => run.step());
}

export const budgets: Budget[] = [
  {
    budget: 'Physics: a tick of 2,000 bodies and 2,000 sensors, over one of 200 of each',
    unit: '×',
    atMost: 20,
    measure: async () => (await measureSensorTick(2000)) / (await measureSensorTick(200)),
  },
];
