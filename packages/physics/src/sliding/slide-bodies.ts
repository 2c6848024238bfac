import { type Entity, TICKS_PER_SECOND, type World, type WorldReader } from '@gloam/core';
import { cellOf, moveTo, type Point, Position } from '@gloam/maze';
import { Body, PhysicsSettings } from '../components.ts';
import { Trajectories } from '../trajectories.ts';
import { assertInRange } from '../validation.ts';
import { getCellColliders, overlapsCircle, resolvePenetration } from './colliders.ts';
import { computeMovement, SKIN_WIDTH } from './controller.ts';

const MAX_SPEED = 600;
const MIN_SIZE = 0.02;
const MAX_RADIUS = 0.4;

function assertWithinLimits(radius: number, speed: number, wallThickness: number): void {
  assertInRange('PhysicsSettings.wallThickness', wallThickness, MIN_SIZE, 1);
  assertInRange('Body.radius without dynamicsPlugin', radius, MIN_SIZE, MAX_RADIUS);
  assertInRange('Body speed in cells per second', speed, 0, MAX_SPEED);
  if (2 * (radius + SKIN_WIDTH) + wallThickness >= 1) {
    throw new RangeError(
      `A Body with radius = ${radius} does not fit between walls with wallThickness = ${wallThickness}. Both are in cells.`,
    );
  }
}

function applySubstep(
  world: WorldReader,
  body: Entity,
  from: Point,
  step: Point,
  radius: number,
  halfThickness: number,
): Point {
  const cell = cellOf(from);
  const start = { x: from.x - cell.x, y: from.y - cell.y };
  const colliders = getCellColliders(world, body, cell, halfThickness, radius + halfThickness + SKIN_WIDTH);
  // Fast path: most substeps end without contact and do not need Rapier.
  if (!colliders.some((collider) => overlapsCircle(collider, start.x + step.x, start.y + step.y, radius + SKIN_WIDTH)))
    return { x: from.x + step.x, y: from.y + step.y };
  const movement = computeMovement(colliders, radius, start, step);
  let end = { x: start.x + movement.x, y: start.y + movement.y };
  // Rapier's shape cast occasionally misses a collider that the body is already in contact with.
  for (const collider of colliders) {
    const hasPenetrated =
      overlapsCircle(collider, end.x, end.y, radius) &&
      !overlapsCircle(collider, start.x, start.y, radius - SKIN_WIDTH);
    if (hasPenetrated) end = resolvePenetration(collider, end, radius + SKIN_WIDTH);
  }
  return { x: cell.x + end.x, y: cell.y + end.y };
}

function slideBody(world: World, entity: Entity): void {
  const { radius, velocityX, velocityY } = world.peek(entity, Body);
  if (velocityX === 0 && velocityY === 0) return;
  const { wallThickness } = world.peek(PhysicsSettings);
  const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  assertWithinLimits(radius, speed, wallThickness);

  // A substep of at most half the wall thickness can reach only the colliders of the cell that it starts in.
  const substepCount = Math.max(1, Math.ceil(speed / TICKS_PER_SECOND / Math.min(wallThickness / 2, radius)));
  const step = { x: velocityX / TICKS_PER_SECOND / substepCount, y: velocityY / TICKS_PER_SECOND / substepCount };
  const { x, y } = world.peek(entity, Position);
  const trajectory: Point[] = [{ x, y }];
  for (let index = 0; index < substepCount; index++)
    trajectory.push(applySubstep(world, entity, trajectory[index]!, step, radius, wallThickness / 2));
  world.cache(Trajectories).set(entity, trajectory);
  moveTo(world, entity, trajectory[substepCount]!);
}

/** Moves each `Body` by its velocity, sliding along walls and obstacles. Bodies do not collide with each other. */
export function slideBodies(world: World): void {
  // An `EnteredCell` handler may despawn a body that has not moved yet.
  for (const entity of world.query(Body, Position)) if (world.has(entity, Body)) slideBody(world, entity);
}
