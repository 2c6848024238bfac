import type { Point } from '@gloam/maze';

/** The cell offset of each direction. The straight directions come first. */
export const DIRECTION_OFFSETS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  northEast: { x: 1, y: -1 },
  southEast: { x: 1, y: 1 },
  southWest: { x: -1, y: 1 },
  northWest: { x: -1, y: -1 },
} as const;

/** One of the eight directions of the `move` command. */
export type GridDirection = keyof typeof DIRECTION_OFFSETS;

/** The command that steps the player, or bumps what is in the way. */
export type MoveCommand = { type: 'move'; direction: GridDirection };

export const DIRECTIONS = Object.keys(DIRECTION_OFFSETS) as [GridDirection, ...GridDirection[]];

/** Returns the direction with the signs of `dx` and `dy`, or undefined if both are 0. */
export function findDirection(dx: number, dy: number): GridDirection | undefined {
  return DIRECTIONS.find(
    (name) => DIRECTION_OFFSETS[name].x === Math.sign(dx) && DIRECTION_OFFSETS[name].y === Math.sign(dy),
  );
}

/** Returns the `move` command for one step from `from` towards `to`, which must be different cells. */
export function getMoveCommand(from: Point, to: Point): MoveCommand {
  const direction = findDirection(Math.floor(to.x) - Math.floor(from.x), Math.floor(to.y) - Math.floor(from.y));
  if (!direction) throw new RangeError(`getMoveCommand: from and to are the same cell, (${to.x}, ${to.y}).`);
  return { type: 'move', direction };
}

export function isSameCell(a: Point, b: Point): boolean {
  return Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);
}
