import { cellOf, MazeCell, type Point } from '@gloam/maze';
import { isValidTarget } from '../items/commands.ts';
import { findPlayer, listVisibleActors } from '../turns/actors.ts';
import { DIRECTION_OFFSETS, type GridDirection } from '../turns/directions.ts';
import type { Camera } from './camera.ts';
import type { ViewContext } from './context.ts';

/** Draws the four corners of `cell`. */
export function drawCellOutline(context: CanvasRenderingContext2D, camera: Camera, cell: Point, color: string): void {
  const { left, top } = camera.toPixels(cell);
  const size = camera.cellSize;
  context.save();
  context.strokeStyle = color;
  context.lineWidth = Math.ceil(size / 20);
  context.setLineDash([size / 4, size / 2, size / 4, 0]);
  context.strokeRect(left, top, size, size);
  context.restore();
}

/** A cursor with which the player selects a visible cell in range. */
export class TargetingCursor {
  /** The selected cell while the cursor is active. */
  cell: Point | undefined;
  private range = 0;
  private resolve: ((cell: Point | undefined) => void) | undefined;
  private readonly context: ViewContext;

  constructor(context: ViewContext) {
    this.context = context;
  }

  /** Activates the cursor on the nearest actor in range. Resolves to the confirmed cell, or undefined if cancelled. */
  open(range: number): Promise<Point | undefined> {
    this.cancel();
    const { world } = this.context.scene.run;
    const player = findPlayer(world);
    if (player === undefined) return Promise.resolve(undefined);
    this.range = range;
    const cells = [...listVisibleActors(world), player].map((entity) => cellOf(world.peek(entity, MazeCell)));
    this.cell = cells.find((cell) => this.isValid(cell)) ?? cells.at(-1);
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  /** Moves the cursor to `cell` if it is a valid target, and returns whether it is. */
  select(cell: Point): boolean {
    if (this.isValid(cell)) this.cell = cell;
    return this.cell === cell;
  }

  move(direction: GridDirection): void {
    const { x, y } = DIRECTION_OFFSETS[direction];
    if (this.cell) this.select({ x: this.cell.x + x, y: this.cell.y + y });
  }

  confirm(): void {
    this.resolve?.(this.cell);
    this.resolve = undefined;
    this.cell = undefined;
  }

  cancel(): void {
    this.cell = undefined;
    this.confirm();
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    if (!this.cell) return;
    const rect = camera.getVisibleRect();
    context.fillStyle = '#ffd27a24';
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) {
        const { left, top } = camera.toPixels({ x, y });
        if (this.isValid({ x, y })) context.fillRect(left + 1, top + 1, camera.cellSize - 2, camera.cellSize - 2);
      }
    }
    drawCellOutline(context, camera, this.cell, '#ffe9a8');
  }

  private isValid(cell: Point): boolean {
    return isValidTarget(this.context.scene.run.world, cell, this.range);
  }
}
