import type { LayerBase, LevelLayer, LevelObject, LevelProperties, LevelTile } from '../../model.ts';
import { DEFAULT_LAYER } from '../default-layer.ts';
import type { CellBudget } from '../limits.ts';
import { DEFAULT_TILE, type Palette } from '../palette.ts';
import type { SourceNode } from '../source-node.ts';
import { readFields } from './fields.ts';

/** What the layers of one level share. */
export interface LayerContext {
  /** The project's layer and tileset definitions, by uid. */
  readonly definitions: ReadonlyMap<number, SourceNode>;
  readonly levelNamesByIid: ReadonlyMap<string, string>;
  readonly cellSize: number;
  readonly palette: Palette;
  readonly budget: CellBudget;
}

/** The scale of a layer that does not scroll. */
const MIN_LAYER_SCALE = 0.01;

function getDefinition(node: SourceNode, key: string, { definitions }: LayerContext): SourceNode {
  const uid = node.getNumber(key);
  return definitions.get(uid) ?? node.fail(`"${key}" is ${uid}, which the project does not define`);
}

/** Each enum tag of a tile is a property whose value is true, and its custom data is the property `data`. */
function readTileProperties(tileset: SourceNode, id: number): LevelProperties {
  const tags = tileset.getChildren('enumTags').filter((tag) => tag.getArray('tileIds').includes(id));
  const customData = tileset.getChildren('customData').find((entry) => entry.getNumber('tileId') === id);
  return {
    ...Object.fromEntries(tags.map((tag) => [tag.getString('enumValueId'), true])),
    ...(customData && { data: customData.getString('data') }),
  };
}

/** Adds the tile that shows `[x, y, width, height]` of `tileset` to the palette, and returns its index. */
function addTile(tileset: SourceNode, rectangle: number[], variant: Partial<LevelTile>, palette: Palette): number {
  return palette.addTile(`${tileset.raw.uid} ${rectangle} ${Object.values(variant)}`, () => {
    const [x = 0, y = 0, width = 0, height = 0] = rectangle;
    const stride = tileset.getInteger('tileGridSize', 1) + tileset.getNumber('spacing', 0);
    const toCell = (pixels: number): number => Math.floor((pixels - tileset.getNumber('padding', 0)) / stride);
    const id = toCell(y) * tileset.getNumber('__cWid', 0) + toCell(x);
    return {
      ...DEFAULT_TILE,
      ...variant,
      tileset: tileset.getString('identifier'),
      id,
      properties: readTileProperties(tileset, id),
      ...(tileset.has('relPath') && { region: { image: palette.addImage(tileset, 'relPath'), x, y, width, height } }),
    };
  });
}

/** Distributes a layer's tiles over planes, so that each is in a later plane than every earlier tile that it overlaps. */
function readPlanes(layer: SourceNode, width: number, height: number, context: LayerContext): number[][] {
  const instances = [...layer.getChildren('gridTiles'), ...layer.getChildren('autoLayerTiles')];
  if (instances.length === 0) return [];
  const tileset = getDefinition(layer, '__tilesetDefUid', context);
  const [cellSize, tileSize] = [layer.getInteger('__gridSize', 1), tileset.getInteger('tileGridSize', 1)];
  const definition = getDefinition(layer, 'layerDefUid', context);
  const [pivotX, pivotY] = ['tilePivotX', 'tilePivotY'].map(
    (key) => definition.getNumber(key, 0) * (cellSize - tileSize),
  );
  const toCell = (pixels: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(pixels / cellSize)));
  context.budget.reserve(layer, width * height);
  const depths = new Uint32Array(width * height);
  const planes: number[][] = [];

  for (const instance of instances) {
    const [pixelX = 0, pixelY = 0] = instance.getNumbers('px', 2);
    const [column, row] = [toCell(pixelX, width), toCell(pixelY, height)];
    const [left, top] = [pixelX + pivotX!, pixelY + pivotY!];
    const overlappedCells = [row * width + column];
    for (let y = toCell(top, height); y <= toCell(top + tileSize - 1, height); y++) {
      for (let x = toCell(left, width); x <= toCell(left + tileSize - 1, width); x++)
        overlappedCells.push(y * width + x);
    }
    const depth = overlappedCells.reduce((deepest, cell) => Math.max(deepest, depths[cell]!), 0);
    for (const cell of overlappedCells) depths[cell] = depth + 1;
    if (depth === planes.length) {
      context.budget.reserve(layer, width * height);
      planes.push(new Array<number>(width * height).fill(-1));
    }
    const flipBits = instance.getInteger('f', 0, 0);
    const variant = {
      offsetX: left - column * cellSize,
      offsetY: top + tileSize - (row + 1) * cellSize,
      opacity: instance.getNumber('a', 1),
      flipX: (flipBits & 1) !== 0,
      flipY: (flipBits & 2) !== 0,
    };
    const rectangle = [...instance.getNumbers('src', 2), tileSize, tileSize];
    planes[depth]![row * width + column] = addTile(tileset, rectangle, variant, context.palette);
  }
  return planes;
}

