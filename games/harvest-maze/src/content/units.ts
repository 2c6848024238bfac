/**
 * Distances are metres: x runs east and z south, from the field's north-west corner. Headings are compass degrees:
 * 0 is north (−z) and 90 is east (+x).
 */
export interface Point {
  x: number;
  z: number;
}

/** The side of a cell. Cell (column, row) starts at x = column × CELL, z = row × CELL. */
export const CELL = 3;

/** How thick a wall of corn is. It is centred on the edge between two cells. */
export const WALL_THICKNESS = 0.9;

/** How near the player's centre comes to anything solid. */
export const PLAYER_RADIUS = 0.35;

/** The side, in cells, of the regions that hold landmarks and distortion zones. */
export const REGION = 5;

/** Ticks in a second. */
export const SECOND = 60;

/** Ticks in a minute. */
export const MINUTE = 60 * SECOND;
