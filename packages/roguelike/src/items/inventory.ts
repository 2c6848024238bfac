import { AuthorError, type Entity, type World, type WorldReader } from '@gloam/core';
import { at, MazeCell, type Point, Position } from '@gloam/maze';
import { Inventory, Item, ItemDropped, ItemEquipped, ItemPickedUp } from './components.ts';
import type { ItemKind } from './item-kind.ts';

function assertCount(count: number): void {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new AuthorError(`An item count must be an integer >= 0, received ${count}.`);
  }
}

/** Operations on the items of one game. `Kind` is the union of its item ids. */
export class ItemOperations<Kind extends string = string> {
  readonly #kinds: ReadonlyMap<string, ItemKind>;

  constructor(kinds: Readonly<Record<Kind, ItemKind>>) {
    this.#kinds = new Map(Object.entries(kinds));
  }

  /** Returns the definition of `kind`, with its `name` defaulted. */
  getKind(kind: string): ItemKind & { name: string } {
    return { name: kind, ...this.#kinds.get(kind) };
  }

  /** Returns the stacks that `owner` carries, in the order acquired. */
  list(world: WorldReader, owner: Entity): Entity[] {
    return world.maybe(owner, Inventory)?.items.filter((item) => world.has(item, Item)) ?? [];
  }

  /** Returns the first stack of `kind` that `owner` carries, if any. */
  find(world: WorldReader, owner: Entity, kind: Kind): Entity | undefined {
    return this.#listStacks(world, owner, kind)[0];
  }

  /** Returns how many items of `kind` `owner` carries. */
  count(world: WorldReader, owner: Entity, kind: Kind): number {
    return this.#listStacks(world, owner, kind).reduce((sum, item) => sum + world.peek(item, Item).count, 0);
  }

  /** Returns how many more items of `kind` `owner` can carry. */
  getFreeSpace(world: WorldReader, owner: Entity, kind: Kind): number {
    const { stack = 1 } = this.getKind(kind);
    const freeSlotCount = Math.max(0, (world.maybe(owner, Inventory)?.capacity ?? 0) - this.list(world, owner).length);
    const stackCount = freeSlotCount + this.#listStacks(world, owner, kind).length;
    return Math.max(0, stackCount * stack - this.count(world, owner, kind));
  }

  /** Spawns `count` items of `kind` on the ground at `cell`. */
  spawn(world: World, kind: Kind, cell: Point, count: number = 1): Entity {
    this.#assertKind(kind);
    if (count === 0) throw new AuthorError('items.spawn: expected count >= 1, received 0.');
    assertCount(count);
    return world.spawn(...at(cell), Item({ kind, count }));
  }

  /** Adds `count` items of `kind` to the inventory of `owner`. Those that do not fit are placed on its cell. */
  give(world: World, owner: Entity, kind: Kind, count: number = 1): void {
    this.#assertKind(kind);
    assertCount(count);
    world.add(owner, Inventory);
    const remainder = count - this.#addToStacks(world, owner, kind, count, undefined);
    if (remainder > 0) this.spawn(world, kind, world.peek(owner, MazeCell), remainder);
  }

  /** Removes `count` items of `kind` from `owner`. Returns false, changing nothing, if it has fewer. */
  take(world: World, owner: Entity, kind: Kind, count: number = 1): boolean {
    assertCount(count);
    if (this.count(world, owner, kind) < count) return false;
    let remaining = count;
    for (const item of this.#listStacks(world, owner, kind).reverse()) {
      const takenCount = Math.min(remaining, world.peek(item, Item).count);
      if (takenCount > 0) this.consume(world, owner, item, takenCount);
      remaining -= takenCount;
    }
    return true;
  }

  /** Removes `count` items from the stack `item` that `owner` carries, despawning it if none remain. */
  consume(world: World, owner: Entity, item: Entity, count: number = 1): void {
    if (world.peek(item, Item).count > count) {
      world.get(item, Item).count -= count;
      return;
    }
    this.#removeFromInventory(world, owner, item);
    if (world.alive(item)) world.despawn(item);
  }

  /** Moves as much of the stack `item` as fits from the ground to `owner`. Returns the number moved. */
  pickUp(world: World, owner: Entity, item: Entity): number {
    if (!world.has(item, MazeCell)) throw new AuthorError(`items.pickUp: entity ${item} is not on the ground.`);
    const { kind, count } = world.peek(item, Item);
    const movedCount = this.#addToStacks(world, owner, kind as Kind, count, item);
    if (movedCount > 0) world.emit(ItemPickedUp, { entity: owner, kind, count: movedCount });
    return movedCount;
  }

  /** Moves the stack `item` from `owner` to the ground at its cell. */
  drop(world: World, owner: Entity, item: Entity): void {
    const { kind, count } = world.peek(item, Item);
    const parts = at(world.peek(owner, MazeCell));
    this.#removeFromInventory(world, owner, item);
    world.add(item, ...parts);
    world.emit(ItemDropped, { entity: owner, kind, count });
  }

  /** Equips `item`, which `owner` carries, in place of any item in the same slot; or removes it if `equipped` is false. */
  equip(world: World, owner: Entity, item: Entity, equipped: boolean = true): void {
    const { kind, equipped: wasEquipped } = world.peek(item, Item);
    const { slot } = this.getKind(kind);
    this.#assertCarried(world, owner, item);
    if (wasEquipped === equipped) return;
    if (equipped && slot === undefined) throw new AuthorError(`items.equip: the item kind "${kind}" has no slot.`);
    const previous = equipped ? this.getEquipped(world, owner, slot!) : undefined;
    if (previous !== undefined) this.equip(world, owner, previous, false);
    world.get(item, Item).equipped = equipped;
    world.emit(ItemEquipped, { entity: owner, kind, count: 1, equipped });
  }

  /** Returns the item that `owner` has equipped in `slot`, if any. */
  getEquipped(world: WorldReader, owner: Entity, slot: string): Entity | undefined {
    return this.list(world, owner).find((item) => {
      const { kind, equipped } = world.peek(item, Item);
      return equipped && this.#kinds.get(kind)?.slot === slot;
    });
  }

  #assertKind(kind: string): void {
    if (this.#kinds.has(kind)) return;
    throw new AuthorError(`Unknown item kind "${kind}". Expected one of: ${[...this.#kinds.keys()].join(', ')}.`);
  }

  #assertCarried(world: WorldReader, owner: Entity, item: Entity): void {
    if (!this.list(world, owner).includes(item)) throw new AuthorError(`Entity ${owner} does not carry item ${item}.`);
  }

