import { openModule } from '@gloam/tooling/module-page';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';

const { browser, page } = await openModule(new URL('browser/probe.ts', import.meta.url));
afterAll(() => browser.close());

const callProbe = (name, ...args) => page.evaluate(`probe.${name}(...${JSON.stringify(args)})`);

test('release frees the geometry of a mesh', async () => {
  expect(await callProbe('countGeometries', false)).toEqual({ isHidden: true, afterKeep: 0, afterRelease: [0, 0, 0] });
});

test('keep uploads a hidden mesh once, and release does not free it', async () => {
  expect(await callProbe('countGeometries', true)).toEqual({ isHidden: true, afterKeep: 1, afterRelease: [1, 1, 1] });
});

test('the ground can be cloned, and an untiled map spans it once', async () => {
  expect((await callProbe('getGroundUvs')).flat()).toEqual([0, 0, 0.5, 0.5, 1, 0, 1, 1]);
});

test.each(['low', 'high'])('the flashlight has a hotspot, a ring and a dim spill at %s', async (preset) => {
  const [hotspot, ring, spill] = await callProbe('measureBeam', preset);
  expect(hotspot).toBeGreaterThan(100);
  expect(ring / hotspot).toBeGreaterThan(0.4);
  expect(ring / hotspot).toBeLessThan(0.8);
  expect(spill / hotspot).toBeGreaterThan(0);
  expect(spill / hotspot).toBeLessThan(0.2);
});

test('the nearest lamps are used, in any order of calls', async () => {
  const distances = Array.from({ length: 14 }, (_, index) => index);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(distances, { minLength: distances.length }), async (order) => {
      const { lit, changed } = await callProbe('compareLampOrder', order);
      expect(lit).toBeGreaterThan(0.1);
      expect(changed).toBe(0);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test.each([
  ['mesh', 'high', true],
  ['mesh', 'medium', true],
  ['mesh', 'low', false],
  ['piece', 'medium', true],
  ['skinned', 'medium', true],
  ['billboard', 'medium', true],
  ['transparent', 'medium', false],
])('a %s caster at %s casts a shadow: %s', async (casterName, preset, isExpected) => {
  const brightness = await callProbe('measureShadow', casterName, preset);
  if (isExpected) expect(brightness).toBeLessThan(0.5);
  else expect(brightness).toBe(1);
});

test('a tiled image repeats upright and unmirrored on walls of every orientation, even if its texture is clamped', async () => {
  for (const quarterTurns of [0, 1, 2, 3])
    expect(await callProbe('sampleTiledWall', (quarterTurns * Math.PI) / 2, quarterTurns === 3)).toBe('rgbr');
});

test.each(['gltf', 'builtInMaterial', 'builtInGeometry', 'billboard'])('%s is lit and fogged', async (objectName) => {
  const { flashlight, ambient, lamp, fog } = await callProbe('measureLighting', objectName);
  expect(ambient[0]).toBeGreaterThan(30);
  for (const [red, green, blue] of [flashlight, lamp]) {
    expect(Math.min(red, green)).toBeGreaterThan(ambient[0] + 80);
    expect(blue).toBeLessThan(30);
  }
  expect(fog[0]).toBeLessThan(30);
  expect(fog[2]).toBeGreaterThan(240);
});

test('clips cross-fade, follow the time passed to render, and affect one instance', async () => {
  const results = await callProbe('runClips', [
    ['left', { fade: 0 }, 0.1],
    ['right', { fade: 1 }, 0.25],
    ['right', { fade: 1 }, 0],
    ['right', { fade: 1 }, 0.5],
    ['left', { fade: 1 }, 0.5],
    ['rise', { fade: 0, speed: 2 }, 0.625],
    ['rise', { loop: false }, 5],
    ['rise', { loop: false, restart: true }, 0.5],
    [null, { fade: 1 }, 1],
  ]);
  expect(results.map(({ x }) => x)).toEqual([-2, -1, -1, 1, -0.5, 0, 0, 0, 0]);
  expect(results.map(({ y }) => y).slice(5)).toEqual([0.25, 1, 0.5, 0]);
  expect(results.flatMap(({ isFinished }, index) => (isFinished ? index : []))).toEqual([6]);
  expect(results.filter(({ otherOffset }) => otherOffset !== 0)).toEqual([]);
});

test('an interrupted cross-fade never changes the pose discontinuously', async () => {
  const step = fc.tuple(
    fc.constantFrom('left', 'right', null),
    fc.constant({ fade: 1 }),
    fc.constantFrom(0, 0.125, 0.5),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 6 }), async (steps) => {
      const results = await callProbe('runClips', steps);
      for (const [index, { x }] of results.entries())
        expect(Math.abs(x - (results[index - 1]?.x ?? 0))).toBeLessThanOrEqual(4 * steps[index][2] + 1e-6);
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('height, origin and morph weights apply to one instance', async () => {
  expect(await callProbe('measureMorph')).toEqual([
    [-1, 1, 0, 1],
    [-2, 2, -2, 2],
  ]);
});

test('an invalid file or name is an error that names the cause', async () => {
  expect(await callProbe('collectErrors')).toEqual({
    texture: 'RangeError: its texture (embedded) is missing or damaged',
    buffer: 'RangeError: its buffer (embedded) is missing or truncated',
    draco: expect.stringMatching(/^RangeError: .*Draco.*dracoLoader/),
    ktx2: expect.stringMatching(/^RangeError: KTX2/),
    unknown: 'RangeError: it requires the unsupported glTF extension EXT_unknown',
    html: expect.stringMatching(/^RangeError: it is missing, or is not a valid glTF 2.0 file/),
    clip: 'Error: Unknown clip "Run". Expected one of: left, right, rise.',
    morph: 'Error: Unknown morph target "tall". Expected one of: wide.',
  });
});

test('restarting a scene with models neither leaks GPU resources nor recompiles programs', async () => {
  expect(new Set(await callProbe('countResources')).size).toBe(1);
});
