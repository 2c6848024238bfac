import type { Stored } from '../define/component.ts';
import type { ContentResolver } from '../schema/field.ts';
import type { Row } from '../schema/row-functions.ts';
import { BLOCK_MASK, BLOCK_SHIFT, createToken, findLowestBit, PAGE_SHIFT } from './page.ts';

/** The rows of one block of slots. The array ends at the highest slot that has held a row. */
export type RowBlock = (Row | undefined)[];

// Each page has three adjacent masks: the slots that have a row, the rows that no other table references, and the rows
// that the current transaction must validate.
const MASKS_PER_PAGE = 3;
const OWNED = 1;
const WRITTEN = 2;

const PAGES_PER_BLOCK = 1 << (BLOCK_SHIFT - PAGE_SHIFT);

/** One page is reallocated for this many insertions. */
const INSERTIONS_PER_COMPACTION = 8;
/** A table with fewer pages stays in the processor's cache however scattered its rows are. */
const MIN_COMPACTED_PAGE_COUNT = 16;

/**
 * The rows of one component by entity slot, or the row of a resource at slot 0. The table, its blocks and its rows are
 * each copy-on-write; only the world that holds the `owner` token may call the methods that mutate.
 */
export class Table {
  readonly definition: Stored;
  readonly owner: number;
  readonly blocks: RowBlock[];
  /** A copy of `definition.schema.hasMutableItems`, which is read on every write. */
  readonly hasMutableItems: boolean;
  /** Whether a tick has written rows without validating them. */
  isUnvalidated = false;
  readonly #masks: number[];
  /** 0 after a structural change, until `getVersion` assigns a new value. */
  #version = 0;
  #insertionCount = 0;
  #compactionCount = 0;

  constructor(definition: Stored, owner = -1, blocks: RowBlock[] = [], masks: number[] = []) {
    this.definition = definition;
    this.owner = owner;
    this.blocks = blocks;
    this.#masks = masks;
    this.hasMutableItems = definition.schema.hasMutableItems === true;
  }

  get pageCount(): number {
    return this.#masks.length / MASKS_PER_PAGE;
  }

  clone(owner: number): Table {
    const masks = this.#masks.slice();
    for (let index = OWNED; index < masks.length; index += MASKS_PER_PAGE) masks[index] = 0;
    const table = new Table(this.definition, owner, this.blocks.slice(), masks);
    table.isUnvalidated = this.isUnvalidated;
    table.#version = this.#version;
    return table;
  }

