import type * as Rapier from '@dimforge/rapier3d-compat';
import type { Point } from '@gloam/maze';
import { getRapier } from '../rapier.ts';
import type { Collider } from './colliders.ts';

/** The distance, in cells, that the character controller keeps between a body and a collider. */
export const SKIN_WIDTH = 1 / 256;
/** Rapier's tolerances assume human-sized objects in metres. Scaling by a power of two introduces no rounding error. */
const METRES_PER_CELL = 4;
const HALF_HEIGHT = 4;
/** A maze has 47 configurations of walls and corners; the remaining capacity is for obstacles and other radii. */
const MAX_CACHED_SCENES = 256;

/** A Rapier world that is stepped exactly once, so that a query's result is independent of earlier queries. */
interface Scene {
  readonly world: Rapier.World;
  readonly controller: Rapier.KinematicCharacterController;
  readonly character: Rapier.Collider;
}

/** A first-in, first-out cache that all runs share. */
const sceneCache = new Map<string, Scene>();

function createColliderDesc({ x, y, halfWidth, halfHeight, radius, normal }: Collider): Rapier.ColliderDesc {
  const { ColliderDesc, HalfSpace } = getRapier();
  // Casts against a cuboid are iterative and occasionally return an inexact normal. A half-space's normal is exact.
  if (normal) {
    return new ColliderDesc(new HalfSpace({ x: normal.x, y: 0, z: normal.y })).setTranslation(
      (x + normal.x * halfWidth) * METRES_PER_CELL,
      0,
      (y + normal.y * halfHeight) * METRES_PER_CELL,
    );
  }
  const shape =
    radius > 0
      ? ColliderDesc.ball(radius * METRES_PER_CELL)
      : ColliderDesc.cuboid(halfWidth * METRES_PER_CELL, HALF_HEIGHT, halfHeight * METRES_PER_CELL);
  return shape.setTranslation(x * METRES_PER_CELL, 0, y * METRES_PER_CELL);
}

function createScene(colliders: readonly Collider[], radius: number): Scene {
  const { ColliderDesc, World } = getRapier();
  const world = new World({ x: 0, y: 0, z: 0 });
  for (const collider of colliders) world.createCollider(createColliderDesc(collider));
  // Casts ignore a collider until a step has indexed it. The character is added afterwards, so it is never indexed.
  world.step();
  const character = world.createCollider(ColliderDesc.ball(radius * METRES_PER_CELL));
  return { world, character, controller: world.createCharacterController(SKIN_WIDTH * METRES_PER_CELL) };
}

function getScene(colliders: readonly Collider[], radius: number): Scene {
  let key = `${radius}`;
  for (const collider of colliders)
    key += `|${collider.x},${collider.y},${collider.halfWidth},${collider.halfHeight},${collider.radius}`;
  let scene = sceneCache.get(key);
  if (scene) return scene;
  if (sceneCache.size === MAX_CACHED_SCENES) {
    const [oldestKey, oldestScene] = sceneCache.entries().next().value!;
    oldestScene.world.free();
    sceneCache.delete(oldestKey);
  }
  scene = createScene(colliders, radius);
  sceneCache.set(key, scene);
  return scene;
}

/** The displacement of a circle at `from` that attempts to move by `step` among `colliders`. A pure function. */
export function computeMovement(colliders: readonly Collider[], radius: number, from: Point, step: Point): Point {
  const { controller, character } = getScene(colliders, radius);
  character.setTranslation({ x: from.x * METRES_PER_CELL, y: 0, z: from.y * METRES_PER_CELL });
  controller.computeColliderMovement(character, { x: step.x * METRES_PER_CELL, y: 0, z: step.y * METRES_PER_CELL });
  const movement = controller.computedMovement();
  return { x: movement.x / METRES_PER_CELL, y: movement.z / METRES_PER_CELL };
}
