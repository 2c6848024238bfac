import type { Point, Rect } from '@gloam/maze';
import type { GridStyle } from './appearance.ts';

const MAX_PIXEL_RATIO = 2;
const MAX_CELL_CSS_SIZE = 72;

/** Maps between cells and canvas pixels. */
export class Camera {
  /** The point at the centre of the canvas, in cells. */
  centre: Point = { x: 0, y: 0 };
  /** The side of a cell, in canvas pixels. */
  cellSize = 32;
  private readonly canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** Matches the canvas to its CSS size. With a sheet, `cellSize` is a multiple of the frame size. */
  resize({ sheet, visibleCells = 12 }: GridStyle): void {
    const { canvas } = this;
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const idealSize = Math.min(Math.min(width, height) / visibleCells, MAX_CELL_CSS_SIZE * pixelRatio);
    const frameSize = sheet?.frames[0]?.width ?? 1;
    const unit = frameSize <= idealSize ? frameSize : 1;
    this.cellSize = Math.max(1, Math.round(idealSize / unit)) * unit;
  }

  /** Converts a point in cells to whole canvas pixels. */
  toPixels({ x, y }: Point): { left: number; top: number } {
    const { canvas, cellSize, centre } = this;
    return {
      left: Math.round(x * cellSize) - Math.round(centre.x * cellSize - canvas.width / 2),
      top: Math.round(y * cellSize) - Math.round(centre.y * cellSize - canvas.height / 2),
    };
  }

  /** Returns the cell under a pointer event. */
  getCellAt({ clientX, clientY }: MouseEvent): Point {
    const { canvas, cellSize, centre } = this;
    const bounds = canvas.getBoundingClientRect();
    const cellsPerCssPixel = canvas.width / bounds.width / cellSize;
    return {
      x: Math.floor(centre.x + (clientX - bounds.left - bounds.width / 2) * cellsPerCssPixel),
      y: Math.floor(centre.y + (clientY - bounds.top - bounds.height / 2) * cellsPerCssPixel),
    };
  }

  /** Returns the cells that cover the canvas, with a margin of one. */
  getVisibleRect(): Rect {
    const { canvas, cellSize, centre } = this;
    const [columnCount, rowCount] = [canvas.width / cellSize, canvas.height / cellSize];
    return {
      x: Math.floor(centre.x - columnCount / 2) - 1,
      y: Math.floor(centre.y - rowCount / 2) - 1,
      width: Math.ceil(columnCount) + 3,
      height: Math.ceil(rowCount) + 3,
    };
  }
}
