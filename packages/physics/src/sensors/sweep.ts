import { clamp } from '@gloam/core';
import { distanceBetween, lineOfSight, type Point, type ReadonlyGrid } from '@gloam/maze';

function interpolate(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** The point on `trajectory` at `time`, a fraction of the tick from 0 to 1. */
function samplePoint(trajectory: readonly Point[], time: number): Point {
  const scaledTime = time * (trajectory.length - 1);
  const index = Math.floor(scaledTime);
  return interpolate(trajectory[index]!, trajectory[index + 1] ?? trajectory[index]!, scaledTime - index);
}

/** Whether `a` and `b` are within `range` of each other, with no wall between them. */
export function isInRange(grid: ReadonlyGrid, a: Point, b: Point, range: number): boolean {
  return distanceBetween(a, b) <= range && lineOfSight(grid, a, b);
}

/** The first fraction of the tick at which a closest approach of two trajectories is in range, or undefined. */
export function findOverlapTime(
  grid: ReadonlyGrid,
  a: readonly Point[],
  b: readonly Point[],
  range: number,
): number | undefined {
  const segmentCount = Math.max(a.length, b.length) - 1;
  for (let index = 0; index < segmentCount; index++) {
    const [startA, endA] = [samplePoint(a, index / segmentCount), samplePoint(a, (index + 1) / segmentCount)];
    const [startB, endB] = [samplePoint(b, index / segmentCount), samplePoint(b, (index + 1) / segmentCount)];
    const [offsetX, offsetY] = [startB.x - startA.x, startB.y - startA.y];
    const [deltaX, deltaY] = [endB.x - endA.x - offsetX, endB.y - endA.y - offsetY];
    const fraction = clamp(-(offsetX * deltaX + offsetY * deltaY) / (deltaX * deltaX + deltaY * deltaY) || 0, 0, 1);
    if (isInRange(grid, interpolate(startA, endA, fraction), interpolate(startB, endB, fraction), range))
      return (index + fraction) / segmentCount;
  }
  return undefined;
}
