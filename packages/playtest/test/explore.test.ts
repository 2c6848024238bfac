import { fileURLToPath } from 'node:url';
import { explore } from '@gloam/playtest/node';
import { expect, test } from 'vitest';
import { game as level } from './games/level.ts';

const levelPath = fileURLToPath(new URL('games/level.ts', import.meta.url));
const exploreLevel = (variant, settings) =>
  explore(levelPath, { steps: 8000, workers: 1, options: { variant }, ...settings });
const listCommands = (recording) => recording.commands.map(([, command]) => command.direction);

test('a level is won by the shortest route and its pit is a proved softlock, with any number of workers', async () => {
  const report = await exploreLevel('pit');
  expect(listCommands(report.outcomes.won)).toEqual(['west', 'west', 'east', 'east', 'east', 'east']);
  expect((await level.replay(report.outcomes.won)).outcome).toBe('won');
  expect(report.softlocks).toHaveLength(1);
  expect(listCommands(report.softlocks[0].recording).slice(-3)).toEqual(['south', 'south', 'south']);
  expect(report.coverage).toEqual([{ kind: 'hero.mood', reached: ['calm', 'glad'], unreached: ['furious'] }]);
  expect(await exploreLevel('pit', { workers: 2 })).toEqual(report);
});

test('the sound level has no softlock', async () => {
  expect(await exploreLevel('sound')).toMatchObject({
    softlocks: [],
    suspectedSoftlocks: [],
    softlockCheck: 'complete',
  });
});

test('a pit with a way out on every 25th turn is not a proved softlock', async () => {
  expect(await exploreLevel('timed-lift')).toMatchObject({ softlocks: [], softlockCheck: 'complete' });
});

test('an infinite loop is a finding', async () => {
  const { crashes } = await exploreLevel('loop', { steps: 1, timeoutSeconds: 0.5 });
  expect(crashes.map(({ kind }) => kind)).toEqual(['timeout']);
});

test('a recording supplies the win, with its seed and options', async () => {
  const run = await level.start({ seed: 9, options: { variant: 'pit' } });
  for (const direction of ['west', 'west', 'east', 'east', 'east', 'east']) run.send({ type: 'move', direction });
  const recording = run.recording();
  const report = await explore(levelPath, { steps: 1, workers: 1, recording });
  expect(report).toMatchObject({ seed: 9, outcomes: { won: recording }, softlockCheck: 'partial' });
  await expect(explore(levelPath, { recording, seed: 2 })).rejects.toThrow('A recording sets the seed');
  await expect(explore(levelPath, { recording: { ...recording, game: 'other' } })).rejects.toThrow('other');
  await expect(explore(levelPath, { bots: ['runner'] })).rejects.toThrow('no bot named "runner". Choose from: random');
});

test('a walled-off part of a grid is an unreached area', async () => {
  const path = fileURLToPath(new URL('games/cellar.ts', import.meta.url));
  const { coverage } = await explore(path, { steps: 1, workers: 1 });
  expect(coverage).toEqual([
    { kind: 'area', reached: ['6 cells'], unreached: ['2 cells from (5 1) to (5 2) walled off'] },
  ]);
});
