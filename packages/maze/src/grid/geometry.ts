import { atan2, cos, sin } from '@gloam/core';

/**
 * A cell (integer coordinates) or a position (fractional coordinates), in cells. `x` increases eastwards and `y`
 * southwards.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of cells whose north-west cell is (x, y). */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** One side of a cell, as a bit flag. */
export type Side = 1 | 2 | 4 | 8;

/** The side towards smaller `y`. */
export const NORTH = 1;
/** The side towards greater `x`. */
export const EAST = 2;
/** The side towards greater `y`. */
export const SOUTH = 4;
/** The side towards smaller `x`. */
export const WEST = 8;
/** The four sides, clockwise from north. */
export const SIDES: readonly Side[] = [NORTH, EAST, SOUTH, WEST];

/** Returns the opposite side. */
export function opposite(side: Side): Side {
  return (((side << 2) | (side >> 2)) & 15) as Side;
}

/** Returns the x offset of the neighbour across `side`: -1, 0 or 1. */
export function stepX(side: Side): number {
  return ((side >> 1) & 1) - (side >> 3);
}

/** Returns the y offset of the neighbour across `side`: -1, 0 or 1. */
export function stepY(side: Side): number {
  return ((side >> 2) & 1) - (side & 1);
}

/** Returns the cell adjacent to `cell` across `side`. */
export function neighbour(cell: Point, side: Side): Point {
  return { x: cell.x + stepX(side), y: cell.y + stepY(side) };
}

/** Returns the cell that contains `point`. */
export function cellOf(point: Point): Point {
  return { x: Math.floor(point.x), y: Math.floor(point.y) };
}

/** Returns the centre of the cell that contains `cell`. */
export function centreOf(cell: Point): Point {
  return { x: Math.floor(cell.x) + 0.5, y: Math.floor(cell.y) + 0.5 };
}

/** Returns the Euclidean distance between `a` and `b`, ignoring walls. */
export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Returns the angle from `from` to `to`, in radians. */
export function headingTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Returns the point `distance` cells away in the direction `heading` (radians). */
export function pointAlong({ x, y }: Point, heading: number, distance: number): Point {
  return { x: x + cos(heading) * distance, y: y + sin(heading) * distance };
}

/** Returns `from` moved at most `distance` cells in a straight line towards `goal`, ignoring walls. */
export function towards(from: Point, goal: Point, distance: number): Point {
  const fraction = distance / distanceBetween(from, goal);
  if (!(fraction < 1)) return { x: goal.x, y: goal.y };
  return { x: from.x + (goal.x - from.x) * fraction, y: from.y + (goal.y - from.y) * fraction };
}
