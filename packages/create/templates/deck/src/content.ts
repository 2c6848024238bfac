import * as c from '@gloam/combat';
import { on } from '@gloam/core';

/** An `attack` receives its amount after strength and every other damage modifier. */
const drain = c.defineEffect({
  intent: 'attack',
  describe: (amount) => `Drain ${amount} health.`,
  apply: (world, { user, target }, amount) => c.restore(world, user, c.hurt(world, target, amount, user)),
});
const addEmbers = c.createCardEffect(c.Card({ kind: 'ember' }), 'Ember');

/** A card costs 1 and targets a foe by default. Its text comes from its effects, and its art from assets/KEY.svg. */
export const cards = c.defineCards({
  ember: { name: 'Ember', effects: [c.damage(4)], upgrades: [{ effects: [c.damage(7)] }] },
  ward: { name: 'Ward', target: 'self', effects: [c.shell(5)], upgrades: [{ effects: [c.shell(8)], retain: true }] },
  leech: { name: 'Leech', retain: true, effects: [drain(3)], upgrades: [{ effects: [drain(5)] }] },
  hex: { name: 'Hex', cost: 0, exhaust: true, effects: [c.daze(), c.draw(1)] },
  storm: { name: 'Storm', cost: 2, target: 'all-foes', effects: [c.damage(4), c.damage(4)], upgrades: [{ cost: 1 }] },
  moon: { name: 'Moonfire', target: 'self', exhaust: true, effects: [c.strengthen(2), addEmbers(1)] },
});
export const STARTING_DECK = ['ember', 'ember', 'ember', 'ward', 'ward', 'ward', 'leech', 'storm'] as const;
export const MODIFIERS = { rune: { name: 'Rune', text: 'Costs 0.', apply: () => ({ cost: 0 }) } };

const drawOnDefeat = on(c.Defeated, (world) => c.drawCards(world, 2));
const healAfterFight = on(c.FightEnded, (world) => c.restore(world, world.peek(c.Fight).heroes[0]!, 6));
export const relics = c.defineRelics({
  bell: { name: 'Grave Bell', text: 'Draw 2 cards when a foe falls.', rules: [drawOnDefeat] },
  candle: { name: 'Corpse Candle', text: 'Heal 6 after each fight.', rules: [healAfterFight] },
});

const attack = (id: string, ...effects: c.Effect[]) => ({ id, move: { id, name: id, effects } });
const buff = (id: string, effect: c.Effect) => ({ id, move: { id, name: id, effects: [c.onSelf(effect)] } });

/** What each kind of foe may do, and when. Its art is assets/KEY.svg. */
export const TACTICS = {
  bat: [{ ...attack('Nip', c.damage(4)), weight: 2 }, attack('Sip', drain(3))],
  skeleton: [attack('Slash', c.damage(8)), { ...buff('Sharpen', c.strengthen(3)), cooldown: 2 }],
  reaper: [
    attack('Chill', c.damage(4), c.damage(4)),
    { ...buff('Toll', c.strengthen(2)), cooldown: 2 },
    { ...attack('Reap', c.damage(15)), follows: 'Toll' },
  ],
};
export const FOES = {
  bat: { name: 'Belfry Bat', hp: 13 },
  skeleton: { name: 'Old Sexton', hp: 30 },
  reaper: { name: 'The Reaper', hp: 64, steadfast: true },
};
