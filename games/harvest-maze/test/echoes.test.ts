import {
  CELL,
  describeRecord,
  finalizeRecord,
  type HarvestRun,
  MINUTE,
  type RunRecord,
  recordOf,
  runLog,
  SECOND,
  status,
} from '@gloam/harvest-maze';
import { playtest } from '@gloam/harvest-maze/playtest';
import { playSeed } from '@gloam/playtest';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  figures,
  gather,
  getCellCentre,
  getDistance,
  linesOf,
  ofType,
  playTo,
  resetSanity,
  start,
  startUnchecked,
  teleportPlayer,
  use,
} from './helpers.ts';

const HALLOWEEN = Date.UTC(2026, 9, 31, 23, 10);

const ownEffigies = (run: HarvestRun): ReturnType<typeof figures> =>
  figures(run, 'effigy').filter(({ label }) => !label.includes('1987'));

describe('the experiment log', () => {
  it('records the time, duration, cause, Weird Things, sanity and place', async () => {
    const run = await startUnchecked(1, { now: HALLOWEEN, utcOffset: -300 });
    run.step(2 * MINUTE + 5 * SECOND);
    gather(run, 5);
    playTo(run, 'gate');
    expect(describeRecord(recordOf(run.world))).toEqual({
      subject: 'Subject 4117',
      when: '2026-10-31 18:12',
      duration: '2 min 5 s',
      outcome: 'harvested',
      cause: 'walked out, and was cut for seed',
      findings: '5',
      sanity: '100',
      place: expect.stringMatching(/^at the Exit Gate \(\d+, \d+\)$/),
    });
    expect(run.view().ending!.callback).toBe('Subject logged: 2026-10-31 18:12. Outcome: harvested.');
  });

  it('gives each ending of one save its own date, subject number and effigy position', async () => {
    const run = await start(1, { size: 50, now: HALLOWEEN });
    const log: RunRecord[] = [];
    for (const day of [1, 2, 3]) log.push(finalizeRecord(recordOf(run.world), log, Date.UTC(2026, 10, day), 60));
    expect(log.map(describeRecord).map(({ subject, when, outcome }) => `${subject} ${when} ${outcome}`)).toEqual([
      'Subject 4117 2026-11-01 01:00 abandoned',
      'Subject 4118 2026-11-02 01:00 abandoned',
      'Subject 4119 2026-11-03 01:00 abandoned',
    ]);
    const effigies = ownEffigies(await start(3, { size: 50, log }));
    expect(effigies.length).toBeGreaterThan(1);
    expect(new Set(effigies.map(({ x, z }) => `${x},${z}`)).size).toBe(effigies.length);
  });

  it('keeps ten runs, numbers each subject, and lays papers that none of them read', async () => {
    let text = '';
    const papers = new Set<string>();
    for (let seed = 1; seed <= 12; seed++) {
      const run = await startUnchecked(seed, { size: 50, log: runLog.read(text).runs });
      if (seed <= 2) for (const note of figures(run, 'note')) use(run, note);
      for (const paper of recordOf(run.world).details.papers) papers.add(paper);
      text = runLog.add(text, recordOf(run.world));
    }
    expect(runLog.read(text).runs.map(({ details }) => details.subject)).toEqual(
      Array.from({ length: 10 }, (_, index) => 4119 + index),
    );
    expect(papers.size).toBeGreaterThanOrEqual(25);
  });
});

describe('a second run', () => {
  let first: RunRecord;
  let second: HarvestRun;

  beforeAll(async () => {
    const { run } = await playSeed(playtest, 'reckless', 1, { verify: false });
    const log = runLog.read(runLog.add('', { ...recordOf(run!.world), at: HALLOWEEN })).runs;
    first = log[0]!;
    second = await startUnchecked(2, { log, threats: false });
  });

  it('has the first one’s effigy where it ended, with the date and time', () => {
    const run = second.fork();
    const [effigy] = ownEffigies(run);
    expect([Math.floor(effigy!.x / CELL), Math.floor(effigy!.z / CELL)]).toEqual([
      first.details.column,
      first.details.row,
    ]);
    expect(effigy!.label).toBe(`Subject 4117\n2026-10-31 23:10\n${first.outcome}`);
    teleportPlayer(run, effigy!);
    expect(linesOf(run.step(SECOND), 'effigy')[0]).toContain(first.place);
  });

  it('has its note, just past the entrance, telling what it did', () => {
    const run = second.fork();
    const [note] = figures(run, 'note', 'echo');
    expect(getDistance(note!, status(run.world).player)).toBeLessThan(18);
    const { text } = ofType(use(run, note!), 'read')[0]!;
    expect(text).toContain(describeRecord(first).duration);
    expect(text).toMatch(
      first.details.choices.includes('rob') ? 'left the scarecrow hanging' : 'cut the scarecrow down',
    );
  });

  it('has what it dropped', () => {
    const run = second.fork();
    expect(linesOf(use(run, figures(run, 'relic')[0]!), 'narrator')[0]).toContain('Subject 4117');
  });

  it('has its ghost, which retraces its path to where it ended', async () => {
    const run = second.fork();
    const walked = new Set<string>();
    let { x, z } = getCellCentre(status((await start(1)).world).player);
    for (const step of first.details.trail) {
      x += CELL * (Number(step === 'e') - Number(step === 'w'));
      z += CELL * (Number(step === 's') - Number(step === 'n'));
      walked.add(`${x},${z}`);
    }
    expect([Math.floor(x / CELL), Math.floor(z / CELL)]).toEqual([first.details.column, first.details.row]);
    const haunted = new Set<string>();
    for (
      let [ghost] = figures(run, 'ghost', 'echo');
      ghost && run.tick < 5 * MINUTE;
      [ghost] = figures(run, 'ghost', 'echo')
    ) {
      const place = getCellCentre(ghost);
      haunted.add(`${place.x},${place.z}`);
      teleportPlayer(run, place);
      run.step(SECOND / 2);
    }
    expect(haunted.size).toBeGreaterThan(12);
    expect([...haunted].filter((place) => !walked.has(place))).toEqual([]);
    expect(figures(run, 'ghost', 'echo')).toEqual([]);
  });

  it('announces and whispers how it ended', () => {
    const run = second.fork();
    resetSanity(run);
    const events = run.step(4 * MINUTE);
    expect(linesOf(events, 'amundsen')[0]).toContain(`Subject logged: 2026-10-31 23:10. Outcome: ${first.outcome}.`);
    expect(linesOf(events, 'whisper')[0]).toContain(first.place);
  });

  it('repeats a stored record’s words as they are', async () => {
    const run = await startUnchecked(1, { log: [{ ...first, outcome: '{lost}', place: '{$&}' }], threats: false });
    const events = run.step(4 * MINUTE);
    expect(linesOf(events, 'amundsen')[0]).toContain('Outcome: {lost}.');
    expect(linesOf(events, 'whisper')[0]).toContain('{$&}');
  });

  it('copes with a record from a larger field, or of a cause that it does not know', async () => {
    const odd = {
      ...first,
      cause: 'constructor',
      details: { ...first.details, column: 900, trail: 'w'.repeat(3000), weirdThings: ['?'] },
    };
    const run = await startUnchecked(1, { log: [odd], threats: false });
    use(run, figures(run, 'note', 'echo')[0]!);
    run.step(2 * MINUTE);
    expect(ownEffigies(run).map(({ x }) => Math.floor(x / CELL))).toEqual([99]);
  });
});
