import { cellOf, EAST, type Point, type Side, SOUTH } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import { createTileMap } from '../grid/tile-map.ts';
import { findPath } from '../paths/find-path.ts';
import { getOpenableWalls } from './walls.ts';

/** Options of `carvePath`. */
export interface CarveOptions {
  /** The extra cost of opening a wall. A high cost follows the existing corridors. Default 4. */
  readonly wallCost?: number;
  /** The cost of entering a cell, above 0; `Infinity` is impassable. Default 1. */
  readonly cost?: (x: number, y: number) => number;
  /** How many cells the path may leave the bounding box of its end points by. Default 8. */
  readonly margin?: number;
}

/** The cost of an open side. `findPath` requires every cost to be above 0. */
const OPEN_SIDE_COST = 0.01;

/**
 * Finds the cheapest path from `from` to `to` through corridors and unpinned walls, and opens those walls. Returns the
 * cells after `from`, or undefined, with `grid` unchanged, if there is no such path.
 */
export function carvePath(grid: Grid, from: Point, to: Point, options: CarveOptions = {}): Point[] | undefined {
  const { wallCost = 4, cost = (): number => 1, margin = 8 } = options;
  if (grid.kind !== 'maze') throw new TypeError('carvePath: expected a grid of kind "maze", received "tiles".');
  if (!(wallCost >= 0 && Number.isInteger(margin) && margin >= 0)) {
    throw new RangeError(
      `carvePath: expected wallCost >= 0 and an integer margin >= 0, received wallCost = ${wallCost}, margin = ${margin}.`,
    );
  }
  const [start, goal] = [cellOf(from), cellOf(to)];
  if (!grid.contains(start.x, start.y) || !grid.contains(goal.x, goal.y)) return undefined;
  const left = Math.max(0, Math.min(start.x, goal.x) - margin);
  const top = Math.max(0, Math.min(start.y, goal.y) - margin);
  const right = Math.min(grid.width - 1, Math.max(start.x, goal.x) + margin);
  const bottom = Math.min(grid.height - 1, Math.max(start.y, goal.y) + margin);

  // The search runs on a tile map with cells at even coordinates, and their east and south sides between them.
  const tiles = createTileMap(2 * (right - left) + 1, 2 * (bottom - top) + 1, (x, y) => x % 2 === 1 && y % 2 === 1);
  const toTile = ({ x, y }: Point): Point => ({ x: 2 * (x - left), y: 2 * (y - top) });
  const toCell = ({ x, y }: Point): Point => ({ x: left + (x >> 1), y: top + (y >> 1) });
  const getSide = ({ x, y }: Point): Side | undefined => (x % 2 ? EAST : y % 2 ? SOUTH : undefined);
  function getTileCost(tileX: number, tileY: number): number {
    const tile = { x: tileX, y: tileY };
    const [{ x, y }, side] = [toCell(tile), getSide(tile)];
    if (!side) return cost(x, y);
    if (grid.isOpen(x, y, side)) return OPEN_SIDE_COST;
    return getOpenableWalls(grid, grid.indexOf(x, y)) & side ? OPEN_SIDE_COST + wallCost : Infinity;
  }

  return findPath(tiles, toTile(start), toTile(goal), { cost: getTileCost })?.flatMap((tile) => {
    const [cell, side] = [toCell(tile), getSide(tile)];
    if (side) grid.setOpen(cell.x, cell.y, side, true);
    return side ? [] : cell;
  });
}
