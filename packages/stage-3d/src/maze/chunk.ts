import type { Triple } from '../model/geometry.ts';
import type { Piece, Placement } from './piece.ts';

/** The two walls that belong to a cell. Its south and east walls belong to its neighbours. */
export type WallSide = 'north' | 'west';

/** Options of `MazeView`. Cell (column, row) starts at x = column × cellSize, z = row × cellSize. */
export interface MazeLayout {
  /** Side length of a cell, in metres. */
  cellSize: number;
  /** Polled each frame for walls in the frustum, and less often for other walls in range. A change is animated. */
  hasWall: (column: number, row: number, side: WallSide) => boolean;
  /** Height in metres below which walls are opaque. Setting it enables occlusion culling. */
  opaqueHeight?: number;
  /** Returns the placements that are drawn while `hasWall` is true. */
  wall: (column: number, row: number, side: WallSide) => readonly Placement[];
  /** Returns the placements that are drawn in a cell, independently of its walls. */
  cell?: (column: number, row: number) => readonly Placement[];
}

/** An instance of a piece, in world space. */
interface PieceInstance {
  piece: Piece;
  /** Instance attributes in shader order: x, z, yaw, rise progress, and the RGB tint. */
  attributes: number[];
}

/** The piece instances of one wall or, when `side` is undefined, of one cell. */
export interface InstanceGroup {
  column: number;
  row: number;
  side: WallSide | undefined;
  x: number;
  z: number;
  /** From 0 (below the ground) to 1 (fully raised). */
  riseProgress: number;
  /** Time of the last update of `riseProgress`, in seconds. */
  updatedAt: number;
  instances: PieceInstance[];
  hasLights: boolean;
}

/** Side length of a chunk, in cells. */
export const CHUNK_CELLS = 2;
const NO_TINT: Triple = [1, 1, 1];

/** A square of cells. `groups` is loaded lazily, when the chunk first comes into range. */
export interface Chunk {
  column: number;
  row: number;
  groups: InstanceGroup[] | undefined;
  hasLights: boolean;
}

export function createChunk(column: number, row: number): Chunk {
  return { column, row, groups: undefined, hasLights: false };
}

/** Fills `chunk.groups` from `layout`, with the wall state at `time`. */
export function loadChunk(layout: MazeLayout, chunk: Chunk, time: number): InstanceGroup[] {
  const groups: InstanceGroup[] = [];
  for (let index = 0; index < CHUNK_CELLS ** 2; index++) {
    const column = chunk.column * CHUNK_CELLS + (index % CHUNK_CELLS);
    const row = chunk.row * CHUNK_CELLS + Math.floor(index / CHUNK_CELLS);
    for (const side of ['north', 'west', undefined] as const) groups.push(createGroup(layout, column, row, side, time));
  }
  chunk.groups = groups.filter((group) => group.instances.length > 0);
  chunk.hasLights = groups.some((group) => group.hasLights);
  return chunk.groups;
}

/** Creates a group for one placement whose `x` and `z` are in world space. */
export function createStandaloneGroup({ piece, x = 0, z = 0, turn = 0, tint }: Placement): InstanceGroup {
  const instances = [createInstance(piece, x, z, turn, tint)];
  const hasLights = piece.lights !== undefined;
  return { column: 0, row: 0, side: undefined, x, z, riseProgress: 1, updatedAt: 0, instances, hasLights };
}

function createInstance(piece: Piece, x: number, z: number, yaw: number, tint: Triple = NO_TINT): PieceInstance {
  return { piece, attributes: [x, z, yaw, 1, tint[0], tint[1], tint[2]] };
}

function createGroup(
  layout: MazeLayout,
  column: number,
  row: number,
  side: WallSide | undefined,
  time: number,
): InstanceGroup {
  const isWest = side === 'west';
  const x = (column + (isWest ? 0 : 0.5)) * layout.cellSize;
  const z = (row + (side === 'north' ? 0 : 0.5)) * layout.cellSize;
  const placements = side ? layout.wall(column, row, side) : (layout.cell?.(column, row) ?? []);
  const riseProgress = !side || layout.hasWall(column, row, side) ? 1 : 0;
  const instances = placements.map(({ piece, x: localX = 0, z: localZ = 0, turn = 0, tint }) =>
    isWest
      ? createInstance(piece, x + localZ, z - localX, turn + Math.PI / 2, tint)
      : createInstance(piece, x + localX, z + localZ, turn, tint),
  );
  const hasLights = placements.some(({ piece }) => piece.lights);
  return { column, row, side, x, z, riseProgress, updatedAt: time, instances, hasLights };
}
