import type { Entity, WorldReader } from '@gloam/core';
import { CollisionGroup } from './components.ts';

/** The type of an entity's collider, which is also the name of its default collision group. */
export type ColliderKind = 'body' | 'prop' | 'door' | 'obstacle';

export function getGroupName(world: WorldReader, entity: Entity, kind: ColliderKind): string {
  return world.maybe(entity, CollisionGroup)?.name || kind;
}

/** Whether the collision groups of a `Body` and an `Obstacle` allow them to collide. */
export function collidesWithObstacle(world: WorldReader, body: Entity, obstacle: Entity): boolean {
  return !(
    world.maybe(body, CollisionGroup)?.ignores.includes(getGroupName(world, obstacle, 'obstacle')) ||
    world.maybe(obstacle, CollisionGroup)?.ignores.includes(getGroupName(world, body, 'body'))
  );
}
