import { neighbour, type Point, SIDES, type Side } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import { FlowField } from '../paths/flow-field.ts';
import { getOpenableWalls } from './walls.ts';

interface Shortcut {
  cell: Point;
  side: Side;
  /** Length of the shortest path if this wall is opened. */
  length: number;
}

const startField = new FlowField();
const goalField = new FlowField();

/** Returns the wall that gives the longest path <= `maxLength`, or, if there is none, the shortest path. */
function findBestShortcut(grid: Grid, length: number, maxLength: number): Shortcut | undefined {
  const getPenalty = (steps: number): number => (steps <= maxLength ? maxLength - steps : steps);
  let best: Shortcut | undefined;
  for (const cell of startField.within(length)) {
    const walls = getOpenableWalls(grid, grid.indexOf(cell.x, cell.y));
    for (const side of SIDES) {
      if (!(walls & side)) continue;
      const newLength = startField.distance(cell) + 1 + goalField.distance(neighbour(cell, side));
      if (getPenalty(newLength) < getPenalty(best?.length ?? length)) best = { cell, side, length: newLength };
    }
  }
  return best;
}

/**
 * Opens unpinned walls until the shortest path from `from` to `to` has at most `maxLength` steps. Returns the new
 * length, which exceeds `maxLength` only if no single wall shortens the path.
 */
export function openShortcuts(grid: Grid, from: Point, to: Point, maxLength: number): number {
  if (grid.kind !== 'maze') throw new TypeError('openShortcuts: expected a grid of kind "maze", received "tiles".');
  if (!(maxLength >= 0)) throw new RangeError(`openShortcuts: expected maxLength >= 0, received ${maxLength}.`);
  for (;;) {
    const length = startField.aim(grid, from).distance(to);
    if (length <= maxLength) return length;
    goalField.aim(grid, to, { range: length });
    const shortcut = findBestShortcut(grid, length, maxLength);
    if (!shortcut) return length;
    grid.setOpen(shortcut.cell.x, shortcut.cell.y, shortcut.side, true);
  }
}
