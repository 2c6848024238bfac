import { definePlugin, type Plugin, type World } from '@gloam/core';
import { Blocker } from './blockers.ts';
import { MazeState } from './maze-state.ts';
import { Dormant, MazeCell, moveTo, Position } from './placement.ts';

/** Updates the `MazeCell` of each entity whose `Position` was written directly. */
function syncCells(world: World): void {
  for (const entity of world.query(Position, MazeCell)) {
    // An `EnteredCell` handler for an earlier entity may have removed this one.
    const position = world.maybe(entity, Position);
    const cell = world.maybe(entity, MazeCell);
    if (position && cell && (cell.x !== Math.floor(position.x) || cell.y !== Math.floor(position.y))) {
      moveTo(world, entity, position);
    }
  }
}

/** Stores a grid, and entity positions and obstacles on it, in the run's state. */
export const mazePlugin: Plugin = definePlugin({
  name: 'maze',
  components: [MazeCell, Position, Blocker, Dormant],
  resources: [MazeState],
  systems: (['start', 'tick', 'command'] as const).map((phase) => ({
    name: `sync-cells:${phase}`,
    phase,
    passive: true,
    last: true,
    run: syncCells,
  })),
});
