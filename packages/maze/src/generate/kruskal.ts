import { EAST, SOUTH } from '../grid/geometry.ts';
import { type Grid, getSideOffset, setWallOpen } from '../grid/grid.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { getOpenableWalls } from './walls.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

/**
 * Opens random walls that separate two connected components, and returns whether one component remains. On a fully
 * closed grid this is randomized Kruskal's algorithm.
 */
export function connectRegions(grid: Grid, generator: XorshiftRandom): boolean {
  const { cells, width } = grid;
  const components = new DisjointSets(cells.length);

  // A wall id is 2 × the cell index, plus 1 for the south wall.
  const walls = new Int32Array(cells.length * 2);
  let wallCount = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index]! & EAST) components.union(index, index + 1);
    if (cells[index]! & SOUTH) components.union(index, index + width);
    const openableSides = getOpenableWalls(grid, index);
    if (openableSides & EAST) walls[wallCount++] = index * 2;
    if (openableSides & SOUTH) walls[wallCount++] = index * 2 + 1;
  }
  while (components.setCount > 1 && wallCount > 0) {
    const wallIndex = generator.nextInt(wallCount);
    const wall = walls[wallIndex]!;
    walls[wallIndex] = walls[--wallCount]!;
    const side = wall & 1 ? SOUTH : EAST;
    if (components.union(wall >> 1, (wall >> 1) + getSideOffset(width, side))) setWallOpen(grid, wall >> 1, side, true);
  }
  return components.setCount === 1;
}
