import { EAST, NORTH, type Point, SOUTH, WEST } from '../grid/geometry.ts';
import { OPEN_SIDES, type ReadonlyGrid, SOLID } from '../grid/grid.ts';

/** Which steps are legal, and what they cost. Shared by `findPath`, `FlowField` and `listSteps`. */
export interface MovementOptions {
  /** Allows diagonal steps. Default false, unless `diagonalCost` or `cutCorners` is given. */
  diagonal?: boolean;
  /** Cost of a diagonal step relative to a straight one, >= 1. Default 1; `Math.SQRT2` gives true distances. */
  diagonalCost?: number;
  /** `true` allows a diagonal step past one wall corner, and `'always'` also between two solid tiles. Default false. */
  cutCorners?: boolean | 'always';
  /** Returns the cost, > 0, of entering a cell, in place of `grid.getCost`. Infinity makes the cell impassable. */
  cost?: (x: number, y: number) => number;
  /** Returns whether a cell is occupied. A path may start or end on such a cell, but not pass through it. */
  blocked?: (x: number, y: number) => boolean;
}

/** Which diagonal steps are legal. */
export type DiagonalMode = 'none' | 'avoid-corners' | 'cut-corners' | 'always';

/** The x offset of each step. Steps 0 to 3 are north, east, south and west; 4 to 7 are NE, SE, SW and NW. */
export const STEP_X: Int8Array = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
/** The y offset of each step. */
export const STEP_Y: Int8Array = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);

/** Validates `options` and returns their diagonal mode. */
export function getDiagonalMode({ diagonal, diagonalCost, cutCorners }: MovementOptions): DiagonalMode {
  if (diagonalCost !== undefined && !(diagonalCost >= 1 && diagonalCost < Infinity)) {
    throw new RangeError(`diagonalCost must be a finite number >= 1, received ${diagonalCost}.`);
  }
  if (typeof cutCorners === 'string' && cutCorners !== 'always') {
    throw new RangeError(`cutCorners must be true, false or "always", received "${cutCorners}".`);
  }
  if (!(diagonal ?? (diagonalCost !== undefined || cutCorners))) return 'none';
  if (cutCorners === 'always') return 'always';
  return cutCorners ? 'cut-corners' : 'avoid-corners';
}

/** Returns whether every legal step costs 1 and no cell is blocked, so that breadth-first search is sufficient. */
export function isUnweighted(grid: ReadonlyGrid, { diagonalCost = 1, cost, blocked }: MovementOptions): boolean {
  return diagonalCost === 1 && !cost && !blocked && !grid.costs && !grid.blockedCells;
}

function getSqueezeMask(grid: ReadonlyGrid, index: number): number {
  if (grid.cells[index]! & SOLID) return 0;
  const { x, y } = grid.cellAt(index);
  let mask = 0;
  for (let step = 4; step < 8; step++) {
    const [toX, toY] = [x + STEP_X[step]!, y + STEP_Y[step]!];
    if (grid.isSolid(toX, y) && grid.isSolid(x, toY) && !grid.isSolid(toX, toY)) mask |= 1 << step;
  }
  return mask;
}

/** Returns a bitmask of the steps that walls allow from the cell at `index`: bit n is step n of `STEP_X`. */
export function getStepMask(grid: ReadonlyGrid, index: number, mode: DiagonalMode): number {
  const { cells, width } = grid;
  const sides = cells[index]! & OPEN_SIDES;
  if (mode === 'none') return sides;
  const north = sides & NORTH ? cells[index - width]! : 0;
  const east = sides & EAST ? cells[index + 1]! : 0;
  const south = sides & SOUTH ? cells[index + width]! : 0;
  const west = sides & WEST ? cells[index - 1]! : 0;
  // Each diagonal has two orthogonal routes. These masks move each route's second side to the diagonal's bit.
  const verticalFirst = ((north & EAST) << 3) | ((south & EAST) << 4) | ((south & WEST) << 3) | ((north & WEST) << 4);
  const horizontalFirst = ((east & NORTH) << 4) | ((east & SOUTH) << 3) | ((west & SOUTH) << 4) | ((west & NORTH) << 7);
  if (mode === 'avoid-corners') return sides | (verticalFirst & horizontalFirst);
  return sides | verticalFirst | horizontalFirst | (mode === 'always' ? getSqueezeMask(grid, index) : 0);
}

/** Returns the indexes of the cells that walls allow as one step from `index`, straight steps first. */
export function listStepIndexes(grid: ReadonlyGrid, index: number, mode: DiagonalMode): number[] {
  const indexes: number[] = [];
  for (let mask = getStepMask(grid, index, mode); mask !== 0; mask &= mask - 1) {
    const step = 31 - Math.clz32(mask & -mask);
    indexes.push(index + STEP_Y[step]! * grid.width + STEP_X[step]!);
  }
  return indexes;
}

/** Returns whether a path may pass through cell (x, y), given the grid's obstacles and the callbacks in `options`. */
export function isPassable(grid: ReadonlyGrid, { x, y }: Point, { cost, blocked }: MovementOptions): boolean {
  return !grid.isBlocked(x, y) && !blocked?.(x, y) && cost?.(x, y) !== Infinity;
}

/** Returns the unblocked cells that are one legal step from `cell`, straight steps first. */
export function listSteps(grid: ReadonlyGrid, cell: Point, options: MovementOptions = {}): Point[] {
  return listStepIndexes(grid, grid.indexOf(cell.x, cell.y), getDiagonalMode(options))
    .map((index) => grid.cellAt(index))
    .filter((step) => isPassable(grid, step, options));
}

/** Returns the total cost of `path`, as returned by `findPath` for the same `from` and `options`. */
export function getPathCost(
  grid: ReadonlyGrid,
  from: Point,
  path: readonly Point[],
  { diagonalCost = 1, cost = (x, y) => grid.getCost(x, y) }: MovementOptions = {},
): number {
  return path.reduce((total, { x, y }, index) => {
    const previous = path[index - 1] ?? from;
    const isDiagonal = x !== Math.floor(previous.x) && y !== Math.floor(previous.y);
    return total + cost(x, y) * (isDiagonal ? diagonalCost : 1);
  }, 0);
}

/** Returns whether the cell of `to` is adjacent to that of `from`, with no wall between. Blocked cells are ignored. */
export function isStepOpen(grid: ReadonlyGrid, from: Point, to: Point, options: MovementOptions = {}): boolean {
  if (!grid.contains(from.x, from.y) || !grid.contains(to.x, to.y)) return false;
  return listStepIndexes(grid, grid.indexOf(from.x, from.y), getDiagonalMode(options)).includes(
    grid.indexOf(to.x, to.y),
  );
}
