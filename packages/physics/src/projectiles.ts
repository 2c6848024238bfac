import {
  clamp,
  defineComponent,
  defineEvent,
  definePlugin,
  defineSystem,
  type Entity,
  type Plugin,
  TICKS_PER_SECOND,
  type World,
} from '@gloam/core';
import { cellOf, distanceBetween, gridOf, moveTo, type Point, Position, towards } from '@gloam/maze';
import { PhysicsSettings } from './components.ts';
import { physicsPlugin } from './physics-plugin.ts';
import { type Collider, getCellColliders, overlapsCircle, resolvePenetration } from './sliding/colliders.ts';
import { assertInRange, assertPositioned } from './validation.ts';

/** A thrown object in ballistic flight. Lengths are in cells and times in seconds. It is removed on landing. */
export const Projectile = defineComponent('projectile', {
  /** Height above the floor. */
  z: 0.5,
  velocityX: 0,
  velocityY: 0,
  velocityZ: 0,
  radius: 0.04,
  gravity: 3.27,
  /** The fraction of its normal speed that it keeps after hitting a wall or an obstacle. */
  bounce: 0.3,
  /** Above this height it passes over walls and obstacles, except the grid's border. */
  clearanceHeight: 8,
});

/** Emitted when a `Projectile` reaches the floor at (`x`, `y`). */
export const ProjectileLanded = defineEvent<{ entity: Entity; x: number; y: number }>('projectile-landed');

const MAX_SPEED = 100;
const CELL_CENTRE = { x: 0.5, y: 0.5 };

/** Moves `point` out of `collider`. A point that has descended into it is moved towards the centre of its cell. */
function separate(collider: Collider, point: Point, radius: number): Point {
  let outside = point;
  while (overlapsCircle(collider, outside.x, outside.y, radius / 10) && distanceBetween(outside, CELL_CENTRE) > radius)
    outside = towards(outside, CELL_CENTRE, radius);
  return resolvePenetration(collider, outside, radius);
}

/** Returns `point` moved out of the colliders of its cell, and reflects the projectile's velocity off them. */
function resolveContacts(world: World, entity: Entity, point: Point): Point {
  const projectile = world.get(entity, Projectile);
  const { radius, bounce } = projectile;
  const halfThickness = world.peek(PhysicsSettings).wallThickness / 2;
  const cell = cellOf(point);
  let local = { x: point.x - cell.x, y: point.y - cell.y };
  for (const collider of getCellColliders(world, entity, cell, halfThickness, radius)) {
    if (!overlapsCircle(collider, local.x, local.y, radius)) continue;
    const resolved = separate(collider, local, radius);
    const depth = distanceBetween(local, resolved);
    if (depth === 0) continue;
    const [normalX, normalY] = [(resolved.x - local.x) / depth, (resolved.y - local.y) / depth];
    const impulse = (1 + bounce) * Math.min(0, projectile.velocityX * normalX + projectile.velocityY * normalY);
    projectile.velocityX -= impulse * normalX;
    projectile.velocityY -= impulse * normalY;
    local = resolved;
  }
  return { x: cell.x + local.x, y: cell.y + local.y };
}

function moveProjectile(world: World, entity: Entity): void {
  const projectile = world.get(entity, Projectile);
  const { radius, velocityX, velocityY } = projectile;
  const speed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  assertInRange('Projectile speed in cells per second', speed, 0, MAX_SPEED);
  assertInRange('Projectile.radius', radius, 0.01, 0.25);
  projectile.z += (projectile.velocityZ - projectile.gravity / TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
  projectile.velocityZ -= projectile.gravity / TICKS_PER_SECOND;

  const { width, height } = gridOf(world);
  // A substep shorter than the radius cannot carry the centre into a collider.
  const substepCount = Math.max(1, Math.ceil(speed / TICKS_PER_SECOND / (radius * 0.8)));
  const substepsPerSecond = TICKS_PER_SECOND * substepCount;
  let point: Point = world.peek(entity, Position);
  for (let index = 0; index < substepCount; index++) {
    point = {
      x: clamp(point.x + projectile.velocityX / substepsPerSecond, radius, width - radius),
      y: clamp(point.y + projectile.velocityY / substepsPerSecond, radius, height - radius),
    };
    if (projectile.z <= projectile.clearanceHeight) point = resolveContacts(world, entity, point);
  }
  const hasLanded = projectile.z <= 0;
  moveTo(world, entity, point);
  // An `EnteredCell` handler may have despawned it.
  if (!hasLanded || !world.has(entity, Projectile)) return;
  world.remove(entity, Projectile);
  world.emit(ProjectileLanded, { entity, ...point });
}

const moveProjectiles = defineSystem({
  name: 'move-projectiles',
  phase: 'tick',
  run(world: World): void {
    if (world.query(Projectile).length === 0) return;
    assertPositioned(world, Projectile, 'Projectile');
    for (const entity of world.query(Projectile, Position))
      if (world.has(entity, Projectile)) moveProjectile(world, entity);
  },
});

/** Simulates each `Projectile` against walls and obstacles, without a rigid-body world. */
export const projectilePlugin: Plugin = definePlugin({
  name: 'projectiles',
  requires: [physicsPlugin],
  components: [Projectile],
  systems: [moveProjectiles],
});
