import { createRandom, defineCommand, defineGame, defineResource, t } from '@gloam/core';
import { compareReports, definePlaytest, mergeReports, playSeed, reportToHtml, reportToText } from '@gloam/playtest';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const WIN_CHANCES = { '<sword>': 0.9, stick: 0.5, feather: 0.1 };
const Hero = defineResource('hero', { weapon: '', x: 0 });

/** The player picks a weapon, which sets the chance of winning, and then a hat, which has no effect. */
function createPlaytest(bonus = 0) {
  const game = defineGame({
    name: 'duel',
    resources: [Hero],
    commands: [
      defineCommand({
        type: 'arm',
        fields: { weapon: t.enum(Object.keys(WIN_CHANCES)) },
        refuse: (world) => (world.peek(Hero).weapon ? 'Already armed.' : undefined),
        run: (world, { weapon }) => Object.assign(world.get(Hero), { weapon, x: 1 }),
      }),
      defineCommand({
        type: 'wear',
        fields: { hat: t.enum(['cap', 'crown']) },
        refuse: (world) => (world.peek(Hero).weapon ? undefined : 'Not armed.'),
        run: (world) =>
          world.end(world.random('duel').float() < WIN_CHANCES[world.peek(Hero).weapon] + bonus ? 'won' : 'lost'),
      }),
    ],
    view: (world) => world.peek(Hero),
  });
  return definePlaytest({
    game,
    bots: { first: () => (run) => run.commands()[0] },
    position: (run) => ({ x: run.view().x, y: 0 }),
    measures: { x: (run) => run.view().x },
  });
}

async function createReport(playtest, scenarios, firstSeed = 1) {
  const reports = [];
  for (const scenario of scenarios) {
    for (let seed = firstSeed; seed < firstSeed + 200; seed++) {
      const { run: _, heatMap, ...result } = await playSeed(playtest, scenario, seed, { verify: false });
      reports.push({
        game: 'duel',
        rulesVersion: '1',
        runs: [result],
        findings: [],
        heatMaps: { [scenario]: heatMap },
      });
    }
  }
  return mergeReports(reports);
}

const listFlags = ({ choices }) => choices.flatMap(({ name, flag }) => (flag ? `${name} ${flag}` : []));

test('the best and worst options are flagged, and options without an effect are not', async () => {
  const report = await createReport(createPlaytest(), ['random', 'first']);
  expect(listFlags(report.scenarios[0])).toEqual(['<sword> dominant', 'feather never worth taking']);
  expect(listFlags(report.scenarios[1])).toEqual(expect.arrayContaining(['<sword> always taken', 'stick never taken']));
  const weapons = report.scenarios[0].choices.filter(({ kind }) => kind === 'arm');
  expect(weapons.map(({ offerCount }) => offerCount)).toEqual([200, 200, 200]);
  expect(weapons.reduce((sum, { takeCount }) => sum + takeCount, 0)).toBe(200);
  expect(report.heatMaps.random).toEqual({
    visits: { '0,0': 200, '1,0': 200 },
    deaths: { '1,0': 200 - report.scenarios[0].wins },
  });
  expect(reportToHtml(report)).toContain('&lt;sword&gt; <mark>dominant');
});

/**
 * Returns the choices of 5 scenarios of 300 synthetic runs, each of which is offered 20 relics once.
 * `describeRun` returns a run's chance of winning, and may edit its choices.
 */
function summariseSyntheticRuns(seed, describeRun) {
  const random = createRandom(seed);
  const runs = Array.from({ length: 1500 }, (_, index) => {
    const choices = Array.from({ length: 20 }, (_, relic) => ({
      kind: 'relic',
      name: `relic ${relic}`,
      offerCount: 1,
      takeCount: 0,
      wasFirstOfferTaken: random.chance(0.35),
      firstOfferTime: random.int(0, 200),
    }));
    const won = random.chance(describeRun(choices, random));
    return {
      scenario: `scenario ${index % 5}`,
      seed: index,
      outcome: won ? 'won' : 'lost',
      won,
      measures: {},
      choices,
    };
  });
  return mergeReports([{ game: 'duel', rulesVersion: '1', runs, findings: [] }]);
}

