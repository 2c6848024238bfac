import type { WorldReader } from '@gloam/core';
import { gridOf, type Point } from '@gloam/maze';
import { PhysicsSettings } from './components.ts';
import { SKIN_WIDTH } from './sliding/controller.ts';

/** The cells whose walls could overlap a box, including those that reach it only with the end of a wall. */
export function getCellsNearBox(world: WorldReader, centre: Point, halfX: number, halfY: number): Point[] {
  const grid = gridOf(world);
  const halfThickness = world.peek(PhysicsSettings).wallThickness / 2;
  const [rangeX, rangeY] = [halfX + halfThickness + SKIN_WIDTH, halfY + halfThickness + SKIN_WIDTH];
  const cells: Point[] = [];
  for (let y = Math.max(0, Math.floor(centre.y - rangeY)); y <= centre.y + rangeY && y < grid.height; y++) {
    for (let x = Math.max(0, Math.floor(centre.x - rangeX)); x <= centre.x + rangeX && x < grid.width; x++)
      cells.push({ x, y });
  }
  return cells;
}
