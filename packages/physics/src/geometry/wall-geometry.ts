import { NORTH, type ReadonlyGrid, WEST } from '@gloam/maze';
import { createVector, type Vector3 } from './math.ts';

/** An axis-aligned box: a wall, the floor or the ceiling. */
export interface StaticBox {
  readonly centre: Vector3;
  readonly halfExtents: Vector3;
}

/** The thickness of the floor, the ceiling and the outer walls, in cells. No body can be pushed through it. */
export const BOUNDARY_THICKNESS = 4;

/** Whether a wall lies on grid line `line`, between the coordinates `index` and `index + 1` along it. */
export function hasWall(grid: ReadonlyGrid, isHorizontal: boolean, line: number, index: number): boolean {
  const [x, y] = isHorizontal ? [index, line] : [line, index];
  const isOnGrid = grid.contains(x, y) || (isHorizontal ? grid.contains(x, y - 1) : grid.contains(x - 1, y));
  return isOnGrid && !grid.isOpen(x, y, isHorizontal ? NORTH : WEST);
}

/** The box of a wall on grid line `line`, from coordinate `start` to `end`. It extends below the floor. */
export function createWallBox(
  isHorizontal: boolean,
  line: number,
  [start, end]: readonly [number, number],
  halfThickness: number,
  height: number,
): StaticBox {
  const [middle, halfLength] = [(start + end) / 2, (end - start) / 2];
  return isHorizontal
    ? { centre: createVector(middle, line, 0), halfExtents: createVector(halfLength, halfThickness, height) }
    : { centre: createVector(line, middle, 0), halfExtents: createVector(halfThickness, halfLength, height) };
}
