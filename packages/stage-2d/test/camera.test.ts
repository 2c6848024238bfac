import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../src/camera.ts';
import { createPositionalAudio } from '../src/positional-audio.ts';

const VIEWPORT = { width: 320, height: 180, pixelScale: 3 };
const createCamera = (reducedMotion = false) => new Camera({ reducedMotion });

test('the camera ignores movement inside the dead zone, and jumps to a target that teleports', () => {
  const camera = createCamera();
  const target = { x: 1000, y: 500 };
  camera.follow(target, { deadZone: { width: 40, height: 20 }, smoothing: 0 });
  const positions = [1000, 1015, 1030, 5000].map((x) => {
    target.x = x;
    camera.update(1 / 60, VIEWPORT);
    return camera.x;
  });
  expect(positions).toEqual([1000, 1000, 1010, 5000]);
});

test('smoothing is independent of the frame rate', () => {
  const [slow, fast] = [30, 240].map((frameRate) => {
    const camera = createCamera();
    const target = { x: 0, y: 0 };
    camera.follow(target, { smoothing: 1 });
    camera.update(0, VIEWPORT);
    target.x = 50;
    for (let frame = 0; frame < frameRate / 2; frame++) camera.update(1 / frameRate, VIEWPORT);
    return camera.x;
  });
  expect(slow).toBeCloseTo(50 * (1 - Math.exp(-2)));
  expect(fast).toBeCloseTo(slow);
});

test('at any zoom, the view stays within its bounds or is centred on them, on whole canvas pixels', async () => {
  const coordinate = fc.double({ min: -2000, max: 2000, noNaN: true });
  const property = fc.property(
    coordinate,
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 900 }),
    (x, zoom, width) => {
      const camera = Object.assign(createCamera(), { x, zoom, bounds: { x: 50, y: 0, width, height: 900 } });
      camera.update(0, VIEWPORT);
      const rect = camera.visibleRect;
      const pixel = 1 / (3 * zoom);
      expect(rect.x / pixel).toBeCloseTo(Math.round(rect.x / pixel));
      if (rect.width >= width) expect(Math.abs(rect.x + rect.width / 2 - 50 - width / 2)).toBeLessThan(pixel);
      else expect(Math.min(rect.x - 50, 50 + width - rect.x - rect.width)).toBeGreaterThan(-pixel);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('a shake decays to nothing, and reduced motion disables it', () => {
  const getOffsets = (camera) => {
    Object.assign(camera, { x: 160, y: 90 }).shake(10, 0.5);
    return [0, 0.5].map((seconds) => {
      camera.update(seconds, VIEWPORT);
      return Math.hypot(camera.visibleRect.x, camera.visibleRect.y);
    });
  };
  expect(getOffsets(createCamera())).toEqual([10, 0]);
  expect(getOffsets(createCamera(true))).toEqual([0, 0]);
});

test('an invalid zoom is reported by value', () => {
  expect(() => Object.assign(createCamera(), { zoom: 0 }).update(0, VIEWPORT)).toThrow('zoom = 0');
});

test('a positional sound is panned towards its source, attenuated by distance, and silent out of range', () => {
  const listener = { x: 100, y: 0 };
  const audio = createPositionalAudio({}, { play: (_, options) => options }, { listener, range: 200 });
  expect(audio.play({}, { x: 0, y: 0 })).toMatchObject({ volume: 0.25, pan: -0.85 });
  expect(audio.play({}, listener, { volume: 0.5 })).toMatchObject({ volume: 0.5, pan: 0 });
  expect(audio.play({}, { x: 100, y: 200 })).toBeUndefined();
});
