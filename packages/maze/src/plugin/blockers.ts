import { defineCache, defineComponent, defineHook, type Entity, t, type WorldReader } from '@gloam/core';
import { type Point, SIDES, type Side, stepX, stepY } from '../grid/geometry.ts';
import { type Grid, OPAQUE, OPEN_SIDES, type ReadonlyGrid, setWallOpen } from '../grid/grid.ts';
import { gridOf } from './maze-state.ts';
import { Dormant, MazeCell } from './placement.ts';

/**
 * Makes an entity block paths: its own `MazeCell` (unless `ownCell` is false), any other `cells`, and any `edges`
 * between two cells. An `opaque` obstacle also blocks sight. The fields may be changed at any time.
 */
export const Blocker = defineComponent('maze:blocker', {
  ownCell: true,
  cells: t.list(t.struct({ x: t.int(), y: t.int() })),
  edges: t.list(t.struct({ x: t.int(), y: t.int(), side: t.int(1) })),
  opaque: false,
});

/** Hook for the end of a walker's step into, within or out of a blocked cell. Physics uses it to stop at the obstacle. */
export const StepEnd = defineHook<Point, { entity: Entity }>('step-end');

type Purpose = 'movement' | 'sight';

/** Calls `visit` for each cell (with `side` 0) and edge that an obstacle blocks inside the grid. */
export function forEachBlockage(
  world: WorldReader,
  purpose: Purpose,
  visit: (x: number, y: number, side: Side | 0) => void,
): void {
  const grid = gridOf(world);
  const visitCell = ({ x, y }: Point): unknown => grid.contains(x, y) && visit(x, y, 0);
  for (const entity of world.query(Blocker)) {
    const { ownCell, cells, edges, opaque } = world.peek(entity, Blocker);
    if ((purpose === 'sight' && !opaque) || world.has(entity, Dormant)) continue;
    const cell = ownCell && world.maybe(entity, MazeCell);
    if (cell) visitCell(cell);
    cells.forEach(visitCell);
    for (const edge of edges) {
      const side = edge.side as Side;
      if (!SIDES.includes(side)) {
        throw new RangeError(`Blocker.edges: side must be NORTH, EAST, SOUTH or WEST, received ${side}.`);
      }
      if (grid.contains(edge.x, edge.y) && grid.contains(edge.x + stepX(side), edge.y + stepY(side))) {
        visit(edge.x, edge.y, side);
      }
    }
  }
}

/** A copy of the run's grid with obstacles applied, updated incrementally when only the obstacles change. */
class BlockerGrid {
  private readonly purpose: Purpose;
  private grid: Grid | undefined;
  private sourceRevision = 0;
  /** The applied cells and edges, packed as `(index << 4) | side`. */
  private blockages: number[] = [];

  constructor(purpose: Purpose) {
    this.purpose = purpose;
  }

  update(world: WorldReader): ReadonlyGrid {
    const source = gridOf(world);
    const blockages: number[] = [];
    forEachBlockage(world, this.purpose, (x, y, side) => blockages.push((source.indexOf(x, y) << 4) | side));
    if (blockages.length === 0) return source;
    if (!this.grid || source.revision !== this.sourceRevision) {
      this.grid = source.clone();
      if (this.purpose === 'movement') this.grid.blockedCells = new Uint8Array(source.cells.length);
      this.sourceRevision = source.revision;
      this.blockages = [];
    }
    const { grid, blockages: previous } = this;
    if (blockages.length === previous.length && blockages.every((value, index) => value === previous[index]))
      return grid;
    for (const blockage of previous) this.restoreCell(grid, source, blockage >> 4);
    for (const blockage of blockages) this.applyBlockage(grid, blockage >> 4, blockage & OPEN_SIDES);
    this.blockages = blockages;
    grid.touch();
    return grid;
  }

  private restoreCell(grid: Grid, source: ReadonlyGrid, index: number): void {
    if (grid.blockedCells) grid.blockedCells[index] = 0;
    grid.cells[index] = source.cells[index]!;
    for (const side of SIDES) if (source.cells[index]! & side) setWallOpen(grid, index, side, true);
  }

  private applyBlockage(grid: Grid, index: number, side: number): void {
    if (side !== 0) setWallOpen(grid, index, side as Side, false);
    else if (grid.blockedCells) grid.blockedCells[index] = 1;
    else if (grid.kind === 'tiles') grid.cells[index]! |= OPAQUE;
    else for (const wall of SIDES) if (grid.cells[index]! & wall) setWallOpen(grid, index, wall, false);
  }
}

const BlockerGrids = defineCache(() => ({ movement: new BlockerGrid('movement'), sight: new BlockerGrid('sight') }));

function getBlockerGrid(world: WorldReader, purpose: Purpose): ReadonlyGrid {
  return world.query(Blocker).length === 0 ? gridOf(world) : world.cache(BlockerGrids)[purpose].update(world);
}

/** Returns the run's grid with every `Blocker` applied, for `findPath` and `FlowField`. Call it again after a change. */
export function getNavigationGrid(world: WorldReader): ReadonlyGrid {
  return getBlockerGrid(world, 'movement');
}

/** Returns the run's grid with every opaque `Blocker` applied, for the sight functions. Call it again after a change. */
export function getSightGrid(world: WorldReader): ReadonlyGrid {
  return getBlockerGrid(world, 'sight');
}
