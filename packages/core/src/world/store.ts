import type { AnyComponent, Stored } from '../define/component.ts';
import { AuthorError, formatValue } from '../errors.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import type { Row } from '../schema/row-functions.ts';
import type { EntityRegistry } from './entity-registry.ts';
import { addErrorContext } from './error-context.ts';
import { BLOCK_MASK, createToken, PAGE_SHIFT } from './page.ts';
import type { Query } from './query.ts';
import type { Snapshot } from './snapshot.ts';
import type { RowBlock, Table } from './table.ts';

const MIN_COMPACTION_INSERTION_COUNT = 64;

/** A world's tables and entities. It copies shared storage on write, and tracks the rows that a transaction writes. */
export class Store {
  readonly game: CompiledGame;
  readonly registry: EntityRegistry;
  tables: Snapshot['tables'];
  /** Identifies the tables that this store owns. It is 0 while `tables` itself is shared. */
  token = 0;
  /** Whether `commit` validates every written row. If false, it validates only those that it must also detach. */
  validatesAllWrites = true;
  /** The number of rows added or removed so far. */
  structuralChangeCount = 0;
  /** Called after a row is added or removed. */
  onStructuralChange: ((slot: number, component: AnyComponent) => void) | undefined;
  /** The pages that `commit` must validate: the table and the page index of each. */
  readonly #writtenTables: Table[] = [];
  readonly #writtenPageIndices: number[] = [];
  #insertionCount = 0;

  constructor(game: CompiledGame, { tables, registry }: Snapshot) {
    this.game = game;
    this.tables = tables;
    this.registry = registry.fork();
  }

  /** Returns the tables, which are immutable from now on: a later write copies what it changes. */
  share(): Snapshot['tables'] {
    this.token = 0;
    return this.tables;
  }

  getTable(definition: Stored): Table {
    return this.tables[definition?.id] ?? this.#throwUndeclared(definition);
  }

  /** Returns the table of `definition`, after copying it if it is shared. */
  ownTable(definition: Stored): Table {
    const table = this.getTable(definition);
    return table.owner === this.token ? table : this.#cloneTable(table);
  }

  /** Returns the block of a page of an owned `table`. The page's rows in `mask` may be mutated until `commit`. */
  writePage(table: Table, pageIndex: number, mask: number): RowBlock {
    this.#markWritten(table, pageIndex, mask);
    return table.ownRows(pageIndex, mask);
  }

  /** Returns the row in `slot`, if any. It may be mutated until `commit`. */
  writeRow(definition: Stored, slot: number): Row | undefined {
    const table = this.ownTable(definition);
    return table.hasRow(slot) ? this.writePage(table, slot >> PAGE_SHIFT, 1 << slot)[slot & BLOCK_MASK] : undefined;
  }

  /** Returns the row in `slot`, if any. With `mustOwn`, it is the object that `writeRow` would return. */
  readRow(definition: Stored, slot: number, mustOwn: boolean): Row | undefined {
    const table = this.getTable(definition);
    if (!table.hasRow(slot)) return undefined;
    if (!mustOwn) return table.getRow(slot);
    const ownedTable = table.owner === this.token ? table : this.#cloneTable(table);
    return ownedTable.ownRows(slot >> PAGE_SHIFT, 1 << slot)[slot & BLOCK_MASK];
  }

  insertRow(component: AnyComponent, slot: number, row: Row): void {
    const table = this.ownTable(component);
    const pageIndex = slot >> PAGE_SHIFT;
    if (table.getPresentMask(pageIndex) === 0) this.game.pageIndex.add(pageIndex, component);
    table.insertRow(slot, row);
    this.#markWritten(table, pageIndex, 1 << slot);
    this.#insertionCount++;
    this.structuralChangeCount++;
    this.onStructuralChange?.(slot, component);
  }

  deleteRow(component: AnyComponent, slot: number): void {
    this.ownTable(component).deleteRow(slot);
    this.structuralChangeCount++;
    this.onStructuralChange?.(slot, component);
  }

  /** Returns the mask of the slots in a page that match `query`. */
  matchPage({ required, excluded }: Query, pageIndex: number): number {
    let mask = -1;
    for (let index = 0; index < required.length && mask !== 0; index++) {
      mask &= this.tables[required[index]!.id]!.getPresentMask(pageIndex);
    }
    for (let index = 0; index < excluded.length && mask !== 0; index++) {
      mask &= ~this.tables[excluded[index]!.id]!.getPresentMask(pageIndex);
    }
    return mask;
  }

  /** Returns the indices of the pages that may match `query`, in ascending order. */
  findPages(query: Query): Int32Array {
    for (const component of query.components) this.getTable(component);
    return this.game.pageIndex.findPages(query);
  }

  /** Ends a transaction: validates the written rows, and copies any object that was inserted into their collections. */
  commit(): void {
    while (this.#writtenTables.length > 0) {
      const table = this.#writtenTables.pop()!;
      try {
        table.commitPage(this.#writtenPageIndices.pop()!, this.game.content);
      } catch (thrown) {
        throw addErrorContext(table.definition, thrown);
      }
    }
  }

  /** Calls `scheduleCompaction` on each owned table if enough rows have been inserted. Returns whether it did. */
  scheduleCompaction(): boolean {
    if (this.#insertionCount < MIN_COMPACTION_INSERTION_COUNT) return false;
    this.#insertionCount = 0;
    for (const table of this.tables) if (table?.owner === this.token) table.scheduleCompaction();
    return true;
  }

  #markWritten(table: Table, pageIndex: number, mask: number): void {
    if (!this.validatesAllWrites && !table.hasMutableItems) table.isUnvalidated = true;
    else if (table.markWritten(pageIndex, mask)) {
      this.#writtenTables.push(table);
      this.#writtenPageIndices.push(pageIndex);
    }
  }

  #cloneTable(shared: Table): Table {
    if (this.token === 0) {
      this.token = createToken();
      this.tables = this.tables.slice();
    }
    const table = shared.clone(this.token);
    this.tables[table.definition.id] = table;
    return table;
  }

  #throwUndeclared(definition: Stored): never {
    if (definition?.role !== 'component' && definition?.role !== 'resource') {
      throw new AuthorError(`Expected a component or resource, received ${formatValue(definition)}.`);
    }
    const { role, name } = definition;
    throw new AuthorError(
      `The ${role} "${name}" is not part of "${this.game.name}". ` +
        `Add the plugin that provides it to \`plugins\`, or list it under \`${role}s\`.`,
    );
  }
}
