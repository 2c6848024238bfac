import { createGridScale, type Point as GridPoint, headingTo, headingToCompass, WAYS } from '@gloam/maze';
import { CELL, type Point } from '../content/units.ts';

// The engine measures in cells and radians from east. Content and front ends measure in metres and compass degrees.
export type { GridPoint };

export const { toCells, toScenePoint: toPoint, toGridPoint, metresBetween } = createGridScale(CELL);

export const offset = (from: GridPoint, by: Point): GridPoint => ({
  x: from.x + toCells(by.x),
  y: from.y + toCells(by.z),
});

/** The name of the nearest cardinal direction, after `quarterTurns` clockwise quarter turns. */
export function getDirectionName(from: GridPoint, to: GridPoint, quarterTurns = 0): string {
  return WAYS[(Math.round(headingToCompass(headingTo(from, to)) / 90) + quarterTurns) % 4]!;
}
