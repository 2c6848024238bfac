import type { WorldReader } from '@gloam/core';
import { fogOf, gridOf, MAX_GRID_SIZE, type Point, SIDES, stepX, stepY } from '@gloam/maze';
import { type Appearance, DEFAULT_FLOOR, DEFAULT_WALL, drawAppearance, type GridStyle } from './appearance.ts';
import type { Camera } from './camera.ts';

/** Thickness of a maze's walls, as a fraction of a cell. */
const THIN_WALL_RATIO = 0.08;

function getTerrain(world: WorldReader, style: GridStyle, x: number, y: number): Appearance {
  const fog = fogOf(world);
  const custom = style.terrain?.(world, x, y);
  if (custom || !fog.isSolid(x, y)) return custom ?? style.floor ?? DEFAULT_FLOOR;
  const isFace = fog.state(x, y + 1) !== 'unseen' && !fog.isSolid(x, y + 1);
  return (isFace ? style.wallFace : undefined) ?? style.wall ?? DEFAULT_WALL;
}

function hashCell(x: number, y: number): number {
  const hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 16;
}

/** Draws the seen cells in the camera's view, as the fog remembers them, omitting the glyphs of `glyphCells`. */
export function drawTerrain(
  context: CanvasRenderingContext2D,
  world: WorldReader,
  style: GridStyle,
  camera: Camera,
  glyphCells: readonly Point[],
): void {
  const fog = fogOf(world);
  const coveredCells = new Set(glyphCells.map(({ x, y }) => y * MAX_GRID_SIZE + x));
  const rect = camera.getVisibleRect();
  const size = camera.cellSize;
  const thickness = Math.ceil(size * THIN_WALL_RATIO);
  const getOffset = (step: number): number => (step > 0 ? size - thickness : 0);
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) {
      if (fog.state(x, y) === 'unseen') continue;
      const { left, top } = camera.toPixels({ x, y });
      const terrain = getTerrain(world, style, x, y);
      const appearance = coveredCells.has(y * MAX_GRID_SIZE + x) ? { ...terrain, glyph: undefined } : terrain;
      drawAppearance(context, style, appearance, { left, top, size, variant: hashCell(x, y) });
      if (gridOf(world).kind === 'tiles') continue;
      context.fillStyle = style.wall?.color ?? DEFAULT_WALL.color!;
      for (const side of SIDES.filter((side) => !(fog.openSides(x, y) & side))) {
        const [dx, dy] = [stepX(side), stepY(side)];
        context.fillRect(left + getOffset(dx), top + getOffset(dy), dx ? thickness : size, dy ? thickness : size);
      }
    }
  }
}
