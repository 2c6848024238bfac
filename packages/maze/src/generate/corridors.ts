import { DisjointSets } from './disjoint-sets.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

// The states of a tile during dungeon generation. The `FLOOR` bit is set in the walkable ones.
export const ROCK = 0;
export const FLOOR = 1;
/** Rock that corridors must not cross: the map's border and the walls of rooms. */
export const WALL = 2;
export const DOOR = 3;

/** Tiles under construction, in row-major order. The outermost tiles are always `WALL`. */
export interface TileDraft {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

/** Creates a draft of `ROCK` with a `WALL` border. */
export function createTileDraft(width: number, height: number): TileDraft {
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 1; y < height - 1; y++) tiles.fill(ROCK, y * width + 1, (y + 1) * width - 1);
  return { width, height, tiles };
}

/** Optional corridors longer than this, in tiles, are not carved. */
const MAX_LOOP_LENGTH = 16;
/** A contact is sorted by the key `(length × TIE_BREAK_RANGE + random) × CONTACT_RANGE + contact`. */
const TIE_BREAK_RANGE = 256;
const CONTACT_RANGE = 2 ** 24;

interface Partition {
  /** For each tile, 1 + the number of the nearest region, or 0. */
  owners: Int32Array;
  /** For each tile, the next tile towards its region, or 0 at an entrance. */
  parents: Int32Array;
  /** Pairs of adjacent tiles that have different owners. */
  contacts: number[];
  sortKeys: number[];
}

/** Assigns each `ROCK` tile to its nearest region by a multi-source breadth-first search. */
function partitionRock(
  { width, tiles }: TileDraft,
  entrances: readonly number[][],
  generator: XorshiftRandom,
): Partition {
  const owners = new Int32Array(tiles.length);
  const parents = new Int32Array(tiles.length);
  const distances = new Int32Array(tiles.length);
  const queue = new Int32Array(tiles.length);
  const contacts: number[] = [];
  const sortKeys: number[] = [];
  let tail = 0;
  entrances.forEach((indexes, region) => {
    for (const index of indexes) {
      owners[index] = region + 1;
      queue[tail++] = index;
    }
  });
  for (let head = 0; head < tail; head++) {
    const current = queue[head]!;
    const owner = owners[current]!;
    for (let direction = 0; direction < 4; direction++) {
      const next = current + (direction & 1 ? 1 : width) * (direction & 2 ? -1 : 1);
      const nextOwner = owners[next]!;
      if (nextOwner === 0 && tiles[next] === ROCK) {
        owners[next] = owner;
        parents[next] = current;
        distances[next] = distances[current]! + 1;
        queue[tail++] = next;
      } else if (
        nextOwner !== 0 &&
        nextOwner !== owner &&
        (distances[next]! - distances[current]! || next - current) < 0
      ) {
        const rank = (distances[current]! + distances[next]!) * TIE_BREAK_RANGE + generator.nextInt(TIE_BREAK_RANGE);
        sortKeys.push(rank * CONTACT_RANGE + sortKeys.length);
        contacts.push(current, next);
      }
    }
  }
  return { owners, parents, contacts, sortKeys };
}

function carveToEntrance(tiles: Uint8Array, parents: Int32Array, start: number): void {
  for (let index = start; index !== 0; index = parents[index]!) {
    if (tiles[index] === ROCK) tiles[index] = FLOOR;
    else if (tiles[index] === WALL) tiles[index] = DOOR;
  }
}

/**
 * Carves corridors along a minimum spanning tree of the regions, and between each other pair of neighbouring regions
 * with probability `loopChance`. `entrances[region]` lists the tiles where a corridor may start; a `WALL` tile that is
 * used becomes a `DOOR`. Runs in O(n log n) for n tiles.
 */
export function carveCorridors(
  draft: TileDraft,
  entrances: readonly number[][],
  generator: XorshiftRandom,
  loopChance: number,
): void {
  const { owners, parents, contacts, sortKeys } = partitionRock(draft, entrances, generator);
  const components = new DisjointSets(entrances.length + 1);
  const consideredPairs = new Set<number>();
  for (const key of new Float64Array(sortKeys).sort()) {
    const rank = Math.floor(key / CONTACT_RANGE);
    const contact = key - rank * CONTACT_RANGE;
    const [first, second] = [contacts[contact * 2]!, contacts[contact * 2 + 1]!];
    const [a, b] = [owners[first]!, owners[second]!];
    const pair = Math.min(a, b) * (entrances.length + 1) + Math.max(a, b);
    if (consideredPairs.has(pair)) continue;
    consideredPairs.add(pair);
    const isShort = rank < MAX_LOOP_LENGTH * TIE_BREAK_RANGE;
    if (!components.union(a, b) && !(isShort && generator.nextChance(loopChance))) continue;
    carveToEntrance(draft.tiles, parents, first);
    carveToEntrance(draft.tiles, parents, second);
  }
}
