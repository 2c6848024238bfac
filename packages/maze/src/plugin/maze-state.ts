import { defineEvent, defineResource, t, type World, type WorldReader } from '@gloam/core';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { gridField } from '../grid/grid-field.ts';

/** The run's grid, and the number of shifts that changed it. */
export const MazeState = defineResource('maze', { grid: gridField, shifts: t.int() });

/** Emitted by `setGrid`. */
export const GridReplaced = defineEvent('grid-replaced');

/** Returns the run's grid, read-only. Mutate it through `world.get(MazeState).grid`. */
export function gridOf(world: WorldReader): ReadonlyGrid {
  return world.peek(MazeState).grid;
}

/** Replaces the run's grid with a copy of `grid`, and resets the fog of war. */
export function setGrid(world: World, grid: ReadonlyGrid): void {
  world.get(MazeState).grid = grid.clone();
  world.emit(GridReplaced);
}
