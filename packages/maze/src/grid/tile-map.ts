import { EAST, NORTH, SOUTH, WEST } from './geometry.ts';
import { Grid, type ReadonlyGrid, SOLID, setWallOpen } from './grid.ts';

/** Creates a tile map, calling `isSolid` for each tile in row-major order. Solid tiles block movement and sight. */
export function createTileMap(width: number, height: number, isSolid: (x: number, y: number) => boolean): Grid {
  const grid = new Grid(width, height, 'tiles');
  const { cells } = grid;
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (isSolid(x, y)) continue;
      cells[index] = 0;
      if (x > 0 && !(cells[index - 1]! & SOLID)) setWallOpen(grid, index, WEST, true);
      if (y > 0 && !(cells[index - width]! & SOLID)) setWallOpen(grid, index, NORTH, true);
    }
  }
  return grid;
}

/** Converts a maze to a tile map. Cell (x, y) becomes tile (2x + 1, 2y + 1). */
export function toTileMap(maze: ReadonlyGrid): Grid {
  if (maze.kind === 'tiles') return maze.clone();
  return createTileMap(maze.width * 2 + 1, maze.height * 2 + 1, (x, y) => {
    const cellX = (x - 1) >> 1;
    const cellY = (y - 1) >> 1;
    if (x % 2 === 1) return y % 2 === 0 && !maze.isOpen(cellX, cellY, SOUTH);
    return y % 2 === 1 ? !maze.isOpen(cellX, cellY, EAST) : hasWallAtCorner(maze, x / 2, y / 2);
  });
}

/** Returns whether any wall ends at the north-west corner of cell (x, y). */
export function hasWallAtCorner(grid: ReadonlyGrid, x: number, y: number): boolean {
  const northWestIsOpen = (grid.bits(x - 1, y - 1) & (EAST | SOUTH)) === (EAST | SOUTH);
  return !(northWestIsOpen && grid.isOpen(x, y - 1, SOUTH) && grid.isOpen(x - 1, y, EAST));
}
