import { defineHook, type Entity, type WorldReader, without } from '@gloam/core';
import { Position } from '@gloam/maze';
import type { ColliderKind } from '../collision-groups.ts';
import { Body, Character, Door, DynamicsSettings, Motion, Obstacle, RigidBody } from '../components.ts';
import { getDoorWidth } from './door-geometry.ts';
import { composeRotation, createVector, type Quaternion, type Vector3 } from './math.ts';
import { createRoundShape, createShape, getCentreHeight, type Shape } from './shape.ts';

/** The vertical layout of the level. */
export interface VerticalLayout {
  readonly isPlanar: boolean;
  readonly ceilingHeight: number;
}

/** The centre and rotation of a collider, in grid space. */
export interface Pose {
  readonly centre: Vector3;
  readonly rotation: Quaternion;
}

/** `dynamicsPlugin` supplies its settings through this hook, since the resource exists only in games that use it. */
export const VerticalLayoutHook = defineHook<VerticalLayout>('physics-vertical-layout');

const DEFAULT_LAYOUT: VerticalLayout = DynamicsSettings.schema.create();
const DEFAULT_CHARACTER = Character.schema.create();
export const DEFAULT_MOTION = Motion.schema.create();

export function getVerticalLayout(world: WorldReader): VerticalLayout {
  return world.modified(VerticalLayoutHook, DEFAULT_LAYOUT);
}

/** Calls `callback` once for each entity that has a collider. */
export function forEachCollider(world: WorldReader, callback: (entity: Entity, kind: ColliderKind) => void): void {
  for (const entity of world.query(Body, Position)) callback(entity, 'body');
  for (const entity of world.query(RigidBody, Position)) callback(entity, 'prop');
  for (const entity of world.query(Door, Position)) callback(entity, 'door');
  for (const entity of world.query(Obstacle, Position, without(Body), without(RigidBody), without(Door))) {
    const { radius, width, height } = world.peek(entity, Obstacle);
    if (radius > 0 || (width > 0 && height > 0)) callback(entity, 'obstacle');
  }
}

/** In a planar level a box is taller than it is wide, so that the axis of least penetration is never vertical. */
function createBox(halfX: number, halfY: number, halfZ: number, isPlanar: boolean): Shape {
  return createShape('box', halfX, halfY, isPlanar ? 2 * (halfX + halfY) : halfZ);
}

/** The collision shape of `entity`, derived from its components. */
export function getShape(world: WorldReader, entity: Entity, kind: ColliderKind, layout: VerticalLayout): Shape {
  const { isPlanar, ceilingHeight } = layout;
  switch (kind) {
    case 'body': {
      const { radius } = world.peek(entity, Body);
      const halfHeight = (world.maybe(entity, Character) ?? DEFAULT_CHARACTER).height / 2;
      if (isPlanar) return createShape('ball', radius, radius, radius);
      return createShape(halfHeight > radius ? 'upright-capsule' : 'cylinder', radius, radius, halfHeight);
    }
    case 'prop': {
      const { shape, sizeX, sizeY, sizeZ, radius } = world.peek(entity, RigidBody);
      if (shape === 'box') return createBox(sizeX / 2, sizeY / 2, sizeZ / 2, isPlanar);
      return createRoundShape(radius, shape === 'capsule' ? sizeX : 0);
    }
    case 'door': {
      const { thickness, height } = world.peek(entity, Door);
      return createBox(getDoorWidth(world) / 2, thickness / 2, height / 2, isPlanar);
    }
    case 'obstacle': {
      const { radius, width, height } = world.peek(entity, Obstacle);
      if (width > 0 && height > 0) return createBox(width / 2, height / 2, ceilingHeight, isPlanar);
      return createShape('upright-capsule', radius, radius, ceilingHeight + radius);
    }
  }
}

/** The pose of the collider of `entity`. Obstacles are axis-aligned and centred on the floor; bodies do not rotate. */
export function getPose(world: WorldReader, entity: Entity, kind: ColliderKind, shape: Shape, isPlanar: boolean): Pose {
  const { x, y, heading } = world.peek(entity, Position);
  const { z, tiltX, tiltY } = (!isPlanar && kind !== 'door' && world.maybe(entity, Motion)) || DEFAULT_MOTION;
  const height = isPlanar || kind === 'obstacle' ? 0 : z + getCentreHeight(shape, tiltX, tiltY);
  return {
    centre: createVector(x, y, height),
    rotation: kind === 'prop' || kind === 'door' ? composeRotation(heading, tiltX, tiltY) : composeRotation(0),
  };
}

/** The radius of the circle that represents a `RigidBody` to sensors: half of its longer horizontal side. */
export function getFootprintRadius(world: WorldReader, entity: Entity): number {
  const { halfX, halfY } = getShape(world, entity, 'prop', DEFAULT_LAYOUT);
  return Math.max(halfX, halfY);
}
