import {
  defineComponent,
  defineEvent,
  defineHook,
  type Entity,
  onAdd,
  type Rule,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { Blocker } from '@gloam/maze';
import { onBump } from './stepping.ts';

/** A door on a cell. It blocks movement and sight until bumped. If `key` names an item kind, opening it consumes one. */
export const GridDoor = defineComponent('roguelike:door', { open: false, key: t.id('item') });

/** Emitted when `entity` opens `door`. `key` is the item kind that unlocked it, or ''. */
export const GridDoorOpened = defineEvent<{ entity: Entity; door: Entity; key: string }>('grid-door-opened');

/** Emitted when `entity` bumps into `door` without its `key`. */
export const DoorLocked = defineEvent<{ entity: Entity; door: Entity; key: string }>('door-locked');

/** Resolves to whether `entity` carries an item of the kind `key`. */
export const HasKey = defineHook<boolean, { entity: Entity; key: string }>('has-key');

export function canOpenDoor(world: WorldReader, entity: Entity, door: Entity): boolean {
  const { key } = world.peek(door, GridDoor);
  return key === '' || world.modified(HasKey, false, { entity, key });
}

/** Adds or removes the door's `Blocker` to match its `open` field. */
export function syncDoor(world: World, door: Entity): void {
  if (world.peek(door, GridDoor).open) world.remove(door, Blocker);
  else if (!world.has(door, Blocker)) world.add(door, Blocker({ opaque: true }));
}

export const DOOR_RULES: readonly Rule[] = [
  onAdd(GridDoor, syncDoor),
  onBump(GridDoor, (world, entity, door) => {
    const { key } = world.peek(door, GridDoor);
    if (!canOpenDoor(world, entity, door)) return world.emit(DoorLocked, { entity, door, key });
    world.add(door, GridDoor({ open: true, key: '' }));
    syncDoor(world, door);
    world.emit(GridDoorOpened, { entity, door, key });
  }),
];
