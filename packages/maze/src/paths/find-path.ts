import { opposite, type Point, type Side, stepX, stepY } from '../grid/geometry.ts';
import { getSideOffsets, OPEN_SIDES, type ReadonlyGrid, SOLID } from '../grid/grid.ts';
import { BreadthFirstSearch } from './breadth-first-search.ts';
import { BucketQueue } from './bucket-queue.ts';
import { type CellSide, CorridorCache, NO_EXIT } from './corridor-cache.ts';
import type { DistanceSearch } from './distance-search.ts';
import { getCellIndexes } from './flow-field.ts';
import { getDiagonalMode, isUnweighted, type MovementOptions } from './movement.ts';
import { VisitedCells } from './visited-cells.ts';
import { WeightedSearch } from './weighted-search.ts';

/** Options for `findPath`. */
export interface PathOptions extends MovementOptions {
  /** Maximum total cost of the path (by default, its step count). It also bounds the search. Default Infinity. */
  maxLength?: number;
}

// Scratch buffers shared by all searches. The value of a visited junction is the side that leads to its parent.
const visited = new VisitedCells();
const openSet = new BucketQueue();
const corridorCache = new CorridorCache();
const breadthFirstSearch = new BreadthFirstSearch();
/** Undefined while in use, since a `cost` or `blocked` callback may call `findPath` recursively. */
let idleWeightedSearch: WeightedSearch | undefined;

/**
 * A* over junctions. Returns the path length, or -1. Corridor cells have one successor, so they are neither marked nor
 * queued.
 */
function searchJunctions(grid: ReadonlyGrid, start: number, goal: number, maxLength: number): number {
  const { cells, width } = grid;
  const lengthLimit = Math.min(Math.floor(maxLength), cells.length) | 0;
  const goalY = (goal / width) | 0;
  const goalX = goal - goalY * width;
  // Cached traversal would skip a goal inside a corridor, so find the entrances of that corridor first.
  const findGoalEntrance = (side: number): CellSide =>
    side ? corridorCache.traverse(grid, (goal << 4) | side, start, lengthLimit) : NO_EXIT;
  const sides = cells[goal]! & OPEN_SIDES;
  const otherSides = sides & (sides - 1);
  const firstGoalEntrance = findGoalEntrance(sides & -sides);
  const secondGoalEntrance = findGoalEntrance(otherSides & -otherSides);
  corridorCache.update(grid);
  visited.reset(cells.length, OPEN_SIDES + 1);
  const { values, base } = visited;
  openSet.clear();
  openSet.push(0, start << 4, 0);
  for (let entry = openSet.pop(); entry >= 0; entry = openSet.pop()) {
    const junction = entry >> 4;
    if (values[junction]! >= base) continue;
    values[junction] = base + (entry & OPEN_SIDES);
    const pathLength = openSet.pathLength;
    if (junction === goal) return pathLength;
    for (
      let remainingSides = cells[junction]! & OPEN_SIDES & ~entry;
      remainingSides !== 0;
      remainingSides &= remainingSides - 1
    ) {
      const entrance = (junction << 4) | (remainingSides & -remainingSides);
      const exit =
        junction === start || entrance === firstGoalEntrance || entrance === secondGoalEntrance
          ? corridorCache.traverse(grid, entrance, goal, lengthLimit - pathLength)
          : corridorCache.traverseCached(grid, entrance, lengthLimit - pathLength);
      const current = exit >> 4;
      if (exit === NO_EXIT || values[current]! >= base) continue;
      const length = pathLength + corridorCache.length;
      const y = (current / width) | 0;
      const estimate = length + Math.abs(y - goalY) + Math.abs(current - y * width - goalX);
      // All estimates in one search have the same parity, so halving preserves their order.
      if (estimate <= lengthLimit) openSet.push(estimate >> 1, exit, length);
    }
  }
  return -1;
}

/**
 * Builds the path backwards from `goal`, using the stored parent side at junctions and the only other open side in
 * corridors.
 */
function reconstructPath(grid: ReadonlyGrid, goal: number, length: number): Point[] {
  const { cells, width } = grid;
  const { values, base } = visited;
  const sideOffsets = getSideOffsets(width);
  const path = new Array<Point>(length);
  let { x, y } = grid.cellAt(goal);
  let current = goal;
  let parentSide = (values[goal]! - base) as Side;
  for (let step = length - 1; step >= 0; step--) {
    path[step] = { x, y };
    x += stepX(parentSide);
    y += stepY(parentSide);
    current = (current + sideOffsets[parentSide]!) | 0;
    parentSide = ((cells[current]! & OPEN_SIDES) ^ opposite(parentSide)) as Side;
    if (parentSide & (parentSide - 1)) parentSide = (values[current]! - base) as Side;
  }
  return path;
}

function tracePath(grid: ReadonlyGrid, search: DistanceSearch, start: number, maxLength: number): Point[] | undefined {
  if (search.getDistance(start, maxLength) === Infinity) return undefined;
  const path: Point[] = [];
  for (let index = start; search.getDistance(index, maxLength) > 0;) {
    index = search.getNext(index);
    path.push(grid.cellAt(index));
  }
  return path;
}

/**
 * Returns a lowest-cost path from `from` to `to`, or to the nearest cell if `to` is a list. The path excludes `from` and
 * includes the goal. Returns undefined if there is no path within `maxLength`.
 */
export function findPath(
  grid: ReadonlyGrid,
  from: Point,
  to: Point | readonly Point[],
  options: PathOptions = {},
): Point[] | undefined {
  const { maxLength = Infinity } = options;
  if (!(maxLength >= 0)) throw new RangeError(`findPath: expected maxLength >= 0, received ${maxLength}.`);
  const mode = getDiagonalMode(options);
  const start = grid.indexOf(from.x, from.y);
  const goals = getCellIndexes(grid, to).filter((goal) => !(grid.cells[goal]! & SOLID));
  if (grid.cells[start]! & SOLID || goals.length === 0) return undefined;

  if (!isUnweighted(grid, options)) {
    const search = idleWeightedSearch ?? new WeightedSearch();
    idleWeightedSearch = undefined;
    search.restart(grid, goals, options, start);
    const path = tracePath(grid, search, start, maxLength);
    idleWeightedSearch = search;
    return path;
  }
  if (mode !== 'none' || goals.length > 1) {
    breadthFirstSearch.restart(grid, goals, options);
    return tracePath(grid, breadthFirstSearch, start, maxLength);
  }
  const length = searchJunctions(grid, start, goals[0]!, maxLength);
  return length < 0 ? undefined : reconstructPath(grid, goals[0]!, length);
}
