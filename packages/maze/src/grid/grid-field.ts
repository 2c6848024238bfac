import { type Field, t } from '@gloam/core';
import { EAST, NORTH, SOUTH, WEST } from './geometry.ts';
import { Grid, OPAQUE, OPEN_SIDES, PINNED, SOLID } from './grid.ts';

const GRID_FIELDS = { kind: t.enum(['maze', 'tiles']), width: t.int(1), height: t.int(1), cells: t.bytes() };
const UNIFORM_GRID = t.struct(GRID_FIELDS);
/** `costs` is run-length encoded in row-major order, as alternating run lengths and costs. */
const SAVED_GRID = t.struct({ ...GRID_FIELDS, costs: t.list(t.number()) });

/**
 * Validates the invariants that searches assume: adjacent cells agree on their shared wall, and the boundary is
 * closed.
 */
function validateCells({ cells, width, height, kind }: Grid): void {
  const allowedBits = OPEN_SIDES | PINNED | (kind === 'tiles' ? SOLID | OPAQUE : 0);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const bits = cells[index]!;
      const isWestConsistent = !(bits & WEST) === !(x > 0 && cells[index - 1]! & EAST);
      const isNorthConsistent = !(bits & NORTH) === !(y > 0 && cells[index - width]! & SOUTH);
      const opensBoundary = (x === width - 1 && bits & EAST) || (y === height - 1 && bits & SOUTH);
      if (!isWestConsistent || !isNorthConsistent || opensBoundary || bits & ~allowedBits)
        throw new RangeError(`the cell at (${x}, ${y}) is damaged`);
    }
  }
}

function encodeGrid({ kind, width, height, cells, costs }: Grid): unknown {
  if (!costs) return UNIFORM_GRID.encode({ kind, width, height, cells });
  const runs: number[] = [];
  for (const cost of costs.values) {
    if (runs.at(-1) === cost) runs[runs.length - 2]!++;
    else runs.push(1, cost);
  }
  return SAVED_GRID.encode({ kind, width, height, cells, costs: runs });
}

function decodeCosts(grid: Grid, runs: readonly number[]): void {
  let index = 0;
  for (let offset = 0; offset < runs.length; offset += 2) {
    for (const end = index + runs[offset]!; index < end; index++) {
      grid.setCost(index % grid.width, Math.floor(index / grid.width), runs[offset + 1]!);
    }
  }
}

function decodeGrid(raw: unknown): Grid {
  const { kind, width, height, cells, costs } = SAVED_GRID.parse(raw, 'stored');
  const grid = new Grid(width, height, kind);
  if (cells.length !== grid.cells.length)
    throw new RangeError(`expected ${grid.cells.length} cells for a ${width}×${height} grid, found ${cells.length}`);
  grid.cells.set(cells);
  validateCells(grid);
  decodeCosts(grid, costs);
  return grid;
}

/** A field type that stores a `Grid` in a component or resource. */
export const gridField: Field<Grid> = t.custom({
  create: () => new Grid(1, 1),
  copy: (grid) => grid.clone(),
  encode: encodeGrid,
  decode: decodeGrid,
});
