import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping, type Texture } from 'three';
import { scatter } from '../model/scatter.ts';

const SIZE = 128;

function sampleValueNoise(x: number, y: number, frequency: number): number {
  const [u, v] = [(x / SIZE) * frequency, (y / SIZE) * frequency];
  const [left, top] = [Math.floor(u), Math.floor(v)];
  const getCorner = (dx: number, dy: number): number =>
    scatter((left + dx) % frequency, (top + dy) % frequency, frequency);
  const weightX = MathUtils.smoothstep(u - left, 0, 1);
  return MathUtils.lerp(
    MathUtils.lerp(getCorner(0, 0), getCorner(1, 0), weightX),
    MathUtils.lerp(getCorner(0, 1), getCorner(1, 1), weightX),
    MathUtils.smoothstep(v - top, 0, 1),
  );
}

/** Creates tileable value noise: low frequencies in the red channel (clouds), and high frequencies in the green (grain). */
export function createNoiseTexture(): Texture {
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const getOctave = (frequency: number): number =>
      sampleValueNoise(pixel % SIZE, Math.floor(pixel / SIZE), frequency);
    const clouds = getOctave(4) * 0.5 + getOctave(8) * 0.27 + getOctave(16) * 0.15 + getOctave(32) * 0.08;
    pixels[pixel * 4] = clouds * 255;
    pixels[pixel * 4 + 1] = (clouds * 0.55 + getOctave(64) * 0.22 + getOctave(128) * 0.23) * 255;
  }
  const texture = new DataTexture(pixels, SIZE, SIZE);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
