import { centreOf, EAST, NORTH, type Point, type Side, SOUTH, stepX, stepY, WEST } from '../grid/geometry.ts';
import { OPAQUE, type ReadonlyGrid } from '../grid/grid.ts';

/** Returns whether a segment is stopped on leaving cell (x, y) by `side`. `isLastStep` is true for its final cell. */
type StepTest = (grid: ReadonlyGrid, x: number, y: number, side: Side, isLastStep: boolean) => boolean;

const blocksSight: StepTest = (grid, x, y, side, isLastStep) => {
  const [toX, toY] = [x + stepX(side), y + stepY(side)];
  // A closed side is a thin wall, unless it only borders a solid tile, which may be transparent.
  if (!grid.isOpen(x, y, side) && !grid.isSolid(x, y) && !grid.isSolid(toX, toY)) return true;
  return !isLastStep && (grid.bits(toX, toY) & OPAQUE) !== 0;
};

const blocksMovement: StepTest = (grid, x, y, side, isLastStep) =>
  !grid.isOpen(x, y, side) || (!isLastStep && grid.isBlocked(x + stepX(side), y + stepY(side)));

/**
 * Traverses the cells along a segment. Where it passes exactly through a corner, `xFirst` selects which axis to step
 * first.
 */
function isSegmentClear(grid: ReadonlyGrid, from: Point, to: Point, xFirst: boolean, isBlocked: StepTest): boolean {
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  const endX = Math.floor(to.x);
  const endY = Math.floor(to.y);
  const spanX = Math.abs(to.x - from.x);
  const spanY = Math.abs(to.y - from.y);
  const isEastward = to.x > from.x;
  const isSouthward = to.y > from.y;
  while (x !== endX || y !== endY) {
    const distanceToColumnEdge = Math.abs(x + (isEastward ? 1 : 0) - from.x) * spanY;
    const distanceToRowEdge = Math.abs(y + (isSouthward ? 1 : 0) - from.y) * spanX;
    const stepsInX =
      y === endY ||
      (x !== endX && (distanceToColumnEdge === distanceToRowEdge ? xFirst : distanceToColumnEdge < distanceToRowEdge));
    const side = stepsInX ? (isEastward ? EAST : WEST) : isSouthward ? SOUTH : NORTH;
    if (isBlocked(grid, x, y, side, x + stepX(side) === endX && y + stepY(side) === endY)) return false;
    if (stepsInX) x += isEastward ? 1 : -1;
    else y += isSouthward ? 1 : -1;
  }
  return true;
}

/** Returns whether the segment between `a` and `b` crosses no wall or opaque tile. Symmetric in `a` and `b`. */
export function lineOfSight(grid: ReadonlyGrid, a: Point, b: Point): boolean {
  if (!grid.contains(a.x, a.y) || !grid.contains(b.x, b.y)) return false;
  // A canonical endpoint order makes rounding identical for (a, b) and (b, a).
  const isOrdered = a.x < b.x || (a.x === b.x && a.y < b.y);
  const from = isOrdered ? a : b;
  const to = isOrdered ? b : a;
  return isSegmentClear(grid, from, to, true, blocksSight) || isSegmentClear(grid, from, to, false, blocksSight);
}

/** Returns whether the segment from `from` to `to` crosses no wall and passes through no blocked cell. */
export function isLineWalkable(grid: ReadonlyGrid, from: Point, to: Point): boolean {
  if (!grid.contains(from.x, from.y) || !grid.contains(to.x, to.y)) return false;
  return isSegmentClear(grid, from, to, true, blocksMovement) && isSegmentClear(grid, from, to, false, blocksMovement);
}

/** Tests one tile per step along the major axis. The sign of `bias` breaks ties between two tiles. */
function isTileLineClear(grid: ReadonlyGrid, from: Point, to: Point, bias: number): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  for (let step = 1; step < steps; step++) {
    if (grid.bits(from.x + (dx * step) / steps + bias, from.y + (dy * step) / steps + bias) & OPAQUE) return false;
  }
  return true;
}

const TIE_BREAK_BIAS = 1e-7;

/** Returns whether cells `a` and `b` are mutually visible at any distance, consistently with `fieldOfView`. */
export function canSee(grid: ReadonlyGrid, a: Point, b: Point): boolean {
  if (!grid.contains(a.x, a.y) || !grid.contains(b.x, b.y)) return false;
  const from = centreOf(a);
  const to = centreOf(b);
  if (grid.kind === 'maze') return lineOfSight(grid, from, to);
  return isTileLineClear(grid, from, to, TIE_BREAK_BIAS) || isTileLineClear(grid, from, to, -TIE_BREAK_BIAS);
}
