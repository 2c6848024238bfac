import { centreOf, type Point, type Rect } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import { createTileMap } from '../grid/tile-map.ts';
import { FlowField } from './flow-field.ts';

/** A rectangle of cells with no inner walls, which contains obstacles smaller than a cell. */
export interface ObstacleArea extends Rect {
  /** Whether the follower's centre cannot occupy `point`. The result is cached for the area. */
  isBlocked(point: Point): boolean;
}

/** Tiles per cell in an area's navigation grid. */
const TILES_PER_CELL = 6;
/** Width, in tiles, of the border of an area that is treated as wall. */
const BORDER_TILES = 2;
/** Offsets of the tiles tested when a point lies on a blocked tile, nearest first. */
const SEARCH_OFFSETS = [0, 1, -1, 2, -2]
  .flatMap((x) => [0, 1, -1, 2, -2].map((y) => ({ x, y })))
  .sort((a, b) => a.x * a.x + a.y * a.y - (b.x * b.x + b.y * b.y));

function isSameCell(a: Point, b: Point): boolean {
  return Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);
}

function containsPoint({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x > x && point.x < x + width && point.y > y && point.y < y + height;
}

function getTileCentre(area: Rect, tile: Point): Point {
  return { x: area.x + (tile.x + 0.5) / TILES_PER_CELL, y: area.y + (tile.y + 0.5) / TILES_PER_CELL };
}

function createNavigationGrid(area: ObstacleArea): Grid {
  const [width, height] = [area.width * TILES_PER_CELL, area.height * TILES_PER_CELL];
  return createTileMap(
    width,
    height,
    (x, y) =>
      Math.min(x, y, width - 1 - x, height - 1 - y) < BORDER_TILES || area.isBlocked(getTileCentre(area, { x, y })),
  );
}

function findNearestFreeTile(area: Rect, grid: Grid, point: Point): Point {
  const tile = { x: (point.x - area.x) * TILES_PER_CELL, y: (point.y - area.y) * TILES_PER_CELL };
  const offset = SEARCH_OFFSETS.find(({ x, y }) => !grid.isSolid(tile.x + x, tile.y + y));
  return offset ? { x: tile.x + offset.x, y: tile.y + offset.y } : tile;
}

/** Converts a cell path into steering targets for a bot that moves freely, avoiding the obstacles in `areas`. */
export class PathFollower {
  readonly #areas: readonly ObstacleArea[];
  readonly #navigationGrids = new Map<ObstacleArea, Grid>();
  readonly #flowField = new FlowField();
  /** The first exit chosen from the current area. It is retained because a detour changes which exit is nearest. */
  #exit: { goal: Point; inside: Point; outside: Point } | undefined;

  constructor(areas: readonly ObstacleArea[] = []) {
    this.#areas = areas;
  }

  /** The point to steer towards from `position`, given the `findPath` result `path` that leads to `goal`. */
  getWaypoint(position: Point, path: readonly Point[], goal: Point): Point {
    const area = this.#areas.find((candidate) => containsPoint(candidate, position));
    if (!area || (this.#exit && !isSameCell(this.#exit.goal, goal))) this.#exit = undefined;
    if (!area) return path[0] ? centreOf(path[0]) : goal;
    const exitIndex = path.findIndex((cell) => !containsPoint(area, centreOf(cell)));
    if (exitIndex < 0) return this.#getAreaWaypoint(area, position, goal);
    if (!this.#exit || !containsPoint(area, this.#exit.inside))
      this.#exit = { goal, inside: centreOf(path[exitIndex - 1] ?? position), outside: centreOf(path[exitIndex]!) };
    const { inside, outside } = this.#exit;
    return isSameCell(position, inside) ? outside : this.#getAreaWaypoint(area, position, inside);
  }

  /** The point two tiles along the shortest unobstructed route from `position` to `goal` within `area`. */
  #getAreaWaypoint(area: ObstacleArea, position: Point, goal: Point): Point {
    const grid = this.#navigationGrids.get(area) ?? createNavigationGrid(area);
    this.#navigationGrids.set(area, grid);
    const flowField = this.#flowField.aim(grid, findNearestFreeTile(area, grid, goal), { diagonal: true });
    const nextTile = flowField.next(findNearestFreeTile(area, grid, position));
    return nextTile ? getTileCentre(area, flowField.next(nextTile) ?? nextTile) : goal;
  }
}
