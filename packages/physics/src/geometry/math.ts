import { atan2, cos, sin } from '@gloam/core';

/** A point or direction in grid space: `x` increases east, `y` south and `z` up. */
export interface Vector3 {
  x: number;
  y: number;
  z: number;
}

/** A rotation, as a unit quaternion. */
export interface Quaternion extends Vector3 {
  w: number;
}

/** A rotation, decomposed into a tilt about a horizontal axis followed by a heading about the z axis. */
export interface Orientation {
  heading: number;
  tiltX: number;
  tiltY: number;
}

export const ZERO_VECTOR: Readonly<Vector3> = { x: 0, y: 0, z: 0 };
export const IDENTITY_ROTATION: Readonly<Quaternion> = { x: 0, y: 0, z: 0, w: 1 };

/** Creates a vector with -0 normalized to 0. A save does not preserve -0, but a Rapier snapshot does. */
export function createVector(x: number, y: number, z: number): Vector3 {
  return { x: x + 0, y: y + 0, z: z + 0 };
}

export function addScaled(origin: Vector3, direction: Vector3, scale: number): Vector3 {
  return createVector(origin.x + direction.x * scale, origin.y + direction.y * scale, origin.z + direction.z * scale);
}

export function dotProduct(a: Vector3, b: Vector3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function crossProduct(a: Vector3, b: Vector3): Vector3 {
  return createVector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function rotateVector(rotation: Quaternion, vector: Vector3): Vector3 {
  const cross = crossProduct(rotation, vector);
  return addScaled(addScaled(vector, cross, 2 * rotation.w), crossProduct(rotation, cross), 2);
}

/** The rotation that applies `b` and then `a`. */
export function multiplyRotations(a: Quaternion, b: Quaternion): Quaternion {
  return { ...addScaled(addScaled(crossProduct(a, b), a, b.w), b, a.w), w: a.w * b.w - dotProduct(a, b) + 0 };
}

/** The z component of the tilt quaternion is 0, so its w component follows from the other two. */
export function getTiltW(tiltX: number, tiltY: number): number {
  return Math.sqrt(Math.max(0, 1 - tiltX * tiltX - tiltY * tiltY));
}

export function composeRotation(heading: number, tiltX = 0, tiltY = 0): Quaternion {
  const yaw = heading === 0 ? IDENTITY_ROTATION : { x: 0, y: 0, z: sin(heading / 2), w: cos(heading / 2) };
  return multiplyRotations(yaw, { x: tiltX, y: tiltY, z: 0, w: getTiltW(tiltX, tiltY) });
}

/** The inverse of `composeRotation` (swing-twist decomposition). The heading is from -π to π. */
export function decomposeRotation({ x, y, z, w }: Quaternion): Orientation {
  const twistNorm = Math.sqrt(z * z + w * w);
  const norm = Math.sqrt(x * x + y * y + z * z + w * w);
  if (twistNorm === 0) return { heading: 0, tiltX: x / norm + 0, tiltY: y / norm + 0 };
  return {
    heading: atan2(2 * z * w, w * w - z * z) + 0,
    tiltX: (w * x + z * y) / (twistNorm * norm) + 0,
    tiltY: (w * y - z * x) / (twistNorm * norm) + 0,
  };
}

/** Whether the segment from `origin` to `origin + delta` intersects the box of `halfExtents` centred on (0, 0, 0). */
export function intersectsBox(origin: Vector3, delta: Vector3, halfExtents: Vector3): boolean {
  let entryTime = 0;
  let exitTime = 1;
  for (const axis of ['x', 'y', 'z'] as const) {
    if (delta[axis] === 0) {
      if (Math.abs(origin[axis]) > halfExtents[axis]) return false;
      continue;
    }
    const centreTime = -origin[axis] / delta[axis];
    const halfDuration = halfExtents[axis] / Math.abs(delta[axis]);
    entryTime = Math.max(entryTime, centreTime - halfDuration);
    exitTime = Math.min(exitTime, centreTime + halfDuration);
  }
  return entryTime <= exitTime;
}
