import { defineCommand, defineEvent, type Entity, type Plugin, t, type World } from '@gloam/core';
import {
  createDeckRules,
  type DeckFunctions,
  type DeckRuleOptions,
  extendDeckPlugin,
  listPlayCandidates,
} from '../deck/deck-rules.ts';
import { drawCards } from '../deck/piles.ts';
import { Basket, mergeCandy, possibleMerges, refuseMerge } from './basket.ts';
import { type Candies, Candy, SIZES, type Size } from './candy.ts';

/** Emitted when `candies` enter the hand from the draw pile. */
export const CandyDrawn = defineEvent<{ candies: Entity[] }>('candy-drawn');

/** Emitted after the effects of `candy` have been applied. `target` is its primary target. */
export const CandyPlayed = defineEvent<{ candy: Entity; target: Entity }>('candy-played');

/** The commands that a deck of candy adds. */
export type DeckCommand =
  { type: 'play'; candy: Entity; target: Entity } | { type: 'end-turn' } | { type: 'merge'; kind: string; size: Size };

/** A deck of `Candy` entities. */
export interface Deck extends DeckFunctions {
  plugin: Plugin<DeckCommand>;
}

/** Moves up to `count` pieces into the hand, shuffling the discard pile into the draw pile when that is empty. */
export const drawCandy: (world: World, count: number) => void = drawCards;

/** Creates a deck that deals the candy in `Basket`. */
export function defineDeck<Kind extends string>(options: DeckRuleOptions & { candies: Candies<Kind> }): Deck {
  const rules = createDeckRules(options, {
    noun: 'candy',
    kinds: options.candies.kinds,
    listOwned: (world) => world.peek(Basket).candies,
    getKind: (world, candy) => world.peek(candy, Candy).kind,
    getBaseMove(world, candy) {
      const { kind, size } = world.peek(candy, Candy);
      return options.candies.move(kind as Kind, size);
    },
    emitDrawn: (world, candies) => world.emit(CandyDrawn, { candies }),
    emitPlayed: (world, candy, target) => world.emit(CandyPlayed, { candy, target }),
  });

  const Play = defineCommand({
    type: 'play',
    fields: { candy: t.entity(), target: t.entity() },
    offer: (world) => listPlayCandidates(world, (candy, target) => ({ candy, target })),
    refuse: (world, { candy, target }) => rules.functions.refusePlay(world, candy, target),
    run: (world, { candy, target }) => rules.playValidated(world, candy, target),
  });

  const Merge = defineCommand({
    type: 'merge',
    fields: { kind: t.string(), size: t.enum(SIZES) },
    offer: possibleMerges,
    refuse: refuseMerge,
    run: mergeCandy,
  });

  return {
    ...rules.functions,
    plugin: extendDeckPlugin(rules, { components: [Candy], resources: [Basket], commands: [Play, Merge] }),
  };
}
