import { SIDES, stepX, stepY } from '../grid/geometry.ts';
import { PINNED, type ReadonlyGrid } from '../grid/grid.ts';

/** Returns the bitmask of the sides whose neighbour is inside the grid and satisfies `predicate`. */
export function getSidesWithNeighbour(
  grid: ReadonlyGrid,
  index: number,
  predicate: (bits: number, index: number) => boolean,
): number {
  const { x, y } = grid.cellAt(index);
  let sides = 0;
  for (const side of SIDES) {
    if (!grid.contains(x + stepX(side), y + stepY(side))) continue;
    const neighbourIndex = index + stepY(side) * grid.width + stepX(side);
    if (predicate(grid.cells[neighbourIndex]!, neighbourIndex)) sides |= side;
  }
  return sides;
}

function isUnpinned(bits: number): boolean {
  return (bits & PINNED) === 0;
}

/** Returns the bitmask of the cell's closed interior sides where neither adjacent cell is pinned. */
export function getOpenableWalls(grid: ReadonlyGrid, index: number): number {
  const bits = grid.cells[index]!;
  return isUnpinned(bits) ? getSidesWithNeighbour(grid, index, isUnpinned) & ~bits : 0;
}