  #listStacks(world: WorldReader, owner: Entity, kind: string): Entity[] {
    return this.list(world, owner).filter((item) => world.peek(item, Item).kind === kind);
  }

  #removeFromInventory(world: World, owner: Entity, item: Entity): void {
    this.equip(world, owner, item, false);
    world.get(owner, Inventory).items = this.list(world, owner).filter((other) => other !== item);
  }

  /**
   * Adds up to `count` items, filling existing stacks first, and returns the number added. They are subtracted from the
   * ground stack `source`, if given, which keeps its entity and other components when it becomes a new stack.
   */
  #addToStacks(world: World, owner: Entity, kind: Kind, count: number, source: Entity | undefined): number {
    const { stack = 1 } = this.getKind(kind);
    const addedCount = Math.min(count, this.getFreeSpace(world, owner, kind));
    let remaining = addedCount;
    for (const item of this.#listStacks(world, owner, kind)) {
      const mergedCount = Math.max(0, Math.min(remaining, stack - world.peek(item, Item).count));
      world.get(item, Item).count += mergedCount;
      remaining -= mergedCount;
    }
    let reusable = addedCount === count ? source : undefined;
    for (; remaining > 0; remaining -= stack) {
      const item = reusable ?? world.spawn();
      reusable = undefined;
      world.add(item, Item({ kind, count: Math.min(remaining, stack) }));
      for (const component of [MazeCell, Position]) world.remove(item, component);
      world.get(owner, Inventory).items = [...this.list(world, owner), item];
    }
    if (reusable !== undefined) world.despawn(reusable);
    else if (source !== undefined && addedCount < count) world.get(source, Item).count -= addedCount;
    return addedCount;
  }
}
