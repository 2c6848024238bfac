import type { Level, LevelImage } from '@gloam/level';
import { type Asset, imageFile } from '@gloam/stage';

/** The loaded images of some levels. */
export type LevelImages = ReadonlyMap<string, HTMLImageElement | HTMLCanvasElement>;

export const getImageKey = ({ url, transparentColor = '' }: LevelImage): string => `${transparentColor} ${url}`;

/** Returns a copy of `image` in which the pixels of `color` (`#rrggbb`) are transparent. */
function removeColor(image: HTMLImageElement, color: string): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const imageData = context.getImageData(0, 0, width, height);
  const pixels = new DataView(imageData.data.buffer);
  const rgb = Number.parseInt(color.slice(1), 16);
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    if (pixels.getUint32(offset) >>> 8 === rgb) pixels.setUint32(offset, 0);
  }
  context.putImageData(imageData, 0, 0);
  return canvas;
}

async function loadLevelImage({ url, transparentColor }: LevelImage): Promise<HTMLImageElement | HTMLCanvasElement> {
  const image = await imageFile(url)
    .load()
    .catch((cause: unknown) => {
      throw new RangeError(`${url} is missing or damaged`, { cause });
    });
  return transparentColor ? removeColor(image, transparentColor) : image;
}

/** Declares every image that `levels` use, as one asset. */
export function levelImageFiles(levels: readonly Level[]): Asset<LevelImages> {
  const imagesByKey = new Map(
    levels.flatMap(({ images }) => images.map((image) => [getImageKey(image), image] as const)),
  );
  async function load(): Promise<LevelImages> {
    return new Map(
      await Promise.all([...imagesByKey].map(async ([key, image]) => [key, await loadLevelImage(image)] as const)),
    );
  }
  return { url: [...new Set(levels.map(({ file }) => file))].join(', '), load };
}
