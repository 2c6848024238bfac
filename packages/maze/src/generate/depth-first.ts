import { opposite } from '../grid/geometry.ts';
import { type Grid, getSideOffsets } from '../grid/grid.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

/** Randomized depth-first search with backtracking. Produces long corridors. */
export function carveDepthFirst(grid: Grid, generator: XorshiftRandom): void {
  const { width, height } = grid;
  // The padding is marked visited, which removes the need for bounds checks.
  const pitch = width + 1;
  const unvisited = new Uint8Array(pitch * (height + 2));
  const carved = new Uint8Array(unvisited.length);
  for (let y = 1; y <= height; y++) unvisited.fill(1, y * pitch, y * pitch + width);
  const sideOffsets = getSideOffsets(pitch);

  // Holds only cells that have another unvisited neighbour.
  const stack = new Int32Array(width * height);
  let stackSize = 0;
  let current = (generator.nextInt(height) + 1) * pitch + generator.nextInt(width);
  unvisited[current] = 0;
  for (;;) {
    const candidateSides =
      unvisited[current - pitch]! |
      (unvisited[current + 1]! << 1) |
      (unvisited[current + pitch]! << 2) |
      (unvisited[current - 1]! << 3);
    if (candidateSides === 0) {
      if (stackSize === 0) break;
      current = stack[--stackSize]!;
      continue;
    }
    const side = generator.pickSide(candidateSides);
    stack[stackSize] = current;
    stackSize += (side - candidateSides) >>> 31;
    carved[current]! |= side;
    current += sideOffsets[side]!;
    carved[current] = opposite(side);
    unvisited[current] = 0;
  }
  for (let y = 0; y < height; y++) grid.cells.set(carved.subarray((y + 1) * pitch, (y + 1) * pitch + width), y * width);
}
