import { parse } from 'node:path';
import type { Rect } from '@gloam/maze';
import type { LayerBase, Level, LevelLayer } from '../../model.ts';
import { DEFAULT_LAYER } from '../default-layer.ts';
import type { SourceFiles } from '../files.ts';
import { assertDepth, assertLevelSize, CellBudget } from '../limits.ts';
import { Palette } from '../palette.ts';
import type { SourceNode } from '../source-node.ts';
import { ObjectReader } from './objects.ts';
import { readColor, readProperties } from './properties.ts';
import { type Chunk, forEachTile, readChunks } from './tile-data.ts';
import { TilesetIndex } from './tilesets.ts';

interface FlatLayer {
  readonly node: SourceNode;
  readonly base: LayerBase;
}

function multiplyColors(a: number, b: number): number {
  const multiplyChannel = (shift: number): number => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255);
  return (multiplyChannel(16) << 16) | (multiplyChannel(8) << 8) | multiplyChannel(0);
}

/** Returns the layers inside `container` that are not groups, with the attributes of `parent` applied. */
function flattenLayers(container: SourceNode, parent: LayerBase, levelName: string): FlatLayer[] {
  assertDepth(container, parent.groups.length);
  return container.getChildren('layers').flatMap((source) => {
    const name = source.getString('name', '');
    const node = source.describe(`layer "${name}"`);
    const tint = readColor(node, 'tintcolor') ?? '#ffffff';
    const tintOpacity = Number.parseInt(tint.slice(7) || 'ff', 16) / 255;
    const base: LayerBase = {
      name,
      groups: parent.groups,
      className: node.getString('class', ''),
      visible: parent.visible && node.getBoolean('visible', true),
      opacity: parent.opacity * node.getNumber('opacity', 1) * tintOpacity,
      tint: multiplyColors(parent.tint, Number.parseInt(tint.slice(1, 7), 16)),
      blendMode: node.getString('mode', parent.blendMode),
      offsetX: parent.offsetX + node.getNumber('offsetx', 0),
      offsetY: parent.offsetY + node.getNumber('offsety', 0),
      parallaxX: parent.parallaxX * node.getNumber('parallaxx', 1),
      parallaxY: parent.parallaxY * node.getNumber('parallaxy', 1),
      scale: 1,
      properties: { ...parent.properties, ...readProperties(node, levelName) },
    };
    if (node.getString('type') !== 'group') return [{ node, base }];
    return flattenLayers(source, { ...base, groups: [...parent.groups, name] }, levelName);
  });
}

/** Returns the smallest rectangle of cells that holds every tile, or undefined if there are none. */
function findTileBounds(chunks: readonly Chunk[]): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(chunks, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  return left <= right ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : undefined;
}

export function readTiledMap(map: SourceNode, files: SourceFiles): Level {
  const orientation = map.getString('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const kind = orientation === 'staggered' ? 'staggered isometric' : orientation;
    map.fail(`${kind} maps are not supported. Set the map's orientation to orthogonal`, 'unsupported');
  }
  const { name, base: file } = parse(map.path);
  const [cellWidth, cellHeight] = [map.getInteger('tilewidth', 1), map.getInteger('tileheight', 1)];
  const isInfinite = map.getBoolean('infinite');
  const declared = { x: 0, y: 0, width: map.getInteger('width', 1), height: map.getInteger('height', 1) };
  if (!isInfinite) assertLevelSize(map, declared.width, declared.height);

  const budget = new CellBudget();
  const layers = flattenLayers(map, DEFAULT_LAYER, name).map((layer) => ({
    ...layer,
    chunks: layer.node.getString('type') === 'tilelayer' ? readChunks(layer.node, isInfinite, budget) : [],
  }));
  const bounds = (isInfinite && findTileBounds(layers.flatMap(({ chunks }) => chunks))) || declared;
  const { width, height } = bounds;
  assertLevelSize(map, width, height);
  const [worldX, worldY] = [bounds.x * cellWidth, bounds.y * cellHeight];

  const palette = new Palette();
  const tilesets = new TilesetIndex(map.getChildren('tilesets'), files, palette, name);
  const objectReader = new ObjectReader(files, palette, name, tilesets);
  const planeBudget = new CellBudget();

  function readLayer({ node, base, chunks }: (typeof layers)[number]): LevelLayer {
    const type = node.getString('type');
    if (type === 'objectgroup') {
      const objects = node.getChildren('objects').map((source) => objectReader.read(source));
      return {
        ...base,
        kind: 'objects',
        objects: objects.map((object) => ({ ...object, x: object.x - worldX, y: object.y - worldY })),
        sortsByY: node.getString('draworder', 'topdown') === 'topdown',
      };
    }
    if (type === 'imagelayer') {
      const hasImage = node.getString('image', '') !== '';
      return {
        ...base,
        kind: 'image',
        offsetX: base.offsetX - worldX,
        offsetY: base.offsetY - worldY,
        ...(hasImage && { image: palette.addImage(node, 'image', readColor(node, 'transparentcolor')) }),
        repeatX: node.getBoolean('repeatx'),
        repeatY: node.getBoolean('repeaty'),
      };
    }
    if (type !== 'tilelayer') node.fail(`the layer type "${type}" is not supported`, 'unsupported');
    planeBudget.reserve(node, width * height);
    const plane = new Array<number>(width * height).fill(-1);
    forEachTile(chunks, (x, y, gid) => {
      const [column, row] = [x - bounds.x, y - bounds.y];
      if (column < 0 || row < 0 || column >= width || row >= height) node.fail(`tile (${x}, ${y}) is outside the map`);
      plane[row * width + column] = tilesets.getTileIndex(gid, node);
    });
    return { ...base, kind: 'tiles', width, height, cellWidth, cellHeight, planes: [plane] };
  }

  return {
    name,
    file,
    width,
    height,
    cellWidth,
    cellHeight,
    layers: layers.map(readLayer),
    tiles: palette.tiles,
    images: palette.images,
    properties: readProperties(map, name),
    backgroundColor: readColor(map, 'backgroundcolor'),
    parallaxOriginX: map.getNumber('parallaxoriginx', 0) - worldX,
    parallaxOriginY: map.getNumber('parallaxoriginy', 0) - worldY,
    world: '',
    worldX,
    worldY,
    worldDepth: 0,
    neighbours: [],
  };
}
