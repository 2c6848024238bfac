import {
  AuthorError,
  defineCommand,
  defineEvent,
  definePlugin,
  defineResource,
  type Entity,
  NO_ENTITY,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { type LocalizedText, MESSAGES, resolveText } from '@gloam/core/messages';
import { assertNonNegativeInteger } from '../validation.ts';

/** Emitted after the player has paid `price` for an item and received it. */
export const ItemBought = defineEvent<{ ware: string; id: string; price: number }>('item-bought');

/** Emitted when the shop closes, by `leave-shop` or by reaching its purchase `limit`. */
export const ShopClosed = defineEvent('shop-closed');

/** What a shop item refers to: any of a content `id`, a card `modifier` and an owned `card`. */
export interface ShopItem {
  id: string;
  modifier: string;
  card: Entity;
}

/** A category of item that a shop sells. */
export interface Ware {
  /** The content category of its items' ids, such as `relic`, so that saves validate and rename them. */
  category?: string;
  /** The price of each item, or a function that returns it when the shop opens. */
  price: number | ((world: WorldReader, item: ShopItem) => number);
  /** Returns the items to offer. It runs when the shop opens. */
  stock: (world: World) => readonly Partial<ShopItem>[];
  /** Returns the player-facing name and text of an item, and its energy `cost` if it is a card. */
  describe: (world: WorldReader, item: ShopItem) => { name: string; text: string; cost?: number };
  /** Returns the reason why the item cannot be bought now, or undefined if it can. */
  refuse?: (world: WorldReader, item: ShopItem) => string | undefined;
  /** Gives the item to the player. The price has already been paid. */
  buy: (world: World, item: ShopItem) => void;
}

/** The options of `shop.open`. */
export interface ShopVisitOptions<WareId extends string> {
  /** The wares to stock. The default is all of them. */
  wares?: readonly WareId[];
  /** The factor applied to each price, which is then rounded. The default is 1; 0 makes a reward screen. */
  priceScale?: number;
  /** The number of purchases after which the shop closes. The default is no limit. */
  limit?: number;
}

/** A shop as plain JSON for a view. `item` is the index for the `buy` command. */
export interface ShopView<WareId extends string> {
  open: boolean;
  coins: number;
  /** The items that are still for sale. */
  items: (ShopItem &
    ReturnType<Ware['describe']> & { item: number; ware: WareId; price: number; refusal: string | null })[];
}

/** A shop and the player's coins. Its plugin adds the commands `buy` and `leave-shop`. */
export interface Shop<WareId extends string> {
  plugin: Plugin<{ type: 'buy'; item: number } | { type: 'leave-shop' }>;
  /** Stocks the shop, and allows its commands until it closes. */
  open: (world: World, options?: ShopVisitOptions<WareId>) => void;
  isOpen: (world: WorldReader) => boolean;
  getCoins: (world: WorldReader) => number;
  /** Adds `amount` coins, which may be negative. The total is clamped at 0. */
  addCoins: (world: World, amount: number) => void;
  getView: (world: WorldReader) => ShopView<WareId>;
}

/** The options of `defineShop`. */
export interface ShopOptions<WareId extends string> {
  /** The categories of item. The keys are stored in saves. */
  wares: Readonly<Record<WareId, Ware>>;
  /** The plural name of the currency, used in refusals. The default is "coins". */
  currency?: LocalizedText;
  /** Returns the reason why neither command is allowed now, such as a pending choice. */
  refuse?: (world: WorldReader) => string | undefined;
}

function toShopItem({ contentId, id, modifier, card }: ShopItem & { contentId: string }): ShopItem {
  return { id: contentId || id, modifier, card };
}

/** Declares a shop. */
export function defineShop<WareId extends string>({
  wares,
  currency = () => MESSAGES.coins,
  refuse,
}: ShopOptions<WareId>): Shop<WareId> {
  const wareIds = Object.keys(wares) as WareId[];
  const ShopState = defineResource('shop', {
    open: false,
    coins: t.int(0, { min: 0 }),
    purchasesLeft: t.int(0),
    items: t.list(
      t.struct({
        ware: t.id('ware'),
        /** The item's id is stored in `contentId` if its ware has a `category`, and in `id` otherwise. */
        contentId: t.id(['ware', ...wareIds.flatMap((id) => wares[id].category ?? [])]),
        id: '',
        modifier: t.id('card-modifier'),
        card: t.entity(),
        price: t.int(0),
        sold: false,
      }),
    ),
  });

  function getWare(id: string): Ware {
    if (Object.hasOwn(wares, id)) return wares[id as WareId];
    throw new AuthorError(`There is no ware "${id}". The ids are ${wareIds.join(', ')}.`);
  }

  /** An item that refers to a despawned card is no longer for sale. */
  function isForSale(world: WorldReader, { sold, card }: { sold: boolean; card: Entity }): boolean {
    return !sold && (card === NO_ENTITY || world.alive(card));
  }

  function refuseCommand(world: WorldReader): string | undefined {
    return world.peek(ShopState).open ? refuse?.(world) : MESSAGES.shopClosed;
  }

  function refusePurchase(world: WorldReader, index: number): string | undefined {
    const { items, coins } = world.peek(ShopState);
    const item = items[index];
    if (!item || !isForSale(world, item)) return MESSAGES.notOnOffer;
    if (item.price > coins) return MESSAGES.notEnoughCoins(item.price, coins, resolveText(currency));
    return getWare(item.ware).refuse?.(world, toShopItem(item));
  }

  function closeShop(world: World): void {
    Object.assign(world.get(ShopState), { open: false, items: [], purchasesLeft: 0 });
    world.emit(ShopClosed);
  }

  const Buy = defineCommand({
    type: 'buy',
    fields: { item: t.int(0) },
    offer: (world) => world.peek(ShopState).items.map((_, item) => ({ item })),
    refuse: (world, { item }) => refuseCommand(world) ?? refusePurchase(world, item),
    run(world, { item: index }) {
      const state = world.get(ShopState);
      const item = state.items[index]!;
      const { ware, price } = item;
      const { id } = toShopItem(item);
      item.sold = true;
      state.coins -= price;
      const isLastPurchase = state.purchasesLeft > 0 && --state.purchasesLeft === 0;
      getWare(ware).buy(world, toShopItem(item));
      world.emit(ItemBought, { ware, id, price });
      if (isLastPurchase) closeShop(world);
    },
  });

  const Leave = defineCommand({ type: 'leave-shop', refuse: refuseCommand, run: closeShop });

  return {
    plugin: definePlugin({
      name: 'shop',
      resources: [ShopState],
      content: { ware: wareIds, 'card-modifier': [] },
      commands: [Buy, Leave],
    }),
    open(world, { wares: stockedIds = wareIds, priceScale = 1, limit = 0 } = {}) {
      assertNonNegativeInteger('the purchase limit', limit);
      const items = stockedIds.flatMap((wareId) => {
        const ware = getWare(wareId);
        return ware.stock(world).map(({ id = '', modifier = '', card = NO_ENTITY }) => {
          const basePrice = typeof ware.price === 'function' ? ware.price(world, { id, modifier, card }) : ware.price;
          const price = Math.round(basePrice * priceScale);
          assertNonNegativeInteger(`the price of "${wareId}"`, price);
          const ids = ware.category ? { contentId: id, id: '' } : { contentId: '', id };
          return { ware: wareId, ...ids, modifier, card, price, sold: false };
        });
      });
      Object.assign(world.get(ShopState), { open: true, items, purchasesLeft: limit });
    },
    isOpen: (world) => world.peek(ShopState).open,
    getCoins: (world) => world.peek(ShopState).coins,
    addCoins(world, amount) {
      const state = world.get(ShopState);
      state.coins = Math.max(0, state.coins + amount);
    },
    getView(world) {
      const { open, coins, items } = world.peek(ShopState);
      const itemViews = items.flatMap((entry, item) => {
        if (!isForSale(world, entry)) return [];
        const { ware, price } = entry;
        const shopItem = toShopItem(entry);
        const { id, modifier, card } = shopItem;
        const { name, text, cost } = getWare(ware).describe(world, shopItem);
        const refusal = refusePurchase(world, item) ?? null;
        const view = { name, text, id, modifier, card, item, ware: ware as WareId, price, refusal };
        return cost === undefined ? view : { ...view, cost };
      });
      return { open, coins, items: itemViews };
    },
  };
}
