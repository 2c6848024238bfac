import type { Entity, WorldReader } from '@gloam/core';
import type { ColliderKind } from '../collision-groups.ts';
import { Character, CollisionGroup, Door, RigidBody } from '../components.ts';
import { getShape, type VerticalLayout } from '../geometry/collider-geometry.ts';
import { getHinge } from '../geometry/door-geometry.ts';
import type { BodySpec } from './body-record.ts';
import type { Simulation } from './simulation.ts';

/** The friction of the level and of obstacles. A contact uses the lower of its two coefficients. */
export const STATIC_FRICTION = 100;
/** In a planar level, floor friction is modelled as this much damping per unit of `RigidBody.friction`. */
const PLANAR_DAMPING_PER_FRICTION = 10;

/** Rapier has 16 group bits. The highest belongs to the level, and the others are allocated on first use. */
const LEVEL_BIT = 0x8000;
const ALL_BITS = 0xffff;
const MAX_GROUP_COUNT = 15;
export const LEVEL_GROUPS = LEVEL_BIT * 0x10000 + ALL_BITS;

function getGroupBit({ groupNames }: Simulation, name: string): number {
  const index = groupNames.indexOf(name);
  if (index >= 0) return 1 << index;
  if (groupNames.length === MAX_GROUP_COUNT) {
    throw new RangeError(
      `CollisionGroup "${name}" exceeds the limit of ${MAX_GROUP_COUNT} groups. In use: ${groupNames.join(', ')}.`,
    );
  }
  return 1 << (groupNames.push(name) - 1);
}

function getInteractionGroups(world: WorldReader, simulation: Simulation, entity: Entity, kind: ColliderKind): number {
  const group = world.maybe(entity, CollisionGroup);
  // A door's leaf overlaps the floor and the adjacent walls; its hinge constrains it instead.
  let filter = kind === 'door' ? ALL_BITS & ~LEVEL_BIT : ALL_BITS;
  if (group) for (const name of group.ignores) filter &= ~getGroupBit(simulation, name);
  return getGroupBit(simulation, group?.name || kind) * 0x10000 + filter;
}

/** Derives the construction parameters of the Rapier body of `entity` from its components. */
export function getBodySpec(
  world: WorldReader,
  simulation: Simulation,
  entity: Entity,
  kind: ColliderKind,
  layout: VerticalLayout,
): BodySpec {
  const spec: BodySpec = {
    kind,
    shape: getShape(world, entity, kind, layout),
    groups: getInteractionGroups(world, simulation, entity, kind),
    isFixed: false,
    blocksPaths: null,
    mass: 1,
    friction: 0,
    bounce: 0,
    gravityScale: 1,
    damping: 0,
    angularDamping: 0,
    hinge: null,
  };
  if (kind === 'body') {
    spec.mass = world.peek(entity, Character).mass;
  } else if (kind === 'prop') {
    const prop = world.peek(entity, RigidBody);
    const floorDamping = layout.isPlanar ? prop.friction * PLANAR_DAMPING_PER_FRICTION : 0;
    spec.isFixed = prop.isFixed;
    spec.blocksPaths = prop.blocksPaths;
    spec.mass = prop.mass;
    spec.friction = prop.friction + 0;
    spec.bounce = prop.bounce + 0;
    spec.gravityScale = prop.gravityScale + 0;
    spec.damping = prop.damping + floorDamping + 0;
    spec.angularDamping = prop.angularDamping + floorDamping + 0;
  } else if (kind === 'door') {
    const door = world.peek(entity, Door);
    spec.isFixed = !door.swingsFreely && door.targetAngle === 0 && door.angle === 0;
    spec.mass = door.mass;
    spec.gravityScale = 0;
    spec.angularDamping = door.swingsFreely ? 8 : 0;
    if (!spec.isFixed)
      spec.hinge = { ...getHinge(world, door), targetAngle: door.swingsFreely ? null : door.targetAngle + 0 };
  } else {
    spec.isFixed = true;
    spec.friction = STATIC_FRICTION;
  }
  return spec;
}

export function areSpecsEqual(a: BodySpec, b: BodySpec): boolean {
  return (
    a.kind === b.kind &&
    a.shape.type === b.shape.type &&
    a.shape.halfX === b.shape.halfX &&
    a.shape.halfY === b.shape.halfY &&
    a.shape.halfZ === b.shape.halfZ &&
    a.groups === b.groups &&
    a.isFixed === b.isFixed &&
    a.blocksPaths === b.blocksPaths &&
    a.mass === b.mass &&
    a.friction === b.friction &&
    a.bounce === b.bounce &&
    a.gravityScale === b.gravityScale &&
    a.damping === b.damping &&
    a.angularDamping === b.angularDamping &&
    a.hinge?.x === b.hinge?.x &&
    a.hinge?.y === b.hinge?.y &&
    a.hinge?.targetAngle === b.hinge?.targetAngle
  );
}
