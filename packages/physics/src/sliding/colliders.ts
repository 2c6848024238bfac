import type { Entity, WorldReader } from '@gloam/core';
import { EAST, gridOf, hasWallAtCorner, NORTH, type Point, Position, SOUTH, WEST } from '@gloam/maze';
import { collidesWithObstacle } from '../collision-groups.ts';
import { Obstacle } from '../components.ts';

/** A 2D collider, relative to the north-west corner of a body's cell: a circle if `radius > 0`, otherwise a box. */
export interface Collider extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
  /** The normal of the inner face. Defined only for the cell's own walls. */
  readonly normal?: Point;
}

function createBox(x: number, y: number, halfWidth: number, halfHeight: number, normal?: Point): Collider {
  return { x, y, halfWidth, halfHeight, radius: 0, normal };
}

/**
 * The colliders that `body` can touch within one substep from `cell`. The cell's own walls extend past its corners, and
 * any other wall contributes only its end. No two faces are therefore coplanar, which prevents ghost collisions.
 */
export function getCellColliders(
  world: WorldReader,
  body: Entity,
  cell: Point,
  halfThickness: number,
  margin: number,
): Collider[] {
  const grid = gridOf(world);
  const closedSides = ~grid.openSides(cell.x, cell.y);
  const halfLength = 0.5 + halfThickness;
  const colliders: Collider[] = [];
  for (let offset = 0; offset <= 1; offset++) {
    const hasHorizontalWall = closedSides & (offset ? SOUTH : NORTH);
    if (hasHorizontalWall)
      colliders.push(createBox(0.5, offset, halfLength, halfThickness, { x: 0, y: 1 - 2 * offset }));
    if (closedSides & (offset ? EAST : WEST))
      colliders.push(createBox(offset, 0.5, halfThickness, halfLength, { x: 1 - 2 * offset, y: 0 }));
    for (let x = 0; x <= 1 && !hasHorizontalWall; x++) {
      if (!(closedSides & (x ? EAST : WEST)) && hasWallAtCorner(grid, cell.x + x, cell.y + offset))
        colliders.push(createBox(x, offset, halfThickness, halfThickness));
    }
  }
  for (const entity of world.query(Obstacle, Position)) {
    const position = world.peek(entity, Position);
    const { radius, width, height } = world.peek(entity, Obstacle);
    const x = position.x - cell.x;
    const y = position.y - cell.y;
    const isBox = width > 0 && height > 0;
    if (Math.abs(x - 0.5) > 0.5 + margin + (isBox ? width / 2 : radius)) continue;
    if (Math.abs(y - 0.5) > 0.5 + margin + (isBox ? height / 2 : radius)) continue;
    if (!collidesWithObstacle(world, body, entity)) continue;
    if (isBox) colliders.push(createBox(x, y, width / 2, height / 2));
    else if (radius > 0) colliders.push({ x, y, halfWidth: 0, halfHeight: 0, radius });
  }
  return colliders;
}

/** Whether the circle of `radius` at (`x`, `y`) overlaps `collider`. */
export function overlapsCircle(collider: Collider, x: number, y: number, radius: number): boolean {
  const dx = Math.max(0, Math.abs(x - collider.x) - collider.halfWidth);
  const dy = Math.max(0, Math.abs(y - collider.y) - collider.halfHeight);
  return dx * dx + dy * dy < (radius + collider.radius) * (radius + collider.radius);
}

/** The nearest centre at which a circle of `radius` does not overlap `collider`. (`x`, `y`) must be outside it. */
export function resolvePenetration(collider: Collider, { x, y }: Point, radius: number): Point {
  const dx = Math.sign(x - collider.x) * Math.max(0, Math.abs(x - collider.x) - collider.halfWidth);
  const dy = Math.sign(y - collider.y) * Math.max(0, Math.abs(y - collider.y) - collider.halfHeight);
  const scale = Math.max(0, (radius + collider.radius) / Math.sqrt(dx * dx + dy * dy) - 1);
  return Number.isFinite(scale) ? { x: x + dx * scale, y: y + dy * scale } : { x, y };
}
