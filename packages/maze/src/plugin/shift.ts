import { defineEvent, defineHook, type World } from '@gloam/core';
import { type ShiftOptions, shiftMaze, type WallChange } from '../generate/shift-maze.ts';
import type { Point } from '../grid/geometry.ts';
import { forEachBlockage } from './blockers.ts';
import { MazeState } from './maze-state.ts';
import { MazeCell, Position } from './placement.ts';

/** Emitted by `shift` when walls change. */
export const MazeShifted = defineEvent<{ changes: WallChange[] }>('maze-shifted');

/** Hook for the cells whose walls a shift must not change: initially those of every `MazeCell`, `Position` and `Blocker`. */
export const OccupiedCells = defineHook<readonly Point[]>('occupied-cells');

/** Shifts the run's maze, excluding occupied cells. If any wall changed, increments `shifts` and emits `MazeShifted`. */
export function shift(world: World, options: ShiftOptions = {}): WallChange[] {
  const cells: Point[] = [
    ...(options.occupied ?? []),
    ...world.query(MazeCell).map((entity) => world.peek(entity, MazeCell)),
    ...world.query(Position).map((entity) => world.peek(entity, Position)),
  ];
  forEachBlockage(world, 'movement', (x, y) => cells.push({ x, y }));
  const occupied = world.modified(OccupiedCells, cells);
  const state = world.get(MazeState);
  const changes = shiftMaze(state.grid, world.random('maze-shift'), { ...options, occupied });
  if (changes.length > 0) {
    state.shifts++;
    world.emit(MazeShifted, { changes });
  }
  return changes;
}
