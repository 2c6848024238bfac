import { type CommandType, defineCommand, type Entity, t, type World, type WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { cellOf, distanceBetween, fogOf, getEntitiesAt, MazeCell, type Point } from '@gloam/maze';
import { findPlayer, listVisibleActors } from '../turns/actors.ts';
import { InventoryFull, Item, ItemUsed } from './components.ts';
import type { ItemOperations } from './inventory.ts';

/** The commands that `defineItems` adds. `use` also equips and removes equipment. */
export type ItemCommand =
  { type: 'pick-up' } | { type: 'drop'; item: Entity } | { type: 'use'; item: Entity; target?: Point | null };

/** Returns whether the player sees `cell`, and is within `range` cells of it. */
export function isValidTarget(world: WorldReader, cell: Point, range: number): boolean {
  const origin = world.peek(findPlayer(world)!, MazeCell);
  return fogOf(world).state(cell.x, cell.y) === 'visible' && distanceBetween(origin, cell) <= range;
}

function listGroundItems(world: WorldReader, entity: Entity): Entity[] {
  const cell = world.maybe(entity, MazeCell);
  return cell ? getEntitiesAt(world, cell, Item) : [];
}

/** Picks up every item on the cell of `entity`, emitting `InventoryFull` for each that does not fit. */
export function pickUpAll(world: World, items: ItemOperations, entity: Entity): void {
  for (const item of listGroundItems(world, entity)) {
    // An `ItemPickedUp` handler for an earlier item may have despawned this one, or the entity.
    if (!world.has(item, MazeCell) || !world.alive(entity)) continue;
    const { kind, count } = world.peek(item, Item);
    const movedCount = items.pickUp(world, entity, item);
    if (movedCount < count) world.emit(InventoryFull, { entity, kind, count: count - movedCount });
  }
}

export function createItemCommands(items: ItemOperations): CommandType<ItemCommand>[] {
  const listCarried = (world: WorldReader): Entity[] => items.list(world, findPlayer(world) ?? 0);
  const getKind = (world: WorldReader, item: Entity) => items.getKind(world.peek(item, Item).kind);

  const pickUp = defineCommand({
    type: 'pick-up',
    takesTurn: true,
    refuse(world) {
      const player = findPlayer(world) ?? 0;
      const kinds = listGroundItems(world, player).map((item) => world.peek(item, Item).kind);
      if (kinds.length === 0) return MESSAGES.gridNothingHere;
      return kinds.some((kind) => items.getFreeSpace(world, player, kind) > 0) ? undefined : MESSAGES.gridInventoryFull;
    },
    run: (world) => pickUpAll(world, items, findPlayer(world)!),
  });

  const drop = defineCommand({
    type: 'drop',
    fields: { item: t.entity() },
    takesTurn: true,
    offer: (world) => listCarried(world).map((item) => ({ item })),
    refuse: (world, { item }) => (listCarried(world).includes(item) ? undefined : MESSAGES.gridNotCarried),
    run: (world, { item }) => items.drop(world, findPlayer(world)!, item),
  });

  const use = defineCommand({
    type: 'use',
    fields: { item: t.entity(), target: t.nullable(t.struct({ x: t.int(), y: t.int() })) },
    takesTurn: true,
    offer: (world) =>
      listCarried(world).flatMap((item) => {
        const needsTarget = getKind(world, item).range !== undefined;
        const targets = needsTarget ? listVisibleActors(world).map((actor) => cellOf(world.peek(actor, MazeCell))) : [];
        return [null, ...targets].map((target) => ({ item, target }));
      }),
    refuse(world, { item, target }) {
      if (!listCarried(world).includes(item)) return MESSAGES.gridNotCarried;
      const kind = getKind(world, item);
      if (!kind.use && kind.slot === undefined) return MESSAGES.gridNotUsable;
      const reason = kind.refuse?.(world, findPlayer(world)!);
      if (reason || kind.range === undefined) return reason;
      if (!target) return MESSAGES.gridTargetRequired;
      return isValidTarget(world, target, kind.range) ? undefined : MESSAGES.gridTargetOutOfRange;
    },
    run(world, { item, target }) {
      const player = findPlayer(world)!;
      const { kind, equipped } = world.peek(item, Item);
      const { use, range, consumable = true } = items.getKind(kind);
      if (!use) return items.equip(world, player, item, !equipped);
      const cell = cellOf(range === undefined ? world.peek(player, MazeCell) : target!);
      if (consumable) items.consume(world, player, item);
      world.emit(ItemUsed, { entity: player, kind, count: 1, ...cell });
      use(world, player, cell);
    },
  });

  return [pickUp, drop, use];
}
