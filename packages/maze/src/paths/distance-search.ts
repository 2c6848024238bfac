import type { ReadonlyGrid } from '../grid/grid.ts';
import type { MovementOptions } from './movement.ts';

/** A resumable search outwards from a set of goal cells. All cells are given by index. */
export interface DistanceSearch {
  /** Discards all results and starts from `goals`. Solid goals are ignored. */
  restart(grid: ReadonlyGrid, goals: readonly number[], options: MovementOptions): void;
  /** Returns the cost from `index` to the nearest goal, or Infinity if it exceeds `range`. */
  getDistance(index: number, range: number): number;
  /** Returns the next cell on a shortest path from `index`, whose distance must be finite and non-zero. */
  getNext(index: number): number;
  /** Returns the cells whose distance is at most `range`, nearest first. */
  listWithin(range: number): number[];
}
