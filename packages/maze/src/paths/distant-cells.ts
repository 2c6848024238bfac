import type { Point } from '../grid/geometry.ts';
import { getSideOffsets, OPEN_SIDES, type ReadonlyGrid } from '../grid/grid.ts';

const UNREACHED = 0x3fffffff;

/** Lowers each of `distances` to the step count from `source`, visiting only the cells that it improves. */
function relaxDistances(
  { cells, width }: ReadonlyGrid,
  distances: Int32Array,
  queue: Int32Array,
  source: number,
): void {
  const sideOffsets = getSideOffsets(width);
  distances[source] = 0;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    const current = queue[head]!;
    const distance = distances[current]! + 1;
    for (let sides = cells[current]! & OPEN_SIDES; sides !== 0; sides &= sides - 1) {
      const next = current + sideOffsets[sides & -sides]!;
      if (distances[next]! <= distance) continue;
      distances[next] = distance;
      queue[tail++] = next;
    }
  }
}

/** `findDistantCells` for cell indexes. `candidates` is not empty. */
export function findDistantIndexes(grid: ReadonlyGrid, candidates: readonly number[], count: number): number[] {
  const distances = new Int32Array(grid.cells.length).fill(UNREACHED);
  const queue = new Int32Array(grid.cells.length);
  const findFarthest = (source: number): number => {
    relaxDistances(grid, distances, queue, source);
    let farthest = source;
    for (const index of candidates) {
      if (distances[index]! > distances[farthest]! && distances[index] !== UNREACHED) farthest = index;
    }
    return farthest;
  };
  const chosen = [findFarthest(candidates[0]!)];
  distances.fill(UNREACHED);
  while (chosen.length < count) {
    const farthest = findFarthest(chosen.at(-1)!);
    if (distances[farthest] === 0) break;
    chosen.push(farthest);
  }
  return chosen.slice(0, count);
}

/**
 * Returns up to `count` of `candidates`, each the most steps from all earlier ones. Only cells that are connected to
 * `candidates[0]` are considered, and the first result is the farthest from it.
 */
export function findDistantCells(grid: ReadonlyGrid, candidates: readonly Point[], count: number): Point[] {
  if (!Number.isInteger(count) || count < 0) {
    throw new RangeError(`findDistantCells: expected count to be an integer >= 0, received ${count}.`);
  }
  if (candidates.length === 0) return [];
  const indexes = candidates.map(({ x, y }) => grid.indexOf(x, y));
  return findDistantIndexes(grid, indexes, count).map((index) => grid.cellAt(index));
}
