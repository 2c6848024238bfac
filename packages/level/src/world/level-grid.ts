import { createTileMap, type Grid, type Point } from '@gloam/maze';
import type { Level, LevelLayer, LevelObjectLayer, LevelProperties, LevelTile, LevelTileLayer } from '../model.ts';
import { containsPoint, getObjectCentre, getObjectExtent } from './geometry.ts';

/** The names of layers, classes and IntGrid values that are solid by default. */
const SOLID_NAME = /^(collisions?|colliders?|solids?|walls?)$/i;

/** What one layer has in one cell. */
export interface CellContent {
  readonly layer: LevelLayer;
  /** The tile, in a tile layer. */
  readonly tile?: LevelTile;
  /** The value and its identifier, in an IntGrid layer. */
  readonly value?: number;
  readonly valueName?: string;
  /** The properties of the layer, overridden by those of the tile or object. */
  readonly properties: LevelProperties;
}

/** Overrides for the default rules. Each returns undefined to apply the default. */
export interface LevelGridOptions {
  /** Whether `content` blocks movement. */
  isSolid?(content: CellContent): boolean | undefined;
  /** Whether `content` blocks sight. By default, whatever is solid does, unless its `opaque` property says otherwise. */
  isOpaque?(content: CellContent): boolean | undefined;
}

/** `isSolidByDefault` is the result of the rules that involve no property. */
type CellVisitor = (cellIndex: number, content: CellContent, isSolidByDefault: boolean) => void;

/** Returns the first boolean property whose name matches `pattern`. */
function findFlag(properties: LevelProperties, pattern: RegExp): boolean | undefined {
  for (const name in properties) {
    if (typeof properties[name] === 'boolean' && pattern.test(name)) return properties[name];
  }
  return undefined;
}

/** Returns the centre of a level cell in the pixels of `layer`. */
function getCellCentre(level: Level, layer: LevelLayer, x: number, y: number): Point {
  return { x: (x + 0.5) * level.cellWidth - layer.offsetX, y: (y + 0.5) * level.cellHeight - layer.offsetY };
}

function visitTileLayer(level: Level, layer: LevelTileLayer, visit: CellVisitor): void {
  const isSolidLayer = SOLID_NAME.test(layer.name) || SOLID_NAME.test(layer.className);
  const contentByTile = level.tiles.map((tile) => ({
    layer,
    tile,
    properties: { ...layer.properties, ...tile.properties },
  }));
  for (let y = 0, cellIndex = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++, cellIndex++) {
      const centre = getCellCentre(level, layer, x, y);
      const [column, row] = [Math.floor(centre.x / layer.cellWidth), Math.floor(centre.y / layer.cellHeight)];
      if (column < 0 || row < 0 || column >= layer.width || row >= layer.height) continue;
      const index = row * layer.width + column;
      const value = layer.values?.[index];
      if (value) {
        const valueName = layer.valueNames?.[value];
        const isSolid = isSolidLayer || SOLID_NAME.test(valueName ?? '');
        visit(cellIndex, { layer, value, valueName, properties: layer.properties }, isSolid);
      }
      for (const plane of layer.planes) {
        const content = contentByTile[plane[index]!];
        if (!content) continue;
        // The tiles of an IntGrid layer are decoration, and may cover empty cells.
        const isSolid = (isSolidLayer && !layer.values) || content.tile.collision.length > 0;
        visit(cellIndex, content, isSolid || SOLID_NAME.test(content.tile.className));
      }
    }
  }
}

function visitObjectLayer(level: Level, layer: LevelObjectLayer, visit: CellVisitor): void {
  // An object with any other class is an entity, which can move or be removed.
  for (const object of layer.objects.filter(({ className }) => className === '' || SOLID_NAME.test(className))) {
    const content = { layer, properties: { ...layer.properties, ...object.properties } };
    const isSolid = [layer.name, layer.className, object.className].some((name) => SOLID_NAME.test(name));
    const [centre, extent] = [getObjectCentre(object), getObjectExtent(object)];
    const getRange = (pixel: number, cellSize: number, count: number): [number, number] => [
      Math.max(0, Math.floor((pixel - extent) / cellSize)),
      Math.min(count - 1, Math.floor((pixel + extent) / cellSize)),
    ];
    const [left, right] = getRange(centre.x + layer.offsetX, level.cellWidth, level.width);
    const [top, bottom] = getRange(centre.y + layer.offsetY, level.cellHeight, level.height);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (containsPoint(object, getCellCentre(level, layer, x, y))) visit(y * level.width + x, content, isSolid);
      }
    }
  }
}

/** Whether objects of this class become solid cells rather than entities. */
export function isSolidClass(className: string): boolean {
  return SOLID_NAME.test(className);
}

/** Builds the grid of a level. A cell is solid or opaque if its content in any layer is, visible or not. */
export function createLevelGrid(level: Level, { isSolid, isOpaque }: LevelGridOptions = {}): Grid {
  const solidCells = new Uint8Array(level.width * level.height);
  const opaqueCells = new Uint8Array(level.width * level.height);
  const visit: CellVisitor = (cellIndex, content, isSolidByDefault) => {
    const blocksMovement =
      isSolid?.(content) ?? findFlag(content.properties, /^(solid|collides)$/i) ?? isSolidByDefault;
    if (blocksMovement) solidCells[cellIndex] = 1;
    if (isOpaque?.(content) ?? findFlag(content.properties, /^opaque$/i) ?? blocksMovement) opaqueCells[cellIndex] = 1;
  };
  for (const layer of level.layers) {
    if (layer.kind === 'tiles') visitTileLayer(level, layer, visit);
    else if (layer.kind === 'objects') visitObjectLayer(level, layer, visit);
  }
  const grid = createTileMap(level.width, level.height, (x, y) => solidCells[y * level.width + x] === 1);
  for (let index = 0; index < solidCells.length; index++) {
    if (solidCells[index] === opaqueCells[index]) continue;
    const { x, y } = grid.cellAt(index);
    grid.setSolid(x, y, solidCells[index] === 1, opaqueCells[index] === 1);
  }
  return grid;
}
