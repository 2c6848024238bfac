import type { Entity, World, WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { CardDeck } from '../deck/card-deck.ts';
import { type CardMove, describeCard } from '../deck/card-move.ts';
import { Card, type Cards, Collection } from '../deck/cards.ts';
import type { Relics } from './relics.ts';
import type { Ware } from './shop.ts';

/** The options of the built-in wares. */
export interface WareOptions {
  price: Ware['price'];
  /** The maximum number of items in stock. The default is 3. */
  count?: number;
}

function describeCardItem(move: CardMove): ReturnType<Ware['describe']> {
  return { name: move.name, text: describeCard(move), cost: move.cost };
}

/** Draws up to `count` owned cards of distinct kinds that satisfy `isEligible`. */
function drawOwnedCards(
  world: World,
  count: number,
  isEligible: (world: WorldReader, card: Entity) => boolean = () => true,
): { id: string; card: Entity }[] {
  const eligible = world.peek(Collection).cards.filter((card) => isEligible(world, card));
  const byKind = new Map(
    world
      .random('shop')
      .shuffle(eligible)
      .map((card) => [world.peek(card, Card).kind, card]),
  );
  return [...byKind].slice(0, count).map(([id, card]) => ({ id, card }));
}

/** Creates a ware of new cards, drawn from `kinds` (every kind by default). */
export function createCardWare<Kind extends string>(
  cards: Cards<Kind>,
  { price, count = 3, kinds = cards.kinds }: WareOptions & { kinds?: readonly NoInfer<Kind>[] },
): Ware {
  return {
    category: 'card',
    price,
    stock: (world) =>
      world
        .random('shop')
        .shuffle(kinds)
        .slice(0, count)
        .map((id) => ({ id })),
    describe: (_world, { id }) => describeCardItem(cards.move(id as Kind)),
    buy: (world, { id }) => cards.gain(world, id as Kind),
  };
}

/** Creates a ware of upgrades to random owned cards. Each item is described as the upgraded card. */
export function createUpgradeWare<Kind extends string>(cards: Cards<Kind>, { price, count = 3 }: WareOptions): Ware {
  return {
    category: 'card',
    price,
    stock: (world) => drawOwnedCards(world, count, cards.canUpgrade),
    describe(world, { card }) {
      const { kind, level } = world.peek(card, Card);
      return describeCardItem(cards.move(kind as Kind, level + Number(cards.canUpgrade(world, card))));
    },
    refuse: (world, { card }) => (cards.canUpgrade(world, card) ? undefined : MESSAGES.fullyUpgraded),
    buy: (world, { card }) => cards.upgrade(world, card),
  };
}

/** Creates a ware that adds the modifier `modifierId` to one of several random owned cards. */
export function createModifierWare(deck: CardDeck, modifierId: string, { price, count = 3 }: WareOptions): Ware {
  const { name, text } = deck.getModifier(modifierId);
  return {
    category: 'card',
    price,
    stock: (world) => drawOwnedCards(world, count),
    describe: (world, { card }) => ({ name, text: `${deck.moveOf(world, card).name}: ${text}` }),
    buy: (world, { card }) => deck.addModifier(world, card, modifierId),
  };
}

/** Creates a ware of relics that the player does not own. */
export function createRelicWare<Id extends string>(relics: Relics<Id>, { price, count = 3 }: WareOptions): Ware {
  return {
    category: 'relic',
    price,
    stock: (world) => relics.roll(world, count).map((id) => ({ id })),
    describe: (_world, { id }) => relics.describe(id as Id),
    refuse: (world, { id }) => (relics.has(world, id as Id) ? MESSAGES.alreadyOwned : undefined),
    buy: (world, { id }) => relics.gain(world, id as Id),
  };
}
