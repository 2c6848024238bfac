import { fileURLToPath } from 'node:url';
import { defineCommand, defineGame } from '@gloam/core';
import {
  definePlaytest,
  findFailure,
  mergeReports,
  playSeed,
  reportToHtml,
  reportToText,
  shrink,
} from '@gloam/playtest';
import { runPlaytest } from '@gloam/playtest/node';
import { expect, test } from 'vitest';
import { playtest } from './games/stairs.ts';

const stairsPath = fileURLToPath(new URL('games/stairs.ts', import.meta.url));
const faultyPath = fileURLToPath(new URL('games/faulty.ts', import.meta.url));

test('a seed always plays out the same', async () => {
  const [first, second] = [await playSeed(playtest, 'random', 3), await playSeed(playtest, 'random', 3)];
  expect(first.failure).toBeUndefined();
  expect(first.run.recording()).toEqual(second.run.recording());
});

test.each([
  ['crash', 'crash', 2],
  ['leak', 'invariant', 2],
  ['dead-end', 'no-legal-command', 2],
  ['stuck', 'stall', 2],
  ['unsaved', 'save-diverged', 2],
  ['unseeded', 'replay-diverged', 1],
])('the bug "%s" is found as %s, and shrunk to %i commands', async (bug, kind, length) => {
  const { failure } = await playSeed(playtest, bug, 3);
  const shrunk = await shrink(playtest, failure);
  expect([failure.kind, shrunk.kind, shrunk.recording.commands.length]).toEqual([kind, kind, length]);
  expect((await findFailure(playtest, shrunk.recording)).kind).toBe(kind);
});

test("a crash at the start and a bot's own mistake are told apart", async () => {
  expect((await playSeed(playtest, 'start', 1)).failure).toMatchObject({
    kind: 'crash',
    message: expect.stringContaining('No stairs'),
  });
  expect((await playSeed(playtest, 'clumsy', 1)).failure.kind).toBe('bot');
  await expect(playSeed(playtest, 'genius', 1)).rejects.toThrow(/no scenario or bot named "genius". Choose from/);
});

test('shards in workers add up to the whole, and better bots win more', async () => {
  const settings = { seeds: 60, scenarios: ['random', 'greedy', 'search'] };
  const fullReport = await runPlaytest(stairsPath, { ...settings, workers: 1 });
  const shards = [];
  for (const index of [1, 2])
    shards.push(await runPlaytest(stairsPath, { ...settings, workers: 2, shard: { index, count: 2 } }));
  expect(mergeReports(shards)).toEqual(fullReport);
  const countWins = (name) => fullReport.runs.filter(({ scenario, won }) => scenario === name && won).length;
  expect(fullReport.findings).toEqual([]);
  expect([countWins('greedy'), countWins('search')]).toEqual([60, 60]);
  expect(countWins('random')).toBeLessThan(30);
});

test('one bug in many runs is one finding, shown as text in the report', async () => {
  const report = await runPlaytest(stairsPath, { seeds: 10, scenarios: ['crash'], workers: 1 });
  expect(report.findings).toHaveLength(1);
  expect(reportToText(report)).toContain('The <banister> broke');
  expect(reportToHtml(report)).toContain('The &lt;banister&gt; broke');
  expect(reportToHtml(report)).not.toMatch(/<banister>|(src|href)="http/);
});

test('shrinking a crash on the first command starts the game only a few times', async () => {
  let startCount = 0;
  const game = defineGame({
    name: 'crash',
    start: () => void startCount++,
    commands: [defineCommand({ type: 'go', run: () => JSON.parse('') })],
    view: () => null,
  });
  const crashing = definePlaytest({ game });
  const shrunk = await shrink(crashing, (await playSeed(crashing, 'random', 1)).failure);
  expect(shrunk.recording.commands).toHaveLength(1);
  expect(startCount).toBeLessThan(5);
});

test('an infinite loop in a command or at the start, and an exit, are findings with their seeds', async () => {
  const report = await runPlaytest(faultyPath, { firstSeed: 2, seeds: 1, secondsPerRun: 0.2 });
  expect(report.findings).toMatchObject([{ kind: 'timeout', runs: [{ seed: 2 }] }]);
  expect((await runPlaytest(faultyPath, { firstSeed: 3, seeds: 1 })).findings).toMatchObject([
    { kind: 'crash', message: 'The process exited with code 7', runs: [{ seed: 3 }] },
  ]);
  expect((await runPlaytest(faultyPath, { firstSeed: 5, seeds: 1, secondsPerRun: 0.2 })).findings).toMatchObject([
    { kind: 'timeout', runs: [{ seed: 5 }], recording: { from: { seed: 5 } } },
  ]);
});

test('an aborted playtest reports its completed runs and their findings', async () => {
  const controller = new AbortController();
  const onProgress = (completedCount) => completedCount === 1 && controller.abort();
  const report = await runPlaytest(faultyPath, { seeds: 2, workers: 1, signal: controller.signal, onProgress });
  expect(report).toMatchObject({ interrupted: true, runs: [{ seed: 1 }], findings: [{ kind: 'crash' }] });
});
