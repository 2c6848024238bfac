import { readFileSync } from 'node:fs';
import { dailyRun, game, type NightRecord, type NightRun, runLog, runRecord } from '@gloam/trick-or-treat';
import { expect, test } from 'vitest';
import { getFight, playUntil, startAtMap, visitHouse, winFight } from './helpers.ts';

const ORDINARY_TRICK = { kind: 'normal', behind: 'trick', row: 3 } as const;

/** The log after a witch with only Twix and Crunch has lost. */
async function lastYear(): Promise<NightRecord[]> {
  const run = await startAtMap({ character: 'witch', hp: 1, basket: ['twix:party', 'crunch'] });
  playUntil(run, 'random');
  const record = runRecord(run, 1234);
  expect(record).toMatchObject({
    at: 1234,
    outcome: 'lost',
    details: { character: 'witch', score: run.view().score.total },
  });
  record.details.basket = record.details.basket.slice(0, 2);
  return runLog.read(runLog.add(null, record)).runs;
}

function meetsRival(run: NightRun): boolean {
  if (run.view().house === null) {
    visitHouse(run, {});
    winFight(run);
    run.send({ type: 'skip' });
  }
  visitHouse(run, ORDINARY_TRICK);
  return getFight(run).enemies.some(({ rival }) => rival);
}

test('the last run comes back once, in its costume, throwing and then offering its candy', async () => {
  const run = await startAtMap({ options: { log: await lastYear() } });
  expect(meetsRival(run)).toBe(true);
  const [rival] = getFight(run).enemies;
  expect(rival!.look).toBe('witch');
  expect(['Fun Size Twix', 'Fun Size Crunch']).toContain(rival!.intent!.name);
  expect((await game.load(run.save())).view()).toEqual(run.view());
  winFight(run);
  expect(
    run
      .view()
      .pick!.options.map(({ kind }) => kind)
      .sort(),
  ).toEqual(['crunch', 'twix']);
  run.send({ type: 'skip' });
  expect(meetsRival(run)).toBe(false);
});

test('a first run has no rival, and one from another release falls back on a plain costume', async () => {
  expect(meetsRival(await startAtMap())).toBe(false);
  const log = await lastYear();
  Object.assign(log[0]!.details, { character: 'constructor', basket: [{ kind: 'kale', size: 'fun' }] });
  const run = await startAtMap({ options: { log } });
  expect(meetsRival(run) && getFight(run).enemies[0]!.look).toBe('warrior');
});

test('a daily run is the same all day for everyone, whatever their history', async () => {
  const [dawn, dusk, tomorrow] = ['10-31T00:00', '10-31T23:59', '11-01T00:00'].map((time) =>
    dailyRun(Date.parse(`2027-${time}Z`)),
  );
  expect(dawn!.options.daily).toBe('2027-10-31');
  expect(tomorrow!.seed).not.toBe(dawn!.seed);
  const runs = [
    await game.start({ ...dawn, checked: false }),
    await game.start({ ...dusk, checked: false, options: { ...dusk!.options, log: await lastYear() } }),
  ];
  const [mine, yours] = runs.map((run) => playUntil(run, 'bold'));
  expect(yours).toEqual(mine);
  expect(runRecord(runs[0]!).details.daily).toBe('2027-10-31');
});

test('a run log from the first release opens whole, at the first difficulty, and takes a new run', async () => {
  const text = readFileSync(new URL('fixtures/run-log-1.json', import.meta.url), 'utf8');
  const [{ version: _version, ...stored }] = JSON.parse(text).runs;
  const expected = { ...stored, details: { ...stored.details, bedtime: 0 } };
  expect(runLog.read(text)).toEqual({ runs: [expected], problems: [] });
  const run = await startAtMap({ options: { log: runLog.read(text).runs } });
  expect(runLog.read(runLog.add(text, runRecord(run))).runs).toEqual([expected, runRecord(run)]);
});
