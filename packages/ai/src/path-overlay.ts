import {
  centreOf,
  findPath,
  type GridOverlay,
  getNavigationGrid,
  gridOverlay,
  type Point,
  Position,
} from '@gloam/maze';
import { Awareness } from './perception.ts';
import { Walker } from './walking.ts';

/** Inspector overlay that draws each walker's shortest path to its unchecked last known position. */
export const pathOverlay: GridOverlay = gridOverlay('paths', (canvas, world) => {
  const grid = getNavigationGrid(world);
  for (const entity of world.query(Walker, Awareness, Position)) {
    const goal = world.peek(entity, Awareness);
    let from: Point = world.peek(entity, Position);
    canvas.dot(from.x, from.y, '#ff6b6b');
    if (!goal.known || goal.checked || !grid.contains(goal.x, goal.y) || !grid.contains(from.x, from.y)) continue;
    for (const cell of findPath(grid, from, goal, { maxLength: world.peek(entity, Walker).range }) ?? []) {
      const to = centreOf(cell);
      canvas.line(from.x, from.y, to.x, to.y, '#ff6b6b');
      from = to;
    }
  }
});
