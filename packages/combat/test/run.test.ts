import * as c from '@gloam/combat';
import { createRandom, defineEvent, defineGame, modify, on } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const Pinged = defineEvent('pinged');
const cards = c.defineCards({
  strike: { name: 'Strike', effects: [c.damage(4)], upgrades: [{ cost: 0 }] },
  ward: { name: 'Ward', target: 'self', effects: [c.shell(4)] },
});
const modifiers = { sticky: { name: 'Sticky', text: 'Retain.', apply: () => ({ retain: true }) } };
const deck = c.defineCardDeck({ combat: c.defineCombat({ tactics: {} }), cards, modifiers });
const relics = c.defineRelics({
  battery: { name: 'Battery', text: '', rules: [modify(c.Energy, (_world, energy) => energy + 1)] },
  bell: { name: 'Bell', text: '', rules: [on(Pinged, (_world, { isAudible }) => isAudible)] },
  crown: { name: 'Crown', text: '', weight: 0, onGain: (world) => shop.addCoins(world, 7) },
});
const shop = c.defineShop({
  wares: {
    card: c.createCardWare(cards, { price: 10, kinds: ['ward'] }),
    relic: c.createRelicWare(relics, { price: 30 }),
    upgrade: c.createUpgradeWare(cards, { price: 5 }),
    sticky: c.createModifierWare(deck, 'sticky', { price: 1 }),
  },
});
const map = c.defineRunMap({
  rows: 4,
  last: 'exit',
  kinds: {
    market: { name: 'Market', weight: (row) => Number(row === 1), enter: (world) => shop.open(world) },
    road: { name: 'Road', weight: (row) => Number(row !== 1), enter: (world) => map.open(world) },
    exit: { name: 'Exit', enter: (world) => world.end('won') },
  },
});
const game = defineGame({
  name: 'run',
  plugins: [deck.plugin, relics.plugin, shop.plugin, map.plugin],
  rules: [on(c.ShopClosed, map.open)],
  start(world) {
    cards.gain(world, 'strike');
    shop.addCoins(world, 25);
    map.open(world);
  },
  view: (world) => ({ map: map.getView(world), shop: shop.getView(world) }),
});

const buyWare = (run, id) =>
  run.send({ type: 'buy', item: run.view().shop.items.find(({ ware }) => ware === id).item });

test('the rules of a relic apply only while it is owned', async () => {
  const run = await game.start();
  const observe = () => [
    run.world.modified(c.Energy, 3, { round: 1 }),
    ...[true, false].map(
      (isAudible) => run.edit((world) => world.emit(Pinged, { isAudible })).filter(c.RelicUsed.is).length,
    ),
  ];
  expect(observe()).toEqual([3, 0, 0]);
  run.edit((world) => ['battery', 'bell'].map((id) => relics.gain(world, id)));
  expect(observe()).toEqual([4, 1, 0]);
  run.edit((world) => relics.lose(world, 'battery'));
  expect(observe()).toEqual([3, 1, 0]);
});

test('a roll excludes owned relics and those of weight 0, and onGain runs once', async () => {
  const run = await game.start();
  run.edit((world) => {
    expect(relics.roll(world, 5).sort()).toEqual(['battery', 'bell']);
    for (const id of ['bell', 'crown', 'crown']) relics.gain(world, id);
    expect([relics.roll(world, 5), relics.list(world), shop.getCoins(world)]).toEqual([
      ['battery'],
      ['bell', 'crown'],
      32,
    ]);
  });
  expect(() => run.edit((world) => relics.gain(world, 'toString'))).toThrow(/no relic "toString"/);
});

test('a shop charges its prices, sells each item once, and blocks the map until it closes', async () => {
  const run = await game.start();
  while (!run.view().shop.open) run.send(run.commands()[0]);
  expect(new Set(run.commands().map(({ type }) => type))).toEqual(new Set(['buy', 'leave-shop']));
  for (const ware of ['card', 'upgrade', 'sticky']) buyWare(run, ware);
  const owned = run.world.peek(c.Collection).cards.map((card) => deck.getCardView(run.world, card));
  expect(owned).toMatchObject([{ name: 'Strike+', cost: 0, text: 'Deal 4 damage. Retain.' }, { name: 'Ward' }]);
  expect(run.refusal({ type: 'buy', item: 0 })).toBe('That is not on offer.');
  expect(() => buyWare(run, 'relic')).toThrow('That costs 30 coins, and you have 9.');
  expect((await game.load(run.save())).view()).toEqual(run.view());
  run.send({ type: 'leave-shop' });
  while (!run.outcome) run.send(run.commands()[0]);
  expect(run.view().map.row).toBe(3);
});

test('a free shop with a limit of 1 is a reward screen, and drops items whose card is gone', async () => {
  const run = await game.start();
  run.edit((world) => {
    shop.open(world, { priceScale: 0, limit: 1 });
    cards.lose(world, world.single(c.Card));
  });
  expect(run.view().shop.items.map(({ ware }) => ware)).toEqual(['card', 'relic', 'relic']);
  expect(buyWare(run, 'relic').at(-1)).toEqual({ type: 'shop-closed' });
  expect(run.view().shop).toEqual({ open: false, coins: 25, items: [] });
});

test('in any map every node is reachable, leads to the last node, and has no crossing edge', async () => {
  const layout = fc.record({
    rows: fc.integer({ min: 2, max: 12 }),
    lanes: fc.integer({ min: 1, max: 7 }),
    routes: fc.integer({ min: 1, max: 8 }),
  });
  const property = fc.property(layout, fc.nat(), (options, seed) => {
    const nodes = c.generateMapGraph(createRandom(seed), options);
    expect(c.getNodeStates(nodes, [])).not.toContain('missed');
    expect(nodes.filter(({ next }) => next.length === 0)).toEqual([nodes.at(-1)]);
    const edges = nodes.flatMap((from) => from.next.map((index) => [from, nodes[index]]));
    expect(edges.every(([from, to]) => to.row === from.row + 1)).toBe(true);
    const isCrossing = ([a, b]) => edges.some(([d, e]) => a.row === d.row && a.lane < d.lane && b.lane > e.lane);
    expect(edges.filter(isCrossing)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  expect(() => c.generateMapGraph(createRandom(1), { rows: 1 })).toThrow(/rows to be an integer of at least 2/);
});