function readEntity(source: SourceNode, cellScale: number, context: LayerContext): LevelObject {
  const [id, className] = [source.getString('iid'), source.getString('__identifier')];
  const entity = source.describe(`entity ${className} ${id}`);
  const [pivotX = 0, pivotY = 0] = entity.getNumbers('__pivot', 2);
  const [x = 0, y = 0] = entity.getNumbers('px', 2);
  const [width, height] = [entity.getNumber('width'), entity.getNumber('height')];
  const properties = readFields(entity, { ...context, cellScale });
  const tile = entity.has('__tile') ? entity.getChild('__tile') : undefined;
  const rectangle = tile && ['x', 'y', 'w', 'h'].map((key) => tile.getNumber(key));
  const name = properties.name ?? properties.Name;
  return {
    id,
    name: typeof name === 'string' ? name : '',
    className,
    shape: 'rectangle',
    x: x - pivotX * width,
    y: y - pivotY * height,
    width,
    height,
    rotation: 0,
    pivotX,
    pivotY,
    visible: true,
    opacity: 1,
    points: [],
    ...(rectangle && { tile: addTile(getDefinition(tile, 'tilesetUid', context), rectangle, {}, context.palette) }),
    properties,
  };
}

export function readLayer(source: SourceNode, context: LayerContext): LevelLayer {
  const name = source.getString('__identifier');
  const layer = source.describe(`layer "${name}"`);
  const definition = getDefinition(layer, 'layerDefUid', context);
  const cellSize = layer.getInteger('__gridSize', 1);
  const parallaxX = 1 - definition.getNumber('parallaxFactorX', 0);
  const base: LayerBase = {
    ...DEFAULT_LAYER,
    name,
    visible: layer.getBoolean('visible', true),
    opacity: layer.getNumber('__opacity', 1),
    offsetX: layer.getNumber('__pxTotalOffsetX', 0),
    offsetY: layer.getNumber('__pxTotalOffsetY', 0),
    parallaxX,
    parallaxY: 1 - definition.getNumber('parallaxFactorY', 0),
    scale: definition.getBoolean('parallaxScaling', true) ? Math.max(MIN_LAYER_SCALE, parallaxX) : 1,
  };
  const type = layer.getString('__type');
  if (type === 'Entities') {
    const cellScale = cellSize / context.cellSize;
    const objects = layer.getChildren('entityInstances').map((entity) => readEntity(entity, cellScale, context));
    return { ...base, kind: 'objects', objects, sortsByY: false };
  }
  const [width, height] = [layer.getInteger('__cWid', 1), layer.getInteger('__cHei', 1)];
  const planes = readPlanes(layer, width, height, context);
  const tileLayer = {
    ...base,
    kind: 'tiles',
    width,
    height,
    cellWidth: cellSize,
    cellHeight: cellSize,
    planes,
  } as const;
  if (type !== 'IntGrid') return tileLayer;
  context.budget.reserve(layer, width * height);
  const indexByValue = (key: string): Record<number, string> =>
    Object.fromEntries(
      definition
        .getChildren('intGridValues')
        .filter((value) => value.has(key))
        .map((value) => [value.getNumber('value'), value.getString(key)]),
    );
  return {
    ...tileLayer,
    values: layer.getNumbers('intGridCsv', width * height),
    valueNames: indexByValue('identifier'),
    valueColors: indexByValue('color'),
  };
}
