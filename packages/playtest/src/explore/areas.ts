// Coverage of the cells of a game built on @gloam/maze. Stored names are used, so that other games do not depend on it.
import type { Game, Run } from '@gloam/core';
import type { PositionFunction } from '../balance/heat-map.ts';
import type { Coverage } from './coverage.ts';

/** The part of `Grid` that is read. Its sides are the bits north = 1, east = 2, south = 4 and west = 8. */
interface Grid {
  width: number;
  height: number;
  openSides(x: number, y: number): number;
  isSolid(x: number, y: number): boolean;
}

/** A floor as it was first seen, and the cells that the player has been in. */
export interface FloorRecord {
  /** Omitted once the archive has it. Each cell holds its open sides, or `SOLID`. */
  layout?: { width: number; cells: Uint8Array };
  visitedIndices: Set<number>;
}

/** Floors by id, which is "" in a game with one. */
export type FloorIndex = Map<string, FloorRecord>;

const SOLID = 16;
/** A smaller unvisited area is not reported, unless it is sealed off. */
const MIN_AREA_SIZE = 4;

export function mergeFloors(floors: FloorIndex, added: FloorIndex): void {
  for (const [id, { layout, visitedIndices }] of added) {
    const floor = floors.getOrInsert(id, { layout, visitedIndices: new Set() });
    for (const index of visitedIndices) floor.visitedIndices.add(index);
  }
}

/** Returns the id of the current floor, or "" in a game without floors. */
export function getFloorId(game: Game, run: Run): string {
  const floors = game.resources.find(({ name }) => name === 'floors');
  return String((floors && (run.world.peek(floors) as { current?: string }).current) ?? '');
}

/** Adds to `added` what `run`, a successor of `previous`, shows that `known` lacks. */
export type FloorRecorder = (run: Run, previous: Run | undefined, known: FloorIndex, added: FloorIndex) => void;

/** Returns undefined for a game without a grid. */
export function createFloorRecorder(game: Game, getPosition: PositionFunction | undefined): FloorRecorder | undefined {
  const maze = game.resources.find(({ name }) => name === 'maze');
  const cell = game.components.find(({ name }) => name === 'maze-cell');
  if (!maze?.schema.fields.grid || !cell) return undefined;

  /** Without a known player, every entity that has moved counts. */
  function listPositions(run: Run, previous: Run | undefined): { x: number; y: number }[] {
    const position = getPosition?.(run);
    if (position) return [position];
    return run.world.query(cell!).flatMap((entity) => {
      const row = run.world.peek(entity, cell!) as { x: number; y: number };
      const before = previous?.world.alive(entity) ? (previous.world.maybe(entity, cell!) as typeof row) : undefined;
      return before && (before.x !== row.x || before.y !== row.y) ? [before, row] : [];
    });
  }

  return (run, previous, known, added) => {
    const id = getFloorId(game, run);
    const { grid } = run.world.peek(maze) as { grid: Grid };
    const floor = added.getOrInsertComputed(id, () => ({
      layout: known.has(id) ? undefined : readLayout(grid),
      visitedIndices: new Set(),
    }));
    const { width } = (known.get(id) ?? floor).layout!;
    for (const { x, y } of listPositions(run, previous)) {
      const index = Math.floor(y) * width + Math.floor(x);
      if (x >= 0 && x < width && !known.get(id)?.visitedIndices.has(index)) floor.visitedIndices.add(index);
    }
  };
}

function readLayout(grid: Grid): FloorRecord['layout'] {
  const { width, height } = grid;
  const cells = Uint8Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return grid.isSolid(x, y) ? SOLID : grid.openSides(x, y);
  });
  return { width, cells };
}

/** Lists the connected areas of open cells that the player was never in or next to. */
export function computeAreaCoverage(floors: FloorIndex): Coverage[] {
  const coverage: Coverage = { kind: 'area', reached: [], unreached: [] };
  for (const [id, { layout, visitedIndices }] of floors) {
    if (visitedIndices.size === 0) continue;
    const { width, cells } = layout!;
    const listNeighbours = (index: number): number[] =>
      [-width, 1, width, -1].flatMap((offset, side) =>
        cells[index]! & (1 << side) && cells[index + offset]! < SOLID ? index + offset : [],
      );
    // A held input passes through cells between the states that are observed.
    const reached = new Set([...visitedIndices].flatMap((index) => [index, ...listNeighbours(index)]));
    const prefix = id && `${id}: `;
    coverage.reached.push(`${prefix}${reached.size} cells`);
    const grouped = new Set<number>();
    for (const [start, bits] of cells.entries()) {
      if (bits === SOLID || reached.has(start) || grouped.has(start)) continue;
      const area = new Set([start]);
      const bounds = { left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
      let isSealed = true;
      // Iteration includes the cells that it adds.
      for (const index of area) {
        grouped.add(index);
        bounds.left = Math.min(bounds.left, index % width);
        bounds.right = Math.max(bounds.right, index % width);
        bounds.bottom = Math.max(bounds.bottom, Math.floor(index / width));
        for (const neighbour of listNeighbours(index)) {
          if (reached.has(neighbour)) isSealed = false;
          else area.add(neighbour);
        }
      }
      if (!isSealed && area.size < MIN_AREA_SIZE) continue;
      const extent =
        area.size === 1
          ? `1 cell at (${bounds.left} ${bounds.top})`
          : `${area.size} cells from (${bounds.left} ${bounds.top}) to (${bounds.right} ${bounds.bottom})`;
      coverage.unreached.push(`${prefix}${extent}${isSealed ? ' walled off' : ''}`);
    }
  }
  return coverage.reached.length > 0 ? [coverage] : [];
}
