import { MESSAGES } from '@gloam/core/messages';

/** A file to load before the title screen. Implement it to support another file type. */
export interface Asset<Loaded = unknown> {
  url: string;
  load(): Promise<Loaded>;
}

/** The loaded value of each declared asset. */
export type LoadedAssets<Declared extends Record<string, Asset>> = {
  readonly [Name in keyof Declared]: Awaited<ReturnType<Declared[Name]['load']>>;
};

/** An image and its equally sized frames, in row-major order. */
export interface Sheet {
  image: HTMLImageElement;
  frames: { x: number; y: number; width: number; height: number }[];
}

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = url;
  await image.decode();
  return image;
}

/** Declares an image. */
export function imageFile(url: string): Asset<HTMLImageElement> {
  return { url, load: () => loadImage(url) };
}

/** The layout of a sprite sheet, in pixels. */
export interface SheetLayout {
  /** The size of one frame. */
  width: number;
  height: number;
  /** The border between the edges of the image and the frames. Defaults to 0. */
  margin?: number;
  /** The gap between adjacent frames. Defaults to 0. */
  spacing?: number;
}

/** Returns the offsets of the whole frames along one axis of a sheet, and the offset at which the last one ends. */
function getFrameOffsets(imageSize: number, frameSize: number, margin: number, spacing: number): [number[], number] {
  const count = Math.max(0, Math.floor((imageSize - margin + spacing) / (frameSize + spacing)));
  const offsets = Array.from({ length: count }, (_, index) => margin + index * (frameSize + spacing));
  return [offsets, (offsets.at(-1) ?? 0) + frameSize];
}

/** Whether any pixel to the right of `right` or below `bottom` differs from the image's last pixel. */
function hasContentOutside(image: HTMLImageElement, right: number, bottom: number): boolean {
  const { naturalWidth: width, naturalHeight: height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  return pixels.some((pixel, index) => (index % width >= right || index >= bottom * width) && pixel !== pixels.at(-1));
}

/** Declares a sprite sheet. Without `margin` or `spacing`, loading fails if part of the picture is outside every frame. */
export function sheetFile(url: string, layout: SheetLayout): Asset<Sheet> {
  const { width, height, margin = 0, spacing = 0 } = layout;
  const description = `width = ${width}, height = ${height}, margin = ${margin}, spacing = ${spacing}`;
  if (!(width >= 1 && height >= 1 && margin >= 0 && spacing >= 0)) {
    throw new RangeError(`sheetFile(${url}): expected a size >= 1 and gaps >= 0, received ${description}.`);
  }
  async function load(): Promise<Sheet> {
    const image = await loadImage(url);
    const { naturalWidth, naturalHeight } = image;
    const [columns, right] = getFrameOffsets(naturalWidth, width, margin, spacing);
    const [rows, bottom] = getFrameOffsets(naturalHeight, height, margin, spacing);
    const frames = rows.flatMap((y) => columns.map((x) => ({ x, y, width, height })));
    const hasUnexplainedRemainder =
      (layout.margin ?? layout.spacing) === undefined && (right < naturalWidth || bottom < naturalHeight);
    if (frames.length === 0 || (hasUnexplainedRemainder && hasContentOutside(image, right, bottom))) {
      throw new RangeError(`its ${naturalWidth}×${naturalHeight} pixels do not divide into frames of ${description}`);
    }
    return { image, frames };
  }
  return { url, load };
}

/** Declares a font, which CSS and pixi.js can then use by its family name. */
export function fontFile(url: string, family: string, descriptors?: FontFaceDescriptors): Asset<FontFace> {
  async function load(): Promise<FontFace> {
    const font = await new FontFace(family, `url(${JSON.stringify(url)})`, descriptors).load();
    document.fonts.add(font);
    return font;
  }
  return { url, load };
}

/** Declares a sound file. Play it as `{ sample: stage.assets.NAME }`. */
export function soundFile(url: string): Asset<AudioBuffer> {
  async function load(): Promise<AudioBuffer> {
    const bytes = await (await fetch(url)).arrayBuffer();
    return new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes);
  }
  return { url, load };
}

/** Loads all assets concurrently into `loaded`. Returns one message per asset that failed. */
export async function loadAssets(
  declared: Record<string, Asset>,
  loaded: Record<string, unknown>,
  onProgress: (loadedCount: number) => void,
): Promise<string[]> {
  let loadedCount = 0;
  const failures = Object.entries(declared).map(async ([name, { url, load }]) => {
    try {
      loaded[name] ??= await load();
      onProgress(++loadedCount);
      return [];
    } catch (error) {
      const cause = error instanceof RangeError ? error.message : MESSAGES.assetDamaged;
      return [`${name} (${url.startsWith('data:') ? MESSAGES.assetBuiltIn : url}): ${cause}`];
    }
  });
  return (await Promise.all(failures)).flat();
}
