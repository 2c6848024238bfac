import { defineCommand, defineEvent, type Entity, type Plugin, t } from '@gloam/core';
import { Card, type Cards, Collection } from './cards.ts';
import {
  createDeckRules,
  type DeckFunctions,
  type DeckRuleOptions,
  extendDeckPlugin,
  listPlayCandidates,
} from './deck-rules.ts';

/** Emitted when `cards` enter the hand from the draw pile. */
export const CardsDrawn = defineEvent<{ cards: Entity[] }>('cards-drawn');

/** Emitted after the effects of `card` have been applied. `target` is its primary target. */
export const CardPlayed = defineEvent<{ card: Entity; target: Entity }>('card-played');

/** The commands that a deck of cards adds. */
export type CardDeckCommand = { type: 'play'; card: Entity; target: Entity } | { type: 'end-turn' };

/** A deck of `Card` entities. */
export interface CardDeck extends DeckFunctions {
  plugin: Plugin<CardDeckCommand>;
}

/** Creates a deck that deals the cards in `Collection`. */
export function defineCardDeck<Kind extends string>(options: DeckRuleOptions & { cards: Cards<Kind> }): CardDeck {
  const rules = createDeckRules(options, {
    noun: 'card',
    kinds: options.cards.kinds,
    listOwned: (world) => world.peek(Collection).cards,
    getKind: (world, card) => world.peek(card, Card).kind,
    getBaseMove(world, card) {
      const { kind, level } = world.peek(card, Card);
      return options.cards.move(kind as Kind, level);
    },
    emitDrawn: (world, cards) => world.emit(CardsDrawn, { cards }),
    emitPlayed: (world, card, target) => world.emit(CardPlayed, { card, target }),
  });

  const Play = defineCommand({
    type: 'play',
    fields: { card: t.entity(), target: t.entity() },
    offer: (world) => listPlayCandidates(world, (card, target) => ({ card, target })),
    refuse: (world, { card, target }) => rules.functions.refusePlay(world, card, target),
    run: (world, { card, target }) => rules.playValidated(world, card, target),
  });

  return {
    ...rules.functions,
    plugin: extendDeckPlugin(rules, { components: [Card], resources: [Collection], commands: [Play] }),
  };
}
