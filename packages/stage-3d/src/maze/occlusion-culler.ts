import type { InstanceGroup, MazeLayout, WallSide } from './chunk.ts';

const RAY_COUNT = 160;
const DIRECTIONS = Array.from({ length: RAY_COUNT }, (_, index) => {
  const angle = ((index + 0.5) / RAY_COUNT) * Math.PI * 2;
  return { dx: Math.sin(angle), dz: Math.cos(angle) };
});
/** Occluder count of a corner that no ray reached. */
const UNREACHED = 255;
const NOT_CACHED = -1;

/** Counts the walls between the camera and each nearby cell, by casting rays in all directions. */
export class OcclusionCuller {
  readonly #layout: MazeLayout;
  /** For each cell corner, the minimum occluder count of the cells that share it. */
  #occluderCounts = new Uint8Array(0);
  /** Per-update cache of `hasWall` for each cell's north and west wall. */
  #wallCache = new Int8Array(0);
  #gridSize = 0;
  #left = 0;
  #top = 0;

  constructor(layout: MazeLayout) {
    this.#layout = layout;
  }

  /** Casts rays from (`x`, `z`). Each stops after `range` metres or `maxWallCount` walls. */
  update(x: number, z: number, range: number, maxWallCount: number): void {
    const { cellSize } = this.#layout;
    const margin = Math.ceil(range / cellSize) + 3;
    this.#gridSize = margin * 2 + 1;
    this.#left = Math.floor(x / cellSize) - margin;
    this.#top = Math.floor(z / cellSize) - margin;
    if (this.#occluderCounts.length !== this.#gridSize ** 2) {
      this.#occluderCounts = new Uint8Array(this.#gridSize ** 2);
      this.#wallCache = new Int8Array(this.#gridSize ** 2 * 2);
    }
    this.#occluderCounts.fill(UNREACHED);
    this.#wallCache.fill(NOT_CACHED);
    for (const direction of DIRECTIONS)
      this.#castRay(x / cellSize, z / cellSize, direction, range / cellSize, maxWallCount);
  }

  /** Returns the minimum occluder count of a wall's two ends, because a thick wall extends past its corners. */
  countWallOccluders({ column, row, side }: InstanceGroup): number {
    return Math.min(
      this.#getCount(column, row),
      side === 'north' ? this.#getCount(column + 1, row) : this.#getCount(column, row + 1),
    );
  }

  /** Returns the minimum occluder count of the cell that contains (`x`, `z`) and its eight neighbours. */
  countPointOccluders(x: number, z: number): number {
    const column = Math.floor(x / this.#layout.cellSize);
    const row = Math.floor(z / this.#layout.cellSize);
    return Math.min(
      this.#getCount(column, row),
      this.#getCount(column + 1, row),
      this.#getCount(column, row + 1),
      this.#getCount(column + 1, row + 1),
    );
  }

  #getCount(column: number, row: number): number {
    const isInBounds = column >= this.#left && column < this.#left + this.#gridSize;
    return (isInBounds ? this.#occluderCounts[this.#getIndex(column, row)] : undefined) ?? UNREACHED;
  }

  #getIndex(column: number, row: number): number {
    return (row - this.#top) * this.#gridSize + column - this.#left;
  }

  #countWall(column: number, row: number, side: WallSide): number {
    const index = this.#getIndex(column, row) * 2 + (side === 'west' ? 1 : 0);
    if (this.#wallCache[index] === NOT_CACHED) this.#wallCache[index] = this.#layout.hasWall(column, row, side) ? 1 : 0;
    return this.#wallCache[index]!;
  }

  #castRay(x: number, z: number, { dx, dz }: (typeof DIRECTIONS)[number], range: number, maxWallCount: number): void {
    const counts = this.#occluderCounts;
    const stride = this.#gridSize;
    const columnOffset = dx > 0 ? 1 : 0;
    const rowOffset = dz > 0 ? 1 : 0;
    let column = Math.floor(x);
    let row = Math.floor(z);
    for (let wallCount = 0; wallCount < maxWallCount;) {
      const firstIndex = this.#getIndex(column, row);
      for (let index = firstIndex; index <= firstIndex + stride; index += stride) {
        counts[index] = Math.min(counts[index]!, wallCount);
        counts[index + 1] = Math.min(counts[index + 1]!, wallCount);
      }
      const columnDistance = (column + columnOffset - x) / dx;
      const rowDistance = (row + rowOffset - z) / dz;
      if (Math.min(columnDistance, rowDistance) > range) return;
      if (columnDistance < rowDistance) {
        wallCount += this.#countWall(column + columnOffset, row, 'west');
        column += columnOffset * 2 - 1;
      } else {
        wallCount += this.#countWall(column, row + rowOffset, 'north');
        row += rowOffset * 2 - 1;
      }
    }
  }
}
