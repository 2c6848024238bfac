import type { NightRun, ToppingId } from '@gloam/trick-or-treat';
import { expect, test } from 'vitest';
import {
  endTurn,
  getFight,
  getFoeHealth,
  getHeroHealth,
  getStatuses,
  play,
  startAtMap,
  startInFight,
} from './helpers.ts';

type ToppingCase = [
  piece: string,
  observe: (run: NightRun) => unknown,
  expectedWithout: unknown,
  expectedWith: unknown,
];

const countInHand = (run: NightRun, kind: string): number =>
  getFight(run).hand.filter((held) => held.kind === kind).length;

/** Each case starts against two dogs as a Wizard, with the piece under test and three Crunch. */
const CASES: Record<ToppingId, ToppingCase> = {
  sticky: [
    'twix:regular',
    (run) => [
      endTurn(run).find(({ type }) => type === 'candy-drawn').candies.length,
      play(run, 'twix') && getFoeHealth(run)[0],
    ],
    [4, 92],
    [3, 90],
  ],
  sour: ['twix:king', (run) => play(run, 'twix') && play(run, 'crunch') && getFoeHealth(run), [86, 88], [85, 88]],
  glowing: ['twix:fun', (run) => play(run, 'twix') && getStatuses(run, 'me'), {}, { strength: 1 }],
  fizzy: ['twix:fun', (run) => play(run, 'twix') && getFight(run).energy, 2, 3],
  // The draw pile is empty and the discards are not reshuffled for it; a separate test covers the draw itself.
  sprinkled: ['twix:fun', (run) => play(run, 'crunch') && play(run, 'twix') && getFight(run).hand.length, 2, 2],
  minty: [
    'twix:fun',
    (run) => play(run, 'crunch', 1) && play(run, 'crunch', 1) && play(run, 'twix') && getFoeHealth(run)[0],
    96,
    88,
  ],
  caramel: ['twix:party', (run) => play(run, 'twix') && getStatuses(run, 'me'), {}, { shell: 10 }],
  fried: [
    'twix:fun',
    (run) => [play(run, 'twix') && getFoeHealth(run)[0], endTurn(run) && countInHand(run, 'twix')],
    [96, 1],
    [92, 0],
  ],
  stale: ['twix:regular', (run) => play(run, 'twix') && endTurn(run) && endTurn(run) && getFoeHealth(run)[0], 92, 77],
  spicy: [
    'twix:regular',
    (run) => play(run, 'twix', 'me') && [getHeroHealth(run), getStatuses(run, 'me')],
    [92, {}],
    [92, { strength: 6 }],
  ],
  popping: ['twix:fun', (run) => play(run, 'twix', 'me') && getFoeHealth(run), [100, 100], [64, 64]],
  'sugar-free': ['apple:regular', (run) => play(run, 'apple') && getStatuses(run, 0), {}, { queasy: 10 }],
  malted: ['apple:fun', (run) => play(run, 'apple') && getFight(run).enemies[0]!.intent!.amount, 3, 1],
};

test.each(Object.entries(CASES))(
  'the topping %s has its described effect',
  async (id, [piece, observe, ...expected]) => {
    const observed = [];
    for (const spec of [piece, `${piece}:${id}`]) {
      observed.push(
        observe(
          await startInFight(['dog', 'dog'], { character: 'wizard', basket: [spec, 'crunch', 'crunch', 'crunch'] }),
        ),
      );
    }
    expect(observed).toEqual(expected);
  },
);

test('a Glow-in-the-Dark piece is always in the first hand, and a Sprinkled one draws one', async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const run = await startInFight(['teen'], {
      seed,
      basket: ['twix:fun:glowing:sprinkled', ...Array(20).fill('crunch')],
    });
    expect(play(run, 'twix') && countInHand(run, 'crunch')).toBe(4);
  }
});

test('a topping meant for one side does nothing on the other', async () => {
  const run = await startInFight(['teen'], {
    character: 'wizard',
    basket: ['twix:fun:spicy:popping', 'apple:fun:sugar-free:malted'],
  });
  play(run, 'twix');
  play(run, 'apple', 'me');
  expect([getFoeHealth(run), getStatuses(run, 'me')]).toEqual([[96], {}]);
});

test('a merge keeps the toppings of both pieces, as its offer shows', async () => {
  const run = await startAtMap({ basket: ['twix', 'twix:fun:sour', 'twix:fun:fizzy:sour'] });
  const { into } = run.view().merges[0]!;
  run.send({ type: 'merge', kind: 'twix', size: 'fun' });
  expect(into.name).toBe('Regular Size Twix (Fizzy, Sour, Sour)');
  expect(run.view().basket.map(({ name }) => name)).toEqual(['Fun Size Twix', into.name]);
});
