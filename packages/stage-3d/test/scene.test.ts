import { AdaptiveResolution, Figure, Followers, Model, mixLooks, NIGHT, release } from '@gloam/stage-3d';
import * as fc from 'fast-check';
import { Group, Mesh, MeshBasicMaterial, ShaderMaterial, Texture, Vector3 } from 'three';
import { expect, test } from 'vitest';

test('Followers keeps one object for each item, and disposes of the objects of removed items', async () => {
  await fc.assert(
    fc.property(fc.array(fc.uniqueArray(fc.nat(9))), (frames) => {
      const root = new Group();
      let liveCount = 0;
      const followers = new Followers(root, ({ id }) => {
        const object = new Mesh();
        liveCount++;
        object.name = String(id);
        object.geometry.addEventListener('dispose', () => liveCount--);
        return { object };
      });
      for (const ids of frames) {
        followers.update(
          ids.map((id) => ({ id, x: id, z: 0 })),
          1 / 60,
        );
        expect(root.children.map(({ name, position }) => `${name} ${position.x}`).sort()).toEqual(
          ids.map((id) => `${id} ${id}`).sort(),
        );
        expect(liveCount).toBe(ids.length);
      }
    }),
    { seed: 1 },
  );
});

/** Simulates `seconds` at up to 60 Hz, where a full-scale frame takes `cost` seconds. Returns the frame durations. */
function simulateFrames(resolution, cost, seconds) {
  const frames = [];
  for (let time = 0; time < seconds; time += frames.at(-1)) {
    frames.push(Math.max(1 / 60, cost * resolution.scale ** 2));
    resolution.recordFrame(frames.at(-1));
  }
  return frames;
}

test('the resolution scale decreases under load, and increases again when the load ends', () => {
  const resolution = new AdaptiveResolution();
  simulateFrames(resolution, 1 / 15, 5);
  expect(Math.max(...simulateFrames(resolution, 1 / 15, 60))).toBeLessThan(1 / 44);
  simulateFrames(resolution, 1 / 200, 60);
  expect(resolution.scale).toBe(1);
  simulateFrames(resolution, 1, 60);
  expect(resolution.scale).toBe(0.4);
});

/** Simulates a display that presents frames on multiples of 1 / `refreshRate`, and returns the scale of each frame. */
function simulateVsync(resolution, refreshRate, fullScaleSeconds, totalSeconds) {
  const samples = [];
  for (let time = 0; time < totalSeconds;) {
    const frameSeconds = Math.ceil(fullScaleSeconds * resolution.scale ** 2 * refreshRate) / refreshRate;
    resolution.recordFrame(frameSeconds);
    samples.push({ scale: resolution.scale, needsLowerQuality: resolution.needsLowerQuality, frameSeconds });
    time += frameSeconds;
  }
  return samples;
}

test('a 30 Hz refresh cap keeps the full resolution and the preset, and adaptation resumes without the cap', () => {
  const resolution = new AdaptiveResolution();
  expect(simulateVsync(resolution, 30, 0.004, 3).some((sample) => sample.needsLowerQuality)).toBe(false);
  expect(simulateVsync(resolution, 30, 0.004, 120).every(({ scale }) => scale === 1)).toBe(true);
  expect(resolution.needsLowerQuality).toBe(false);
  simulateVsync(resolution, 60, 0.004, 2);
  expect(simulateVsync(resolution, 60, 0.03, 3).at(-1).frameSeconds).toBe(1 / 60);
});

test('under a 30 Hz cap, a slow GPU reduces the resolution only as far as that shortens frames', () => {
  const resolution = new AdaptiveResolution();
  const { scale, frameSeconds } = simulateVsync(resolution, 30, 0.06, 4).at(-1);
  expect([scale, frameSeconds]).toEqual([expect.closeTo(0.7), 1 / 30]);
});

test('slow frames that do not depend on the resolution request a lower preset at full scale', () => {
  const resolution = new AdaptiveResolution();
  for (let frame = 0; frame < 100; frame++) resolution.recordFrame(1 / 15);
  expect([resolution.scale, resolution.needsLowerQuality]).toEqual([1, true]);
});

test('a single long frame does not reduce the resolution', () => {
  const resolution = new AdaptiveResolution();
  simulateFrames(resolution, 0, 1);
  resolution.recordFrame(2);
  expect(resolution.scale).toBe(1);
});

test('a joint rotates its children, and an unknown joint name is an error that lists the valid names', () => {
  const model = new Model();
  model.joint('arm', [0, 2, 0], () => model.joint('hand', [0, -1, 0], () => model.ball(0.1)));
  const figure = new Figure(model.build(), new MeshBasicMaterial());
  figure.turn('arm', 0, 0, Math.PI / 2);
  expect(figure.joint('hand').getWorldPosition(new Vector3()).distanceTo({ x: 1, y: 2, z: 0 })).toBeCloseTo(0);
  expect(() => figure.turn('leg', 1)).toThrow('Unknown joint "leg". Expected one of: root, arm, hand.');
  expect(() => new Figure(new Model().ball(1).build(), figure.material)).toThrow('at least one joint');
});

test('mixLooks interpolates colours per channel and numbers linearly', () => {
  const mixed = mixLooks({ ...NIGHT, sun: 0xfe0000, fog: 0 }, { ...NIGHT, sun: 0x0000fe, fog: 0.2 }, 0.5);
  expect(mixed).toEqual({ ...NIGHT, sun: 0x7f007f, fog: 0.1 });
});

test('release disposes of the geometry, texture and material of a mesh', () => {
  const map = new Texture();
  const mesh = new Mesh(undefined, new ShaderMaterial({ uniforms: { map: { value: map } } }));
  const disposed = [];
  for (const resource of [mesh.geometry, map, mesh.material])
    resource.addEventListener('dispose', () => disposed.push(resource));
  release(new Group().add(mesh));
  expect(disposed).toEqual([mesh.geometry, map, mesh.material]);
});

test('a follower is detached from its parent while isVisible returns false', () => {
  const root = new Group();
  const followers = new Followers(root, () => ({ object: new Mesh(), isVisible: ({ x }) => x < 10 }));
  const childCounts = [20, 0, 20, 0].map((x) => {
    followers.update([{ id: 1, x, z: 0 }], 1);
    return root.children.length;
  });
  expect(childCounts).toEqual([0, 1, 0, 1]);
});
