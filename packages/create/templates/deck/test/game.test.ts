import { endFight } from '@gloam/combat';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

test('a win offers three cards, and taking one opens the map', async () => {
  const run = await game.start({ seed: 1 });
  expect(run.refusal({ type: 'buy', item: 0 })).toMatch('Nothing is on offer');
  run.edit((world) => endFight(world, true));
  expect(run.view().shop.items).toHaveLength(3);
  run.send({ type: 'buy', item: 0 });
  expect(run.view().map.open).toBe(true);
});

test('a player who makes the best of each card usually sees the dawn', async () => {
  const results = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playSeed(playtest, 'greedy', seed)));
  expect(results.flatMap(({ failure }) => failure?.message ?? [])).toEqual([]);
  expect(results.filter(({ won }) => won).length).toBeGreaterThan(3);
});
