import { atan2, clamp, cos, createRandom, seedFrom, sin } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startEmptyRun } from './helpers.ts';

test('drawing from one stream does not affect another', async () => {
  const draws = [];
  for (const noise of [0, 9]) {
    (await startEmptyRun()).edit((world) => {
      for (let count = 0; count < noise; count++) world.random('noise').float();
      draws.push(world.random('loot').uint32());
    });
  }
  expect(draws[0]).toBe(draws[1]);
});

test('first draws are uniform across consecutive seeds', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[createRandom(seed).int(1, 6) - 1]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test('weighted follows its weights, and never gives a weight of zero', () => {
  const random = createRandom(3);
  const counts = { common: 0, never: 0, rare: 0 };
  for (let draw = 0; draw < 10_000; draw++) counts[random.weighted({ common: 9, never: 0, rare: 1 })]++;
  expect(counts.never).toBe(0);
  expect(Math.abs(counts.rare - 1000)).toBeLessThan(110);
});

test('a shuffle reaches every order, and does not mutate its input', () => {
  const [random, items] = [createRandom(1), [1, 2, 3]];
  expect(new Set(Array.from({ length: 200 }, () => random.shuffle(items).join())).size).toBe(6);
  expect(items).toEqual([1, 2, 3]);
});

test.each([
  [(random) => random.int(5, 1), /random.int: expected integers with min <= max, received min = 5, max = 1/],
  [(random) => random.int(0.5, 3), /min = 0.5/],
  [(random) => random.int(0, Infinity), /max = Infinity/],
  [(random) => random.int(6), /max = undefined/],
  [(random) => random.between(0, Number.NaN), /random.between.*max = NaN/],
  [(random) => random.between(2, 1), /random.between/],
  [(random) => random.chance(50), /random.chance: expected a number from 0 to 1, received probability = 50/],
  [(random) => random.chance(), /probability = undefined/],
  [(random) => random.pick([]), /random.pick/],
  [(random) => random.pick(new Set([1])), /random.pick/],
  [(random) => random.shuffle(undefined), /random.shuffle/],
  [(random) => random.weighted({ a: 1, b: -1 }), /weights\[b\] = -1/],
  [(random) => random.weighted([1], () => Number.NaN), /weights\[0\] = NaN/],
  [(random) => random.weighted({ a: 0 }), /at least one weight above 0/],
  [() => createRandom(Number.NaN), /createRandom.*seed = NaN/],
  [() => clamp(1, 3, 2), /clamp: expected min <= max/],
])('an argument outside its domain is rejected: %s', (call, message) => {
  expect(() => call(createRandom(1))).toThrow(message);
});

test('a typed seed ignores case and spacing', () => {
  expect(seedFrom(' 42\n')).toBe(42);
  expect(seedFrom('Blood  MOON ')).toBe(seedFrom('blood moon'));
  expect(seedFrom('blood moon')).not.toBe(seedFrom('blue moon'));
});

test("the portable maths agrees with Math's", async () => {
  const number = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000);
  const property = fc.property(number, number, (a, b) => {
    expect(sin(a)).toBeCloseTo(Math.sin(a), 7);
    expect(cos(a)).toBeCloseTo(Math.cos(a), 7);
    expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 7);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
