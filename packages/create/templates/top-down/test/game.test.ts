import { getDialogueView } from '@gloam/dialogue';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { game, levels } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

test('the door stays shut without the key', async () => {
  const run = await game.start({ seed: 1 });
  run.edit((world) => levels.enter(world, 'crypt', { at: { x: 14.5, y: 5.5 } }));
  run.send({ type: 'walk', x: 0, y: -1 });
  run.step(90);
  expect(run.outcome).toBeUndefined();
});

test('the sexton speaks to a passer-by', async () => {
  const run = await game.start({ seed: 1 });
  run.send({ type: 'walk', x: 1, y: 0 });
  run.step(100);
  expect(getDialogueView(run.world)?.speaker).toBe('Sexton');
});

test('darkness drains sanity', async () => {
  const run = await game.start({ seed: 1 });
  run.send({ type: 'flashlight' });
  run.step(60);
  expect(run.view().sanity).toBe(95);
});

test('a stealthy player can ring the bell', async () => {
  const { failure, won } = await playSeed(playtest, 'stealthy', 1);
  expect([failure?.message, won]).toEqual([undefined, true]);
});
