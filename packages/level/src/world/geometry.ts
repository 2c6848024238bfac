import { cos, sin } from '@gloam/core';
import type { Point } from '@gloam/maze';
import type { LevelObject } from '../model.ts';

/** Rotates `point` by `angle` radians about the pivot of `object`. */
function rotateAboutPivot(object: LevelObject, point: Point, angle: number): Point {
  if (angle === 0) return point;
  const [pivotX, pivotY] = [object.x + object.pivotX * object.width, object.y + object.pivotY * object.height];
  const [offsetX, offsetY] = [point.x - pivotX, point.y - pivotY];
  return {
    x: pivotX + offsetX * cos(angle) - offsetY * sin(angle),
    y: pivotY + offsetX * sin(angle) + offsetY * cos(angle),
  };
}

/** Returns the centre of `object` in its layer's pixels. For a polygon or polyline, that is its origin. */
export function getObjectCentre(object: LevelObject): Point {
  return rotateAboutPivot(object, { x: object.x + object.width / 2, y: object.y + object.height / 2 }, object.rotation);
}

/** Returns the points of a polygon or polyline, in its layer's pixels. */
export function getObjectPoints(object: LevelObject): Point[] {
  return object.points.map(({ x, y }) =>
    rotateAboutPivot(object, { x: object.x + x, y: object.y + y }, object.rotation),
  );
}

/** Returns a distance from `getObjectCentre` that no point of `object` exceeds. */
export function getObjectExtent({ width, height, points }: LevelObject): number {
  return points.reduce((extent, { x, y }) => Math.max(extent, Math.abs(x) + Math.abs(y)), (width + height) / 2);
}

function isInPolygon(points: readonly Point[], x: number, y: number): boolean {
  let isInside = false;
  for (const [index, start] of points.entries()) {
    const end = points[(index + 1) % points.length]!;
    const spansY = start.y > y !== end.y > y;
    if (spansY && x < start.x + ((y - start.y) * (end.x - start.x)) / (end.y - start.y)) isInside = !isInside;
  }
  return isInside;
}

/** Whether the area of `object` contains `point`, in its layer's pixels. */
export function containsPoint(object: LevelObject, point: Point): boolean {
  const unrotated = rotateAboutPivot(object, point, -object.rotation);
  const [x, y] = [unrotated.x - object.x, unrotated.y - object.y];
  const { shape, width, height } = object;
  if (shape === 'polygon') return isInPolygon(object.points, x, y);
  if (x < 0 || y < 0 || x >= width || y >= height) return false;
  const [normalizedX, normalizedY] = [(2 * x) / width - 1, (2 * y) / height - 1];
  return shape !== 'ellipse' || normalizedX * normalizedX + normalizedY * normalizedY <= 1;
}
