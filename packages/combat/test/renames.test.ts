import * as c from '@gloam/combat';
import { defineGame } from '@gloam/core';
import { expect, test } from 'vitest';

const ORIGINAL_IDS = {
  card: 'jab',
  tactic: 'imp',
  status: 'hex',
  'card-modifier': 'keen',
  relic: 'bell',
  'map-node': 'road',
  ware: 'stall',
};

/** Defines a game that stores one id of each category, in every field that can hold it. */
function defineVersion(ids, renamed = {}) {
  const cards = c.defineCards({ [ids.card]: { name: 'Jab', effects: [c.damage(1)] } });
  const status = c.defineStatus({ id: ids.status, name: 'Hex', lasts: 'fight', describe: String });
  const combat = c.defineCombat({
    statuses: [status],
    tactics: { [ids.tactic]: [{ id: 'attack', move: cards.move(ids.card) }] },
  });
  const deck = c.defineCardDeck({ combat, cards, modifiers: { [ids['card-modifier']]: { name: 'Keen', text: '' } } });
  const relics = c.defineRelics({ [ids.relic]: { name: 'Bell', text: '' } });
  const shop = c.defineShop({
    wares: { [ids.ware]: c.createCardWare(cards, { price: 1 }), relic: c.createRelicWare(relics, { price: 1 }) },
  });
  const kind = { name: 'Road', enter() {} };
  const map = c.defineRunMap({ rows: 2, last: 'exit', kinds: { [ids['map-node']]: kind, exit: kind } });
  return defineGame({
    name: 'renames',
    plugins: [deck.plugin, relics.plugin, shop.plugin, map.plugin],
    renamed,
    start(world) {
      deck.addModifier(world, cards.gain(world, ids.card), ids['card-modifier']);
      shop.open(world);
      relics.gain(world, ids.relic);
      const hero = world.spawn(c.Fighter);
      combat.begin(world, { heroes: [hero], foes: [world.spawn(c.Fighter, c.Intent({ tactic: ids.tactic }))] });
      c.giveStatus(world, hero, status, 1);
    },
    view: () => null,
  });
}

test.each(Object.entries(ORIGINAL_IDS))(
  'a save with a missing %s id is refused by name, or follows a rename',
  async (category, id) => {
    const save = (await defineVersion(ORIGINAL_IDS).start()).save();
    const ids = { ...ORIGINAL_IDS, [category]: 'renamed' };
    await expect(defineVersion(ids).load(save)).rejects.toMatchObject({
      code: 'needs-migration',
      message: expect.stringContaining(`"${id}`),
    });
    const game = defineVersion(ids, { [category]: { [id]: 'renamed' } });
    expect((await game.load(save)).hash()).toBe((await game.start()).hash());
  },
);
