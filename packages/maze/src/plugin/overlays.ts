import type { WorldReader } from '@gloam/core';
import { EAST, SOUTH } from '../grid/geometry.ts';
import { fogOf, Viewer } from './fog-plugin.ts';
import { gridOf } from './maze-state.ts';
import { Position } from './placement.ts';

/** The drawing interface that the inspector of `@gloam/stage` passes to an overlay. Coordinates are in cells. */
export interface OverlayCanvas {
  line(fromX: number, fromY: number, toX: number, toY: number, color: string): void;
  cell(x: number, y: number, color: string): void;
  dot(x: number, y: number, color: string): void;
}

/** A debug overlay of the run's grid, for the inspector of `@gloam/stage`. */
export interface GridOverlay {
  name: string;
  size(world: WorldReader): { width: number; height: number };
  draw(canvas: OverlayCanvas, world: WorldReader): void;
}

/** Maximum number of columns and rows drawn. */
const MAX_OVERLAY_SIZE = 250;

function getOverlaySize(world: WorldReader): { width: number; height: number } {
  const { width, height } = gridOf(world);
  return { width: Math.min(width, MAX_OVERLAY_SIZE), height: Math.min(height, MAX_OVERLAY_SIZE) };
}

function forEachCell(world: WorldReader, visit: (x: number, y: number) => void): void {
  const { width, height } = getOverlaySize(world);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(x, y);
}

/** Creates an overlay with the same size as the built-in overlays. */
export function gridOverlay(name: string, draw: GridOverlay['draw']): GridOverlay {
  return { name, size: getOverlaySize, draw };
}

/** Draws walls, pinned cells and everything with a `Position`. */
export const mazeOverlay: GridOverlay = gridOverlay('maze', (canvas, world) => {
  const grid = gridOf(world);
  forEachCell(world, (x, y) => {
    if (grid.isPinned(x, y)) canvas.cell(x, y, '#a07cff44');
    if (grid.isSolid(x, y)) canvas.cell(x, y, '#8b93a8');
    if (grid.kind === 'tiles') return;
    if (!grid.isOpen(x, y, EAST)) canvas.line(x + 1, y, x + 1, y + 1, '#8b93a8');
    if (!grid.isOpen(x, y, SOUTH)) canvas.line(x, y + 1, x + 1, y + 1, '#8b93a8');
  });
  for (const entity of world.query(Position)) {
    const { x, y } = world.peek(entity, Position);
    canvas.dot(x, y, '#7fd6ff');
  }
});

/** Draws visible and remembered cells. Requires `fogPlugin`. */
export const sightOverlay: GridOverlay = gridOverlay('sight', (canvas, world) => {
  const fog = fogOf(world);
  forEachCell(world, (x, y) => {
    const state = fog.state(x, y);
    if (state !== 'unseen') canvas.cell(x, y, state === 'visible' ? '#ffd87a77' : '#ffd87a22');
  });
  for (const viewer of world.query(Viewer, Position)) {
    const { x, y } = world.peek(viewer, Position);
    canvas.dot(x, y, '#ffd87a');
  }
});
