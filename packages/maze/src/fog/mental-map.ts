import { type Point, SIDES } from '../grid/geometry.ts';
import { Grid, type ReadonlyGrid } from '../grid/grid.ts';
import { createTileMap } from '../grid/tile-map.ts';
import type { ReadonlyFog } from './fog-of-war.ts';

/**
 * A grid reconstructed from the fog of war, with unseen cells assumed open. Paths over its `grid` use no hidden
 * information, which suits bots and click-to-travel.
 */
export class MentalMap {
  private readonly knownGrid: Grid;

  /** Reads only `width`, `height` and `kind` from the real grid. */
  constructor({ width, height, kind }: Pick<ReadonlyGrid, 'width' | 'height' | 'kind'>) {
    this.knownGrid = new Grid(width, height, kind);
    this.knownGrid.cells.set(createTileMap(width, height, () => false).cells);
  }

  /** The reconstructed grid. After shifts, a mix of stale and current walls can disconnect it. */
  get grid(): ReadonlyGrid {
    return this.knownGrid;
  }

  /** Copies the visible cells within `radius` cells of `from` on each axis. */
  glance(fog: ReadonlyFog, from: Point, radius: number): void {
    this.copyCells(fog, from, radius, (x, y) => fog.state(x, y) === 'visible');
  }

  /** Copies every visible or remembered cell. Runs in time proportional to the grid's area. */
  study(fog: ReadonlyFog): void {
    this.copyCells(fog, { x: 0, y: 0 }, Infinity, (x, y) => fog.state(x, y) !== 'unseen');
  }

  private copyCells(
    fog: ReadonlyFog,
    from: Point,
    radius: number,
    shouldCopy: (x: number, y: number) => boolean,
  ): void {
    const { knownGrid } = this;
    const [column, row] = [Math.floor(from.x), Math.floor(from.y)];
    for (let y = Math.max(0, row - radius); y <= Math.min(knownGrid.height - 1, row + radius); y++) {
      for (let x = Math.max(0, column - radius); x <= Math.min(knownGrid.width - 1, column + radius); x++) {
        if (shouldCopy(x, y)) this.copyCell(fog, x, y);
      }
    }
  }

  private copyCell(fog: ReadonlyFog, x: number, y: number): void {
    const { knownGrid } = this;
    if (knownGrid.kind === 'tiles') {
      if (fog.isSolid(x, y) !== knownGrid.isSolid(x, y)) knownGrid.setSolid(x, y, fog.isSolid(x, y));
      return;
    }
    const sides = fog.openSides(x, y);
    if (sides !== knownGrid.openSides(x, y))
      for (const side of SIDES) knownGrid.setOpen(x, y, side, (sides & side) !== 0);
  }
}
