import type { Entity, World } from '@gloam/core';
import { Character, Motion, RigidBody } from '../components.ts';
import { getVerticalLayout } from '../geometry/collider-geometry.ts';
import type { Vector3 } from '../geometry/math.ts';

/** Changes the velocity of a `RigidBody` or `Body` by `impulse / mass`. Omitted components of `impulse` are 0. */
export function applyImpulse(world: World, entity: Entity, { x = 0, y = 0, z = 0 }: Partial<Vector3>): void {
  const rigidBody = world.maybe(entity, RigidBody);
  const mass = (rigidBody ?? world.maybe(entity, Character))?.mass;
  if (mass === undefined)
    throw new Error(`applyImpulse requires dynamicsPlugin, and entity ${entity} must have a RigidBody or a Body.`);
  if (rigidBody?.isFixed) return;
  const motion = world.get(entity, Motion);
  motion.velocityX += x / mass;
  motion.velocityY += y / mass;
  motion.velocityZ += z / mass;
}

/** Gives a grounded `Body` an upward `speed`, in cells per second. Returns false if it is airborne or the level is planar. */
export function jump(world: World, entity: Entity, speed = 1.6): boolean {
  if (!world.has(entity, Character))
    throw new Error(`jump requires dynamicsPlugin, and entity ${entity} must have a Body.`);
  if (!world.peek(entity, Character).isGrounded || getVerticalLayout(world).isPlanar) return false;
  world.get(entity, Character).isGrounded = false;
  world.get(entity, Motion).velocityZ = speed;
  return true;
}
