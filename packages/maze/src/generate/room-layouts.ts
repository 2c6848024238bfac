import type { Rect } from '../grid/geometry.ts';
import { FLOOR, ROCK, type TileDraft, WALL } from './corridors.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

/** Bounds on the rooms of a dungeon. Sizes are in floor tiles. */
export interface RoomLimits {
  maxRooms: number;
  minRoomSize: number;
  maxRoomSize: number;
}

/** Random placement stops after this many consecutive failures. */
export const MAX_PLACEMENT_FAILURES = 60;
/** Tiles between the floors of two rooms: both walls, and a lane for corridors. */
const ROOM_SPACING = 3;

/** Returns whether every tile of `rect` that is inside the draft's border is `ROCK`. */
export function isUnused({ width, height, tiles }: TileDraft, rect: Rect): boolean {
  const [left, right] = [Math.max(1, rect.x), Math.min(width - 1, rect.x + rect.width)];
  for (let y = Math.max(1, rect.y); y < Math.min(height - 1, rect.y + rect.height); y++) {
    for (let x = left; x < right; x++) if (tiles[y * width + x] !== ROCK) return false;
  }
  return true;
}

/** Returns `rect` enlarged by `margin` cells on every side. */
export function inflateRect({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function fillRect({ width, tiles }: TileDraft, rect: Rect, tile: number): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) tiles[y * width + x] = tile;
  }
}

function addRoom(draft: TileDraft, room: Rect): Rect {
  fillRect(draft, inflateRect(room, 1), WALL);
  fillRect(draft, room, FLOOR);
  return room;
}

/** Returns a random room inside `bounds`, smaller than `minRoomSize` only if `bounds` is. */
function pickRoom(bounds: Rect, generator: XorshiftRandom, { minRoomSize, maxRoomSize }: RoomLimits): Rect {
  const pickSize = (available: number): number =>
    generator.nextInRange(Math.min(minRoomSize, available), Math.min(maxRoomSize, available));
  const [width, height] = [pickSize(bounds.width), pickSize(bounds.height)];
  const x = bounds.x + generator.nextInRange(0, bounds.width - width);
  return { x, y: bounds.y + generator.nextInRange(0, bounds.height - height), width, height };
}

/** Returns the area inside the draft's border. */
function getInterior({ width, height }: TileDraft): Rect {
  return { x: 1, y: 1, width: width - 2, height: height - 2 };
}

/** Returns every second tile of the room's walls, so that no two doors are adjacent, except those on the border. */
export function listDoorCandidates({ width, height }: TileDraft, room: Rect): number[] {
  const indexes: number[] = [];
  const [right, bottom] = [room.x + room.width, room.y + room.height];
  for (let x = room.x + Math.min(1, room.width - 1); x < right; x += 2) {
    if (room.y > 1) indexes.push((room.y - 1) * width + x);
    if (bottom < height - 1) indexes.push(bottom * width + x);
  }
  for (let y = room.y + Math.min(1, room.height - 1); y < bottom; y += 2) {
    if (room.x > 1) indexes.push(y * width + room.x - 1);
    if (right < width - 1) indexes.push(y * width + right);
  }
  return indexes;
}

/** Adds rooms at random positions by rejection sampling, and returns them. */
export function placeRandomRooms(draft: TileDraft, generator: XorshiftRandom, limits: RoomLimits): Rect[] {
  const rooms: Rect[] = [];
  const interior = getInterior(draft);
  for (let failureCount = 0; rooms.length < limits.maxRooms && failureCount < MAX_PLACEMENT_FAILURES; failureCount++) {
    const room = pickRoom(interior, generator, limits);
    if (!isUnused(draft, inflateRect(room, ROOM_SPACING - 1))) continue;
    rooms.push(addRoom(draft, room));
    failureCount = -1;
  }
  return rooms;
}

/** Splits `area` across its longer axis, or returns undefined if it holds one room or is too small for two. */
function splitArea(area: Rect, generator: XorshiftRandom, limits: RoomLimits): Rect[] | undefined {
  const [position, size] = area.width > area.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const available = area[size] - ROOM_SPACING;
  if (available < 2 * limits.minRoomSize || available <= limits.maxRoomSize) return undefined;
  // Splitting within the middle third keeps the tree balanced.
  const minSize = Math.max(limits.minRoomSize, Math.floor(available / 3));
  const firstSize = generator.nextInRange(minSize, available - minSize);
  return [
    { ...area, [size]: firstSize },
    { ...area, [position]: area[position] + firstSize + ROOM_SPACING, [size]: available - firstSize },
  ];
}

/** Adds one room to each leaf of a binary space partition, and returns them. */
export function placePartitionedRooms(draft: TileDraft, generator: XorshiftRandom, limits: RoomLimits): Rect[] {
  const rooms: Rect[] = [];
  const queue = [getInterior(draft)];
  for (let head = 0; head < queue.length; head++) {
    const leafCount = rooms.length + queue.length - head;
    const halves = leafCount < limits.maxRooms ? splitArea(queue[head]!, generator, limits) : undefined;
    if (halves) queue.push(...halves);
    else rooms.push(addRoom(draft, pickRoom(queue[head]!, generator, limits)));
  }
  return rooms;
}
