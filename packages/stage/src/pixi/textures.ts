import { Rectangle, Texture } from 'pixi.js';
import type { Sheet } from '../assets/assets.ts';

const textureCache = new WeakMap<Sheet, Texture[]>();

/** Returns the frames of a sprite sheet as cached textures. For a plain image, use `Texture.from`. */
export function texturesOf(sheet: Sheet): Texture[] {
  let textures = textureCache.get(sheet);
  if (!textures) {
    const { source } = Texture.from(sheet.image);
    textures = sheet.frames.map(({ x, y, width, height }) => {
      return new Texture({ source, frame: new Rectangle(x, y, width, height) });
    });
    textureCache.set(sheet, textures);
  }
  return textures;
}
