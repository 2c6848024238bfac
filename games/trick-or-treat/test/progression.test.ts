import { ALMANAC, BEDTIMES, game, listDiscoveries, type NightRun, runLog, runRecord } from '@gloam/trick-or-treat';
import { describe, expect, test } from 'vitest';
import { shop } from '../src/rules/swap-meet.ts';
import {
  answer,
  endTurn,
  getFight,
  getHeroHealth,
  getStatuses,
  playUntil,
  type Setup,
  startAtMap,
  startInFight,
  visitHouse,
  winFight,
} from './helpers.ts';

const SWAP_MEET = { kind: 'swap', behind: 'swap' } as const;
const BASKET = { kind: 'boss', behind: 'basket' } as const;

describe('the swap meet', () => {
  async function startAtSwapMeet(wrappers: number, setup: Setup = {}): Promise<NightRun> {
    const run = await startAtMap(setup);
    run.edit((world) => shop.addCoins(world, wrappers));
    visitHouse(run, SWAP_MEET);
    return run;
  }

  function buyWare(run: NightRun, ware: string) {
    const item = run.view().shop!.find((each) => each.ware === ware && !each.refusal)!;
    run.send({ type: 'buy', item: item.item });
    return item;
  }

  test('a fight pays wrappers', async () => {
    const run = await startInFight(['dog']);
    winFight(run);
    expect(run.view().wrappers).toBe(12);
  });

  test('it sells candy, toppings, relics and a removal at their prices, then returns to the map', async () => {
    const run = await startAtSwapMeet(200);
    const [candy, relic, topping] = ['candy', 'relic', 'topping'].map((ware) => buyWare(run, ware));
    expect(run.commands().map(({ type }) => type)).not.toContain('leave-shop');
    expect(run.refusal({ type: 'skip' })).toMatch(/A deal is a deal/);
    const { becomes } = run.view().pick!.options[0]!;
    const loaded = await game.load(run.save());
    loaded.send({ type: 'pick', option: 0 });
    const view = loaded.view();
    expect(view.basket.map(({ name }) => name)).toEqual(expect.arrayContaining([candy!.name, becomes!.name]));
    expect(view).toMatchObject({
      phase: 'shop',
      relics: [{ id: relic!.id }],
      wrappers: 200 - candy!.price - relic!.price - topping!.price,
    });
    buyWare(loaded, 'removal');
    loaded.send({ type: 'pick', option: 0 });
    loaded.send({ type: 'leave-shop' });
    expect([loaded.view().phase, loaded.view().basket.length]).toEqual(['map', view.basket.length - 1]);
  });

  test('it refuses what the player cannot pay for or use', async () => {
    expect((await startAtSwapMeet(0)).commands()).toEqual([{ type: 'leave-shop' }]);
    const refusals = (await startAtSwapMeet(200, { basket: ['rock'] })).view().shop!.map(({ refusal }) => refusal);
    expect(refusals).toEqual(
      expect.arrayContaining(['You have nothing to put it on.', 'Your basket is too empty already.']),
    );
  });
});

describe('Later Bedtimes', () => {
  /** Returns one measurement for each of the ten rules, in level order. */
  async function measureRules(bedtime: number): Promise<unknown[]> {
    const visit = async (house, setup: Setup = {}, ...labels: string[]): Promise<NightRun> => {
      const run = await startAtMap({ ...setup, options: { bedtime } });
      visitHouse(run, house);
      for (const label of labels) answer(run, label);
      return run;
    };
    const elite = await visit({ kind: 'rich', behind: 'trick' });
    const trick = await visit({ kind: 'normal', behind: 'trick' });
    const adult = await visit(BASKET, {}, 'Take', 'Take', 'Stand');
    const { enemies, sugarRush } = getFight(trick);
    return [
      getFight(elite).enemies[0]!.maxHp,
      getFight(adult).enemies[0]!.maxHp,
      (await visit(SWAP_MEET)).view().shop![0]!.price,
      (await game.start({ options: { bedtime } })).view().characters[0]!.maxHp,
      getHeroHealth(await visit({ kind: 'friend', behind: 'friend', friend: 'bee' }, { hp: 1 }, 'Rest')),
      getStatuses(adult, 0).strength,
      enemies[0]!.maxHp,
      getHeroHealth(await visit(BASKET, { hp: 1 }, 'Walk on', 'Continue')),
      sugarRush.text,
      getStatuses(trick, 0).strength,
    ];
  }

  test('each of the ten levels changes its own rule, and keeps those before it', async () => {
    const levels = await Promise.all(BEDTIMES.map((_, level) => measureRules(level)));
    expect(levels).toHaveLength(11);
    for (let level = 1; level <= 10; level++) {
      expect(levels[level]![level - 1]).not.toEqual(levels[level - 1]![level - 1]);
      expect(levels[10]![level - 1]).not.toEqual(levels[0]![level - 1]);
    }
  });

  test('a level out of range is refused, and the level is kept in the run log', async () => {
    await expect(game.start({ options: { bedtime: 11 } })).rejects.toThrow(/bedtime/);
    const run = await startInFight(['dog'], { hp: 1, options: { bedtime: 4 } });
    endTurn(run);
    expect(runLog.read(runLog.add(null, runRecord(run))).runs[0]!.details.bedtime).toBe(4);
  });
});

test('everything that a night discovers has an entry in the almanac', async () => {
  const entries = Object.entries(ALMANAC).flatMap(([category, items]) => items.map(({ id }) => `${category}:${id}`));
  const run = await game.start({ seed: 2 });
  const found = new Set<string>();
  playUntil(run, 'bold', (view) => listDiscoveries(view).some((id) => !found.add(id)));
  for (const id of listDiscoveries(run.view())) found.add(id);
  expect(entries).toEqual(expect.arrayContaining([...found]));
  expect([...new Set([...found].map((id) => id.split(':')[0]))]).toEqual(
    expect.arrayContaining(['candy', 'topping', 'foe', 'ending']),
  );
});
