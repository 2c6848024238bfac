import type { LevelObject } from '../../model.ts';
import type { SourceFiles } from '../files.ts';
import type { Palette } from '../palette.ts';
import type { SourceNode } from '../source-node.ts';
import { readProperties } from './properties.ts';
import { readShape } from './shape.ts';
import { TilesetIndex } from './tilesets.ts';

/** Reads the objects of one map. An object inherits from its template, and then from its tile. */
export class ObjectReader {
  readonly #files: SourceFiles;
  readonly #palette: Palette;
  readonly #levelName: string;
  readonly #mapTilesets: TilesetIndex;
  readonly #tilesetsByTemplate = new Map<SourceNode, TilesetIndex>();
  #anonymousCount = 0;

  constructor(files: SourceFiles, palette: Palette, levelName: string, mapTilesets: TilesetIndex) {
    this.#files = files;
    this.#palette = palette;
    this.#levelName = levelName;
    this.#mapTilesets = mapTilesets;
  }

  read(source: SourceNode): LevelObject {
    // Files from before Tiled 0.11 have no object ids.
    const id = source.has('id') ? String(source.getInteger('id', 0)) : `#${++this.#anonymousCount}`;
    const instance = source.describe(`object ${id}`);
    const template = instance.has('template') ? this.#files.readReference(instance, 'template') : undefined;
    const defaults = template?.getChild('object') ?? instance.wrap({});
    const node = instance.wrap({ ...defaults.raw, ...instance.raw });
    const shape = readShape(node, this.#levelName);
    const properties = { ...readProperties(defaults, this.#levelName), ...readProperties(instance, this.#levelName) };
    const gid = node.getInteger('gid', 0, 0);
    if (gid === 0) return { ...shape, id, properties };

    const tilesets = template && !instance.has('gid') ? this.#getTemplateTilesets(template) : this.#mapTilesets;
    const tileIndex = tilesets.getTileIndex(gid, node);
    const tile = this.#palette.tiles[tileIndex]!;
    const [pivotX, pivotY] = tilesets.getPivot(gid, node);
    const [width, height] = [shape.width || tile.region!.width, shape.height || tile.region!.height];
    return {
      ...shape,
      id,
      className: shape.className || tile.className,
      x: shape.x - pivotX * width,
      y: shape.y - pivotY * height,
      width,
      height,
      pivotX,
      pivotY,
      tile: tileIndex,
      properties: { ...tile.properties, ...properties },
    };
  }

  #getTemplateTilesets(template: SourceNode): TilesetIndex {
    if (!this.#tilesetsByTemplate.has(template)) {
      const tilesets = new TilesetIndex([template.getChild('tileset')], this.#files, this.#palette, this.#levelName);
      this.#tilesetsByTemplate.set(template, tilesets);
    }
    return this.#tilesetsByTemplate.get(template)!;
  }
}
