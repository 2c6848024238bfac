import type { LevelTile, LevelTileLayer } from '@gloam/level';
import { Texture } from 'pixi.js';
import type { WorldRect } from '../geometry.ts';
import { TileGraphic, type TileSource } from '../tiles/culled-layer.ts';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../tiles/tile-mesh.ts';
import type { LevelTextures } from './level-textures.ts';

/** How a tile is drawn in one layer. The rectangle is relative to the top left corner of its cell. */
interface TileQuad extends WorldRect {
  graphic: TileGraphic;
  flags: number;
  alpha: number;
}

function getTileRect(tile: LevelTile, graphic: TileGraphic, { cellWidth, cellHeight }: LevelTileLayer): WorldRect {
  const { fit, offsetX, offsetY, transpose } = tile;
  const { frame } = graphic.texture;
  const [width, height] = transpose ? [frame.height, frame.width] : [frame.width, frame.height];
  if (fit === 'none') return { x: offsetX, y: cellHeight - height + offsetY, width, height };
  if (fit === 'stretch') return { x: offsetX, y: offsetY, width: cellWidth, height: cellHeight };
  const scale = Math.min(cellWidth / width, cellHeight / height);
  return {
    x: offsetX + (cellWidth - width * scale) / 2,
    y: offsetY + (cellHeight - height * scale) / 2,
    width: width * scale,
    height: height * scale,
  };
}

const colorTextures = new Map<string, Texture>();

function getColorTexture(color: string): Texture {
  if (!colorTextures.has(color)) {
    const context = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d')!;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    colorTextures.set(color, Texture.from(context.canvas));
  }
  return colorTextures.get(color)!;
}

/** Returns a source that fills each cell of an IntGrid layer with the colour of its value. */
export function createIntGridSource(layer: LevelTileLayer): TileSource {
  const { cellWidth: width, cellHeight: height, values, valueColors = {} } = layer;
  const quads: TileQuad[] = [];
  for (const [value, color] of Object.entries(valueColors)) {
    quads[Number(value)] = {
      x: 0,
      y: 0,
      width,
      height,
      graphic: new TileGraphic([getColorTexture(color)]),
      flags: 0,
      alpha: 1,
    };
  }
  return createQuadSource(layer, values ? [values] : [], quads, 0);
}

/** Returns the source of a level's tile layer. */
export function createLevelTileSource(textures: LevelTextures, layer: LevelTileLayer): TileSource {
  const { cellWidth, cellHeight, planes } = layer;
  let overhang = 0;
  const quads = textures.level.tiles.map((tile): TileQuad | undefined => {
    const graphic = textures.createGraphic(tile);
    if (!graphic) return undefined;
    const { x, y, width, height } = getTileRect(tile, graphic, layer);
    const flags =
      (tile.flipX ? FLIP_HORIZONTAL : 0) | (tile.flipY ? FLIP_VERTICAL : 0) | (tile.transpose ? FLIP_DIAGONAL : 0);
    overhang = Math.max(overhang, -x, -y, x + width - cellWidth, y + height - cellHeight);
    return { x, y, width, height, graphic, flags, alpha: tile.opacity };
  });
  return createQuadSource(layer, planes, quads, overhang);
}

/** `planes` hold indices into `quads`. `overhang` is the furthest that a quad extends beyond its cell, in pixels. */
function createQuadSource(
  layer: LevelTileLayer,
  planes: LevelTileLayer['planes'],
  quads: readonly (TileQuad | undefined)[],
  overhang: number,
): TileSource {
  const { cellWidth, cellHeight } = layer;
  return {
    hasOverlap: overhang > 0 || planes.length > 1,
    addTilesIn({ x, y, width, height }, sink): void {
      const startColumn = Math.max(0, Math.floor((x - overhang) / cellWidth));
      const endColumn = Math.min(layer.width, Math.ceil((x + width + overhang) / cellWidth));
      const startRow = Math.max(0, Math.floor((y - overhang) / cellHeight));
      const endRow = Math.min(layer.height, Math.ceil((y + height + overhang) / cellHeight));
      for (const plane of planes) {
        for (let row = startRow; row < endRow; row++) {
          for (let column = startColumn; column < endColumn; column++) {
            const tileIndex = plane[row * layer.width + column]!;
            const quad = tileIndex < 0 ? undefined : quads[tileIndex];
            if (!quad) continue;
            const left = column * cellWidth + quad.x;
            sink.addTile(
              quad.graphic,
              left,
              row * cellHeight + quad.y,
              quad.width,
              quad.height,
              quad.flags,
              quad.alpha,
            );
          }
        }
      }
    },
  };
}
