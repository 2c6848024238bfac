import type { Point } from '../grid/geometry.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { findPath } from '../paths/find-path.ts';
import { listStepIndexes } from '../paths/movement.ts';
import { type RandomSource, XorshiftRandom } from './xorshift-random.ts';

/** The part of a level that `placeLocks` reads. A `Dungeon` is one. */
export interface LockableLevel {
  grid: ReadonlyGrid;
  /** The cells that may be locked. */
  doors: readonly Point[];
  start: Point;
  /** Doors on the shortest path to this cell are locked first, and no key is placed on it. */
  exit?: Point;
  /** The cells where keys are placed by preference. Default: any cell. */
  floorCells?: readonly Point[];
}

/** A locked door, and the cell of the key that opens it. */
export interface Lock {
  door: Point;
  key: Point;
}

/** Returns the cells whose removal would disconnect some cell from `start`: iterative Tarjan's algorithm. */
function findArticulationCells(grid: ReadonlyGrid, start: number): Set<number> {
  const articulationCells = new Set<number>();
  const discoveryTimes = new Int32Array(grid.cells.length);
  const stack: { index: number; lowLink: number; steps: number[] }[] = [];
  let time = 0;
  const pushCell = (index: number): void => {
    discoveryTimes[index] = ++time;
    stack.push({ index, lowLink: time, steps: listStepIndexes(grid, index, 'none') });
  };
  pushCell(start);
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const next = frame.steps.pop();
    if (next === undefined) {
      stack.pop();
      const parent = stack.at(-1);
      if (!parent) break;
      parent.lowLink = Math.min(parent.lowLink, frame.lowLink);
      if (frame.lowLink >= discoveryTimes[parent.index]!) articulationCells.add(parent.index);
    } else if (discoveryTimes[next]) frame.lowLink = Math.min(frame.lowLink, discoveryTimes[next]);
    else pushCell(next);
  }
  articulationCells.delete(start);
  return articulationCells;
}

function chooseDoors(
  { grid, doors, start, exit }: LockableLevel,
  generator: XorshiftRandom,
  count: number,
): Set<number> {
  const getIndex = ({ x, y }: Point): number => grid.indexOf(x, y);
  const articulationCells = findArticulationCells(grid, getIndex(start));
  const candidates = generator.shuffle([...new Set(doors.map(getIndex))].filter((door) => articulationCells.has(door)));
  const route = new Set(exit && findPath(grid, start, exit)?.map(getIndex));
  return new Set(candidates.sort((a, b) => Number(route.has(b)) - Number(route.has(a))).slice(0, count));
}

/**
 * Locks up to `count` doors that cannot be bypassed, and places a key for each. Every key is reachable using only the
 * keys before it in the result, so the level can always be completed.
 */
export function placeLocks(level: LockableLevel, random: RandomSource, count: number = 1): Lock[] {
  if (!Number.isInteger(count) || count < 0) {
    throw new RangeError(`placeLocks: expected count to be an integer >= 0, received ${count}.`);
  }
  const { grid, doors, start, exit = start, floorCells } = level;
  const getIndex = ({ x, y }: Point): number => grid.indexOf(x, y);
  const generator = new XorshiftRandom(random);
  const lockedDoors = chooseDoors(level, generator, count);
  const reserved = new Set([...doors, start, exit].map(getIndex));
  const preferred = floorCells && new Set(floorCells.map(getIndex));
  const visited = new Set([getIndex(start)]);
  const reachedDoors: number[] = [];
  const freeCells: number[] = [];
  const fallbackCells: number[] = [];

  function floodFill(origin: number): void {
    const queue = [origin];
    for (const index of queue) {
      if (!reserved.has(index)) (preferred?.has(index) === false ? fallbackCells : freeCells).push(index);
      for (const next of listStepIndexes(grid, index, 'none')) {
        if (visited.has(next)) continue;
        visited.add(next);
        (lockedDoors.has(next) ? reachedDoors : queue).push(next);
      }
    }
  }

  /** Removes a cell from the most recently reached half of `cells`, so that keys are spread through the level. */
  function takeCell(cells: number[]): number | undefined {
    return cells.length > 0
      ? cells.splice(generator.nextInRange(cells.length >> 1, cells.length - 1), 1)[0]
      : undefined;
  }

  const locks: Lock[] = [];
  floodFill(getIndex(start));
  for (const door of reachedDoors) {
    const key = takeCell(freeCells) ?? takeCell(fallbackCells);
    if (key !== undefined) locks.push({ door: grid.cellAt(door), key: grid.cellAt(key) });
    floodFill(door);
  }
  return locks;
}
