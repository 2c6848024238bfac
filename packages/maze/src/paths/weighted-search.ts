import { type ReadonlyGrid, SOLID } from '../grid/grid.ts';
import type { DistanceSearch } from './distance-search.ts';
import { MinHeap } from './min-heap.ts';
import { type DiagonalMode, getDiagonalMode, getStepMask, type MovementOptions, STEP_X, STEP_Y } from './movement.ts';
import { VisitedCells } from './visited-cells.ts';

// A visited cell's value is the step that reached it (0 to 7) or GOAL, plus CLOSED once its distance is final.
const GOAL = 8;
const CLOSED = 16;
/** Relative tolerance for rounding error in a sum of costs. */
const EPSILON = 1e-10;

/**
 * The `DistanceSearch` for costs and blocked cells: Dijkstra's algorithm, or A* when `restart` is given the only cell
 * that will be queried. Searching from the goals keeps the heuristic's cost independent of their number.
 */
export class WeightedSearch implements DistanceSearch {
  private grid!: ReadonlyGrid;
  private options: MovementOptions = {};
  private mode: DiagonalMode = 'none';
  private readonly visited = new VisitedCells();
  private readonly openSet = new MinHeap();
  private distances = new Float64Array(0);
  /** Closed cells in order of distance. Not recorded by A*. */
  private closedCells: number[] = [];
  private originX = 0;
  private originY = 0;
  /** The heuristic is `majorWeight` × the longer axis distance + `minorWeight` × the shorter. Both are 0 for Dijkstra. */
  private majorWeight = 0;
  private minorWeight = 0;

  restart(grid: ReadonlyGrid, goals: readonly number[], options: MovementOptions, origin: number = -1): void {
    const { visited } = this;
    visited.reset(grid.cells.length, CLOSED * 2);
    if (this.distances.length < grid.cells.length) this.distances = new Float64Array(grid.cells.length);
    this.grid = grid;
    this.options = options;
    this.mode = getDiagonalMode(options);
    this.openSet.size = 0;
    this.closedCells = [];
    this.originX = origin % grid.width;
    this.originY = Math.floor(origin / grid.width);
    // A `cost` callback has no known minimum, so it has no admissible heuristic. The EPSILON breaks ties towards the origin.
    this.majorWeight = origin < 0 || options.cost ? 0 : (grid.costs?.minimum ?? 1) * (1 + EPSILON);
    this.minorWeight = this.majorWeight * (this.mode === 'none' ? 1 : Math.min(1, (options.diagonalCost ?? 1) - 1));
    for (const goal of goals) {
      if (grid.cells[goal]! & SOLID) continue;
      visited.values[goal] = visited.base + GOAL;
      this.distances[goal] = 0;
      this.openSet.push(this.estimateCost(goal % grid.width, Math.floor(goal / grid.width)), goal);
    }
  }

  getDistance(index: number, range: number): number {
    const { values, base } = this.visited;
    const limit = range * (1 + 2 * EPSILON);
    if (values[index]! < base + CLOSED) this.expand(index, limit);
    return values[index]! >= base + CLOSED && this.distances[index]! <= limit ? this.distances[index]! : Infinity;
  }

  getNext(index: number): number {
    const step = (this.visited.values[index]! - this.visited.base) & 7;
    return index - STEP_Y[step]! * this.grid.width - STEP_X[step]!;
  }

  listWithin(range: number): number[] {
    const limit = range * (1 + 2 * EPSILON);
    this.expand(-1, limit);
    return this.closedCells.filter((index) => this.distances[index]! <= limit);
  }

  private estimateCost(x: number, y: number): number {
    const dx = Math.abs(x - this.originX);
    const dy = Math.abs(y - this.originY);
    return Math.max(dx, dy) * this.majorWeight + Math.min(dx, dy) * this.minorWeight;
  }

  /** Continues the search until `stopIndex` is closed, or every open cell's priority exceeds `limit`. */
  private expand(stopIndex: number, limit: number): void {
    const { grid, openSet, distances, mode } = this;
    const { width, blockedCells } = grid;
    const { values, base } = this.visited;
    const { cost, blocked, diagonalCost = 1 } = this.options;
    const costs = grid.costs?.values;
    const firstClosedValue = base + CLOSED;
    let current = -2;
    while (current !== stopIndex && openSet.size > 0 && openSet.minPriority <= limit) {
      current = openSet.pop();
      const value = values[current]!;
      if (value >= firstClosedValue) continue;
      values[current] = value + CLOSED;
      if (this.majorWeight === 0) this.closedCells.push(current);
      const y = (current / width) | 0;
      const x = current - y * width;
      if (value !== base + GOAL && (blockedCells?.[current] || blocked?.(x, y))) continue;
      // The search runs against the direction of travel, so each step here pays for entering `current`.
      const entryCost = cost ? cost(x, y) : costs ? costs[current]! : 1;
      if (!(entryCost > 0)) throw new RangeError(`cost(${x}, ${y}) must return a number > 0, received ${entryCost}.`);
      if (entryCost === Infinity) continue;
      const straightDistance = distances[current]! + entryCost;
      const diagonalDistance = distances[current]! + entryCost * diagonalCost;
      for (let mask = getStepMask(grid, current, mode); mask !== 0; mask &= mask - 1) {
        const step = 31 - Math.clz32(mask & -mask);
        const next = current + STEP_Y[step]! * width + STEP_X[step]!;
        const distance = step < 4 ? straightDistance : diagonalDistance;
        if (values[next]! >= firstClosedValue || (values[next]! >= base && distances[next]! <= distance)) continue;
        values[next] = base + step;
        distances[next] = distance;
        openSet.push(distance + this.estimateCost(x + STEP_X[step]!, y + STEP_Y[step]!), next);
      }
    }
  }
}
