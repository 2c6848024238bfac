import type { Part } from '@gloam/core';
import { type LocalizedText, MESSAGES, resolveText } from '@gloam/core/messages';
import { defineEffect, type EffectFactory } from '../fight/effects.ts';

import { Fight } from '../fight/state.ts';
import { createCard, drawCards, type PileName, Piles } from './piles.ts';

const PILE_MESSAGE_KEYS = { draw: 'addToDrawPile', hand: 'addToHand', discard: 'addToDiscardPile' } as const;

/** Draws `amount` cards. */
export const draw = defineEffect({
  intent: 'buff',
  describe: (count) => MESSAGES.drawCards(count),
  apply: (world, _context, count) => drawCards(world, count),
});

/** Adds `amount` energy for this turn. */
export const gainEnergy = defineEffect({
  intent: 'buff',
  describe: (amount) => MESSAGES.gainEnergy(amount),
  apply(world, _context, amount) {
    world.get(Piles).energy += amount;
  },
});

/** Declares an effect that adds `amount` temporary copies of `part` to `pile`. `name` is used in its description. */
export function createCardEffect(part: Part, name: LocalizedText, pile: PileName = 'hand'): EffectFactory {
  return defineEffect({
    intent: 'hinder',
    describe: (count) => MESSAGES[PILE_MESSAGE_KEYS[pile]](count, resolveText(name)),
    apply(world, _context, count) {
      for (let index = 0; index < count && world.peek(Fight).active; index++) createCard(world, part, pile);
    },
  });
}
