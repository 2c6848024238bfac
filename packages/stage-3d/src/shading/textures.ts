import {
  LinearFilter,
  type MagnificationTextureFilter,
  type Material,
  NearestFilter,
  RepeatWrapping,
  ShaderMaterial,
  Texture,
} from 'three';

/** A three.js texture, a decoded image (such as the result of `imageFile`) or a canvas. */
export type TextureSource = Texture | HTMLImageElement | HTMLCanvasElement;

const textureCache = new WeakMap<TextureSource, Texture>();

/** Returns `source` if it is a texture; otherwise a repeating texture that is created once for each image. */
export function toTexture(source: TextureSource): Texture {
  if (source instanceof Texture) return source;
  const texture = textureCache.get(source) ?? createImageTexture(source);
  textureCache.set(source, texture);
  return texture;
}

/** Images up to this many pixels tall are treated as pixel art. */
const MAX_PIXEL_ART_HEIGHT = 128;

/** Returns the default magnification filter of an image that is `height` pixels tall. */
export function getMagFilter(height: number): MagnificationTextureFilter {
  return height <= MAX_PIXEL_ART_HEIGHT ? NearestFilter : LinearFilter;
}

function createImageTexture(image: HTMLImageElement | HTMLCanvasElement): Texture {
  const texture = new Texture(image);
  texture.magFilter = getMagFilter(image.height);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** Returns the textures of a surface or of a built-in three.js material, without the atmosphere's shared textures. */
export function getTextures(material: Material): Texture[] {
  const values = material instanceof ShaderMaterial ? [material.uniforms.map?.value] : Object.values(material);
  return values.filter((value) => value instanceof Texture);
}
