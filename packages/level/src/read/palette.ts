import { pathToFileURL } from 'node:url';
import type { LevelImage, LevelTile } from '../model.ts';
import { resolveReference } from './files.ts';
import type { SourceNode } from './source-node.ts';

/** The properties of a tile that most tiles leave at their defaults. */
export const DEFAULT_TILE = {
  className: '',
  properties: {},
  animation: [],
  collision: [],
  offsetX: 0,
  offsetY: 0,
  fit: 'none',
  opacity: 1,
  transpose: false,
  flipX: false,
  flipY: false,
} satisfies Partial<LevelTile>;

/** Collects the distinct tiles and images of one level. */
export class Palette {
  readonly tiles: LevelTile[] = [];
  readonly images: LevelImage[] = [];
  readonly #tileIndices = new Map<string, number>();
  readonly #imageIndices = new Map<string, number>();

  /** Returns the index of the tile identified by `key`, calling `create` the first time. */
  addTile(key: string, create: () => LevelTile): number {
    if (!this.#tileIndices.has(key)) this.#tileIndices.set(key, this.tiles.push(create()) - 1);
    return this.#tileIndices.get(key)!;
  }

  /** Returns the index of the image whose relative path is the string at `pathKey` of `node`. */
  addImage(node: SourceNode, pathKey: string, transparentColor?: string): number {
    const url = pathToFileURL(resolveReference(node, node.getString(pathKey))).href;
    const key = `${url} ${transparentColor}`;
    if (!this.#imageIndices.has(key)) {
      this.#imageIndices.set(key, this.images.push({ url, ...(transparentColor && { transparentColor }) }) - 1);
    }
    return this.#imageIndices.get(key)!;
  }
}
