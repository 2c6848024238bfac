import { distanceBetween, type Point } from './geometry.ts';

/** A position on the ground plane of a 3D scene, in metres: `x` increases east and `z` south. */
export interface ScenePoint {
  x: number;
  z: number;
}

/** Conversions between grid coordinates (cells) and scene coordinates (metres). See `createGridScale`. */
export interface GridScale {
  /** Converts a length or speed from metres to cells. */
  toCells(metres: number): number;
  toScenePoint(point: Point): ScenePoint;
  toGridPoint(point: ScenePoint): Point;
  /** The distance between two grid points, in metres. */
  metresBetween(a: Point, b: Point): number;
}

/** Creates the unit conversions for a grid whose cells are `cellSize` metres wide. */
export function createGridScale(cellSize: number): GridScale {
  return {
    toCells: (metres) => metres / cellSize,
    toScenePoint: ({ x, y }) => ({ x: x * cellSize, z: y * cellSize }),
    toGridPoint: ({ x, z }) => ({ x: x / cellSize, y: z / cellSize }),
    metresBetween: (a, b) => distanceBetween(a, b) * cellSize,
  };
}

/** Converts an angle from degrees to radians. */
export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Converts compass degrees (0 is north, 90 east) to a `Position` heading in radians (0 is east, π/2 south). */
export function compassToHeading(degrees: number): number {
  return toRadians(degrees - 90);
}

/** Converts a `Position` heading in radians to compass degrees in the range [0, 360). */
export function headingToCompass(heading: number): number {
  return ((((heading * 180) / Math.PI + 90) % 360) + 360) % 360;
}
