import { clamp, type Entity, type World } from '@gloam/core';
import { distanceBetween, gridOf, headingTo, moveTo, Position, pointAlong, towards } from '@gloam/maze';
import { type GridPoint, toCells } from '../coordinates.ts';
import { landmarkAt } from '../field/sites.ts';
import { playerAt } from '../figures.ts';

/** The minimum distance from the field's border, in cells. */
const BORDER_MARGIN = 0.5;

/** Moves `entity` up to `metres` straight through the corn towards `target`, sliding along the border and landmarks. */
export function wadeTowards(world: World, entity: Entity, target: GridPoint, metres: number): void {
  const position = world.peek(entity, Position);
  const step = towards(position, target, toCells(metres));
  const max = gridOf(world).width - BORDER_MARGIN;
  const [x, y] = [clamp(step.x, BORDER_MARGIN, max), clamp(step.y, BORDER_MARGIN, max)];
  let next = { x, y };
  if (landmarkAt(world, next) && !landmarkAt(world, position)) {
    const isBlockedAlongX = landmarkAt(world, { x, y: position.y }) !== null;
    next = isBlockedAlongX ? { x: position.x, y } : { x, y: position.y };
  }
  if (next.x === position.x && next.y === position.y) return;
  world.get(entity, Position).heading = headingTo(position, next);
  moveTo(world, entity, next);
}

/** The point `metres` from the player on the bearing of `position`, rotated by `turn` radians. */
export function getOrbitPoint(world: World, position: GridPoint, metres: number, turn = 0): GridPoint {
  const player = playerAt(world);
  return pointAlong(player, headingTo(player, position) + turn, toCells(metres));
}

/** As `wadeTowards`, but goes round the player instead of passing within `clearance` metres. */
export function wadeAround(world: World, entity: Entity, target: GridPoint, metres: number, clearance: number): void {
  const position = world.peek(entity, Position);
  const step = towards(position, target, toCells(metres));
  if (distanceBetween(step, playerAt(world)) >= toCells(clearance)) {
    wadeTowards(world, entity, target, metres);
    return;
  }
  const [left, right] = [-0.4, 0.4].map((turn) => getOrbitPoint(world, position, clearance, turn));
  wadeTowards(world, entity, distanceBetween(left!, target) < distanceBetween(right!, target) ? left! : right!, metres);
}
