import { opposite, type Side } from '../grid/geometry.ts';
import { getSideOffsets, OPEN_SIDES, type ReadonlyGrid, SOLID } from '../grid/grid.ts';
import type { DistanceSearch } from './distance-search.ts';
import { type DiagonalMode, getDiagonalMode, listStepIndexes, type MovementOptions } from './movement.ts';
import { VisitedCells } from './visited-cells.ts';

/** The `DistanceSearch` for grids on which every step costs 1. */
export class BreadthFirstSearch implements DistanceSearch {
  private grid!: ReadonlyGrid;
  private mode: DiagonalMode = 'none';
  private readonly visited = new VisitedCells();
  /** Cells in order of distance, packed as `(index << 4) | entrySide`. Entries before `head` are expanded. */
  private queue = new Int32Array(0);
  private head = 0;
  private tail = 0;

  restart(grid: ReadonlyGrid, goals: readonly number[], options: MovementOptions): void {
    const { visited } = this;
    const cellCount = grid.cells.length;
    if (this.tail > 0) visited.trim(this.tail);
    visited.reset(cellCount, cellCount);
    if (this.queue.length < cellCount) this.queue = new Int32Array(cellCount);
    this.grid = grid;
    this.mode = getDiagonalMode(options);
    this.head = 0;
    this.tail = 0;
    for (const goal of goals) {
      if (grid.cells[goal]! & SOLID || visited.values[goal] === visited.base) continue;
      visited.values[goal] = visited.base;
      this.queue[this.tail++] = goal << 4;
    }
  }

  getDistance(index: number, range: number): number {
    const { values, base } = this.visited;
    if (values[index]! < base) this.expand(index, range);
    const distance = values[index]! - base;
    return distance >= 0 && distance <= range ? distance : Infinity;
  }

  getNext(index: number): number {
    const { values } = this.visited;
    const expected = values[index]! - 1;
    return listStepIndexes(this.grid, index, this.mode).find((step) => values[step] === expected)!;
  }

  listWithin(range: number): number[] {
    this.expand(-1, range);
    const { values, base } = this.visited;
    const indexes: number[] = [];
    for (let position = 0; position < this.tail && values[this.queue[position]! >> 4]! - base <= range; position++) {
      indexes.push(this.queue[position]! >> 4);
    }
    return indexes;
  }

  /** Continues the search until `stopIndex` is visited, or every cell within `range` steps is. */
  private expand(stopIndex: number, range: number): void {
    const { cells, width } = this.grid;
    const { queue } = this;
    const { values, base } = this.visited;
    const sideOffsets = getSideOffsets(width);
    const hasDiagonals = this.mode !== 'none';
    const maxValue = base + (Math.min(range, cells.length) | 0);
    let { head, tail } = this;
    while (head < tail && (stopIndex < 0 || values[stopIndex]! < base)) {
      const entry = queue[head]!;
      const current = entry >> 4;
      const value = values[current]! + 1;
      if (value > maxValue) break;
      head++;
      for (let sides = cells[current]! & OPEN_SIDES & ~entry; sides !== 0; sides &= sides - 1) {
        const side = (sides & -sides) as Side;
        const next = current + sideOffsets[side]!;
        if (values[next]! >= base) continue;
        values[next] = value;
        queue[tail++] = (next << 4) | opposite(side);
      }
      if (hasDiagonals) tail = this.enqueueDiagonals(current, tail);
    }
    this.head = head;
    this.tail = tail;
  }

  /** Enqueues the unvisited diagonal neighbours of `current`, and returns the new tail. */
  private enqueueDiagonals(current: number, tail: number): number {
    const { values, base } = this.visited;
    let end = tail;
    for (const next of listStepIndexes(this.grid, current, this.mode)) {
      if (values[next]! >= base) continue;
      values[next] = values[current]! + 1;
      this.queue[end++] = next << 4;
    }
    return end;
  }
}
