import type { CurseId, NightRun, RelicId } from '@gloam/trick-or-treat';
import { expect, test } from 'vitest';
import {
  answer,
  endTurn,
  getBasket,
  getFight,
  getFoeHealth,
  getHeroHealth,
  getStatuses,
  type PieceSpec,
  play,
  type Setup,
  setHealth,
  startAtMap,
  startInFight,
  visitHouse,
  winFight,
} from './helpers.ts';

/** Plays a scenario with `perk` in its setup, and returns the values under test. */
type Observe = (perk: Setup) => Promise<unknown>;
type PerkCase = [observe: Observe, expectedWithout: unknown, expectedWith: unknown];

/** The player is a Wizard, whose passive adds no Shell and no damage. */
function observeFight(foes: string[], setup: Setup, act: (run: NightRun) => unknown): Observe {
  return async (perk) => act(await startInFight(foes, { character: 'wizard', ...setup, ...perk }));
}

function observeMap(setup: Setup, act: (run: NightRun) => unknown): Observe {
  return async (perk) => act(await startAtMap({ ...setup, ...perk }));
}

/** Returns "hand size/energy" for each of the first three turns. */
const observeDeals = observeFight(['teen'], { basket: Array(12).fill('twix') }, (run) => {
  const describeDeal = () => `${getFight(run).hand.length}/${getFight(run).energy}`;
  return [describeDeal(), endTurn(run) && describeDeal(), endTurn(run) && describeDeal()];
});
const BASE_DEALS = ['4/3', '4/3', '4/3'];

/** Plays `basket` in order on the first of two teens, and returns their health. */
function observePlays(...basket: PieceSpec[]): Observe {
  return observeFight(['teen', 'teen'], { basket }, (run) => {
    for (const piece of basket) play(run, piece.split(':')[0] as 'twix');
    return getFoeHealth(run);
  });
}

const RELIC_CASES: Record<RelicId, PerkCase> = {
  pillowcase: [observeDeals, BASE_DEALS, ['5/3', '4/3', '5/3']],
  'glow-stick': [observeDeals, BASE_DEALS, ['5/4', '4/3', '4/3']],
  'garden-gnome': [observeDeals, BASE_DEALS, ['4/3', '4/3', '6/4']],
  slingshot: [observePlays('twix', 'kitkat:regular'), [90, 100], [74, 100]],
  'toilet-paper': [observePlays('twix', 'nerds-rope', 'hershey-bar'), [92, 100], [88, 100]],
  'magnifying-glass': [observePlays('crunch', 'kitkat', 'twix'), [91, 100], [86, 100]],
  'candy-corn': [observePlays('twix', 'twix', 'twix'), [88, 100], [78, 90]],
  'tiny-gavel': [observePlays('twix', 'twix'), [92, 100], [88, 100]],
  'vampire-fangs': [
    observeFight(['teen', 'teen'], { hp: 50, basket: ['twix'] }, (run) => {
      setHealth(run, 0, 4);
      return play(run, 'twix') && getHeroHealth(run);
    }),
    50,
    59,
  ],
  'wax-lips': [
    observeFight(
      ['teen'],
      { hp: 98, basket: ['lifesavers'] },
      (run) => play(run, 'lifesavers', 'me') && getStatuses(run, 'me'),
    ),
    {},
    { shell: 2 },
  ],
  'rubber-spider': [
    observeFight(['dog', 'dog'], {}, (run) => [getStatuses(run, 0), getStatuses(run, 1)]),
    [{}, {}],
    [{ dazed: 1, puckered: 2 }, {}],
  ],
  lunchbox: [observeFight(Array(9).fill('dog'), {}, (run) => endTurn(run) && getHeroHealth(run)), 73, 97],
  'sorting-tray': [
    observeMap(
      { basket: ['twix', 'twix'] },
      (run) => run.send({ type: 'merge', kind: 'twix', size: 'fun' }) && getHeroHealth(run),
    ),
    100,
    102,
  ],
  'pet-rock': [
    observeFight(['teen'], { basket: ['twix', 'rock'] }, (run) => [
      getBasket(run),
      play(run, 'rock') && getStatuses(run, 'me'),
    ]),
    [['rock:fun', 'twix:fun'], {}],
    [['rock:fun', 'rock:fun', 'twix:fun'], { strength: 3 }],
  ],
  thermos: [
    observeFight(['teen'], { hp: 50, basket: ['apple', 'apple'] }, (run) => [
      ...[1, 2].map(() => play(run, 'apple', 'me') && getFight(run).energy),
      getHeroHealth(run),
    ]),
    [2, 1, 58],
    [3, 2, 62],
  ],
  'whoopee-cushion': [
    observeFight(['dog', 'teen'], {}, (run) => endTurn(run) && getFoeHealth(run)),
    [100, 100],
    [88, 100],
  ],
  'walkie-talkie': [
    observeMap({ hp: 10 }, (run) => {
      visitHouse(run, { kind: 'friend', behind: 'friend', friend: 'bee' });
      return answer(run, 'Choose some candy') && getHeroHealth(run);
    }),
    10,
    52,
  ],
  raisins: [
    observeFight(['teen'], {}, (run) => {
      winFight(run);
      return run.send({ type: 'skip' }) && run.view().player!.maxHp;
    }),
    100,
    104,
  ],
  'jump-rope': [
    observeFight(['teen'], { basket: ['twix'] }, (run) => endTurn(run) && getStatuses(run, 'me')),
    {},
    { strength: 4 },
  ],
  'teddy-bear': [
    observeFight(
      ['dog'],
      { hp: 2 },
      (run) => endTurn(run) && [getHeroHealth(run), run.view().relics, run.view().fight?.player.statuses],
    ),
    [0, [], undefined],
    [15, [], []],
  ],
  'crash-helmet': [
    observeFight(['teen'], { basket: ['twix:king'] }, (run) => [
      play(run, 'twix', 'me') && getHeroHealth(run),
      getBasket(run).length,
    ]),
    [76, 1],
    [92, 2],
  ],
  'friendship-bracelet': [
    observeFight(['teen'], { basket: ['apple'] }, (run) => play(run, 'apple') && getStatuses(run, 'me')),
    {},
    { shell: 8 },
  ],
  'chemistry-set': [
    observeFight(['dog'], {}, (run) => [1, 2].map(() => endTurn(run) && getFoeHealth(run)[0])),
    [100, 100],
    [95, 86],
  ],
  'pogo-stick': [
    observeFight(['teen'], { basket: ['rock', 'twix', 'twix', 'twix'] }, (run) =>
      (['rock', 'twix', 'twix'] as const).map((kind) => play(run, kind) && getStatuses(run, 'me').shell),
    ),
    [undefined, undefined, undefined],
    [undefined, undefined, 3],
  ],
  hubcap: [
    observeFight(
      ['teen'],
      { character: 'warrior', basket: ['twix'] },
      (run) => play(run, 'twix') && endTurn(run) && getFoeHealth(run),
    ),
    [96],
    [85],
  ],
  shaker: [observePlays('twix:fun:fizzy:sprinkled', 'crunch'), [94, 100], [82, 100]],
  'piggy-bank': [
    observeMap(
      {},
      (run) =>
        visitHouse(run, { kind: 'swap', behind: 'swap' }) && [
          run.view().shop!.find(({ ware }) => ware === 'topping')!.price,
          getHeroHealth(run),
        ],
    ),
    [20, 100],
    [10, 106],
  ],
  whistle: [observePlays('twix'), [96, 100], [93, 100]],
  'library-card': [
    observeFight(['dog'], {}, (run) => [1, 2, 3].map(() => endTurn(run) && getHeroHealth(run))),
    [97, 94, 91],
    [99, 98, 95],
  ],
  juicer: [observePlays('twix'), [96, 100], [94, 100]],
  'golden-tooth': [observeMap({}, getHeroHealth), 100, 110],
};

