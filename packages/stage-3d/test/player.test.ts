import { describeDirection, FirstPerson } from '@gloam/stage-3d';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';

function createFixture(settings = {}) {
  const camera = new PerspectiveCamera(70, 16 / 9);
  camera.rotation.order = 'YXZ';
  const [actionValues, look] = [{}, []];
  const input = {
    held: (action) => actionValues[action] > 0,
    axis: (negative, positive) => (actionValues[positive] ?? 0) - (actionValues[negative] ?? 0),
    takeLook: () => look.shift() ?? { x: 0, y: 0 },
  };
  const values = { lookSpeed: 1, invertLook: false, fieldOfView: 90, headBob: true, reducedMotion: false, ...settings };
  const player = new FirstPerson(camera, { input, settings: { values } });
  player.moveTo({ x: 0, z: 0 });
  return {
    camera,
    player,
    input,
    actionValues,
    look,
    updateFrame: (delta = 1 / 60, alpha = 1) => player.update({ delta, alpha }),
  };
}

test('the mouse turns the view at the chosen speed, inverts when asked, and clamps the pitch', () => {
  const { camera, player, look, updateFrame } = createFixture({ lookSpeed: 2, invertLook: true });
  look.push({ x: 375, y: 0 }, { x: 0, y: 5000 });
  updateFrame();
  expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(1);
  updateFrame();
  expect(player.pitch).toBe(85);
});

test('a stick turns as far in a second at any frame rate', () => {
  const headings = [30, 60, 240].map((rate) => {
    const { player, actionValues, updateFrame } = createFixture();
    actionValues.turnRight = 0.5;
    for (let index = 0; index < rate; index++) updateFrame(1 / rate);
    return Math.round(player.heading);
  });
  expect(headings).toEqual([70, 70, 70]);
});

test('the camera is interpolated between the last two ticks, except after a teleport', () => {
  const { camera, player, updateFrame } = createFixture();
  player.moveTo({ x: 0.1, z: 0 });
  updateFrame(0, 0.5);
  expect(camera.position.x).toBeCloseTo(0.05);
  player.moveTo({ x: 50, z: 0 });
  updateFrame(0, 0.5);
  expect(camera.position.x).toBe(50);
});

test.each([
  [{}, true],
  [{ headBob: false }, false],
  [{ reducedMotion: true }, false],
])('with %o, walking bobs the head: %s', (settings, bobs) => {
  const { camera, player, updateFrame } = createFixture(settings);
  const heights = new Set();
  let steps = 0;
  player.onStep = () => steps++;
  for (let tick = 1; tick <= 100; tick++) {
    player.moveTo({ x: tick * 0.05, z: 0 });
    updateFrame();
    heights.add(camera.position.y);
  }
  expect([heights.size > 1, steps]).toEqual([bobs, 3]);
});

test('an intent is reported only when it changes', () => {
  const { player, actionValues } = createFixture();
  const intents = [];
  let tick = () => {};
  player.onIntent({ onTick: (listener) => (tick = listener) }, (intent) => intents.push(intent));
  for (const [forward, heading] of [
    [1, -90],
    [1, 270.2],
    [0, 359.9],
  ]) {
    actionValues.forward = forward;
    player.heading = heading;
    tick();
  }
  expect(intents).toMatchObject([
    { forward: 1, heading: 270 },
    { forward: 0, heading: 0 },
  ]);
});

test('describeDirection returns the side of the camera that a source is on', () => {
  const { camera, player, updateFrame } = createFixture();
  player.heading = 90 + 720;
  updateFrame();
  const sounds = [
    { x: 5, z: 1 },
    { x: 1, z: 5 },
    { x: -5, z: 1 },
    { x: 1, z: -5 },
  ];
  expect(sounds.map((sound) => describeDirection(camera, sound))).toEqual(['ahead', 'right', 'behind', 'left']);
});

test('a drag across a 360-pixel touch screen is a half turn', () => {
  const { player, input, look, updateFrame } = createFixture();
  input.device = 'touch';
  look.push({ x: 360, y: 0 });
  updateFrame();
  expect(player.heading).toBe(180);
});

test('a height passed to moveTo raises the camera, with no footsteps in the air', () => {
  const { camera, player, updateFrame } = createFixture({ headBob: false });
  let stepCount = 0;
  player.onStep = () => stepCount++;
  for (let tick = 1; tick <= 100; tick++) player.moveTo({ x: tick * 0.05, y: tick * 0.01, z: 0 });
  updateFrame();
  expect([camera.position.y, stepCount]).toEqual([expect.closeTo(2.62), 0]);
});

test('an anchor moves and turns the camera, limits looking, and releases it', () => {
  const { camera, player, look, updateFrame } = createFixture({ headBob: false });
  player.anchor = { x: 1, y: 1, z: 0, heading: 270, maxTurn: 40 };
  updateFrame(0.3);
  expect([camera.position.x, player.heading]).toEqual([0.5, -45]);
  updateFrame(0.3);
  expect([...camera.position, player.heading]).toEqual([1, 1, 0, -90]);
  look.push({ x: 1000, y: 0 });
  updateFrame();
  expect(player.heading).toBeCloseTo(-50);
  player.anchor = undefined;
  updateFrame(0.6);
  expect([...camera.position]).toEqual([0, 1.62, 0]);
});
