import { Model } from '../model/model.ts';
import type { TextureSource } from '../shading/textures.ts';
import type { Piece } from './piece.ts';
import type { WallSize } from './stone-wall.ts';

/** Options of `createImageWall`. */
export interface ImageWallOptions extends WallSize {
  map: TextureSource;
  /** Width of one repeat of `map`, in metres. Default: the wall's height. */
  tiling?: number;
}

/** Creates a wall piece that is tiled with an image. The pattern is continuous across adjacent walls. */
export function createImageWall({
  length,
  height = 2.8,
  thickness = 0.5,
  map,
  tiling = height,
}: ImageWallOptions): Piece {
  // Adjacent walls share identical end blocks, so that their coplanar faces are shaded equally and do not z-fight.
  const model = new Model().box([length - thickness, height, thickness], { at: [0, height / 2, 0] });
  for (const x of [-length / 2, length / 2]) model.box([thickness, height, thickness], { at: [x, height / 2, 0] });
  return { layers: [{ geometry: model.build(), surface: { map, tiling } }] };
}
