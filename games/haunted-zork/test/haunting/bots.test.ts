import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { playtest } from '../../src/playtest.ts';

test.each([
  ['classic', 'original'],
  ['original', 'original'],
  ['halloween', 'halloween'],
  ['perfect', 'perfect'],
  ['nightmare', 'perfect'],
  ['reckless', 'original'],
  ['unrested', 'original'],
])('the "%s" bot reaches the %s ending', async (scenario, ending) => {
  const { failure, run } = await playSeed(playtest, scenario, 1, { verify: scenario === 'nightmare' });
  expect(failure).toBeUndefined();
  expect(run.view()).toMatchObject({ ending, deaths: 0, ...(ending !== 'halloween' && { score: 350 }) });
});

test('a winning game needs two or three restorations, and is disturbed on the way', async () => {
  const results = [];
  for (let seed = 1; seed <= 9; seed++) results.push(await playSeed(playtest, 'original', seed, { verify: false }));
  const median = (name) => results.map(({ measures }) => measures[name]).sort((a, b) => a - b)[4];
  expect(results.map(({ measures }) => measures.score)).toEqual(Array(9).fill(350));
  expect([2, 3]).toContain(median('restorations'));
  expect(median('least sanity')).toBeLessThan(50);
});
