import { CanvasTexture, RepeatWrapping, type Texture } from 'three';

/** Creates a repeating texture of `width` × `height` pixels, which `paint` draws with the 2D canvas API. */
export function paintTexture(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // `willReadFrequently` selects a CPU canvas, which draws many small paths faster and survives GPU context loss.
  paint(canvas.getContext('2d', { willReadFrequently: true })!);
  const texture = new CanvasTexture(canvas);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  return texture;
}
