import { EAST, NORTH, type Point, type Side, SOUTH, WEST } from './geometry.ts';

/** The four direction names, clockwise from north, for a command field: `t.enum(WAYS)`. */
export const WAYS = ['north', 'east', 'south', 'west'] as const;

/** One of the four direction names. */
export type Way = (typeof WAYS)[number];

/** Maps a direction name to its `Side` bit. */
export const SIDE_OF: Readonly<Record<Way, Side>> = { north: NORTH, east: EAST, south: SOUTH, west: WEST };

/** Returns the direction name of the dominant axis from `from` to `to`. */
export function wayTowards(from: Point, to: Point): Way {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'east' : 'west';
  return dy > 0 ? 'south' : 'north';
}
