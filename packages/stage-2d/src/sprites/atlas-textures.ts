import { groupD8, Rectangle, Texture } from 'pixi.js';
import type { Atlas } from './atlas.ts';

const textureCache = new WeakMap<Atlas, Texture[]>();

/** Returns one cached texture for each frame of `atlas`, with trimming and rotation undone. */
export function getAtlasTextures(atlas: Atlas): readonly Texture[] {
  let textures = textureCache.get(atlas);
  if (textures) return textures;
  const textureSource = Texture.from(atlas.image).source;
  textures = atlas.frames.map(({ name, region: { x, y, width, height }, rotated, source }) => {
    return new Texture({
      source: textureSource,
      label: name,
      frame: rotated ? new Rectangle(x, y, height, width) : new Rectangle(x, y, width, height),
      orig: new Rectangle(0, 0, source.width, source.height),
      trim: new Rectangle(source.x, source.y, width, height),
      rotate: rotated ? groupD8.S : groupD8.E,
    });
  });
  textureCache.set(atlas, textures);
  return textures;
}
