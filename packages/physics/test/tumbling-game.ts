import { defineCommand, defineGame, defineIntervalSystem, defineResource, on, t } from '@gloam/core';
import { at, generateMaze, moveTo, Position, setGrid, shift } from '@gloam/maze';
import {
  applyImpulse,
  Body,
  Collided,
  closeDoor,
  Door,
  DynamicsSettings,
  dynamicsPlugin,
  jump,
  Motion,
  openDoor,
  RigidBody,
  Sensor,
  SensorFilter,
} from '@gloam/physics';

/** Accumulates the contact events, so that the hash covers them. */
const Impacts = defineResource('impacts', { count: 0, totalForce: 0 });

const spawnProp = (world, { x, y }, ...parts) => world.spawn(Position({ x, y }), RigidBody, ...parts);
const pickPoint = (random) => ({ x: random.between(2.3, 4.7), y: random.between(2.3, 4.7) });

function withRandomProp(callback) {
  return (world, random) => {
    const props = world.query(RigidBody);
    if (props.length > 0) callback(world, random.pick(props), random);
  };
}

const ACTIONS = {
  throw(world, random) {
    const [velocityX, velocityY, angularVelocityX, angularVelocityZ] = [1, 1, 2, 2].map(
      (scale) => scale * random.between(-5, 5),
    );
    const rigidBody = RigidBody({ shape: random.pick(['box', 'ball', 'capsule']), bounce: random.float() });
    spawnProp(
      world,
      pickPoint(random),
      rigidBody,
      Motion({ z: random.float(), velocityX, velocityY, angularVelocityX, angularVelocityZ }),
    );
  },
  stack(world, random) {
    const point = pickPoint(random);
    for (const z of [0, 0.31, 0.62]) spawnProp(world, point, Motion({ z }));
  },
  kick: withRandomProp((world, prop, random) =>
    applyImpulse(world, prop, { x: random.between(-200, 200), y: -0, z: 10 }),
  ),
  despawn: withRandomProp((world, prop) => world.despawn(prop)),
  teleport: withRandomProp((world, prop, random) => moveTo(world, prop, pickPoint(random))),
  resize: withRandomProp((world, prop, random) => world.add(prop, RigidBody({ sizeX: random.between(0.2, 0.5) }))),
  walk(world, random) {
    const body = random.pick(world.query(Body));
    world.add(body, Body({ velocityX: random.between(-2, 2), velocityY: random.between(-2, 2) }));
    jump(world, body);
  },
  door: (world, random) => (random.chance(0.5) ? openDoor : closeDoor)(world, world.single(Door)),
  shift: (world) => shift(world, { count: 4 }),
};

/** Props that tumble, stack, spawn and despawn, among walking bodies, a door and shifting walls. */
export const createTumblingGame = (isPlanar) =>
  defineGame({
    name: 'tumbling-props',
    plugins: [dynamicsPlugin],
    resources: [Impacts],
    systems: [defineIntervalSystem({ name: 'end-run', intervalTicks: 3000, run: (world) => world.end('finished') })],
    commands: [
      defineCommand({
        type: 'act',
        fields: { action: t.enum(Object.keys(ACTIONS)) },
        run: (world, { action }) => ACTIONS[action](world, world.random('actions')),
      }),
    ],
    rules: [
      on(Collided, (world, { force }) => {
        world.get(Impacts).count++;
        world.get(Impacts).totalForce += force;
      }),
    ],
    start(world) {
      const random = world.random('level');
      world.get(DynamicsSettings).isPlanar = isPlanar;
      setGrid(
        world,
        generateMaze({ width: 12, height: 12, random, braid: 1, landmarks: [{ x: 2, y: 2, width: 3, height: 3 }] }),
      );
      for (const x of [2, 4]) world.spawn(...at({ x, y: 2 }), Body);
      world.spawn(Door({ x: 3, y: 3, side: 'south' }));
      world.spawn(...at({ x: 3, y: 3 }), Sensor({ radius: 0.5 }), SensorFilter({ groups: ['prop', 'body'] }));
      for (const action of ['stack', 'throw', 'throw', 'throw']) ACTIONS[action](world, random);
    },
    view: (world) => ({ ...world.peek(Impacts) }),
  });
