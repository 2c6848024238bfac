import { type CandyId, candyFace, preview } from '@gloam/trick-or-treat';
import { describe, expect, test } from 'vitest';
import { endTurn, getFight, getFoeHealth, getHeroHealth, getStatuses, play, startInFight } from './helpers.ts';

// From the design: sizes multiply by 1, 2, 3 and 3, and land 1, 1, 2 and 3 times.
const SIZES = [
  { size: 'fun', m: 1, landings: 1 },
  { size: 'regular', m: 2, landings: 1 },
  { size: 'king', m: 3, landings: 2 },
  { size: 'party', m: 3, landings: 3 },
] as const;
const UNHEALTHY = Object.entries({ reeses: 5, twix: 4, 'hershey-bar': 4, kitkat: 3, crunch: 2 }) as [CandyId, number][];
const HEALTHY = Object.entries({ lifesavers: 5, werthers: 4, apple: 4, heath: 3, 'fruit-gummies': 2 }) as [
  CandyId,
  number,
][];

const many = (kind: string, count: number): string[] => Array(count).fill(kind);

describe.each(SIZES)('$size size', ({ size, m, landings }) => {
  test.each(UNHEALTHY)('%s hurts by %i times the multiplier', async (kind, base) => {
    const crowd = await startInFight(many('teen', 4), { basket: [`${kind}:${size}`] });
    play(crowd, kind, 1);
    expect(getFoeHealth(crowd)[1]).toBe(100 - base * m);
    expect(getFoeHealth(crowd).filter((hp) => hp < 100)).toEqual(Array(landings).fill(100 - base * m));
    const alone = await startInFight(['teen'], { basket: [`${kind}:${size}`] });
    play(alone, kind);
    expect([getHeroHealth(alone), ...getFoeHealth(alone)]).toEqual([100, 100 - base * m * landings]);
    expect(candyFace(kind, size).text).toContain(`Deal ${base * m} damage.`);
  });

  test.each(HEALTHY)('%s heals by %i times the multiplier, up to full', async (kind, base) => {
    for (const [hp, after] of [
      [10, 10 + base * m * landings],
      [99, 100],
    ]) {
      const run = await startInFight(['teen', 'teen'], { hp: hp!, basket: [`${kind}:${size}`] });
      play(run, kind, 'me');
      expect(getHeroHealth(run)).toBe(after);
    }
    expect(candyFace(kind, size).text).toContain(`Heal ${base * m} health.`);
  });

  test('rock does 5 times the multiplier, and dazes for one turn', async () => {
    const run = await startInFight(many('dog', 3), { basket: [`rock:${size}`] });
    play(run, 'rock');
    expect(getFoeHealth(run).filter((hp) => hp < 100)).toEqual(Array(landings).fill(100 - 5 * m));
    expect(endTurn(run).filter(({ type }) => type === 'turn-lost')).toHaveLength(landings);
    expect(endTurn(run).filter(({ type }) => type === 'turn-lost')).toHaveLength(0);
  });

  test('now-and-later does 4 times the multiplier now, and once more next turn', async () => {
    const run = await startInFight(['teen'], { basket: [`now-and-later:${size}`] });
    const hit = 4 * m * landings;
    const steps = [() => play(run, 'now-and-later'), () => endTurn(run), () => endTurn(run)];
    expect(steps.map((step) => step() && getFoeHealth(run)[0])).toEqual([100 - hit, 100 - 2 * hit, 100 - 2 * hit]);
  });

  test('swedish-fish does 3 times the multiplier to two enemies, or twice to one', async () => {
    for (const foes of [1, 2]) {
      const run = await startInFight(many('teen', foes), { basket: [`swedish-fish:${size}`] });
      play(run, 'swedish-fish');
      expect(getFoeHealth(run)).toEqual(Array(foes).fill(100 - (3 * m * landings * 2) / foes));
    }
  });

  test('gummy-bears take as many hits as the multiplier, until your next turn', async () => {
    const run = await startInFight(many('dog', 10), { basket: [`gummy-bears:${size}`] });
    play(run, 'gummy-bears', 'me');
    endTurn(run);
    expect(getHeroHealth(run)).toBe(100 - 3 * (10 - m * landings));
    const unused = await startInFight(['teen'], { basket: [`gummy-bears:${size}`] });
    play(unused, 'gummy-bears', 'me');
    endTurn(unused);
    expect(getStatuses(unused, 'me')).toEqual({});
  });

  test('nerds-rope ties up for as many turns as the multiplier, and an adult for one', async () => {
    for (const [foes, lost] of [
      [many('dog', 3), m * landings],
      [['dog'], m],
      [['lawn-man'], 1],
    ] as const) {
      const run = await startInFight([...foes], { basket: [`nerds-rope:${size}`] });
      play(run, 'nerds-rope');
      const events = [1, 2, 3, 4].flatMap(() => endTurn(run));
      expect(events.filter(({ type }) => type === 'turn-lost')).toHaveLength(lost);
    }
  });
});

