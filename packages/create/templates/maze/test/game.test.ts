import { centreOf, MazeCell, moveTo } from '@gloam/maze';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { GATE, game, Hero, Pumpkin } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

test('the gate lets you out only once every pumpkin is gathered', async () => {
  const run = await game.start({ seed: 1 });
  const jumpTo = (cell: typeof GATE): unknown => run.edit((world) => moveTo(world, world.single(Hero), centreOf(cell)));
  jumpTo(GATE);
  expect(run.outcome).toBeUndefined();
  for (const pumpkin of [...run.world.query(Pumpkin)]) jumpTo(run.world.peek(pumpkin, MazeCell));
  jumpTo(GATE);
  expect(run.outcome).toBe('won');
});

test('a careful player usually gets out', async () => {
  const results = await Promise.all([1, 2, 3, 4, 5].map((seed) => playSeed(playtest, 'careful', seed)));
  expect(results.flatMap(({ failure }) => failure?.message ?? [])).toEqual([]);
  expect(results.filter(({ won }) => won).length).toBeGreaterThan(2);
});
