// The input that both engines receive.
import { createRandom } from '@gloam/core';

export const VIEW = { width: 1280, height: 720 };
export const TILE_SIZE = 16;
export const FRAME_COUNT = 8;
export const ANIMATION_FPS = 10;
export const MAP_SIZE = 512;
export const FRAME_MILLISECONDS = 1000 / 60;
/** Frames are drawn this far between two ticks. */
export const INTERPOLATION_ALPHA = 0.5;
/** The fraction of the cells of each layer that hold a tile. */
const LAYER_DENSITIES = [1, 0.5, 0.2];

/** One engine's implementation of a workload. */
export interface Contender {
  gl: WebGLRenderingContext;
  /** Simulates one tick and renders one frame. */
  runFrame(): void;
  /** The drawn position of each sprite, as x, y pairs in spawn order. */
  getPositions(): number[];
}

/** The initial state of one moving sprite, in pixels and pixels per tick. */
export type Mover = { x: number; y: number; velocityX: number; velocityY: number };

export function createMovers(count: number): Mover[] {
  const random = createRandom(1);
  return Array.from({ length: count }, () => ({
    x: random.float() * VIEW.width,
    y: random.float() * VIEW.height,
    velocityX: random.float() * 4 - 2,
    velocityY: random.float() * 4 - 2,
  }));
}

/** Advances a mover by one tick, reflecting it at the edges of the view. */
export function stepMover(mover: Mover): void {
  mover.x += mover.velocityX;
  mover.y += mover.velocityY;
  if (mover.x < 0 || mover.x > VIEW.width) mover.velocityX *= -1;
  if (mover.y < 0 || mover.y > VIEW.height) mover.velocityY *= -1;
}

/** Returns each layer as rows of frame indices, with −1 for an empty cell. */
export function createMapLayers(): number[][][] {
  const random = createRandom(2);
  const createRow = (density: number): number[] =>
    Array.from({ length: MAP_SIZE }, () => (random.chance(density) ? random.int(0, FRAME_COUNT - 1) : -1));
  return LAYER_DENSITIES.map((density) => Array.from({ length: MAP_SIZE }, () => createRow(density)));
}

/** The top left of the view on a frame: a circle through the map at about 4 pixels per frame. */
export function getScroll(frame: number): { x: number; y: number } {
  return { x: Math.round(3400 + 3000 * Math.cos(frame / 750)), y: Math.round(3700 + 3000 * Math.sin(frame / 750)) };
}

/** Returns a row of frames, each a square of one colour. */
export function createSheetCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: FRAME_COUNT * TILE_SIZE, height: TILE_SIZE });
  const context = canvas.getContext('2d')!;
  for (let index = 0; index < FRAME_COUNT; index++) {
    context.fillStyle = `hsl(${(index * 360) / FRAME_COUNT} 80% 50%)`;
    context.fillRect(index * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE);
  }
  return canvas;
}
