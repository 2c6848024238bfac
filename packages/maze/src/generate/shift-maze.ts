import { EAST, NORTH, opposite, type Point, type Side, SOUTH, stepX, stepY, WEST } from '../grid/geometry.ts';
import { type Grid, getSideOffset, getSideOffsets, OPEN_SIDES, PINNED, setWallOpen } from '../grid/grid.ts';
import { type RandomSource, XorshiftRandom } from './xorshift-random.ts';

/** A wall changed by a shift, identified by the cell to its west or north. */
export interface WallChange extends Point {
  readonly side: typeof EAST | typeof SOUTH;
  /** True if the wall was opened, false if it was closed. */
  readonly open: boolean;
}

/** Options for `shiftMaze`. */
export interface ShiftOptions {
  /** Maximum number of moves; each opens one wall and closes another. Default 1. */
  count?: number;
  /** Centre of the affected region. When undefined, the whole grid is affected. */
  near?: Point;
  /** Extent of the affected region from `near` on each axis, in cells. Default 5. */
  radius?: number;
  /** Cells whose walls must not change. */
  occupied?: Iterable<Point>;
}

/** Maximum number of cells that `findCycle` visits. Makes the cost of a move independent of the grid's size. */
const SEARCH_LIMIT = 64;
/** The shift stops after this many consecutive failed moves. */
const MAX_ATTEMPTS_PER_MOVE = 100;

// Breadth-first search tree: each visited cell's index, its parent's queue position, and the side crossed to enter it.
const searchQueue = new Int32Array(SEARCH_LIMIT + 4);
const parentPositions = new Uint8Array(searchQueue.length);
const entrySides = new Uint8Array(searchQueue.length);
const closablePositions = new Uint8Array(searchQueue.length);
/** Temporary cell flag, outside the saved bits. `findCycle` clears it before returning. */
const VISITED = 128;

/** Breadth-first search from `start`. Returns the queue position of `goal`, or 0 if `SEARCH_LIMIT` is reached first. */
function findCycle({ cells, width }: Grid, start: number, goal: number): number {
  const sideOffsets = getSideOffsets(width);
  let count = 1;
  let goalPosition = 0;
  searchQueue[0] = start;
  cells[start]! |= VISITED;
  for (let position = 0; position < count && count < SEARCH_LIMIT && goalPosition === 0; position++) {
    const current = searchQueue[position]!;
    let remainingSides = cells[current]! & OPEN_SIDES & ~opposite(entrySides[position] as Side);
    for (; remainingSides !== 0; remainingSides &= remainingSides - 1) {
      const side = (remainingSides & -remainingSides) as Side;
      const next = current + sideOffsets[side]!;
      if (cells[next]! & VISITED) continue;
      cells[next]! |= VISITED;
      if (next === goal) goalPosition = count;
      searchQueue[count] = next;
      parentPositions[count] = position;
      entrySides[count++] = side;
    }
  }
  for (let position = 0; position < count; position++) cells[searchQueue[position]!]! &= ~VISITED;
  return goalPosition;
}

/** State of one `shiftMaze` call: the affected region and the changes made. */
class ShiftOperation {
  readonly changes: WallChange[] = [];
  private readonly grid: Grid;
  private readonly generator: XorshiftRandom;
  private readonly left: number;
  private readonly top: number;
  private readonly right: number;
  private readonly bottom: number;
  private readonly occupied: Set<number> | undefined;
  /** Ids of changed walls. Each changes at most once, so `changes` contains no entries that cancel out. */
  private readonly changedWalls: Set<number> | undefined;

