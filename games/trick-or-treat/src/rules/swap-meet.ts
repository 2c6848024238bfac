import {
  Basket,
  createRelicWare,
  defineShop,
  getMovePiece,
  rollRewards,
  type ShopItem,
  type Ware,
} from '@gloam/combat';
import type { World } from '@gloam/core';
import { type CandyId, candies, ODDS } from '../content/candies.ts';
import { relics } from '../content/relics.ts';
import { TOPPING_IDS, TOPPINGS, type ToppingId } from '../content/toppings.ts';
import { PriceScale } from './perk.ts';
import { MIN_BASKET_SIZE, openPick } from './picks.ts';
import { canAddTopping, gainPiece, listPieces, rollToppings, type ToppedPiece } from './pieces.ts';
import { getDifficulty, Night, Offer } from './state.ts';
import { getCandyFace } from './view/items.ts';

const CANDY_PRICES = { fun: 12, regular: 22, king: 38, party: 50 };

/** Returns the piece that a candy item sells. The item's `id` is that of the piece's move, and its `modifier` the topping. */
export function getItemPiece({ id, modifier }: ShopItem): ToppedPiece {
  return { ...getMovePiece(candies.moves.find((move) => move.id === id)!)!, toppings: [modifier] };
}

const candy: Ware = {
  category: 'move',
  price: (_, item) => CANDY_PRICES[getItemPiece(item).size],
  stock(world) {
    const random = world.random('swap-meet');
    const pieces = rollRewards(random, candies.kinds, ODDS.rich).map((piece) => rollToppings(random, piece, 1));
    return pieces.map(({ kind, size, toppings }) => ({
      id: candies.move(kind as CandyId, size).id,
      modifier: toppings[0]!,
    }));
  },
  describe: (_, item) => getCandyFace(getItemPiece(item)),
  buy: (world, item) => gainPiece(world, getItemPiece(item)),
};

const topping: Ware = {
  category: 'card-modifier',
  price: 20,
  stock: (world) =>
    world
      .random('swap-meet')
      .shuffle(TOPPING_IDS)
      .slice(0, 4)
      .map((id) => ({ id })),
  describe: (_, { id }) => ({ name: TOPPINGS[id as ToppingId].name, text: TOPPINGS[id as ToppingId].text }),
  refuse: (world, { id }) =>
    listPieces(world).some((piece) => canAddTopping(piece, id as ToppingId))
      ? undefined
      : 'You have nothing to put it on.',
  buy(world, { id }) {
    openPick(world, 'topping');
    world.get(Offer).topping = id;
  },
};

const removal: Ware = {
  price: 15,
  stock: () => [{}],
  describe: () => ({
    name: 'Little Brother',
    text: 'He eats one candy of your choice, so the rest come round more often.',
  }),
  refuse: (world) =>
    world.peek(Basket).candies.length > MIN_BASKET_SIZE ? undefined : 'Your basket is too empty already.',
  buy: (world) => openPick(world, 'lose'),
};

export const shop = defineShop({
  wares: { candy, topping, relic: createRelicWare(relics, { price: 45, count: 2 }), removal },
  currency: 'wrappers',
  refuse: (world) => (world.peek(Night).phase === 'shop' ? undefined : 'Pick a candy first.'),
});

export function openSwapMeet(world: World): void {
  world.get(Night).phase = 'shop';
  shop.open(world, { priceScale: world.modified(PriceScale, getDifficulty(world).priceScale) });
}
