import { clamp } from '@gloam/core';
import { distanceBetween, MAX_GRID_SIZE, type Point, type ReadonlyFog } from '@gloam/maze';
import type { Camera } from './camera.ts';

type Color = readonly [red: number, green: number, blue: number];

const NEAR_COLOR: Color = [255, 238, 205];
const FAR_COLOR: Color = [128, 112, 132];
const REMEMBERED_COLOR: Color = [66, 74, 118];
/** Rate at which a cell's light approaches its target, per second. */
const FADE_RATE = 12;
/** Light map pixels along one side of a cell. More gives sharper edges. */
const RESOLUTION = 2;

/** Multiplies the picture by a smoothed light map: bright near the player, dim where remembered, black where unseen. */
export class Lighting {
  private readonly lightMap = document.createElement('canvas').getContext('2d')!;
  /** The current colour of each seen cell in view, keyed by position. */
  private colors = new Map<number, number[]>();

  /** Discards the colours, so that the next frames fade in from black. */
  reset(): void {
    this.colors = new Map();
  }

  /** Draws one frame. `radius` is the light's, in cells; `delta` is in seconds. */
  draw(
    context: CanvasRenderingContext2D,
    camera: Camera,
    fog: ReadonlyFog,
    source: Point,
    radius: number,
    delta: number,
  ): void {
    const { lightMap } = this;
    const rect = camera.getVisibleRect();
    const image = new ImageData(rect.width * RESOLUTION, rect.height * RESOLUTION);
    new Uint32Array(image.data.buffer).fill(0xff000000);
    const colors = new Map<number, number[]>();
    const blend = 1 - Math.exp(-delta * FADE_RATE);
    for (let row = 0; row < rect.height; row++) {
      for (let column = 0; column < rect.width; column++) {
        const [x, y] = [rect.x + column, rect.y + row];
        const state = fog.state(x, y);
        if (state === 'unseen') continue;
        const falloff = clamp((distanceBetween(source, { x: x + 0.5, y: y + 0.5 }) - 1.5) / radius, 0, 1);
        const target =
          state === 'visible'
            ? NEAR_COLOR.map((near, channel) => near + (FAR_COLOR[channel]! - near) * falloff)
            : REMEMBERED_COLOR;
        const key = y * MAX_GRID_SIZE + x;
        const color = (this.colors.get(key) ?? [0, 0, 0]).map(
          (value, channel) => value + (target[channel]! - value) * blend,
        );
        colors.set(key, color);
        for (let pixel = 0; pixel < RESOLUTION * RESOLUTION; pixel++) {
          const pixelRow = row * RESOLUTION + Math.floor(pixel / RESOLUTION);
          image.data.set(color, (pixelRow * image.width + column * RESOLUTION + (pixel % RESOLUTION)) * 4);
        }
      }
    }
    this.colors = colors;
    if (lightMap.canvas.width !== image.width || lightMap.canvas.height !== image.height) {
      Object.assign(lightMap.canvas, { width: image.width, height: image.height });
    }
    lightMap.putImageData(image, 0, 0);
    const { left, top } = camera.toPixels(rect);
    context.save();
    context.globalCompositeOperation = 'multiply';
    context.imageSmoothingEnabled = true;
    context.drawImage(lightMap.canvas, left, top, rect.width * camera.cellSize, rect.height * camera.cellSize);
    context.restore();
  }
}
