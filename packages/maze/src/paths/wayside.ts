import { clamp, type Random } from '@gloam/core';
import { centreOf, type Point } from '../grid/geometry.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { FlowField } from './flow-field.ts';

/** Steps beyond `maxDistance` that `beside` searches before falling back to a cell on the path. */
const EXTRA_SEARCH_DISTANCE = 6;

const distanceField = new FlowField();

/** Returns the centres of the unpinned cells `minDistance` to `maxDistance` steps from `from`, nearest first. */
export function placesAround(grid: ReadonlyGrid, from: Point, minDistance: number, maxDistance: number): Point[] {
  return distanceField
    .aim(grid, from, { range: maxDistance })
    .within(maxDistance)
    .filter((cell) => distanceField.distance(cell) >= minDistance && !grid.isPinned(cell.x, cell.y))
    .map(centreOf);
}

/** Allocates spawn points on and near a path. A cell is reused only when no unused candidate exists. */
export class Wayside {
  readonly random: Random;
  private readonly grid: ReadonlyGrid;
  private readonly path: Set<number>;
  private readonly usedCells = new Set<number>();

  /** `path` is the whole route. The methods accept it or any segment of it. */
  constructor(grid: ReadonlyGrid, random: Random, path: readonly Point[]) {
    this.grid = grid;
    this.random = random;
    this.path = new Set(path.map((cell) => this.getCellIndex(cell)));
  }

  /** Returns the centre of the first unused cell at or after `fraction` (0 to 1) of `segment`. */
  on(segment: readonly Point[], fraction: number): Point {
    const remaining = sliceFromFraction(segment, fraction);
    return this.reserveCell(remaining.find((cell) => !this.usedCells.has(this.getCellIndex(cell))) ?? remaining[0]!);
  }

  /**
   * Returns the centre of an unused cell off the path, `minDistance` to `maxDistance` steps from `fraction` of
   * `segment`, widening the search if there is none.
   */
  beside(
    segment: readonly Point[],
    fraction: number,
    minDistance: number,
    maxDistance: number,
    predicate?: (point: Point) => boolean,
  ): Point {
    const from = sliceFromFraction(segment, fraction)[0]!;
    const isFree = (point: Point): boolean =>
      !this.path.has(this.getCellIndex(point)) && !this.usedCells.has(this.getCellIndex(point));
    for (let distance = maxDistance; distance <= maxDistance + EXTRA_SEARCH_DISTANCE; distance += 2) {
      const candidates = placesAround(this.grid, from, minDistance, distance).filter(
        (point) => isFree(point) && (predicate?.(point) ?? true),
      );
      if (candidates.length > 0) return this.reserveCell(this.random.pick(candidates));
    }
    return this.on(segment, fraction);
  }

  /** Returns `count` jittered fractions, one in each equal interval between `from` and `to`. */
  spread(count: number, from: number = 0.1, to: number = 0.95): number[] {
    return Array.from(
      { length: count },
      (_, index) => from + ((to - from) * (index + this.random.between(0.2, 0.8))) / count,
    );
  }

  private getCellIndex({ x, y }: Point): number {
    return this.grid.indexOf(x, y);
  }

  private reserveCell(cell: Point): Point {
    this.usedCells.add(this.getCellIndex(cell));
    return centreOf(cell);
  }
}

function sliceFromFraction(segment: readonly Point[], fraction: number): Point[] {
  if (segment.length === 0) throw new RangeError('Wayside: segment must contain at least one cell.');
  return segment.slice(clamp(Math.floor(fraction * segment.length), 0, segment.length - 1));
}
