import { MAX_GRID_SIZE } from '@gloam/maze';
import type { SourceNode } from './source-node.ts';

/** The cells of all the planes and IntGrid layers that one file may expand to. Tiled data is 4 bytes a cell. */
const MAX_CELL_COUNT = 2 ** 24;

/** The depth of groups and of nested properties. */
const MAX_DEPTH = 64;

export function assertDepth(node: SourceNode, depth: number): void {
  if (depth > MAX_DEPTH) node.fail(`it is nested more than ${MAX_DEPTH} deep`, 'too-large');
}

export function assertLevelSize(node: SourceNode, width: number, height: number): void {
  if (width <= MAX_GRID_SIZE && height <= MAX_GRID_SIZE) return;
  node.fail(`it is ${width}×${height} cells, and the limit is ${MAX_GRID_SIZE}×${MAX_GRID_SIZE}`, 'too-large');
}

/** Counts cells before they are allocated or decompressed, so that a small file cannot exhaust memory. */
export class CellBudget {
  #cellCount = 0;

  reserve(node: SourceNode, cellCount: number): void {
    this.#cellCount += cellCount;
    if (this.#cellCount <= MAX_CELL_COUNT) return;
    node.fail(`the layers expand to more than the limit of ${MAX_CELL_COUNT} cells`, 'too-large');
  }
}
