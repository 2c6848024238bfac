import { findUnexaminableNouns, Narrated } from '@gloam/fiction';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

test('the watch cannot be found in the dark', async () => {
  const run = await game.start({ seed: 1 });
  const events = run.send({ type: 'say', text: 'east. take watch' });
  expect(events.filter(Narrated.is).at(-1)?.text).toMatch(/dark/i);
  expect(run.view().carrying).toEqual(['ticket']);
});

test('every noun in a description can be examined', async () => {
  const run = await game.start({ seed: 1 });
  expect(findUnexaminableNouns(run.world)).toEqual([]);
});

test('the walkthrough catches the last train', async () => {
  const { outcome, failure } = await playSeed(playtest, 'walkthrough', 1);
  expect([outcome, failure]).toEqual(['won', undefined]);
});
