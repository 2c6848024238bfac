import { createRandom } from '@gloam/core';
import { type Grid, generateMaze, type Point, toTileMap } from '@gloam/maze';

export function createMaze(size: number, braid: number = 0): Grid {
  return generateMaze({ width: size, height: size, braid, random: createRandom(1) });
}

/** A 100×100 maze as 201×201 tiles, the format that every peer accepts. */
export function createTiledMaze(braid: number = 0): Grid {
  return toTileMap(createMaze(100, braid));
}

export function pickFloorCells(grid: Grid, count: number, seed: number): Point[] {
  const random = createRandom(seed);
  const cells: Point[] = [];
  while (cells.length < count) {
    const cell = grid.cellAt(random.int(0, grid.cells.length - 1));
    if (!grid.isSolid(cell.x, cell.y)) cells.push(cell);
  }
  return cells;
}

/** 1 for each solid tile, row by row. */
export function getSolidMask(grid: Grid): Uint8Array {
  return grid.cells.map((_, index) => Number(grid.isSolid(index % grid.width, Math.floor(index / grid.width))));
}

/** The fastest passability callback for rot-js: a bounds check and a typed-array read. */
export function createFloorPredicate(grid: Grid): (x: number, y: number) => boolean {
  const { width, height } = grid;
  const solid = getSolidMask(grid);
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && solid[y * width + x] === 0;
}
