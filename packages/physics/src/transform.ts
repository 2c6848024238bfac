import type { Entity, WorldReader } from '@gloam/core';
import { Position } from '@gloam/maze';
import { Door, Motion, RigidBody } from './components.ts';
import { DEFAULT_MOTION, getPose, getShape, getVerticalLayout } from './geometry/collider-geometry.ts';
import { composeRotation, createVector, type Quaternion } from './geometry/math.ts';

/** The position and rotation at which to draw an entity. */
export interface Transform {
  /** Grid coordinates, in cells. */
  x: number;
  y: number;
  /** Height in cells: of the centre of a `RigidBody` or `Door`, and of the lowest point of any other entity. */
  z: number;
  heading: number;
  /** Heading and tilt in the axes of a three.js scene (x east, y up, z south). The identity faces east. */
  rotation: Quaternion;
}

/** Returns the `Transform` of any entity that has a `Position`. */
export function getTransform(world: WorldReader, entity: Entity): Transform {
  const { x, y, heading } = world.peek(entity, Position);
  const motion = world.maybe(entity, Motion) ?? DEFAULT_MOTION;
  const kind = world.has(entity, RigidBody) ? 'prop' : world.has(entity, Door) ? 'door' : undefined;
  const layout = getVerticalLayout(world);
  const { centre, rotation } = kind
    ? getPose(world, entity, kind, getShape(world, entity, kind, layout), layout.isPlanar)
    : { centre: motion, rotation: composeRotation(heading) };
  // Exchanging the y and z axes is a reflection, which also reverses the direction of rotation.
  return {
    x,
    y,
    z: centre.z,
    heading,
    rotation: { ...createVector(-rotation.x, -rotation.z, -rotation.y), w: rotation.w },
  };
}
