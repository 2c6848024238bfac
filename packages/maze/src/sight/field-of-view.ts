import { EAST, NORTH, opposite, type Point, type Side, SOUTH, WEST } from '../grid/geometry.ts';
import { getSideOffset, MAX_GRID_SIZE, OPAQUE, type ReadonlyGrid } from '../grid/grid.ts';
import { growBuffer } from '../grid/grow-buffer.ts';
import { type Cone, inCone } from './cone.ts';

// Symmetric shadowcasting for both grid kinds: scan rows outwards from the origin, tracking the visible ranges of
// slope (column / depth). A cell is visible when its centre is inside a range.

/** Smaller than the difference between any two distinct slopes, and larger than their rounding error. */
const EPSILON = 1e-9;

/** Stack of ranges to scan, three numbers each: depth, low slope, high slope. */
let rangeStack = new Float64Array(3 * 64);

function pushRange(stackSize: number, depth: number, low: number, high: number): number {
  if (stackSize === rangeStack.length) rangeStack = growBuffer(rangeStack);
  rangeStack[stackSize] = depth;
  rangeStack[stackSize + 1] = low;
  rangeStack[stackSize + 2] = high;
  return stackSize + 3;
}

/** Visible cell indexes. Buffering them allows the result array to be allocated once. */
let resultBuffer = new Int32Array(1024);
let resultCount = 0;

function addResult(index: number): void {
  if (resultCount === resultBuffer.length) resultBuffer = growBuffer(resultBuffer);
  resultBuffer[resultCount++] = index;
}

/** Cells on axes and diagonals belong to two scans. Stores the stamp of the last call that added each of them. */
const boundaryStamps = new Int32Array(9 * (MAX_GRID_SIZE + 1));
/** `currentStamp` wraps to 1 after this value. */
const MAX_STAMP = 1 << 16;
let currentStamp = 0;

/** Marks a cell on an axis or diagonal, and returns whether it was unmarked. `boundary` is 3 × sign(dy) + sign(dx). */
function markBoundaryCell(boundary: number, depth: number): boolean {
  const offset = depth * 9 + boundary + 4;
  if (boundaryStamps[offset] === currentStamp) return false;
  boundaryStamps[offset] = currentStamp;
  return true;
}

/** Scans the quadrant of a tile map in the direction `forward`. */
function scanTiles(grid: ReadonlyGrid, x: number, y: number, radiusSquared: number, forward: Side): void {
  const { cells, width, height } = grid;
  const isVertical = (forward & (NORTH | SOUTH)) !== 0;
  const rowStride = getSideOffset(width, forward);
  const columnStride = isVertical ? 1 : width;
  const firstColumn = 0 - (isVertical ? x : y);
  const lastColumn = firstColumn + (isVertical ? width : height) - 1;
  const lastDepth = forward === NORTH ? y : forward === WEST ? x : isVertical ? height - 1 - y : width - 1 - x;
  const origin = y * width + x;
  const boundary = getSideOffset(3, forward);
  const boundaryStride = isVertical ? 1 : 3;

  // `addResult` and `markBoundaryCell` are inlined with local variables, which is about 12% faster.
  const stamps = boundaryStamps;
  const stamp = currentStamp;
  let results = resultBuffer;
  let count = resultCount;
  let stackSize = 0;
  let depth = 1;
  let low = -1;
  let high = 1;
  for (;;) {
    const depthSquared = depth * depth;
    const maxColumnSquared = radiusSquared - depthSquared;
    // The last visible run of a row continues to the next row directly; only earlier runs are pushed on the stack.
    let nextLow = 0;
    let nextHigh = 0;
    if (depth <= lastDepth && maxColumnSquared >= 0) {
      const inverseDepth = 1 / depth;
      const lowEdge = low * depth;
      const highEdge = high * depth;
      // Adding `depth` makes the operands positive, so truncation equals `Math.floor` and is faster.
      const first = Math.max(firstColumn, ((lowEdge + depth + (0.5 + EPSILON)) | 0) - depth);
      const last = Math.min(lastColumn, ((highEdge + depth + (0.5 - EPSILON)) | 0) - depth);
      while (count + last - first >= results.length) results = growBuffer(results);
      let isInVisibleRun = false;
      let index = origin + depth * rowStride + first * columnStride;
      for (let column = first; column <= last; column++, index += columnStride) {
        const opaque = (cells[index]! & OPAQUE) !== 0;
        if (opaque) {
          if (isInVisibleRun) nextHigh = (column - 0.5) * inverseDepth;
          isInVisibleRun = false;
        } else {
          if (!isInVisibleRun) {
            if (nextLow + EPSILON < nextHigh) stackSize = pushRange(stackSize, depth + 1, nextLow, nextHigh);
            nextLow = column > first ? (column - 0.5) * inverseDepth : low;
            nextHigh = high;
            isInVisibleRun = true;
          }
          if (column < lowEdge - EPSILON || column > highEdge + EPSILON) continue;
        }
        if (column * column > maxColumnSquared) continue;
        if (column * column === depthSquared) {
          const offset = depth * 9 + (column > 0 ? boundary + boundaryStride : boundary - boundaryStride) + 4;
          if (stamps[offset] === stamp) continue;
          stamps[offset] = stamp;
        }
        results[count++] = index;
      }
    }
    if (nextLow + EPSILON < nextHigh) {
      depth++;
      low = nextLow;
      high = nextHigh;
    } else if (stackSize > 0) {
      stackSize -= 3;
      depth = rangeStack[stackSize]! | 0;
      low = rangeStack[stackSize + 1]!;
      high = rangeStack[stackSize + 2]!;
    } else break;
  }
  resultBuffer = results;
  resultCount = count;
}

