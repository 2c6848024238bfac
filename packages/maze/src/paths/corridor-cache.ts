import { opposite, SIDES, type Side } from '../grid/geometry.ts';
import { getSideOffsets, OPEN_SIDES, type ReadonlyGrid } from '../grid/grid.ts';

/** A cell index and one of its sides, packed as `(index << 4) | side`. */
export type CellSide = number;

/** Result of traversing a corridor that is a dead end or exceeds the length limit. */
export const NO_EXIT = -1;

const CELL_BITS = 16;
/** Above these limits, diffing the cells costs more than clearing the cache. */
const MAX_COMPARED_CELLS = 1 << 17;
const MAX_CHANGED_WORDS = 32;

/** The four sides of a junction map to adjacent entries, so they share a cache line. */
function getTableIndex(entrance: CellSide): number {
  return (entrance & ((16 << CELL_BITS) - 16)) | ((31 - Math.clz32(entrance & OPEN_SIDES)) << 2);
}

/** Traverses corridors between junctions, and caches each corridor's exit until one of its walls changes. */
export class CorridorCache {
  /** Length of the last traversed corridor, in steps. */
  length = 0;
  /** Direct-mapped cache with four integers per entry: generation, entrance, exit and length. */
  private readonly table = new Int32Array(16 << CELL_BITS);
  /** Entries with an older generation are invalid. */
  private generation = 0;
  private revision = 0;
  private width = 0;
  /** Copy of the cells for which the entries are valid. */
  private cells = new Uint8Array(0);

  /** Invalidates the entries that do not apply to `grid`. Call it before `traverseCached`. */
  update(grid: ReadonlyGrid): void {
    if (grid.revision === this.revision) return;
    const { cells, width } = grid;
    const hasSameSize = width === this.width && cells.length === this.cells.length;
    if (!hasSameSize || !this.invalidateChangedCells(grid)) this.generation++;
    if (hasSameSize) this.cells.set(cells);
    else this.cells = cells.slice(0, cells.length <= MAX_COMPARED_CELLS ? cells.length : 0);
    this.revision = grid.revision;
    this.width = width;
  }

  /**
   * Returns the corridor's exit, at a junction or at `stopIndex`, or `NO_EXIT` if it is a dead end or longer than
   * `limit`.
   */
  traverse({ cells, width }: ReadonlyGrid, entrance: CellSide, stopIndex: number, limit: number): CellSide {
    const sideOffsets = getSideOffsets(width);
    let exitSides = entrance & OPEN_SIDES;
    let current = entrance >> 4;
    let offset = sideOffsets[exitSides]!;
    let length = 0;
    let entrySide = 0;
    do {
      current = (current + offset) | 0;
      entrySide = opposite(exitSides as Side);
      exitSides = (cells[current]! & OPEN_SIDES) ^ entrySide;
      offset = sideOffsets[exitSides]!;
      length = (length + 1) | 0;
    } while (offset !== 0 && current !== stopIndex && length <= limit);
    this.length = length;
    return length > limit || (exitSides === 0 && current !== stopIndex) ? NO_EXIT : (current << 4) | entrySide;
  }

  /**
   * Cached `traverse` without `stopIndex`, for a corridor that starts at a junction. A cache hit may be longer than
   * `limit`.
   */
  traverseCached(grid: ReadonlyGrid, entrance: CellSide, limit: number): CellSide {
    const { table } = this;
    const tableIndex = getTableIndex(entrance);
    if (table[tableIndex] === this.generation && table[tableIndex + 1] === entrance) {
      this.length = table[tableIndex + 3]!;
      return table[tableIndex + 2]!;
    }
    const exit = this.traverse(grid, entrance, NO_EXIT, limit);
    if (this.length > limit) return exit;
    table[tableIndex] = this.generation;
    table[tableIndex + 1] = entrance;
    table[tableIndex + 2] = exit;
    table[tableIndex + 3] = this.length;
    return exit;
  }

  /**
   * Diffs the cells four at a time, treating the remainder as changed. Returns false if more than `MAX_CHANGED_WORDS`
   * differ.
   */
  private invalidateChangedCells(grid: ReadonlyGrid): boolean {
    const wordCount = grid.cells.length >> 2;
    const currentWords = new Int32Array(grid.cells.buffer, 0, wordCount);
    const previousWords = new Int32Array(this.cells.buffer, 0, wordCount);
    let changeCount = 0;
    for (let word = 0; word < wordCount; word++) {
      if (currentWords[word] === previousWords[word]) continue;
      if (++changeCount > MAX_CHANGED_WORDS) return false;
      this.invalidateCellRange(grid, word * 4, word * 4 + 4);
    }
    this.invalidateCellRange(grid, wordCount * 4, grid.cells.length);
    return true;
  }

  /**
   * A corridor is unchanged up to its first changed cell, so traversing back from that cell finds its cached entrance.
   */
  private invalidateCellRange(grid: ReadonlyGrid, first: number, end: number): void {
    for (let cell = first; cell < end; cell++) {
      for (const side of SIDES) {
        const cellSide = (cell << 4) | side;
        this.table[getTableIndex(cellSide)] = 0;
        if (grid.cells[cell]! & side)
          this.table[getTableIndex(this.traverse(grid, cellSide, cell, grid.cells.length))] = 0;
      }
    }
  }
}