test('wins that are independent of every option raise no flag, although some are suspected', () => {
  const reports = [1, 2, 3, 4, 5].map((seed) => summariseSyntheticRuns(seed, () => 0.5));
  expect(reports.flatMap(({ scenarios }) => scenarios.flatMap(listFlags))).toEqual([]);
  expect(reports.map(reportToText).join()).toMatch(
    /Choices that may be noise:\n.*may be (dominant|never worth taking)/,
  );
});

test('a planted dominant option and a planted useless one are flagged among 20, at 300 seeds', () => {
  const { scenarios } = summariseSyntheticRuns(
    1,
    ([best, worst]) => 0.5 + 0.3 * best.wasFirstOfferTaken - 0.3 * worst.wasFirstOfferTaken,
  );
  expect(scenarios.map(listFlags)).toEqual(Array(5).fill(['relic 0 dominant', 'relic 1 never worth taking']));
});

test('an option is not flagged for being passed over late in a run, when a win is likelier', () => {
  const { scenarios } = summariseSyntheticRuns(1, ([option], random) => {
    const isLate = option.firstOfferTime > 100;
    option.wasFirstOfferTaken = random.chance(isLate ? 0.1 : 0.9);
    return isLate ? 0.8 : 0.3;
  });
  expect(scenarios.flatMap(listFlags)).toEqual([]);
  expect(scenarios[0].choices.at(-1)).toMatchObject({ name: 'relic 0', suspected: 'never worth taking' });
});

test('an option that is taken after another kind of command, once it is the only one left, counts as taken', async () => {
  const game = defineGame({
    name: 'gate',
    view: () => null,
    resources: [Hero],
    commands: [
      defineCommand({
        type: 'rest',
        refuse: (world) => (world.peek(Hero).x > 0 ? 'Already rested.' : undefined),
        run: (world) => void world.get(Hero).x++,
      }),
      defineCommand({ type: 'enter', fields: { door: t.enum(['gate']) }, run: (world) => world.end('won') }),
    ],
  });
  const playtest = definePlaytest({ game, bots: { first: () => (run) => run.commands()[0] } });
  expect((await playSeed(playtest, 'first', 1)).choices).toMatchObject([{ name: 'gate', offerCount: 1, takeCount: 1 }]);
});

test('an ablation shows which decision matters', async () => {
  const scenarios = ['first', 'first/arm=random', 'first/wear=last', 'first/dance=random'];
  expect(reportToText(await createReport(createPlaytest(), scenarios))).toMatch(
    /"arm" matters.*"wear" shows no effect.*made no "dance" decision/s,
  );
});

test('a comparison reports an edit, and does not report other seeds of the same rules', async () => {
  const baseline = await createReport(createPlaytest(), ['random']);
  const listChanges = (report) =>
    compareReports(baseline, report).changes.flatMap(({ metric, isSignificant }) => (isSignificant ? metric : []));
  expect(listChanges(await createReport(createPlaytest(0.1), ['random']))).toEqual(['win rate']);
  expect(listChanges(await createReport(createPlaytest(), ['random'], 1001))).toEqual([]);
});

test('no report differs significantly from itself, and swapping two reports negates the interval', async () => {
  const toReport = (wins) => ({ runs: wins.map((won, seed) => ({ scenario: 'a', seed, won, measures: {} })) });
  const reports = fc.array(fc.boolean(), { minLength: 1, maxLength: 40 }).map(toReport);
  await fc.assert(
    fc.property(reports, reports, (first, second) => {
      expect(compareReports(first, first).changes[0].isSignificant).toBe(false);
      const [forward, backward] = [compareReports(first, second), compareReports(second, first)].map(
        ({ changes }) => changes[0],
      );
      expect(forward.interval[0]).toBeCloseTo(-backward.interval[1]);
    }),
    { seed: 1 },
  );
});
