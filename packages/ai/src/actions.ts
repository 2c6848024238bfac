import { defineComponent, type Entity, t, type World, type WorldReader } from '@gloam/core';
import { centreOf, distanceBetween, gridOf } from '@gloam/maze';
import type { Locomotion } from './locomotion.ts';
import { Awareness } from './perception.ts';

/** A cyclic list of patrol `points`, and the index of the `next` one. */
export const Patrol = defineComponent('patrol', { points: t.list(t.struct({ x: 0, y: 0 })), next: t.int() });

/** Maximum distance of a search from the last known position, in cells. */
const SEARCH_RADIUS = 3;

function patrol(world: World, entity: Entity, distance: number, locomotion: Locomotion): void {
  const route = world.maybe(entity, Patrol);
  if (!route?.points.length) {
    locomotion.wander(world, entity, distance);
    return;
  }
  const result = locomotion.walkTowards(
    world,
    entity,
    centreOf(route.points[route.next % route.points.length]!),
    distance,
  );
  if (result !== 'moving' && world.alive(entity))
    world.get(entity, Patrol).next = (route.next + 1) % route.points.length;
}

function chase(world: World, entity: Entity, distance: number, locomotion: Locomotion): void {
  const awareness = world.get(entity, Awareness);
  const grid = gridOf(world);
  if (!grid.contains(awareness.x, awareness.y)) awareness.known = false;
  if (!awareness.known || awareness.checked || awareness.touches) return;
  const { x, y } = awareness;
  const result = locomotion.pursue(world, entity, { x, y }, distance);
  // An `EnteredCell` handler may have changed the last known position during the move.
  if (result !== 'moving' && awareness.x === x && awareness.y === y) awareness.checked = true;
}

function search(world: World, entity: Entity, distance: number, locomotion: Locomotion): void {
  const awareness = world.peek(entity, Awareness);
  if (awareness.known && !awareness.checked) chase(world, entity, distance, locomotion);
  else
    locomotion.wander(
      world,
      entity,
      distance,
      (cell) => !awareness.known || distanceBetween(centreOf(cell), awareness) <= SEARCH_RADIUS,
    );
}

function flee(world: World, entity: Entity, distance: number, locomotion: Locomotion): void {
  const awareness = world.peek(entity, Awareness);
  if (awareness.known && gridOf(world).contains(awareness.x, awareness.y))
    locomotion.walkAway(world, entity, awareness, distance);
}

function isLost(world: WorldReader, entity: Entity): boolean {
  const { sees, known, checked } = world.peek(entity, Awareness);
  return !sees && (checked || !known);
}

/** Built-in actions. Each receives the distance to move, in cells. */
export const ACTIONS = { patrol, chase, search, flee };

/** Built-in transition conditions. */
export const CONDITIONS = {
  sees: (world: WorldReader, entity: Entity): boolean => world.peek(entity, Awareness).sees,
  unseen: (world: WorldReader, entity: Entity): boolean => !world.peek(entity, Awareness).sees,
  hears: (world: WorldReader, entity: Entity): boolean => world.peek(entity, Awareness).heard,
  touches: (world: WorldReader, entity: Entity): boolean => world.peek(entity, Awareness).touches,
  lost: isLost,
};
