import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Animator } from '../src/sprites/animator.ts';
import { addAnimations } from '../src/sprites/atlas.ts';
import { parseAtlas } from '../src/sprites/parse-atlas.ts';

const createFrame = (filename, duration) => ({ filename, frame: { x: 0, y: 0, w: 8, h: 8 }, duration });
const FRAMES = [100, 200, 100, 50].map((duration, index) => createFrame(`hero ${index}.aseprite`, duration));
const parseTag = (tag) =>
  parseAtlas({ frames: FRAMES, meta: { frameTags: [{ name: 'walk', from: 0, to: 3, ...tag }] } });

test.each([
  [{ direction: 'forward' }, [0, 1, 2, 3], true],
  [{ direction: 'reverse', from: 1 }, [3, 2, 1], true],
  [{ direction: 'pingpong' }, [0, 1, 2, 3, 2, 1], true],
  [{ direction: 'pingpong_reverse' }, [3, 2, 1, 0, 1, 2], true],
  [{ direction: 'pingpong', to: 0 }, [0], true],
  [{ direction: 'forward', to: 1, repeat: '2' }, [0, 1, 0, 1], false],
  [{ direction: 'pingpong', to: 2, repeat: '3' }, [0, 1, 2, 1, 0, 1, 2], false],
])('the Aseprite tag %j plays frames %j', (tag, frameIndices, loop) => {
  expect(parseTag(tag).animations.get('walk')).toMatchObject({ frameIndices, loop });
});

test('the hash, array and Phaser forms give the same atlas', () => {
  const hash = Object.fromEntries(FRAMES.map(({ filename, ...frame }) => [filename, frame]));
  expect(parseAtlas({ frames: hash })).toEqual(parseAtlas({ frames: FRAMES }));
  expect(parseAtlas({ textures: [{ frames: FRAMES }] })).toEqual(parseAtlas({ frames: FRAMES }));
});

test('animations come from the file, from numbered frame names, or from the game', () => {
  const frames = ['run_10.png', 'run_2.png', 'cat/idle/0001', 'key.png'].map((name) => createFrame(name));
  const getIndices = ({ animations }) =>
    Object.fromEntries([...animations].map(([name, each]) => [name, each.frameIndices]));
  expect(getIndices(parseAtlas({ frames }))).toEqual({ run: [1, 0], 'cat/idle': [2] });
  const layout = parseAtlas({ frames, animations: { spin: ['key.png', 'run_2.png'] } });
  expect(getIndices(addAnimations(layout, { own: { frames: [2, 'key.png'] } }))).toEqual({ spin: [3, 1], own: [2, 3] });
});

test.each([
  [() => parseAtlas(null), 'no "frames"'],
  [() => parseAtlas({ frames: { a: { frame: { x: 0 } } } }), 'frame "a" needs'],
  [() => parseAtlas({ textures: [{}, {}] }), 'multipack of 2 images'],
  [() => parseTag({ to: 9 }), 'spans frames 0 to 9, but the file has 4'],
  [() => parseTag({ direction: 'sideways' }), 'direction "sideways"'],
  [() => parseTag({ repeat: 1e9 }), 'repeat = 1000000000'],
  [() => addAnimations(parseTag({}), { die: { frames: [4] } }), 'Unknown frame 4'],
  [() => new Animator(parseTag({})).play('wlak'), 'Unknown animation "wlak". The atlas has: "walk".'],
])('invalid input %# names its cause', (action, message) => {
  expect(action).toThrow(message);
});

test('the displayed frame depends only on the elapsed time, however it is divided', async () => {
  const frameAtMillisecond = FRAMES.flatMap(({ duration }, index) => Array(duration).fill(index));
  const property = fc.property(fc.array(fc.nat(1000)), (deltas) => {
    const animator = new Animator(parseTag({}));
    let elapsedMs = 0;
    for (const delta of deltas) {
      animator.play('walk');
      animator.advance(delta / 1000);
      elapsedMs += delta;
      expect(animator.frameIndex).toBe(frameAtMillisecond[elapsedMs % 450]);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('an animation that does not loop completes once, holds its last frame, and can be restarted', () => {
  const animator = new Animator(parseTag({}));
  const onComplete = vi.fn();
  for (let step = 0; step < 3; step++) {
    animator.play('walk', { loop: false, speed: 2, onComplete });
    animator.advance(0.2);
  }
  expect([animator.frameIndex, onComplete.mock.calls.length]).toEqual([3, 1]);
  animator.play('walk', { restart: true });
  expect(animator.frameIndex).toBe(0);
});