  constructor(grid: Grid, random: RandomSource, { count = 1, near, radius = 5, occupied }: ShiftOptions) {
    if (!(radius >= 0)) throw new RangeError(`shiftMaze: expected radius >= 0, received ${radius}.`);
    const centre = near && grid.cellAt(grid.indexOf(near.x, near.y));
    const extent = Math.floor(radius);
    this.grid = grid;
    this.generator = new XorshiftRandom(random);
    this.left = centre ? Math.max(0, centre.x - extent) : 0;
    this.top = centre ? Math.max(0, centre.y - extent) : 0;
    this.right = centre ? Math.min(grid.width - 1, centre.x + extent) : grid.width - 1;
    this.bottom = centre ? Math.min(grid.height - 1, centre.y + extent) : grid.height - 1;
    this.changedWalls = count > 1 ? new Set() : undefined;
    this.occupied = occupied && new Set();
    if (occupied) for (const { x, y } of occupied) if (grid.contains(x, y)) this.occupied?.add(grid.indexOf(x, y));
  }

  /**
   * Opens a random wall and closes another on the resulting cycle, which preserves connectivity. Returns whether it
   * succeeded.
   */
  tryMove(): boolean {
    const { grid, generator } = this;
    const x = this.left + generator.nextInt(this.right - this.left + 1);
    const start = (this.top + generator.nextInt(this.bottom - this.top + 1)) * grid.width + x;
    const walls = ~grid.cells[start]! & OPEN_SIDES;
    if (walls === 0) return false;
    const side = generator.pickSide(walls);
    if (!this.canMoveWall(start, side)) return false;

    let candidateCount = 0;
    for (
      let position = findCycle(grid, start, start + getSideOffset(grid.width, side));
      position > 0;
      position = parentPositions[position]!
    ) {
      if (this.canMoveWall(searchQueue[parentPositions[position]!]!, entrySides[position] as Side))
        closablePositions[candidateCount++] = position;
    }
    if (candidateCount === 0) return false;
    const chosen = closablePositions[generator.nextInt(candidateCount)]!;
    this.changeWall(start, side, true);
    this.changeWall(searchQueue[parentPositions[chosen]!]!, entrySides[chosen] as Side, false);
    return true;
  }

  private canMoveWall(index: number, side: Side): boolean {
    const y = (index / this.grid.width) | 0;
    const x = index - y * this.grid.width;
    return (
      this.isMutableCell(x, y) &&
      this.isMutableCell(x + stepX(side), y + stepY(side)) &&
      !this.changedWalls?.has(this.getWallId(index, side))
    );
  }

  private isMutableCell(x: number, y: number): boolean {
    if (x < this.left || x > this.right || y < this.top || y > this.bottom) return false;
    const index = y * this.grid.width + x;
    return (this.grid.cells[index]! & PINNED) === 0 && !this.occupied?.has(index);
  }

  /** Returns 2 × the index of the cell west or north of the wall, plus 1 for a south wall. */
  private getWallId(index: number, side: Side): number {
    const owner = side & (NORTH | WEST) ? index + getSideOffset(this.grid.width, side) : index;
    return owner * 2 + (side & (NORTH | SOUTH) ? 1 : 0);
  }

  private changeWall(index: number, side: Side, open: boolean): void {
    setWallOpen(this.grid, index, side, open);
    const wall = this.getWallId(index, side);
    const { x, y } = this.grid.cellAt(wall >> 1);
    this.changedWalls?.add(wall);
    this.changes.push({ x, y, side: wall & 1 ? SOUTH : EAST, open });
  }
}

/**
 * Moves walls while preserving connectivity, and returns the changes. A constrained region may yield fewer than
 * `count` moves.
 */
export function shiftMaze(grid: Grid, random: RandomSource, options: ShiftOptions = {}): WallChange[] {
  const { count = 1 } = options;
  if (grid.kind !== 'maze')
    throw new TypeError('shiftMaze: expected a grid of kind "maze", received "tiles". Shift before calling toTileMap.');
  if (!Number.isInteger(count) || count < 0)
    throw new RangeError(`shiftMaze: expected count to be an integer >= 0, received ${count}.`);
  const shift = new ShiftOperation(grid, random, options);
  let failureCount = 0;
  while (shift.changes.length < count * 2 && failureCount < MAX_ATTEMPTS_PER_MOVE)
    failureCount = shift.tryMove() ? 0 : failureCount + 1;
  if (shift.changes.length > 0) grid.touch();
  return shift.changes;
}
