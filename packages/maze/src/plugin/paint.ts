import type { ReadonlyFog } from '../fog/fog-of-war.ts';
import { SIDES, stepX, stepY } from '../grid/geometry.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';

/** The subset of pixi.js `Graphics` that `paintMaze` calls. */
export interface MazeGraphics {
  clear(): unknown;
  rect(x: number, y: number, width: number, height: number): { fill(style: { color: string; alpha: number }): unknown };
}

/** Options for `paintMaze`. */
export interface MazeStyle {
  /** Width and height of a cell, in pixels. */
  cell: number;
  floor: string;
  wall: string;
  /** When given, unseen cells are omitted and remembered cells are drawn translucent, with their remembered walls. */
  fog?: ReadonlyFog;
}

const REMEMBERED_ALPHA = 0.35;
/** Wall thickness as a fraction of the cell size. */
const WALL_THICKNESS_RATIO = 0.08;

/** Draws a whole maze or tile map top-down in flat colours, for prototyping. */
export function paintMaze(graphics: MazeGraphics, grid: ReadonlyGrid, { cell, floor, wall, fog }: MazeStyle): void {
  const source = fog ?? grid;
  const thickness = cell * WALL_THICKNESS_RATIO;
  const getOffset = (step: number): number => (step > 0 ? cell - thickness : 0);
  const getExtent = (step: number): number => (step === 0 ? cell : thickness);

  function paintCell(x: number, y: number, alpha: number): void {
    graphics.rect(x * cell, y * cell, cell, cell).fill({ color: source.isSolid(x, y) ? wall : floor, alpha });
    if (grid.kind === 'tiles') return;
    for (const side of SIDES.filter((side) => !(source.openSides(x, y) & side))) {
      const [dx, dy] = [stepX(side), stepY(side)];
      graphics
        .rect(x * cell + getOffset(dx), y * cell + getOffset(dy), getExtent(dx), getExtent(dy))
        .fill({ color: wall, alpha });
    }
  }

  graphics.clear();
  for (let index = 0; index < grid.width * grid.height; index++) {
    const { x, y } = grid.cellAt(index);
    const state = fog?.state(x, y);
    if (state !== 'unseen') paintCell(x, y, state === 'remembered' ? REMEMBERED_ALPHA : 1);
  }
}
