import { StateChanged } from '@gloam/ai';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

const walkNorth = { type: 'walk', forward: 1, strafe: 0, sprint: false, heading: 0 } as const;

test('the door blocks the player until it is opened', async () => {
  const run = await game.start({ seed: 1 });
  run.send(walkNorth);
  run.step(180);
  expect(run.view().player.y).toBeGreaterThan(3);
  run.send({ type: 'use' });
  run.step(90);
  expect(run.view().player.y).toBeLessThan(3);
});

test('a thrown skull makes the ghoul search, but it cannot enter the closed crypt', async () => {
  const run = await game.start({ seed: 1 });
  run.send({ type: 'throw', pitch: 0 });
  expect(run.view().player.skullCount).toBe(2);
  expect(run.step(120).find(StateChanged.is)?.to).toBe('search');
  run.step(600);
  expect(run.outcome).toBeUndefined();
});

test('the bot plays without errors, and lights every brazier', async () => {
  const results = await Promise.all([2, 3].map((seed) => playSeed(playtest, 'brisk', seed)));
  expect(results.flatMap(({ failure }) => failure?.message ?? [])).toEqual([]);
  expect(results.some(({ won }) => won)).toBe(true);
});
