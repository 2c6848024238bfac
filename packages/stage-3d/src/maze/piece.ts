import type { BufferGeometry } from 'three';
import type { Triple } from '../model/geometry.ts';
import type { SurfaceOptions } from '../shading/surface.ts';

/** One geometry and material of a piece. All of its instances are drawn in one call. */
export interface PieceLayer {
  geometry: BufferGeometry;
  surface?: SurfaceOptions;
  /** Levels of detail at which the layer is drawn: 0 near, 1 middle, 2 far. Default: all three. */
  levels?: readonly (0 | 1 | 2)[];
  /** The side of an opaque piece that the layer is on: `front` (+z) or `back`. It is culled when viewed from the other side. */
  face?: 'front' | 'back';
}

/** A flickering light attached to a piece. */
export interface PieceLight {
  /** Position in the piece's local space, in metres. */
  at: Triple;
  color: number;
  /** Radius of the halo sprite, in metres. */
  halo: number;
  /** Range of the point light, in metres. Only the halo is drawn when `reach` is undefined. */
  reach?: number;
  /** Intensity of the point light. Default: 1. */
  strength?: number;
}

/** An instanced model, such as a wall or a prop. */
export interface Piece {
  layers: readonly PieceLayer[];
  lights?: readonly PieceLight[];
}

/** One instance of a piece. `x` and `z` are metres from the centre of the cell or wall; a wall's x axis is parallel to it. */
export interface Placement {
  piece: Piece;
  x?: number;
  z?: number;
  /** Rotation about y, in radians. */
  turn?: number;
  /** Multipliers of the red, green and blue channels. Default: [1, 1, 1]. */
  tint?: Triple;
}
