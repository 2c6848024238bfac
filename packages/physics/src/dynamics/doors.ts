import type { Entity, World, WorldReader } from '@gloam/core';
import { gridOf, moveTo, neighbour, type Point, Position, SIDE_OF, stepX, stepY } from '@gloam/maze';
import { Door, Motion } from '../components.ts';
import { getHinge, getLeafPosition, MAX_DOOR_ANGLE } from '../geometry/door-geometry.ts';
import { assertInRange } from '../validation.ts';

/** From this angle the leaf is clear of the middle of the doorway. */
const MIN_OPEN_ANGLE = 1.2;

/** Validates a door, and derives its `Position` from its cell, side and angle. */
export function positionDoor(world: World, entity: Entity): void {
  const door = world.peek(entity, Door);
  const grid = gridOf(world);
  if (![door, neighbour(door, SIDE_OF[door.side])].every(({ x, y }) => grid.contains(x, y))) {
    throw new RangeError(
      `The Door on the ${door.side} side of (${door.x}, ${door.y}) must be between two cells of the ${grid.width}×${grid.height} grid. Call setGrid before spawning it.`,
    );
  }
  assertInRange('Door.angle', door.angle, -MAX_DOOR_ANGLE, MAX_DOOR_ANGLE);
  assertInRange('Door.targetAngle', door.targetAngle, -MAX_DOOR_ANGLE, MAX_DOOR_ANGLE);
  const expected = getLeafPosition(world, door);
  const actual = world.maybe(entity, Position);
  if (actual?.x === expected.x && actual.y === expected.y && actual.heading === expected.heading) return;
  world.add(entity, Position(expected), Motion);
  if (actual) moveTo(world, entity, expected);
}

/** Starts opening a door, away from the point `from` if it is given, and otherwise out of the door's cell. */
export function openDoor(world: World, entity: Entity, from?: Point): void {
  const door = world.get(entity, Door);
  const hinge = getHinge(world, door);
  const side = SIDE_OF[door.side];
  const isFromOutside = from && (from.x - hinge.x) * stepX(side) + (from.y - hinge.y) * stepY(side) > 0;
  door.targetAngle = isFromOutside ? MAX_DOOR_ANGLE : -MAX_DOOR_ANGLE;
  door.swingsFreely = false;
}

/** Starts closing a door. It latches once it is shut; a body in the doorway can hold it open. */
export function closeDoor(world: World, entity: Entity): void {
  Object.assign(world.get(entity, Door), { targetAngle: 0, swingsFreely: false });
}

/** Whether a door is open far enough for paths and sight to pass through it. */
export function isDoorOpen(world: WorldReader, entity: Entity): boolean {
  return Math.abs(world.peek(entity, Door).angle) >= MIN_OPEN_ANGLE;
}
