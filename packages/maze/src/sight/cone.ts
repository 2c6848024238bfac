import { cos, sin } from '@gloam/core';
import type { Point } from '../grid/geometry.ts';

/** A view cone, in radians. Heading 0 is east and π/2 south; a `halfAngle` of π is a full circle. */
export interface Cone {
  readonly heading: number;
  readonly halfAngle: number;
}

/** Tolerance that includes points on the cone's boundary despite rounding error. */
const EPSILON = 1e-9;

/** Returns whether `to` is inside the cone with its apex at `from`, ignoring walls. */
export function inCone(from: Point, to: Point, { heading, halfAngle }: Cone): boolean {
  if (halfAngle >= Math.PI) return true;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * cos(heading) + dy * sin(heading) >= Math.sqrt(dx * dx + dy * dy) * cos(halfAngle) - EPSILON;
}
