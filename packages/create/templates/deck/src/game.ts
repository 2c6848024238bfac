import * as c from '@gloam/combat';
import { defineGame, on, type World } from '@gloam/core';
import { cards, FOES, MODIFIERS, relics, STARTING_DECK, TACTICS } from './content.ts';

const combat = c.defineCombat({ tactics: TACTICS });
export const deck = c.defineCardDeck({ combat, cards, modifiers: MODIFIERS, handSize: 5, energy: 3 });
const shop = c.defineShop({
  wares: {
    card: c.createCardWare(cards, { price: 15 }),
    relic: c.createRelicWare(relics, { price: 40, count: 1 }),
    rune: c.createModifierWare(deck, 'rune', { price: 25, count: 1 }),
    upgrade: c.createUpgradeWare(cards, { price: 20 }),
  },
});

function startFight(world: World, ...kinds: (keyof typeof FOES)[]): void {
  for (const foe of world.query(c.Intent)) world.despawn(foe);
  const heroes = world.query(c.Fighter);
  const foes = kinds.map((id) => world.spawn(c.Fighter({ ...FOES[id], maxHp: FOES[id].hp }), c.Intent({ tactic: id })));
  combat.begin(world, { heroes, foes });
}

// Each kind's art is assets/KEY.svg.
const kinds = {
  skeleton: { name: 'Fight', weight: 2, enter: (world) => startFight(world, 'skeleton', 'bat') },
  shop: { name: 'Shop', enter: (world) => shop.open(world, { wares: ['card', 'relic', 'rune'] }) },
  shrine: { name: 'Shrine', enter: (world) => shop.open(world, { wares: ['upgrade'], priceScale: 0, limit: 1 }) },
  reaper: { name: 'The Reaper', enter: (world) => startFight(world, 'reaper') },
} satisfies Record<string, c.MapNodeKind>;
const map = c.defineRunMap({ rows: 5, lanes: 3, kinds, last: 'reaper' });

const endFight = on(c.FightEnded, (world, { won }) => {
  if (!won || map.getCurrentNode(world)?.kind === 'reaper') return world.end(won ? 'won' : 'lost');
  shop.addCoins(world, 40);
  shop.open(world, { wares: ['card'], priceScale: 0, limit: 1 });
});

export const game = defineGame({
  name: 'my-game',
  plugins: [deck.plugin, relics.plugin, shop.plugin, map.plugin],
  rules: [endFight, on(c.ShopClosed, map.open)],
  start(world) {
    world.spawn(c.Fighter({ name: 'You', hp: 50, maxHp: 50 }));
    for (const kind of STARTING_DECK) cards.gain(world, kind);
    startFight(world, 'bat', 'bat');
  },
  view: (world) => ({
    map: map.getView(world),
    shop: shop.getView(world),
    relics: relics.list(world).map(relics.describe),
    energy: world.peek(c.Piles).energy,
    hand: world.peek(c.Piles).hand.map((card) => deck.getCardView(world, card)),
    fighters: combat.getFighterViews(world),
  }),
});