  /** Returns a number that is equal for two tables only if they have rows for the same entities. */
  getVersion(): number {
    if (this.#version === 0) this.#version = createToken();
    return this.#version;
  }

  /** Returns the mask of the slots that have a row in the page at `pageIndex`. */
  getPresentMask(pageIndex: number): number {
    const index = pageIndex * MASKS_PER_PAGE;
    return index < this.#masks.length ? this.#masks[index]! : 0;
  }

  hasRow(slot: number): boolean {
    return (this.getPresentMask(slot >> PAGE_SHIFT) & (1 << slot)) !== 0;
  }

  /** Returns the row in `slot`, which must have one. */
  getRow(slot: number): Row {
    return this.blocks[slot >> BLOCK_SHIFT]![slot & BLOCK_MASK]!;
  }

  /** Returns every row, in slot order. */
  listRows(): Row[] {
    const result: Row[] = [];
    for (const block of this.blocks) for (const row of block) if (row !== undefined) result.push(row);
    return result;
  }

  /** Returns the block of an existing page, after copying it and the page's rows in `mask` if they are shared. */
  ownRows(pageIndex: number, mask: number): RowBlock {
    if ((mask & ~this.#masks[pageIndex * MASKS_PER_PAGE + OWNED]!) !== 0) this.#copyShared(pageIndex, mask);
    return this.blocks[pageIndex >> (BLOCK_SHIFT - PAGE_SHIFT)]!;
  }

  /** Stores a row that nothing else references in the empty `slot`. */
  insertRow(slot: number, row: Row): void {
    const masks = this.#masks;
    const maskIndex = (slot >> PAGE_SHIFT) * MASKS_PER_PAGE;
    if (maskIndex >= masks.length || masks[maskIndex + OWNED] === 0) this.#preparePage(slot);
    const block = this.blocks[slot >> BLOCK_SHIFT]!;
    // Writing past the end would make an array sparse.
    while (block.length < (slot & BLOCK_MASK)) block.push(undefined);
    block[slot & BLOCK_MASK] = row;
    masks[maskIndex]! |= 1 << slot;
    masks[maskIndex + OWNED]! |= 1 << slot;
    this.#version = 0;
    this.#insertionCount++;
  }

  /** Removes the row in `slot`, which must have one. */
  deleteRow(slot: number): void {
    this.#masks[(slot >> PAGE_SHIFT) * MASKS_PER_PAGE]! &= ~(1 << slot);
    this.ownRows(slot >> PAGE_SHIFT, 1 << slot)[slot & BLOCK_MASK] = undefined;
    this.#version = 0;
  }

  /** Adds the rows in `mask` to those that `commitPage` validates. Returns whether they are the first in their page. */
  markWritten(pageIndex: number, mask: number): boolean {
    const index = pageIndex * MASKS_PER_PAGE + WRITTEN;
    const previous = this.#masks[index]!;
    this.#masks[index] = previous | mask;
    return previous === 0;
  }

  /** Commits the written rows of the page at `pageIndex`. Throws a `ValidationError` if one is invalid. */
  commitPage(pageIndex: number, content: ContentResolver): void {
    const index = pageIndex * MASKS_PER_PAGE;
    for (let mask = this.#masks[index]! & this.#masks[index + WRITTEN]!; mask !== 0; mask &= mask - 1) {
      this.definition.schema.commit(this.getRow((pageIndex << PAGE_SHIFT) + findLowestBit(mask)), content);
    }
    this.#masks[index + WRITTEN] = 0;
  }

  /**
   * Inserted rows are scattered in memory, which makes loops miss the cache. This marks pages as shared in rotation, so
   * that the next access copies their rows to adjacent addresses. Call it between transactions.
   */
  scheduleCompaction(): void {
    const { pageCount } = this;
    if (pageCount < MIN_COMPACTED_PAGE_COUNT || !this.definition.schema.isFlat) this.#insertionCount = 0;
    for (; this.#insertionCount >= INSERTIONS_PER_COMPACTION; this.#insertionCount -= INSERTIONS_PER_COMPACTION) {
      this.#masks[(this.#compactionCount++ % pageCount) * MASKS_PER_PAGE + OWNED] = 0;
    }
  }

  /** Creates the page of the empty `slot` if it does not exist, and copies its block if that is shared. */
  #preparePage(slot: number): void {
    while (this.pageCount <= slot >> PAGE_SHIFT) this.#masks.push(0, 0, 0);
    while (this.blocks.length <= slot >> BLOCK_SHIFT) this.blocks.push([]);
    this.#copyShared(slot >> PAGE_SHIFT, 1 << slot);
  }

  /** A block belongs to this table if any of its slots does. */
  #ownsBlock(blockIndex: number): boolean {
    const masks = this.#masks;
    const start = blockIndex * PAGES_PER_BLOCK * MASKS_PER_PAGE;
    const end = Math.min(masks.length, start + PAGES_PER_BLOCK * MASKS_PER_PAGE);
    for (let index = start + OWNED; index < end; index += MASKS_PER_PAGE) if (masks[index] !== 0) return true;
    return false;
  }

  #copyShared(pageIndex: number, mask: number): void {
    const { blocks, definition } = this;
    const blockIndex = pageIndex >> (BLOCK_SHIFT - PAGE_SHIFT);
    if (!this.#ownsBlock(blockIndex)) blocks[blockIndex] = blocks[blockIndex]!.slice();
    const block = blocks[blockIndex]!;
    const maskIndex = pageIndex * MASKS_PER_PAGE;
    const offset = (pageIndex << PAGE_SHIFT) & BLOCK_MASK;
    let shared = mask & this.#masks[maskIndex]! & ~this.#masks[maskIndex + OWNED]!;
    for (; shared !== 0; shared &= shared - 1) {
      const index = offset + findLowestBit(shared);
      block[index] = definition.schema.copyLazily(block[index]) as Row;
    }
    this.#masks[maskIndex + OWNED]! |= mask;
  }
}
