import { defineSpawnTable, dueSpawns } from '@gloam/ai';
import { createRandom, defineEvent, defineGame } from '@gloam/core';
import { expect, test } from 'vitest';

const Spawned = defineEvent('spawned');
const spawn = (world) => world.emit(Spawned, { tick: world.tick });
const createGame = (entries, clock) =>
  defineGame({ name: 'graves', plugins: [defineSpawnTable({ name: 'graves', entries, clock })], view: () => ({}) });

test('spawns fall in the same seconds at any length of tick', () => {
  const countSpawnsPerSecond = (hertz) => {
    const [timer, random] = [{ untilNext: 0 }, createRandom(1)];
    const simulateSecond = () =>
      Array.from({ length: hertz }, () => dueSpawns(timer, 0.7 / hertz, random)).reduce((a, b) => a + b);
    return Array.from({ length: 2000 }, simulateSecond);
  };
  const counts = countSpawnsPerSecond(1);
  for (const hertz of [30, 60, 144]) expect(countSpawnsPerSecond(hertz)).toEqual(counts);
  expect(counts.reduce((a, b) => a + b) / counts.length).toBeCloseTo(0.7, 1);
  expect(counts.filter((count) => count === 0).length / counts.length).toBeCloseTo(Math.exp(-0.7), 1);
});

test('perMinute is the mean count, and chancePerMinute the fraction of minutes with any', async () => {
  const countSpawnsPerMinute = async (rate) => {
    const run = await createGame({ ghoul: { ...rate, spawn } }).start({ seed: 2, checked: false });
    return Array.from({ length: 500 }, () => run.step(3600).length);
  };
  expect((await countSpawnsPerMinute({ perMinute: 6 })).reduce((a, b) => a + b) / 500 / 6).toBeCloseTo(1, 1);
  expect((await countSpawnsPerMinute({ chancePerMinute: () => 0.6 })).filter(Boolean).length / 500).toBeCloseTo(0.6, 1);
});

test('an entry waits for its condition, and continues identically after a load', async () => {
  const game = createGame({ ghoul: { perMinute: 120, when: (world) => world.tick > 300, spawn } });
  const run = await game.start({ seed: 3 });
  expect(run.step(300)).toEqual([]);
  run.step(100);
  const later = (await game.load(run.save())).step(600);
  expect(later.length).toBeGreaterThan(10);
  expect(run.step(600)).toEqual(later);
});

test('a table can run by turns', async () => {
  const run = await createGame({ rat: { perTurn: 50, spawn } }, 'turn').start({ seed: 1 });
  expect(run.step(100)).toEqual([]);
  expect(run.edit((world) => world.advanceTurn()).length).toBeGreaterThan(25);
});

test('a missing, doubled or impossible rate is refused', async () => {
  expect(() => createGame({ rat: { spawn } })).toThrow('"rat" in spawn table "graves" needs exactly one rate');
  expect(() => createGame({ rat: { perMinute: 1, perTurn: 1, spawn } })).toThrow('exactly one rate');
  const run = await createGame({ rat: { chancePerMinute: 25, spawn } }).start({ seed: 1 });
  expect(() => run.step()).toThrow('>= 0 and < 1, received 25');
});