test('any candy can be used on anyone', async () => {
  const run = await startInFight(['teen'], { character: 'wizard', basket: ['reeses', 'twix', 'crunch', 'heath'] });
  play(run, 'reeses');
  play(run, 'heath');
  play(run, 'twix', 'me');
  expect([getHeroHealth(run), ...getFoeHealth(run)]).toEqual([96, 98]);
});

test('a dazed player can still use candy on themselves', async () => {
  const run = await startInFight(['teen'], { basket: ['twix', 'apple'] });
  endTurn(run);
  endTurn(run);
  expect(() => play(run, 'twix')).toThrow(/only reach yourself/);
  play(run, 'apple', 'me');
  expect(getHeroHealth(run)).toBe(100 - 5 + 4);
});

test('a preview gives the odds of each extra hit, and leaves the run alone', async () => {
  const run = await startInFight(many('teen', 3), { character: 'wizard', basket: ['rock:king'] });
  const { hand, enemies } = getFight(run);
  const before = run.hash();
  const lines = preview(run, hand[0]!.id, enemies[0]!.id);
  expect(lines.map(({ text }) => text)).toEqual(['−15, Dazed', '50%: −15, Dazed', '50%: −15, Dazed']);
  expect(lines[1]).toMatchObject({ hp: { least: 85, most: 100 }, chance: 0.5, beaten: 0 });
  expect(preview(run, hand[0]!.id, 9999)).toEqual([]);
  expect(run.hash()).toBe(before);
});

describe('passives', () => {
  test('the Warrior’s Unhealthy candy gives Shell by its size', async () => {
    const run = await startInFight(['teen'], { basket: ['twix', 'crunch:party', 'rock'] });
    play(run, 'twix');
    play(run, 'crunch');
    expect(getStatuses(run, 'me')).toEqual({ shell: 4 });
  });

  test('the Wizard’s first Special candy each turn is free', async () => {
    const run = await startInFight(['teen'], { character: 'wizard', basket: ['rock', 'swedish-fish'] });
    const steps = [
      () => play(run, 'rock'),
      () => play(run, 'swedish-fish'),
      () => endTurn(run),
      () => play(run, 'rock'),
    ];
    expect(steps.map((step) => step() && getFight(run).energy)).toEqual([3, 2, 3, 3]);
  });

  test('the Witch’s rainbow is one and a half times the health really restored, to anyone', async () => {
    const run = await startInFight(['teen', 'teen'], {
      character: 'witch',
      hp: 95,
      basket: ['apple:king', 'heath', 'twix'],
    });
    expect(play(run, 'apple', 'me') && getFoeHealth(run)).toEqual([92, 100]);
    play(run, 'twix', 1);
    expect(play(run, 'heath', 1) && getFoeHealth(run)).toEqual([87, 99]);
  });
});
