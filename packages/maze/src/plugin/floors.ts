import {
  AuthorError,
  defineEvent,
  definePlugin,
  defineResource,
  type Entity,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { gridField } from '../grid/grid-field.ts';
import { Blocker } from './blockers.ts';
import { Fog, fogField, fogPlugin } from './fog-plugin.ts';
import { gridOf, setGrid } from './maze-state.ts';
import { Dormant, MazeCell, Position } from './placement.ts';

const Floors = defineResource('floors', {
  current: '',
  inactive: t.list(t.struct({ id: '', grid: gridField, fog: fogField })),
});

/** Emitted by `enterFloor` once the floor's grid and entities are active. `isNew` is true if `create` was called. */
export const FloorEntered = defineEvent<{ floor: string; from: string; isNew: boolean }>('floor-entered');

/** Stores the grid, fog and entities of each floor that `enterFloor` leaves. */
export const floorsPlugin: Plugin = definePlugin({ name: 'floors', requires: [fogPlugin], resources: [Floors] });

/** Options for `enterFloor`. */
export interface FloorOptions {
  /** Entities that stay active across the change, such as the player. Call `moveTo` for each afterwards. */
  travellers?: readonly Entity[];
  /** Called on the first visit. It must call `setGrid`, and may spawn the floor's entities. */
  create(world: World): void;
}

/** Returns the id last passed to `enterFloor`, or '' before the first call. */
export function getCurrentFloor(world: WorldReader): string {
  return world.peek(Floors).current;
}

function listDormantEntities(world: WorldReader, floor: string): Entity[] {
  return world.query(Dormant).filter((entity) => world.peek(entity, Dormant).floor === floor);
}

function deactivateFloor(world: World, travellers: readonly Entity[]): void {
  const floor = getCurrentFloor(world);
  const fog = world.peek(Fog).map.clone();
  fog.look(gridOf(world), []);
  world.get(Floors).inactive.push({ id: floor, grid: gridOf(world).clone(), fog });
  for (const entity of new Set([...world.query(MazeCell), ...world.query(Position), ...world.query(Blocker)])) {
    if (travellers.includes(entity) || !world.alive(entity) || world.has(entity, Dormant)) continue;
    const [cell, position] = [world.maybe(entity, MazeCell), world.maybe(entity, Position)];
    world.add(entity, Dormant({ floor, cell: cell ? { ...cell } : null, position: position ? { ...position } : null }));
    for (const component of [MazeCell, Position]) if (world.alive(entity)) world.remove(entity, component);
  }
}

function activateEntities(world: World, floor: string): void {
  for (const entity of listDormantEntities(world, floor)) {
    if (!world.alive(entity)) continue;
    const { cell, position } = world.peek(entity, Dormant);
    world.add(entity, ...(cell ? [MazeCell(cell)] : []), ...(position ? [Position(position)] : []));
    if (world.alive(entity)) world.remove(entity, Dormant);
  }
}

function removeInactiveFloor(world: World, floor: string) {
  const { inactive } = world.get(Floors);
  const index = inactive.findIndex(({ id }) => id === floor);
  return index < 0 ? undefined : inactive.splice(index, 1)[0];
}

/**
 * Makes `floor` the current floor, restoring its grid, fog and entities, or calling `create` on the first visit. The
 * entities of the previous floor keep their handles and components, but have `Dormant` in place of `MazeCell` and
 * `Position`. Returns whether the floor is new. Requires `floorsPlugin`.
 */
export function enterFloor(world: World, floor: string, { travellers = [], create }: FloorOptions): boolean {
  if (typeof floor !== 'string') throw new AuthorError(`enterFloor: expected a string id, received ${floor}.`);
  const from = getCurrentFloor(world);
  if (floor === from) return false;
  deactivateFloor(world, travellers);
  world.get(Floors).current = floor;
  const stored = removeInactiveFloor(world, floor);
  if (stored) {
    setGrid(world, stored.grid);
    world.get(Fog).map = stored.fog;
    activateEntities(world, floor);
  } else {
    // The placeholder resets the fog before `create` spawns anything, and shows whether it called setGrid.
    setGrid(world, gridField.create());
    const placeholder = gridOf(world).revision;
    create(world);
    if (gridOf(world).revision === placeholder) {
      throw new AuthorError(`enterFloor: create did not call setGrid for floor "${floor}".`);
    }
  }
  world.emit(FloorEntered, { floor, from, isNew: !stored });
  return !stored;
}

/** Deletes an inactive floor and despawns its entities, so that the next `enterFloor` creates it again. */
export function discardFloor(world: World, floor: string): void {
  if (floor === getCurrentFloor(world)) throw new AuthorError(`discardFloor: "${floor}" is the current floor.`);
  removeInactiveFloor(world, floor);
  for (const entity of listDormantEntities(world, floor)) if (world.alive(entity)) world.despawn(entity);
}
