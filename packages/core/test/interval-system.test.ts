import { defineGame, defineIntervalSystem } from '@gloam/core';
import { expect, test } from 'vitest';

test('an interval system runs on multiples of intervalTicks', async () => {
  const ticks = [];
  const system = defineIntervalSystem({ name: 'log', intervalTicks: 4, run: (world) => void ticks.push(world.tick) });
  (await defineGame({ name: 'interval', systems: [system], view: () => null }).start()).step(13);
  expect(ticks).toEqual([4, 8, 12]);
});

test.each([0, 1.5, undefined])('intervalTicks %s is rejected', (intervalTicks) => {
  expect(() => defineIntervalSystem({ name: 'log', intervalTicks, run() {} })).toThrow('positive integer');
});