/** Scans the octant of a maze between the `forward` axis and the diagonal towards `lateral`. */
function scanWalls(grid: ReadonlyGrid, origin: number, radiusSquared: number, forward: Side, lateral: Side): void {
  const { cells, width } = grid;
  const rowStride = getSideOffset(width, forward);
  const columnStride = getSideOffset(width, lateral);
  let stackSize = 0;

  const addVisibleRange = (depth: number, low: number, high: number): void => {
    if (low >= high) return;
    for (let column = Math.ceil(low * depth - EPSILON) | 0; column <= high * depth + EPSILON; column++) {
      if (depth * depth + column * column > radiusSquared) break;
      const isOnBoundary = column === 0 || column === depth;
      if (
        isOnBoundary &&
        !markBoundaryCell(getSideOffset(3, forward) + (column === 0 ? 0 : getSideOffset(3, lateral)), depth)
      )
        continue;
      addResult(origin + depth * rowStride + column * columnStride);
    }
    if ((depth + 1) * (depth + 1) <= radiusSquared) stackSize = pushRange(stackSize, depth + 1, low, high);
  };

  stackSize = pushRange(0, 1, 0, 1);
  while (stackSize > 0) {
    stackSize -= 3;
    const depth = rangeStack[stackSize]! | 0;
    const high = rangeStack[stackSize + 2]!;
    let low = rangeStack[stackSize + 1]!;
    const nearEdge = depth - 0.5;
    const last = Math.floor(high * nearEdge + 0.5 - EPSILON);
    for (let column = Math.floor(low * nearEdge + 0.5 + EPSILON) | 0; column <= last; column++) {
      // Rays enter this cell from the previous row, and the steepest of them cross into the next column.
      const previousIndex = origin + (depth - 1) * rowStride + column * columnStride;
      const enters = (cells[previousIndex]! & forward) !== 0;
      if (enters && cells[previousIndex + rowStride]! & lateral) continue;
      addVisibleRange(depth, low, Math.min(high, enters ? (column + 0.5) / (depth + 0.5) : (column - 0.5) / nearEdge));
      low = (column + 0.5) / nearEdge;
    }
    addVisibleRange(depth, low, high);
  }
}

/**
 * Returns the unique indexes of the cells visible from `from`, including its own. A cell is in range if its centre is
 * within `radius`. On a tile map, partly visible opaque tiles are included.
 */
export function fieldOfView(grid: ReadonlyGrid, from: Point, radius: number, cone?: Cone): number[] {
  if (!(radius >= 0)) throw new RangeError(`fieldOfView: expected radius >= 0, received ${radius}.`);
  const origin = grid.indexOf(from.x, from.y);
  const limit = Math.min(radius, MAX_GRID_SIZE * 2);
  const radiusSquared = Math.floor(limit * limit + EPSILON) | 0;
  resultCount = 0;
  addResult(origin);
  currentStamp = (currentStamp % MAX_STAMP) + 1;
  if (currentStamp === 1) boundaryStamps.fill(0);
  const isTiled = grid.kind === 'tiles';
  for (let forward = NORTH as Side; forward <= WEST; forward = (forward << 1) as Side) {
    if (isTiled) {
      scanTiles(grid, from.x | 0, from.y | 0, radiusSquared, forward);
    } else if (grid.cells[origin]! & forward) {
      const lateral = forward & (NORTH | SOUTH) ? EAST : SOUTH;
      scanWalls(grid, origin, radiusSquared, forward, lateral);
      scanWalls(grid, origin, radiusSquared, forward, opposite(lateral));
    }
  }
  const visibleCells = new Array<number>(resultCount);
  for (let offset = 0; offset < visibleCells.length; offset++) visibleCells[offset] = resultBuffer[offset]!;
  if (!cone) return visibleCells;
  const apex = grid.cellAt(origin);
  return visibleCells.filter((index) => inCone(apex, grid.cellAt(index), cone));
}
