import { assertValidCost, CostLayer } from './cost-layer.ts';
import {
  EAST,
  NORTH,
  opposite,
  type Point,
  type Rect,
  SIDES,
  type Side,
  SOUTH,
  stepX,
  stepY,
  WEST,
} from './geometry.ts';

/** Maximum width and height of a grid, in cells. */
export const MAX_GRID_SIZE = 2000;

// Bit flags of a cell's byte. They are part of the save format, so their values must not change.
export const OPEN_SIDES = 15;
export const PINNED = 16;
export const SOLID = 32;
export const OPAQUE = 64;

/** `maze` has thin walls between cells; `tiles` has whole cells that are solid. */
export type GridKind = 'maze' | 'tiles';

/** A `Grid` without its mutating methods. */
export type ReadonlyGrid = Readonly<Omit<Grid, 'setOpen' | 'setSolid' | 'setCost' | 'pin' | 'touch'>>;

let lastRevision = 0;

/** Throws unless `width` and `height` are integers from 1 to `MAX_GRID_SIZE`. */
export function assertGridSize(width: number, height: number): void {
  if (![width, height].every((size) => Number.isInteger(size) && size >= 1 && size <= MAX_GRID_SIZE)) {
    throw new RangeError(
      `Grid width and height must be integers from 1 to ${MAX_GRID_SIZE}, received ${width}×${height}.`,
    );
  }
}

/** Throws unless the rectangle has integer coordinates and lies inside `grid`. */
export function assertRectInGrid(grid: ReadonlyGrid, { x, y, width, height }: Rect): void {
  const isIntegral = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0;
  if (!isIntegral || !grid.contains(x, y) || !grid.contains(x + width - 1, y + height - 1)) {
    throw new RangeError(
      `The ${width}×${height} rectangle at (${x}, ${y}) does not fit the ${grid.width}×${grid.height} grid.`,
    );
  }
}

