import type { ImageRegion, LevelTile } from '../../model.ts';
import { readImageSize, type SourceFiles } from '../files.ts';
import { DEFAULT_TILE, type Palette } from '../palette.ts';
import { isJsonObject, type SourceNode } from '../source-node.ts';
import { readClassName, readColor, readProperties } from './properties.ts';
import { readShape } from './shape.ts';

// The four high bits of a global id are flags. The lowest of them applies only to hexagonal maps.
const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const TRANSPOSE = 1 << 29;
const ID_MASK = (1 << 28) - 1;

type Dimension = 'width' | 'height';

/** One tileset, embedded or external. */
class Tileset {
  readonly firstGid: number;
  readonly node: SourceNode;
  readonly #palette: Palette;
  readonly #tilesById = new Map<number, SourceNode>();
  #imageSize: Record<Dimension, number> | undefined;

  constructor(reference: SourceNode, files: SourceFiles, palette: Palette) {
    const source = reference.has('source') ? files.readReference(reference, 'source') : reference;
    this.firstGid = reference.getInteger('firstgid', 1);
    this.node = source.describe(`tileset "${source.getString('name', '')}"`);
    this.#palette = palette;
    const { tiles } = source.raw;
    // Before version 1.2, the JSON format stored tiles as an object keyed by id.
    const nodes = isJsonObject(tiles)
      ? Object.entries(tiles).map(([id, tile]) => this.node.wrap({ ...(tile as object), id }))
      : this.node.getChildren('tiles');
    for (const tile of nodes) this.#tilesById.set(tile.getInteger('id', 0), tile);
  }

  readTile(id: number, levelName: string, referrer: SourceNode): LevelTile {
    const { node } = this;
    const tile = (this.#tilesById.get(id) ?? node.wrap({})).describe(`tile ${id}`);
    const offset = node.getChild('tileoffset');
    const fitsCell = node.getString('tilerendersize', 'tile') === 'grid';
    const cellFit = node.getString('fillmode', 'stretch') === 'stretch' ? 'stretch' : 'contain';
    return {
      ...DEFAULT_TILE,
      tileset: node.getString('name', ''),
      id,
      className: readClassName(tile),
      properties: readProperties(tile, levelName),
      region: this.#readRegion(id, referrer),
      animation: tile.getChildren('animation').map((frame) => ({
        region: this.#readRegion(frame.getInteger('tileid', 0), tile),
        seconds: frame.getNumber('duration') / 1000,
      })),
      collision: tile
        .getChild('objectgroup')
        .getChildren('objects')
        .map((object) => readShape(object, levelName)),
      offsetX: offset.getNumber('x', 0),
      offsetY: offset.getNumber('y', 0),
      fit: fitsCell ? cellFit : 'none',
    };
  }

  #readRegion(id: number, referrer: SourceNode): ImageRegion {
    const { node } = this;
    const tile = this.#tilesById.get(id);
    if (node.has('hasEmbeddedImage') || tile?.has('hasEmbeddedImage')) {
      node.fail('embedded image data is not supported. Save the image as a file', 'unsupported');
    }
    const failMissing = (): never => referrer.fail(`tileset "${node.getString('name', '')}" has no tile ${id}`);
    if (!node.has('image')) return tile?.has('image') ? this.#readCollectionRegion(tile) : failMissing();

    const [width, height] = [node.getInteger('tilewidth', 1), node.getInteger('tileheight', 1)];
    const [margin, spacing] = [node.getInteger('margin', 0, 0), node.getInteger('spacing', 0, 0)];
    const countTiles = (dimension: Dimension, tileSize: number): number =>
      Math.floor((this.#getImageLength(dimension) - margin + spacing) / (tileSize + spacing));
    const columnCount = node.getInteger('columns', 0, 0) || countTiles('width', width);
    const tileCount = node.getInteger('tilecount', 0, 0) || columnCount * countTiles('height', height);
    if (id >= tileCount || columnCount < 1) failMissing();
    return {
      image: this.#palette.addImage(node, 'image', readColor(node, 'transparentcolor')),
      x: margin + (id % columnCount) * (width + spacing),
      y: margin + Math.floor(id / columnCount) * (height + spacing),
      width,
      height,
    };
  }

  /** The declared size takes precedence, so that enlarging the image does not renumber the tiles of a saved map. */
  #getImageLength(dimension: Dimension): number {
    if (this.node.has(`image${dimension}`)) return this.node.getInteger(`image${dimension}`, 1);
    this.#imageSize ??= readImageSize(this.node, 'image');
    return this.#imageSize[dimension];
  }

  #readCollectionRegion(tile: SourceNode): ImageRegion {
    const readSize = (key: Dimension): number =>
      tile.getNumber(key, 0) || tile.getNumber(`image${key}`, 0) || this.node.getNumber(`tile${key}`);
    return {
      image: this.#palette.addImage(tile, 'image', readColor(tile, 'transparentcolor')),
      x: tile.getNumber('x', 0),
      y: tile.getNumber('y', 0),
      width: readSize('width'),
      height: readSize('height'),
    };
  }
}

/** Resolves the global tile ids of one map or template to indices of the level's palette. */
export class TilesetIndex {
  readonly #tilesets: Tileset[];
  readonly #palette: Palette;
  readonly #levelName: string;
  readonly #path: string;
  readonly #indicesByGid = new Map<number, number>();

  constructor(references: readonly SourceNode[], files: SourceFiles, palette: Palette, levelName: string) {
    this.#tilesets = references
      .map((reference) => new Tileset(reference, files, palette))
      .sort((a, b) => a.firstGid - b.firstGid);
    this.#palette = palette;
    this.#levelName = levelName;
    this.#path = references[0]?.path ?? '';
  }

  /** Returns the palette index of `gid`. `referrer` is the layer or object that uses it. */
  getTileIndex(gid: number, referrer: SourceNode): number {
    let index = this.#indicesByGid.get(gid);
    if (index === undefined) {
      const tileset = this.#findTileset(gid, referrer);
      index = this.#palette.addTile(`${this.#path} ${gid}`, () => ({
        ...tileset.readTile((gid & ID_MASK) - tileset.firstGid, this.#levelName, referrer),
        flipX: (gid & FLIP_X) !== 0,
        flipY: (gid & FLIP_Y) !== 0,
        transpose: (gid & TRANSPOSE) !== 0,
      }));
      this.#indicesByGid.set(gid, index);
    }
    return index;
  }

  /** Returns the point of a tile object that its position refers to, as fractions of its size. */
  getPivot(gid: number, referrer: SourceNode): [x: number, y: number] {
    const declared = this.#findTileset(gid, referrer).node.getString('objectalignment', 'unspecified');
    const alignment = declared === 'unspecified' ? 'bottomleft' : declared;
    const getFraction = (start: string, end: string): number =>
      alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
    return [getFraction('left', 'right'), getFraction('top', 'bottom')];
  }

  #findTileset(gid: number, referrer: SourceNode): Tileset {
    const id = gid & ID_MASK;
    return this.#tilesets.findLast(({ firstGid }) => firstGid <= id) ?? referrer.fail(`no tileset holds tile ${id}`);
  }
}
