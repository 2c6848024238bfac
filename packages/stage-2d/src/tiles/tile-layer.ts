import type { Container } from 'pixi.js';
import { type Atlas, getFrameIndex } from '../sprites/atlas.ts';
import { getAtlasTextures } from '../sprites/atlas-textures.ts';
import type { View2d } from '../view.ts';
import { CulledLayer, TileGraphic, type TileLayer } from './culled-layer.ts';

/** Options for `createTileLayer`. */
export interface TileLayerOptions {
  atlas: Atlas;
  /** The size of the map in cells. */
  columns: number;
  rows: number;
  /** The size of a cell in world pixels. Defaults to the width of the atlas's first frame. */
  cellSize?: number;
  /** Returns the tile of a cell: a frame index, an animation name or a frame name. Undefined or −1 is an empty cell. */
  getTile(column: number, row: number): number | string | undefined;
  /** Defaults to `view.ground`. */
  parent?: Container;
}

function createGraphic(atlas: Atlas, tile: number | string): TileGraphic {
  const textures = getAtlasTextures(atlas);
  const animation = typeof tile === 'string' ? atlas.animations.get(tile) : undefined;
  if (!animation) return new TileGraphic([textures[getFrameIndex(atlas.frames, tile)]!]);
  return new TileGraphic(
    animation.frameIndices.map((frameIndex) => textures[frameIndex]!),
    animation.endTimes,
  );
}

/** Draws a grid of tiles from an atlas. `getTile` is called only for cells near the camera. */
export function createTileLayer(view: View2d, options: TileLayerOptions): TileLayer {
  const { atlas, columns, rows, cellSize = atlas.frames[0]!.source.width, getTile, parent = view.ground } = options;
  if (!(cellSize > 0)) throw new RangeError(`createTileLayer: expected cellSize > 0, received ${cellSize}.`);
  const graphicsByIndex: TileGraphic[] = [];
  const graphicsByName = new Map<string, TileGraphic>();

  function getGraphic(tile: number | string): TileGraphic {
    if (typeof tile === 'number') {
      graphicsByIndex[tile] ??= createGraphic(atlas, tile);
      return graphicsByIndex[tile];
    }
    if (!graphicsByName.has(tile)) graphicsByName.set(tile, createGraphic(atlas, tile));
    return graphicsByName.get(tile)!;
  }

  const layer = new CulledLayer(view, {
    hasOverlap: false,
    addTilesIn({ x, y, width, height }, sink): void {
      const startColumn = Math.max(0, Math.floor(x / cellSize));
      const endColumn = Math.min(columns, Math.ceil((x + width) / cellSize));
      const endRow = Math.min(rows, Math.ceil((y + height) / cellSize));
      for (let row = Math.max(0, Math.floor(y / cellSize)); row < endRow; row++) {
        for (let column = startColumn; column < endColumn; column++) {
          const tile = getTile(column, row);
          if (tile === undefined || tile === -1) continue;
          sink.addTile(getGraphic(tile), column * cellSize, row * cellSize, cellSize, cellSize, 0, 1);
        }
      }
    },
  });
  return parent.addChild(layer);
}
