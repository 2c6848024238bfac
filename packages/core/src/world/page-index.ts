import { addComponent, addEntity, createWorld, getEntityComponents, hasComponent, query as matchQuery } from 'bitecs';
import type { AnyComponent } from '../define/component.ts';
import type { Query } from './query.ts';

/**
 * A bitecs world with one entity for each page of slots, which has every component that the page has held in any run of
 * the game. It narrows a query to candidate pages, whose masks give the exact matches. Components are never removed
 * from it, so one index is valid for every run, fork and checkpoint.
 */
export class PageIndex {
  readonly #world = createWorld();
  /** The components of each page. bitecs numbers entities from 1, so a page's entity is its index plus 1. */
  readonly #componentsByPage: (readonly AnyComponent[] | undefined)[] = [];
  /** Cached results by query id. */
  #pagesByQuery: (Int32Array | undefined)[] = [];

  /** Records that the page at `pageIndex` holds a row of `component`. */
  add(pageIndex: number, component: AnyComponent): void {
    while (this.#componentsByPage.length <= pageIndex) this.#componentsByPage[addEntity(this.#world) - 1] = [];
    if (hasComponent(this.#world, pageIndex + 1, component)) return;
    addComponent(this.#world, pageIndex + 1, component);
    this.#componentsByPage[pageIndex] = undefined;
    if (this.#pagesByQuery.length > 0) this.#pagesByQuery = [];
  }

  /** Returns the components that an entity in the page at `pageIndex` may have. */
  getComponents(pageIndex: number): readonly AnyComponent[] {
    if (pageIndex >= this.#componentsByPage.length) return [];
    this.#componentsByPage[pageIndex] ??= getEntityComponents(this.#world, pageIndex + 1);
    return this.#componentsByPage[pageIndex];
  }

  /** Returns the indices of the pages that may match `query`, in ascending order. */
  findPages({ id, required }: Query): Int32Array {
    // bitecs returns its own live array, in an order that depends on history.
    this.#pagesByQuery[id] ??= Int32Array.from(matchQuery(this.#world, [...required]), (entity) => entity - 1).sort();
    return this.#pagesByQuery[id];
  }
}
