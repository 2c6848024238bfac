import type { Point } from '../grid/geometry.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { BreadthFirstSearch } from './breadth-first-search.ts';
import type { DistanceSearch } from './distance-search.ts';
import {
  type DiagonalMode,
  getDiagonalMode,
  isPassable,
  isUnweighted,
  listStepIndexes,
  type MovementOptions,
} from './movement.ts';
import { WeightedSearch } from './weighted-search.ts';

/** Options for `FlowField.aim`. */
export interface FlowOptions extends MovementOptions {
  /** Cells whose distance exceeds this are unreachable. Default Infinity. */
  range?: number;
}

/** Returns the cell indexes of one point or a list of points. Throws if one is out of bounds. */
export function getCellIndexes(grid: ReadonlyGrid, points: Point | readonly Point[]): number[] {
  return 'x' in points ? [grid.indexOf(points.x, points.y)] : points.map(({ x, y }) => grid.indexOf(x, y));
}

/**
 * Distances to the nearest of one or more targets, shared by any number of agents. The search is evaluated lazily, and
 * restarts when the grid changes. Results do not depend on the order of queries.
 */
export class FlowField {
  private grid: ReadonlyGrid | undefined;
  private revision = 0;
  private targets: number[] = [];
  private range = 0;
  private mode: DiagonalMode = 'none';
  private options: MovementOptions = {};
  private search!: DistanceSearch;
  private breadthFirstSearch: BreadthFirstSearch | undefined;
  private weightedSearch: WeightedSearch | undefined;

  /**
   * Sets the grid and the targets. Equal arguments keep the results computed so far, unless there is a `cost` or
   * `blocked` callback: call `aim` again whenever its results change.
   */
  aim(grid: ReadonlyGrid, target: Point | readonly Point[], options: FlowOptions = {}): this {
    const { range = Infinity, diagonalCost, cost, blocked } = options;
    if (!(range >= 0)) throw new RangeError(`FlowField.aim: expected range >= 0, received ${range}.`);
    const targets = getCellIndexes(grid, target);
    const mode = getDiagonalMode(options);
    const isReusable =
      grid === this.grid &&
      mode === this.mode &&
      diagonalCost === this.options.diagonalCost &&
      !(cost || blocked || this.options.cost || this.options.blocked) &&
      targets.length === this.targets.length &&
      targets.every((index, position) => index === this.targets[position]);
    if (!isReusable) {
      this.revision = 0;
      this.grid = grid;
      this.targets = targets;
      this.mode = mode;
      this.options = { ...options };
    }
    this.range = range;
    return this;
  }

  /** Returns the cost from `cell` to the nearest target (by default, the step count), or Infinity if out of range. */
  distance(cell: Point): number {
    const grid = this.refresh();
    return grid.contains(cell.x, cell.y) ? this.search.getDistance(grid.indexOf(cell.x, cell.y), this.range) : Infinity;
  }

  /** Returns the next cell on a shortest path to a target, or undefined on a target or when none is reachable. */
  next(cell: Point): Point | undefined {
    const distance = this.distance(cell);
    if (distance === 0 || distance === Infinity) return undefined;
    const grid = this.grid!;
    return grid.cellAt(this.search.getNext(grid.indexOf(cell.x, cell.y)));
  }

  /** Returns an adjacent cell with a greater distance, preferring one that is not a dead end, or undefined. */
  away(cell: Point): Point | undefined {
    const distance = this.distance(cell);
    if (distance === Infinity) return undefined;
    const grid = this.grid!;
    const candidates = this.listFartherSteps(grid.indexOf(cell.x, cell.y), distance);
    const hasFartherStep = (index: number): boolean => {
      const stepDistance = this.getDistance(index);
      return this.listFartherSteps(index, stepDistance === Infinity ? distance + 1 : stepDistance).length > 0;
    };
    const best = candidates.find(hasFartherStep) ?? candidates[0];
    return best === undefined ? undefined : grid.cellAt(best);
  }

  /** Returns every cell whose distance is at most `maxDistance`, nearest first. */
  within(maxDistance: number): Point[] {
    const grid = this.refresh();
    return this.search.listWithin(Math.min(maxDistance, this.range)).map((index) => grid.cellAt(index));
  }

  /** Returns the cell nearest to a target that satisfies `predicate`, or undefined if none is within range. */
  findNearest(predicate: (cell: Point) => boolean): Point | undefined {
    const grid = this.refresh();
    const maxDistance = Math.min(this.range, Number.MAX_SAFE_INTEGER);
    // Doubling the radius keeps the cost proportional to the area searched, not to the grid's.
    for (let radius = 4, testedCount = 0; ; radius *= 2) {
      const indexes = this.search.listWithin(Math.min(radius, maxDistance));
      for (; testedCount < indexes.length; testedCount++) {
        const cell = grid.cellAt(indexes[testedCount]!);
        if (predicate(cell)) return cell;
      }
      if (radius >= maxDistance) return undefined;
    }
  }

  private getDistance(index: number): number {
    return this.search.getDistance(index, this.range);
  }

  private listFartherSteps(index: number, distance: number): number[] {
    const grid = this.grid!;
    return listStepIndexes(grid, index, this.mode).filter(
      (step) => this.getDistance(step) > distance && isPassable(grid, grid.cellAt(step), this.options),
    );
  }

  /** Restarts the search if the grid or the arguments of `aim` changed, and returns the grid. */
  private refresh(): ReadonlyGrid {
    const { grid } = this;
    if (!grid) throw new Error('FlowField: call aim(grid, target) before querying the field.');
    if (grid.revision === this.revision) return grid;
    if (isUnweighted(grid, this.options)) {
      this.breadthFirstSearch ??= new BreadthFirstSearch();
      this.search = this.breadthFirstSearch;
    } else {
      this.weightedSearch ??= new WeightedSearch();
      this.search = this.weightedSearch;
    }
    this.search.restart(grid, this.targets, this.options);
    this.revision = grid.revision;
    return grid;
  }
}
