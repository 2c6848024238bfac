import { Echo } from '@gloam/haunt';
import { playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';
import { game, runLog } from '../src/game.ts';
import { playtest } from '../src/playtest.ts';

test('the ghost of the last run waits on the floor where it ended', async () => {
  const countGhosts = async (depth: number): Promise<number> => {
    const log = runLog.read(runLog.add('', { details: { depth } })).runs;
    return (await game.start({ options: { log } })).world.query(Echo).length;
  };
  expect([await countGhosts(1), await countGhosts(2)]).toEqual([1, 0]);
});

test('a bot plays a run to its end', async () => {
  const { outcome, failure } = await playSeed(playtest, 'delver', 1);
  expect(failure).toBeUndefined();
  expect(outcome).toMatch(/won|lost/);
});
