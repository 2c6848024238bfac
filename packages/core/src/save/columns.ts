import { compileFunction } from '../compile.ts';
import type { Struct } from '../schema/struct.ts';
import { findLowestBit, PAGE_SIZE } from '../world/page.ts';
import type { RowBlock, Table } from '../world/table.ts';

/** The numeric fields of a table, as columns. They are valid until the next table is gathered. */
export interface ColumnData {
  rowCount: number;
  /** The slots that have a row, as pairs of an inclusive start and an exclusive end. */
  slotRanges: number[];
  columns: Map<string, Int32Array | Float64Array>;
}

/** Reads every numeric field of a table in one pass, because loading a row costs more than reading its fields. */
type Gather = (table: Table) => ColumnData;

/** Fills a column for each field and returns the row count, or returns the first field that holds a non-integer. */
type GatherLoop = (blocks: RowBlock[], stride: number, floats: Float64Array, ints: Int32Array) => number | string;

// Two views of one scratch buffer. Columns are `pageCount * PAGE_SIZE` floats apart.
let floats = new Float64Array(0);
let ints = new Int32Array(0);

function compileGatherLoop(keys: string[], floatKeys: Set<string>): GatherLoop {
  // Adding 0 converts -0 to 0, so that equal states have equal bytes. A call in the loop would halve its speed.
  function generateRead(key: string, column: number): string {
    const name = JSON.stringify(key);
    return floatKeys.has(key)
      ? `floats[stride * ${column} + count] = row[${name}] + 0;`
      : `value = row[${name}]; if (value === (value | 0)) ints[stride * ${column * 2} + count] = value; else return ${name};`;
  }
  return compileFunction(
    {},
    `return (blocks, stride, floats, ints) => {
      let count = 0, value;
      for (let blockIndex = 0; blockIndex < blocks.length; blockIndex++) {
        const rows = blocks[blockIndex];
        for (let index = 0; index < rows.length; index++) {
          const row = rows[index];
          if (row === undefined) continue;
          ${keys.map(generateRead).join('')}
          count++;
        }
      }
      return count;
    };`,
  );
}

function listSlotRanges(table: Table): number[] {
  const slotRanges: number[] = [];
  let previousBit = 0;
  // The empty page after the last one closes a range that is still open.
  for (let pageIndex = 0; pageIndex <= table.pageCount; pageIndex++) {
    const mask = table.getPresentMask(pageIndex);
    for (let edges = mask ^ ((mask << 1) | previousBit); edges !== 0; edges &= edges - 1) {
      slotRanges.push(pageIndex * PAGE_SIZE + findLowestBit(edges));
    }
    previousBit = mask >>> 31;
  }
  return slotRanges;
}

function createGather({ fields }: Struct): Gather {
  const keys = Object.keys(fields);
  const numericKeys = keys.filter((key) => ['number', 'entity'].includes(fields[key]!.kind));
  // Most fields only ever hold small integers, so each is read as Int32 until it holds another number.
  const floatKeys = new Set<string>();
  let gatherLoop: GatherLoop | undefined;

  function gather(table: Table): ColumnData {
    const stride = table.pageCount * PAGE_SIZE;
    if (floats.length < stride * numericKeys.length) {
      floats = new Float64Array(stride * numericKeys.length * 2);
      ints = new Int32Array(floats.buffer);
    }
    gatherLoop ??= compileGatherLoop(numericKeys, floatKeys);
    const rowCount = gatherLoop(table.blocks, stride, floats, ints);
    if (typeof rowCount === 'string') {
      floatKeys.add(rowCount);
      gatherLoop = undefined;
      return gather(table);
    }
    const getColumn = (key: string, start: number): Int32Array | Float64Array =>
      floatKeys.has(key) ? floats.subarray(start, start + rowCount) : ints.subarray(start * 2, start * 2 + rowCount);
    const columns = new Map(numericKeys.map((key, column) => [key, getColumn(key, column * stride)]));
    return { rowCount, slotRanges: listSlotRanges(table), columns };
  }

  return gather;
}

const gathersBySchema = new WeakMap<Struct, Gather>();

/** Returns the numeric columns of `table`, whose rows must be valid. */
export function gatherColumns(table: Table): ColumnData {
  const { schema } = table.definition;
  if (!gathersBySchema.has(schema)) gathersBySchema.set(schema, createGather(schema));
  return gathersBySchema.get(schema)!(table);
}
