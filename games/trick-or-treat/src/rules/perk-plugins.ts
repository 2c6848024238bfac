import { type CardMove, FightStarted, getModifiers, Piles, restrictRules } from '@gloam/combat';
import { definePlugin, type Entity, on, type World } from '@gloam/core';
import { Cursed } from '@gloam/haunt';
import { CHARACTER_IDS, CHARACTERS } from '../content/characters.ts';
import { CURSES } from '../content/curses.ts';
import { applyTopping, MINTY_BONUS, type ToppingId } from '../content/toppings.ts';
import { countPlaysThisTurn, modifyDamageDealt, onPlayed } from './perk.ts';
import { getPlayer, Night } from './state.ts';

/** Moves the Glow-in-the-Dark pieces to the end of the draw pile, which is dealt first. */
function dealGlowingFirst(world: World): void {
  const isGlowing = (candy: Entity): number => Number(getModifiers(world, candy).includes('glowing'));
  world.get(Piles).draw.sort((a, b) => isGlowing(a) - isGlowing(b));
}

export const toppingPlugin = definePlugin({
  name: 'toppings',
  rules: [
    on(FightStarted, dealGlowingFirst),
    modifyDamageDealt((amount, world, { move }) => {
      let total = amount;
      for (const id of (move as Partial<CardMove>).modifiers ?? []) {
        if (id === 'minty') total += MINTY_BONUS * countPlaysThisTurn(world);
      }
      return total;
    }),
    onPlayed((world, { kind, size, toppings, target }) => {
      for (const topping of toppings) applyTopping(world, topping as ToppingId, kind, size, target);
    }),
  ],
});

export const passivePlugin = definePlugin({
  name: 'passives',
  rules: restrictRules(Object.fromEntries(CHARACTER_IDS.map((id) => [id, CHARACTERS[id].passive])), (world) => [
    world.peek(Night).character,
  ]),
});

export const curseEffectPlugin = definePlugin({
  name: 'curse-effects',
  rules: restrictRules(CURSES, (world) => world.maybe(getPlayer(world), Cursed)?.curses.map(({ id }) => id) ?? []),
});