const CURSE_CASES: Record<CurseId, PerkCase> = {
  'holey-bag': [observeDeals, BASE_DEALS, ['3/3', '3/3', '3/3']],
  butterfingers: [observePlays('twix', 'twix'), [92, 100], [94, 100]],
  cavity: [
    observeFight(['teen'], { hp: 50, basket: ['apple'] }, (run) => play(run, 'apple', 'me') && getHeroHealth(run)),
    54,
    52,
  ],
  'itchy-costume': [
    observeFight(['dog'], {}, (run) => [getFight(run).enemies[0]!.intent!.amount, endTurn(run) && getHeroHealth(run)]),
    [3, 97],
    [4, 96],
  ],
  'tummy-ache': [
    (perk) => Promise.all([100, 3].map((hp) => observeFight(['teen'], { hp }, getHeroHealth)(perk))),
    [100, 3],
    [96, 1],
  ],
  'bad-reputation': [
    observeFight(['dog'], {}, (run) => {
      const statuses = getStatuses(run, 0);
      winFight(run);
      return [statuses, run.view().pick!.options.length];
    }),
    [{}, 3],
    [{ strength: 1 }, 2],
  ],
};

test.each(Object.entries(RELIC_CASES))('the relic %s has its described effect', async (id, [observe, ...expected]) => {
  expect([await observe({}), await observe({ relics: [id as RelicId] })]).toEqual(expected);
});

test.each(Object.entries(CURSE_CASES))('the curse %s has its described effect', async (id, [observe, ...expected]) => {
  expect([await observe({}), await observe({ curses: [id as CurseId] })]).toEqual(expected);
});

test('a curse expires after its number of fights', async () => {
  const run = await startAtMap({ curses: ['holey-bag'] });
  const descriptions = [1, 2].map(() => {
    visitHouse(run, { kind: 'normal', behind: 'trick' });
    winFight(run);
    run.send({ type: 'skip' });
    return run.view().curses.map(({ text }) => text);
  });
  expect(descriptions).toEqual([[expect.stringContaining('Lasts 1 more fight')], []]);
});
