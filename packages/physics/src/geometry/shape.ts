import type * as Rapier from '@dimforge/rapier3d-compat';
import { getRapier } from '../rapier.ts';
import { assertInRange } from '../validation.ts';
import { getTiltW, IDENTITY_ROTATION, type Quaternion } from './math.ts';

export const SHAPE_TYPES = ['box', 'ball', 'capsule', 'upright-capsule', 'cylinder'] as const;

/** A convex shape, given by the half extents of its local bounding box. The radius of a round shape is `halfY`. */
export interface Shape {
  /** The axis of a `capsule` is x. The axis of an `upright-capsule` or a `cylinder` is z. */
  type: (typeof SHAPE_TYPES)[number];
  halfX: number;
  halfY: number;
  halfZ: number;
}

const MIN_SIZE = 0.01;
const MAX_SIZE = 256;
const Y_TO_X_ROTATION: Quaternion = { x: 0, y: 0, z: -Math.SQRT1_2, w: Math.SQRT1_2 };
const Y_TO_Z_ROTATION: Quaternion = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };

export function createShape(type: Shape['type'], halfX: number, halfY: number, halfZ: number): Shape {
  return { type, halfX, halfY, halfZ };
}

/** A capsule of total `length`, or a ball if `length` does not exceed the diameter. */
export function createRoundShape(radius: number, length: number): Shape {
  return createShape(length / 2 > radius ? 'capsule' : 'ball', Math.max(radius, length / 2), radius, radius);
}

/** Throws unless every dimension of `shape` is within the supported range. `label` names it in the message. */
export function assertValidShape(label: string, { halfX, halfY, halfZ }: Shape): void {
  for (const halfExtent of [halfY, halfX, halfZ])
    assertInRange(`${label} size or diameter`, 2 * halfExtent, MIN_SIZE, MAX_SIZE);
}

/** Converts `shape` to a Rapier shape and its local rotation. Rapier's capsules and cylinders lie along y. */
export function toRapierShape({ type, halfX, halfY, halfZ }: Shape): [shape: Rapier.Shape, rotation: Quaternion] {
  const { Ball, Capsule, Cuboid, Cylinder } = getRapier();
  switch (type) {
    case 'box':
      return [new Cuboid(halfX, halfY, halfZ), IDENTITY_ROTATION];
    case 'ball':
      return [new Ball(halfY), IDENTITY_ROTATION];
    case 'capsule':
      return [new Capsule(halfX - halfY, halfY), Y_TO_X_ROTATION];
    case 'upright-capsule':
      return [new Capsule(halfZ - halfY, halfY), Y_TO_Z_ROTATION];
    case 'cylinder':
      return [new Cylinder(halfZ, halfY), Y_TO_Z_ROTATION];
  }
}

/** The vertical distance from the lowest point of `shape` to its centre. Upright shapes never tilt. */
export function getCentreHeight({ type, halfX, halfY, halfZ }: Shape, tiltX: number, tiltY: number): number {
  if (type !== 'box' && type !== 'capsule') return halfZ;
  const tiltW = getTiltW(tiltX, tiltY);
  const slopeX = Math.abs(2 * tiltY * tiltW);
  if (type === 'capsule') return slopeX * (halfX - halfY) + halfY;
  return slopeX * halfX + Math.abs(2 * tiltX * tiltW) * halfY + Math.abs(2 * tiltW * tiltW - 1) * halfZ;
}

/** An upper bound on the horizontal distance from the centre of `shape` to its surface, at any heading. */
export function getBoundingRadius({ type, halfX, halfY, halfZ }: Shape, canTilt: boolean): number {
  return type === 'box' ? Math.sqrt(halfX * halfX + halfY * halfY + (canTilt ? halfZ * halfZ : 0)) : halfX;
}
