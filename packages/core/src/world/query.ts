import type { AnyComponent } from '../define/component.ts';
import type { Term } from '../define/query.ts';
import type { Entity } from '../entity.ts';
import { throwArgumentError } from '../errors.ts';

/** A value computed from a query, valid in any world whose tables have these versions. */
export interface CachedResult<T> {
  readonly value: T;
  /** The version of the table of each of `Query.components`. */
  readonly versions: readonly number[];
}

let nextQueryId = 0;

/** A list of terms. Equal lists share one node of a trie, so a lookup needs no hashing. */
export class Query {
  readonly id = nextQueryId++;
  readonly required: readonly AnyComponent[];
  readonly excluded: readonly AnyComponent[];
  /** `required` followed by `excluded`. */
  readonly components: readonly AnyComponent[];
  /** The latest result in any world. A new fork usually finds its parent's here. */
  latestResult: CachedResult<readonly Entity[]> | undefined;
  readonly #children: (Query | undefined)[] = [];

  constructor(required: readonly AnyComponent[], excluded: readonly AnyComponent[]) {
    this.required = required;
    this.excluded = excluded;
    this.components = [...required, ...excluded];
  }

  /** Returns this query with `term` appended. */
  extend(term: Term): Query {
    return this.#children[term?.termIndex] ?? this.#createChild(term);
  }

  #createChild(term: Term): Query {
    const { required, excluded } = this;
    if (term?.role !== 'component' && !(term?.role === 'without' && required.length > 0)) {
      const expected = 'a component, followed by any components and without(component) terms';
      throwArgumentError('world.query', expected, { [`terms[${this.components.length}]`]: term });
    }
    const child =
      term.role === 'component'
        ? new Query([...required, term], excluded)
        : new Query(required, [...excluded, term.component]);
    this.#children[term.termIndex] = child;
    return child;
  }
}

const ROOT_QUERY = new Query([], []);

/** Returns the query for the first `termCount` entries of `terms`. */
export function findQuery(terms: readonly Term[], termCount: number): Query {
  let query = ROOT_QUERY.extend(terms[0]!);
  for (let index = 1; index < termCount; index++) query = query.extend(terms[index]!);
  return query;
}
