import { defineComponent, defineEvent, type Entity, t } from '@gloam/core';

/** A stack of `count` items of one `kind`. It has a `MazeCell` while on the ground, and none while carried. */
export const Item = defineComponent('roguelike:item', {
  kind: t.id('item'),
  count: t.int(1, { min: 1 }),
  equipped: false,
});

/** The stacks that an entity carries, at most `capacity` of them. They are dropped when the entity is despawned. */
export const Inventory = defineComponent('roguelike:inventory', {
  capacity: t.int(9, { min: 0 }),
  items: t.list(t.entity()),
});

/** The data of an item event: the `entity` that acted, and the item's `kind` and `count`. */
export interface ItemEvent {
  entity: Entity;
  kind: string;
  count: number;
}

/** Emitted when an entity picks items up. */
export const ItemPickedUp = defineEvent<ItemEvent>('item-picked-up');
/** Emitted when an entity drops a stack. */
export const ItemDropped = defineEvent<ItemEvent>('item-dropped');
/** Emitted when an entity equips an item, or removes it (`equipped` is false). */
export const ItemEquipped = defineEvent<ItemEvent & { equipped: boolean }>('item-equipped');
/** Emitted before an item's `use` runs. (x, y) is the target cell, or the user's own. */
export const ItemUsed = defineEvent<ItemEvent & { x: number; y: number }>('item-used');
/** Emitted when an entity steps onto an item and has no room for it. */
export const InventoryFull = defineEvent<ItemEvent>('inventory-full');
