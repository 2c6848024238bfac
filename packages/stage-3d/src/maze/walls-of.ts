import { type Grid, NORTH, WEST } from '@gloam/maze';
import type { MazeLayout } from './chunk.ts';

type GridReader = Pick<Grid, 'isOpen' | 'isSolid' | 'contains'>;

/** Creates a `hasWall` callback for a maze or a tile map. It calls `getGrid` on each query, so it reflects shifts and undo. */
export function wallsOf(getGrid: () => GridReader): MazeLayout['hasWall'] {
  return (column, row, side) => {
    const grid = getGrid();
    const isNorth = side === 'north';
    if (grid.isOpen(column, row, isNorth ? NORTH : WEST)) return false;
    // A wall between two solid cells is never visible.
    return isFloor(grid, column, row) || isFloor(grid, isNorth ? column : column - 1, isNorth ? row - 1 : row);
  };
}

function isFloor(grid: GridReader, column: number, row: number): boolean {
  return grid.contains(column, row) && !grid.isSolid(column, row);
}