/** A maze or a tile map, stored as one byte per cell. Its boundary is always closed. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly kind: GridKind;
  /** Cell bytes in row-major order. The low four bits are the open sides. Mutate only through the methods. */
  readonly cells: Uint8Array;
  /**
   * Equal revisions imply equal walls. A cache key only: it differs between processes, so rules must not depend on it.
   */
  revision: number = ++lastRevision;
  /** Terrain costs, or undefined while every cell costs 1. Use `getCost` and `setCost`. */
  costs: CostLayer | undefined = undefined;
  /** 1 for each cell that an obstacle occupies, in a grid from `getNavigationGrid`. Use `isBlocked`. */
  blockedCells: Uint8Array | undefined = undefined;

  /** Creates a maze with every wall closed, or a tile map with every tile solid. */
  constructor(width: number, height: number, kind: GridKind = 'maze') {
    assertGridSize(width, height);
    this.width = width;
    this.height = height;
    this.kind = kind;
    this.cells = new Uint8Array(width * height);
    if (kind === 'tiles') this.cells.fill(SOLID | OPAQUE);
  }

  /** Returns whether (x, y) is inside the grid. */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Returns the index of the cell that contains (x, y). Throws if it is out of bounds. */
  indexOf(x: number, y: number): number {
    if (!this.contains(x, y)) throw new RangeError(`(${x}, ${y}) is outside the ${this.width}×${this.height} grid.`);
    return (y | 0) * this.width + (x | 0);
  }

  /** Returns the coordinates of the cell at `index`. */
  cellAt(index: number): Point {
    const y = (index / this.width) | 0;
    return { x: index - y * this.width, y };
  }

  /** Returns the bitmask of the cell's open sides, or 0 if it is out of bounds. */
  openSides(x: number, y: number): number {
    return this.bits(x, y) & OPEN_SIDES;
  }

  /** Returns whether `side` of the cell is open. */
  isOpen(x: number, y: number, side: Side): boolean {
    return (this.bits(x, y) & side) !== 0;
  }

  /** Returns whether the tile blocks movement. Out-of-bounds tiles do. */
  isSolid(x: number, y: number): boolean {
    return (this.bits(x, y) & SOLID) !== 0;
  }

  /** Returns whether the cell is pinned, which excludes its walls from shifts. */
  isPinned(x: number, y: number): boolean {
    return (this.bits(x, y) & PINNED) !== 0;
  }

  /** Returns whether a `Blocker` occupies the cell. Always false unless the grid is from `getNavigationGrid`. */
  isBlocked(x: number, y: number): boolean {
    return this.blockedCells !== undefined && this.contains(x, y) && this.blockedCells[this.indexOf(x, y)] === 1;
  }

  /** Returns the cost of entering the cell. Default 1. */
  getCost(x: number, y: number): number {
    const index = this.indexOf(x, y);
    return this.costs?.values[index] ?? 1;
  }

  /** Sets the cost, > 0, of entering the cell. Paths and flow fields minimize the total cost. */
  setCost(x: number, y: number, cost: number): void {
    assertValidCost(cost);
    if (cost === this.getCost(x, y)) return;
    this.costs ??= new CostLayer(this.cells.length);
    this.costs.setCost(this.indexOf(x, y), cost);
    if (this.costs.isUniform) this.costs = undefined;
    this.touch();
  }

  /** Returns the cell's byte. An out-of-bounds cell is solid and opaque. */
  bits(x: number, y: number): number {
    return this.contains(x, y) ? this.cells[(y | 0) * this.width + (x | 0)]! : SOLID | OPAQUE;
  }

  /** Opens or closes a maze wall in both adjacent cells. Unlike a shift, this can disconnect the maze. */
  setOpen(x: number, y: number, side: Side, open: boolean): void {
    if (this.kind !== 'maze')
      throw new TypeError('setOpen requires a grid of kind "maze". Use setSolid for a tile map.');
    if (!SIDES.includes(side)) throw new RangeError(`side must be NORTH, EAST, SOUTH or WEST, received ${side}.`);
    const index = this.indexOf(x, y);
    if (this.contains(x + stepX(side), y + stepY(side))) setWallOpen(this, index, side, open);
    else if (open) throw new RangeError(`The outer wall at (${x}, ${y}) cannot be opened.`);
    this.touch();
  }

  /** Sets whether a tile blocks movement (`solid`) and sight (`opaque`). */
  setSolid(x: number, y: number, solid: boolean, opaque: boolean = solid): void {
    if (this.kind !== 'tiles')
      throw new TypeError(
        'setSolid requires a grid of kind "tiles". Use setOpen for a maze, or convert it with toTileMap.',
      );
    const index = this.indexOf(x, y);
    this.cells[index] = (this.cells[index]! & PINNED) | (solid ? SOLID : 0) | (opaque ? OPAQUE : 0);
    for (const side of SIDES) {
      if (!this.isSolid(x + stepX(side), y + stepY(side))) setWallOpen(this, index, side, !solid);
    }
    this.touch();
  }

  /** Pins or unpins the cells of `rect`. */
  pin(rect: Rect, pinned: boolean = true): void {
    assertRectInGrid(this, rect);
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) {
        const index = y * this.width + x;
        this.cells[index] = (this.cells[index]! & ~PINNED) | (pinned ? PINNED : 0);
      }
    }
  }

  /** Increments `revision`, invalidating caches. The mutating methods call it. */
  touch(): void {
    this.revision = ++lastRevision;
  }

  /** Returns an independent copy. */
  clone(): Grid {
    const copy = new Grid(this.width, this.height, this.kind);
    copy.cells.set(this.cells);
    copy.costs = this.costs?.clone();
    // `blockedCells` is derived from entities and is not copied, so such a copy needs its own revision.
    if (!this.blockedCells) copy.revision = this.revision;
    return copy;
  }
}

/** Returns the index offset of the neighbour across `side`. */
export function getSideOffset(width: number, side: Side): number {
  return stepY(side) * width + stepX(side);
}

const sideOffsets = new Int32Array(OPEN_SIDES + 1);

/**
 * Returns a shared lookup table of `getSideOffset`, valid until the next call. Masks other than a single side map to
 * 0.
 */
export function getSideOffsets(width: number): Int32Array {
  if (sideOffsets[SOUTH] === width) return sideOffsets;
  sideOffsets[NORTH] = -width;
  sideOffsets[EAST] = 1;
  sideOffsets[SOUTH] = width;
  sideOffsets[WEST] = -1;
  return sideOffsets;
}

/** Sets an interior wall in both adjacent cells without bounds checks. The caller must call `grid.touch()`. */
export function setWallOpen({ cells, width }: Grid, index: number, side: Side, open: boolean): void {
  const neighbourIndex = index + getSideOffset(width, side);
  cells[index] = open ? cells[index]! | side : cells[index]! & ~side;
  cells[neighbourIndex] = open ? cells[neighbourIndex]! | opposite(side) : cells[neighbourIndex]! & ~opposite(side);
}
