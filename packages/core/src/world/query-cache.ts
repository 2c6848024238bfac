import { type Entity, NO_ENTITY } from '../entity.ts';
import type { Row } from '../schema/row-functions.ts';
import { IncrementalQuery } from './incremental-query.ts';
import { BLOCK_MASK, findLowestBit, PAGE_MASK, PAGE_SHIFT } from './page.ts';
import type { CachedResult, Query } from './query.ts';
import { makeReadOnly } from './read-only.ts';
import type { Store } from './store.ts';

/** A query is maintained incrementally once one transaction has rebuilt a result this long, this many times. */
const MIN_INCREMENTAL_LENGTH = 128;
const MIN_INCREMENTAL_REBUILD_COUNT = 4;

interface EntityResult extends CachedResult<readonly Entity[]> {
  /** The store's `structuralChangeCount` when `versions` was last found to be current. */
  changeCount: number;
}

/** Evaluates queries for one store, in slot order, and caches each result until one of its tables changes. */
export class QueryCache {
  readonly #store: Store;
  /** Indexed by query id. */
  readonly #entityResults: (EntityResult | undefined)[] = [];
  #rowResults: Map<Query, CachedResult<readonly Row[]>> | undefined;
  #rebuildCounts: Map<Query, number> | undefined;
  #incrementalQueries: Map<Query, IncrementalQuery> | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  getEntities(query: Query): readonly Entity[] {
    const cached = this.#entityResults[query.id];
    const changeCount = this.#store.structuralChangeCount;
    if (cached?.changeCount === changeCount) return cached.value;
    if (cached === undefined || !this.#isCurrent(query, cached)) return this.#refreshEntities(query);
    cached.changeCount = changeCount;
    return cached.value;
  }

  /** Returns the writable row of the query's first component for each match. */
  getRows(query: Query): readonly Row[] {
    const store = this.#store;
    const pageIndices = store.findPages(query);
    const table = store.ownTable(query.required[0]!);
    this.#rowResults ??= new Map();
    const cached = this.#rowResults.get(query);
    const result: Row[] | undefined = cached && this.#isCurrent(query, cached) ? undefined : [];
    // Even with a cached result, the rows must be marked as written in this transaction.
    for (let index = 0; index < pageIndices.length; index++) {
      let mask = store.matchPage(query, pageIndices[index]!);
      if (mask === 0) continue;
      const rows = store.writePage(table, pageIndices[index]!, mask);
      const offset = (pageIndices[index]! << PAGE_SHIFT) & BLOCK_MASK;
      if (result) for (; mask !== 0; mask &= mask - 1) result.push(rows[offset + findLowestBit(mask)]!);
    }
    if (result) this.#rowResults.set(query, this.#createResult(query, makeReadOnly(result)));
    return result ?? cached!.value;
  }

  /** Drops the cached rows. Call it when the store's rows become shared. */
  invalidateRows(): void {
    this.#rowResults = undefined;
  }

  /** Stops maintaining queries incrementally. Call it before and after each transaction. */
  resetIncrementalQueries(): void {
    this.#rebuildCounts = undefined;
    this.#incrementalQueries = undefined;
    this.#store.onStructuralChange = undefined;
  }

  #isCurrent({ components }: Query, { versions }: CachedResult<unknown>): boolean {
    const { tables } = this.#store;
    for (let index = 0; index < versions.length; index++) {
      if (tables[components[index]!.id]?.getVersion() !== versions[index]) return false;
    }
    return true;
  }

  #createResult<T>({ components }: Query, value: T): CachedResult<T> {
    return { value, versions: components.map((component) => this.#store.getTable(component).getVersion()) };
  }

  #refreshEntities(query: Query): readonly Entity[] {
    const incremental = this.#incrementalQueries?.get(query);
    if (incremental) return incremental.getResult();
    if (!query.latestResult || !this.#isCurrent(query, query.latestResult)) {
      const entities = this.#collectEntities(query);
      query.latestResult = this.#createResult(query, makeReadOnly(entities));
      if (entities.length >= MIN_INCREMENTAL_LENGTH) this.#countRebuild(query, entities);
    }
    const { value, versions } = query.latestResult;
    this.#entityResults[query.id] = { value, versions, changeCount: this.#store.structuralChangeCount };
    return value;
  }

  #collectEntities(query: Query): Entity[] {
    const store = this.#store;
    const pageIndices = store.findPages(query);
    const entities: Entity[] = [];
    for (let index = 0; index < pageIndices.length; index++) {
      let mask = store.matchPage(query, pageIndices[index]!);
      if (mask === 0) continue;
      const firstSlot = pageIndices[index]! << PAGE_SHIFT;
      for (; mask !== 0; mask &= mask - 1) entities.push(store.registry.getHandle(firstSlot + findLowestBit(mask)));
    }
    return entities;
  }

  #countRebuild(query: Query, entities: readonly Entity[]): void {
    this.#rebuildCounts ??= new Map();
    const rebuildCount = (this.#rebuildCounts.get(query) ?? 0) + 1;
    this.#rebuildCounts.set(query, rebuildCount);
    if (rebuildCount < MIN_INCREMENTAL_REBUILD_COUNT) return;

    const store = this.#store;
    const incrementalQueries = this.#incrementalQueries ?? new Map<Query, IncrementalQuery>();
    this.#incrementalQueries = incrementalQueries.set(query, new IncrementalQuery(entities));
    store.onStructuralChange = (slot, component) => {
      for (const [affectedQuery, incremental] of incrementalQueries) {
        if (!affectedQuery.components.includes(component)) continue;
        const isMatch = (store.matchPage(affectedQuery, slot >> PAGE_SHIFT) >> (slot & PAGE_MASK)) & 1;
        incremental.setSlot(slot, isMatch ? store.registry.getHandle(slot) : NO_ENTITY);
      }
    };
  }
}
