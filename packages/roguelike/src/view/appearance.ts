import type { Entity, WorldReader } from '@gloam/core';
import type { Sheet } from '@gloam/stage';

/** How a cell or an entity is drawn: a `frame` of the sprite sheet, or a `glyph`. */
export interface Appearance {
  glyph?: string;
  /** CSS colour of the glyph. Default white. */
  color?: string;
  /** CSS colour that fills the cell behind it. */
  background?: string;
  /** Index into the sheet's frames. For terrain, a list selects a variant by position. */
  frame?: number | readonly number[];
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** From 0 to 1. A value below 1 draws a bar over an entity. */
  health?: number;
  /** Radius, in cells, of a glow in `color` around an entity. */
  glow?: number;
}

/** The appearance of the map and of what is on it. */
export interface GridStyle {
  /** Returns how to draw an entity, or undefined to omit it. Also called for carried items, for their icons. */
  appearance(world: WorldReader, entity: Entity): Appearance | undefined;
  /** The sprite sheet that `frame` indexes, from `sheetFile`. Its frames are drawn unsmoothed. */
  sheet?: Sheet;
  floor?: Appearance;
  wall?: Appearance;
  /** A wall with floor to its south. Default: `wall`. */
  wallFace?: Appearance;
  /** Returns the appearance of one cell, in place of `floor` or `wall`, or undefined for those. */
  terrain?(world: WorldReader, x: number, y: number): Appearance | undefined;
  /** The number of cells across the shorter side of the view, approximately. Default 12. */
  visibleCells?: number;
  /** CSS font family of glyphs. Default monospace. */
  font?: string;
}

export const DEFAULT_FLOOR: Appearance = { glyph: '·', color: '#8d86a0', background: '#211d2b' };
export const DEFAULT_WALL: Appearance = { glyph: '#', color: '#b7ab96', background: '#4d4653' };

/** Draws `appearance` in the square of `size` pixels at (left, top). `variant` selects from a list of frames. */
export function drawAppearance(
  context: CanvasRenderingContext2D,
  { sheet, font = 'ui-monospace, Menlo, Consolas, monospace' }: GridStyle,
  { glyph, color = '#fff', background, frame }: Appearance,
  { left, top, size, variant = 0 }: { left: number; top: number; size: number; variant?: number },
): void {
  if (background) {
    context.fillStyle = background;
    context.fillRect(left, top, size, size);
  }
  const index = typeof frame === 'object' ? frame[variant % frame.length] : frame;
  if (index !== undefined) {
    const source = sheet?.frames[index];
    if (!source)
      throw new RangeError(`frame ${index} is not in the sheet, which has ${sheet?.frames.length ?? 0} frames.`);
    context.imageSmoothingEnabled = false;
    context.drawImage(sheet.image, source.x, source.y, source.width, source.height, left, top, size, size);
  } else if (glyph) {
    context.font = `bold ${Math.round(size * 0.78)}px ${font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = color;
    context.fillText(glyph, left + size / 2, top + size * 0.54);
  }
}
