import { parseMaze } from '../grid/ascii.ts';
import { EAST, neighbour, type Point, type Rect, SIDES, SOUTH } from '../grid/geometry.ts';
import { assertRectInGrid, type Grid } from '../grid/grid.ts';
import { inflateRect } from './room-layouts.ts';
import { type RandomSource, XorshiftRandom } from './xorshift-random.ts';

/** A pinned region of a maze: an open rectangle, or a `layout` in `parseMaze` format whose outer gaps are its doors. */
export type Landmark = Rect | (Point & { readonly layout: string });

/** Options for `scatterRooms`. `minSize` and `maxSize` bound a room's width and height, in cells. */
export interface RoomOptions {
  count: number;
  minSize?: number;
  maxSize?: number;
}

const MAX_ATTEMPTS_PER_ROOM = 30;

function listRectCells({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

/** Opens the interior walls of `rect`, or clears its tiles, and pins it. Existing openings in its boundary are kept. */
export function carveRoom(grid: Grid, rect: Rect): void {
  assertRectInGrid(grid, rect);
  for (const { x, y } of listRectCells(rect)) {
    if (grid.kind === 'tiles') {
      grid.setSolid(x, y, false);
      continue;
    }
    if (x + 1 < rect.x + rect.width) grid.setOpen(x, y, EAST, true);
    if (y + 1 < rect.y + rect.height) grid.setOpen(x, y, SOUTH, true);
  }
  grid.pin(rect);
}

/** Clears the shortest line of solid tiles, inside the border, from `room` to floor outside it. */
function tunnelToNearestFloor(grid: Grid, room: Rect): void {
  const parents = new Map(listRectCells(room).map(({ x, y }) => [grid.indexOf(x, y), -1]));
  for (const current of parents.keys()) {
    for (const side of SIDES) {
      const { x, y } = neighbour(grid.cellAt(current), side);
      const next = grid.indexOf(x, y);
      if (parents.has(next)) continue;
      if (grid.isSolid(x, y)) {
        if (x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1) parents.set(next, current);
        continue;
      }
      for (let index = current; index >= 0; index = parents.get(index)!) {
        grid.setSolid(index % grid.width, Math.floor(index / grid.width), false);
      }
      return;
    }
  }
}

/**
 * Carves up to `count` random rooms that are not adjacent to each other or to pinned cells, and returns them. On a tile
 * map, the border stays solid, and each room is joined to the nearest floor by a corridor.
 */
export function scatterRooms(grid: Grid, random: RandomSource, options: RoomOptions): Rect[] {
  const { count, minSize = 2, maxSize = Math.max(minSize, 4) } = options;
  if (![count, minSize, maxSize].every(Number.isInteger) || count < 0 || minSize < 1 || maxSize < minSize) {
    throw new RangeError(
      `scatterRooms: expected integers with count >= 0 and 1 <= minSize <= maxSize, received count = ${count}, minSize = ${minSize}, maxSize = ${maxSize}.`,
    );
  }
  const generator = new XorshiftRandom(random);
  const rooms: Rect[] = [];
  const border = grid.kind === 'tiles' ? 1 : 0;
  const [maxWidth, maxHeight] = [grid.width - 2 * border, grid.height - 2 * border];
  for (let failureCount = 0; rooms.length < count && failureCount < MAX_ATTEMPTS_PER_ROOM; failureCount++) {
    const width = minSize + generator.nextInt(maxSize - minSize + 1);
    const height = minSize + generator.nextInt(maxSize - minSize + 1);
    if (width > maxWidth || height > maxHeight) continue;
    const room = {
      x: border + generator.nextInt(maxWidth - width + 1),
      y: border + generator.nextInt(maxHeight - height + 1),
      width,
      height,
    };
    const withMargin = inflateRect(room, 1);
    if (listRectCells(withMargin).some(({ x, y }) => grid.isPinned(x, y))) continue;
    carveRoom(grid, room);
    if (grid.kind === 'tiles') tunnelToNearestFloor(grid, room);
    rooms.push(room);
    failureCount = -1;
  }
  return rooms;
}

/** Copies `layout` into the maze at `corner` and pins it. The caller must reconnect the maze afterwards. */
export function stampLayout(grid: Grid, corner: Point, layout: string): void {
  const { grid: layoutGrid, doors } = parseMaze(layout);
  const rect = { x: corner.x, y: corner.y, width: layoutGrid.width, height: layoutGrid.height };
  assertRectInGrid(grid, rect);
  for (const { x, y } of listRectCells(rect)) {
    if (grid.isPinned(x, y)) throw new RangeError(`The landmark at (${rect.x}, ${rect.y}) overlaps pinned cells.`);
    for (const side of SIDES) grid.setOpen(x, y, side, layoutGrid.isOpen(x - rect.x, y - rect.y, side));
  }
  for (const door of doors) grid.setOpen(rect.x + door.x, rect.y + door.y, door.side, true);
  grid.pin(rect);
}
