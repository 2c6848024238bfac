import type { Rect } from '../grid/geometry.ts';
import { FLOOR, ROCK, type TileDraft } from './corridors.ts';
import type { RoomLimits } from './room-layouts.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

const SMOOTHING_PASSES = 4;
/** Regions with fewer tiles are filled in. */
const MIN_REGION_SIZE = 8;

/** Applies the cellular automaton rule once: a tile is floor if at least five tiles of its 3×3 block are. */
function smoothTiles({ width, height, tiles }: TileDraft): void {
  const previous = tiles.map((tile) => Number(tile === FLOOR));
  const countColumn = (index: number): number => previous[index - width]! + previous[index]! + previous[index + width]!;
  for (let y = 1; y < height - 1; y++) {
    for (let index = y * width + 1; index < (y + 1) * width - 1; index++) {
      tiles[index] = countColumn(index - 1) + countColumn(index) + countColumn(index + 1) >= 5 ? FLOOR : ROCK;
    }
  }
}

/** Returns the tile indexes of each orthogonally connected region of floor. */
export function listFloorRegions({ width, tiles }: TileDraft): number[][] {
  const visited = new Uint8Array(tiles.length);
  const regions: number[][] = [];
  const offsets = [-width, 1, width, -1];
  for (let start = 0; start < tiles.length; start++) {
    if (tiles[start] !== FLOOR || visited[start]) continue;
    visited[start] = 1;
    const region = [start];
    for (const index of region) {
      for (const offset of offsets) {
        if (tiles[index + offset] !== FLOOR || visited[index + offset]) continue;
        visited[index + offset] = 1;
        region.push(index + offset);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** Fills the draft with caves, starting from `rockDensity` random rock. Returns at least one region of floor. */
export function growCaves(draft: TileDraft, generator: XorshiftRandom, rockDensity: number): number[][] {
  const { width, height, tiles } = draft;
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] === ROCK && !generator.nextChance(rockDensity)) tiles[index] = FLOOR;
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) smoothTiles(draft);
  for (const region of listFloorRegions(draft)) {
    if (region.length < MIN_REGION_SIZE) for (const index of region) tiles[index] = ROCK;
  }
  if (!tiles.includes(FLOOR)) {
    const centre = (height >> 1) * width + (width >> 1);
    for (const row of [centre - width, centre, centre + width]) tiles.fill(FLOOR, row - 1, row + 2);
  }
  return listFloorRegions(draft);
}

/** Returns open squares of `minRoomSize` tiles, at most one in each block of `maxRoomSize` tiles each way. */
export function findChambers(
  { width, height, tiles }: TileDraft,
  generator: XorshiftRandom,
  { minRoomSize: size, maxRoomSize: blockSize, maxRooms }: RoomLimits,
): Rect[] {
  // For each tile, the side of the largest open square whose south-east corner it is.
  const squareSizes = new Uint16Array(tiles.length);
  const chambers = new Map<number, Rect>();
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, index = y * width + 1; x < width - 1; x++, index++) {
      if (tiles[index] !== FLOOR) continue;
      squareSizes[index] =
        1 + Math.min(squareSizes[index - 1]!, squareSizes[index - width]!, squareSizes[index - width - 1]!);
      if (squareSizes[index]! < size || (x - 1) % blockSize < size - 1 || (y - 1) % blockSize < size - 1) continue;
      const block = Math.floor((y - 1) / blockSize) * width + Math.floor((x - 1) / blockSize);
      if (!chambers.has(block)) chambers.set(block, { x: x - size + 1, y: y - size + 1, width: size, height: size });
    }
  }
  return generator.shuffle([...chambers.values()]).slice(0, maxRooms);
}
