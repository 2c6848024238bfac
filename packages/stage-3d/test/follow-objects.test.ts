import { defineCommand, defineComponent, defineGame, defineSystem } from '@gloam/core';
import { Position } from '@gloam/maze';
import { followObjects } from '@gloam/stage-3d';
import { Group, Mesh, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';

const Monster = defineComponent('monster', {});
const moveEast = defineSystem({
  name: 'moveEast',
  phase: 'tick',
  run(world) {
    for (const entity of world.query(Position)) world.get(entity, Position).x += 0.125;
  },
});
const Teleport = defineCommand({
  type: 'teleport',
  run: (world) => void Object.assign(world.get(world.single(Monster), Position), { x: 20, heading: Math.PI }),
});
const Despawn = defineCommand({ type: 'despawn', run: (world) => world.despawn(world.single(Monster)) });
const game = defineGame({
  name: 'followers',
  components: [Monster, Position],
  commands: [Teleport, Despawn],
  systems: [moveEast],
  start: (world) => void world.spawn(Monster, Position({ x: 1, y: 2, heading: 0 })),
  view: () => null,
});

async function createFixture(options) {
  const [run, root, listeners] = [await game.start(), new Group(), {}];
  const scene = {
    run,
    signal: new AbortController().signal,
    onUpdate: (listener) => Object.assign(listeners, { update: listener }),
    onFrame: (listener) => Object.assign(listeners, { frame: listener }),
  };
  followObjects(scene, root, [Monster], { cellSize: 2, create: () => new Mesh(), ...options });
  function renderFrame(alpha, delta = 0) {
    listeners.update();
    listeners.frame({ alpha, delta });
  }
  return { run, root, object: root.children[0], renderFrame };
}

const getFacing = (object) => object.getWorldDirection(new Vector3()).round().addScalar(0).toArray();

test('an object follows its Position between ticks, jumps on a teleport, and is released with its entity', async () => {
  const { run, root, object, renderFrame } = await createFixture();
  expect([object.position.toArray(), getFacing(object)]).toEqual([
    [2, 0, 4],
    [1, 0, 0],
  ]);
  object.position.y = 5;
  run.step(1);
  renderFrame(0.5);
  expect(object.position.toArray()).toEqual([2.125, 5, 4]);
  run.send({ type: 'teleport' });
  renderFrame(0.5, 10);
  expect([object.position.x, getFacing(object)]).toEqual([40, [-1, 0, 0]]);
  let isDisposed = false;
  object.geometry.addEventListener('dispose', () => (isDisposed = true));
  run.send({ type: 'despawn' });
  renderFrame(0);
  expect([root.children.length, isDisposed]).toEqual([0, true]);
});

test('a transform supplies height and rotation, and its identity rotation faces east', async () => {
  const transform = ({ tick }) => {
    const rotation = new Quaternion().setFromAxisAngle({ x: 0, y: 0, z: 1 }, (tick * Math.PI) / 2);
    return { x: 0, y: 0, z: tick * 0.25, rotation: { x: rotation.x, y: rotation.y, z: rotation.z, w: rotation.w } };
  };
  const { run, object, renderFrame } = await createFixture({ transform });
  expect(getFacing(object)).toEqual([1, 0, 0]);
  run.step(1);
  renderFrame(0.5);
  expect([object.position.y, object.getWorldDirection(new Vector3()).y]).toEqual([0.25, expect.closeTo(Math.SQRT1_2)]);
});

test('with glide, an object covers a jump gradually', async () => {
  const { run, object, renderFrame } = await createFixture({ glide: 1 });
  run.send({ type: 'teleport' });
  renderFrame(1, Math.LN2 / 4);
  expect(object.position.x).toBeCloseTo(21);
});
