import { readFileSync } from 'node:fs';
import { createRandom, defineGame, defineResource, t } from '@gloam/core';
import { chooseEchoes, defineRunLog, Echo, type EchoOptions, openRunLog } from '@gloam/haunt';
import { expect, test } from 'vitest';

const fixtureText = readFileSync(new URL('fixtures/run-log-1.json', import.meta.url), 'utf8');
const details = { ghosts: t.int(0, { min: 0 }), path: t.list(t.int()) };
const runLog = defineRunLog({ game: 'crypt', details });

test('a log from the first release opens, however an editor saved it', () => {
  const { runs, problems } = runLog.read(`\uFEFF${fixtureText.replaceAll('\n', '\r\n')}`);
  expect(problems).toEqual([]);
  expect(runs[0]).toEqual({
    at: 1793487600000,
    seed: 7,
    outcome: 'lost',
    cause: 'a grue',
    place: 'cellar',
    duration: 212,
    details: { ghosts: 3, path: [4, 5, 6] },
  });
  expect(runLog.read(null)).toEqual({ runs: [], problems: [] });
});

test('only the newest ten are kept', () => {
  let text = '';
  for (let seed = 1; seed <= 12; seed++) text = runLog.add(text, { seed });
  expect(runLog.read(text).runs.map((run) => run.seed)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test('details migrate, and an older release keeps records that it cannot read', () => {
  const next = defineRunLog({
    game: 'crypt',
    version: 2,
    details: { souls: 0 },
    migrations: { 1: (old) => ({ souls: old.ghosts }) },
  });
  const mixed = runLog.add(next.add(fixtureText, { details: { souls: 9 } }), { details: { ghosts: 1 } });
  expect(runLog.read(mixed).problems).toEqual(['Run 3 was skipped: its version, 2, is from a newer release']);
  expect(next.read(mixed).runs.map((run) => run.details.souls)).toEqual([3, 100, 9, 1]);
});

test('add preserves damaged text, and rejects a foreign or newer log', () => {
  const truncatedText = fixtureText.slice(0, 90);
  expect(runLog.read(truncatedText).problems[0]).toMatch('damaged');
  expect(JSON.parse(runLog.add(runLog.add(truncatedText, {}), {})).damaged).toBe(truncatedText);
  expect(() => runLog.add(fixtureText.replace('crypt', 'maze'), {})).toThrow('belongs to "maze"');
  expect(() => runLog.add('{"runLog":2,"game":"crypt"}', {})).toThrow('newer release');
  expect(() => runLog.add(fixtureText, { details: { ghosts: -1 } })).toThrow('details.ghosts');
});

test('huge and deep logs are refused', () => {
  expect(runLog.read(' '.repeat(4_000_001)).problems[0]).toMatch('limit');
  expect(runLog.read(`{"runLog":1,"game":"crypt","runs":${'['.repeat(1e5)}${']'.repeat(1e5)}}`).problems[0]).toMatch(
    'nested',
  );
});

test('chooseEchoes respects its probability, minimum and maximum', () => {
  const random = createRandom(1, 'echoes');
  const sampleEchoes = (log: number[], options?: EchoOptions): number[][] =>
    Array.from({ length: 4000 }, () => chooseEchoes(random, log, options));
  expect(sampleEchoes([1], { min: 0 }).flat().length / 4000).toBeCloseTo(0.8, 1);
  expect(new Set(sampleEchoes([1, 2, 3, 4, 5]).map((chosen) => chosen.length))).toEqual(new Set([1, 2, 3]));
  expect(chooseEchoes(random, [1, 2, 3], { chance: 0 })).toEqual([2]);
  expect(chooseEchoes(random, [])).toEqual([]);
});

test('the log and the time are recorded with the run', async () => {
  const Options = defineResource('options', runLog.options);
  const game = defineGame({
    name: 'crypt',
    options: Options,
    plugins: [runLog.plugin],
    start(world) {
      for (const run of chooseEchoes(world.random('echoes'), world.peek(Options).log, { chance: 1 }))
        world.spawn(Echo({ run }));
    },
    view: (world) => world.query(Echo).map((echo) => world.peek(Options).log[world.peek(echo, Echo).run]!.place),
  });
  const run = await game.start({ options: { now: 5, log: runLog.read(fixtureText).runs } });
  expect((await game.replay(run.recording())).view()).toEqual(['barrow', 'cellar']);
  expect((await game.load(run.save())).hash()).toBe(run.hash());
});

test('a stored log appends to the current document, and reports a failed write', () => {
  let text = '';
  const storage = { get: () => text, set: (newText) => (text = newText) };
  const messages = [];
  const [first, second] = [
    openRunLog(runLog, storage),
    openRunLog(runLog, storage, (message) => messages.push(message)),
  ];
  first.add();
  expect(text).toBe('');
  first.add({ seed: 1 }, { seed: 2 });
  second.add({ seed: 3 });
  expect(first.read().runs.map(({ seed }) => seed)).toEqual([1, 2, 3]);

  text = '{"runLog":2,"game":"crypt"}';
  expect(() => first.add({})).toThrow('newer release');
  second.add({});
  expect([text, messages]).toEqual(['{"runLog":2,"game":"crypt"}', [expect.stringMatching(/not logged.*newer/)]]);
});
