import type { Game } from '@gloam/core';
import type { Row } from './features.ts';
import type { Observation, Observer } from './observer.ts';

/** The ids of each kind of content. */
export type ContentIndex = Map<string, Set<string>>;

/** How much of one kind of content the search reached. */
export interface Coverage {
  /** A kind from the `SearchContent` hook, a `content` category, or the path of an enum field, such as "candy.size". */
  kind: string;
  reached: string[];
  unreached: string[];
}

export function addContent(index: ContentIndex, kind: string, id: string): void {
  index.set(kind, (index.get(kind) ?? new Set()).add(id));
}

/** Calls `visit` with every string and object key in `value`. */
function forEachString(value: unknown, visit: (text: string) => void): void {
  if (typeof value === 'string') visit(value);
  else if (Array.isArray(value)) for (const item of value) forEachString(item, visit);
  else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
    forEachString(Object.entries(value), visit);
}

/** Lists a game's content: the groups of the `SearchContent` hook, the `content` categories, and enum values. */
export class ContentReader {
  readonly catalog: ContentIndex = new Map();
  readonly #fields: { kinds: readonly string[]; key: string; readRows(observation: Observation): unknown[] }[] = [];

  constructor(game: Game, observer: Observer) {
    for (const { kind, ids } of observer.initial.content) for (const id of ids) addContent(this.catalog, kind, id);
    const hookKinds = new Set(this.catalog.keys());
    for (const [index, stored] of [...observer.components, ...observer.resources].entries()) {
      if (stored === game.options) continue;
      const resourceIndex = index - observer.components.length;
      const readRows = ({ tables, resourceRows }: Observation): unknown[] =>
        tables[index]?.rows ?? [resourceRows[resourceIndex]];
      for (const [key, { choices = [], categories = [] }] of Object.entries(stored.schema.fields)) {
        const kinds = categories.filter(
          (category) =>
            !hookKinds.has(category) && game.content.get(category)?.size && !game.content.get(category)!.has('*'),
        );
        for (const kind of kinds) this.catalog.set(kind, new Set(game.content.get(kind)));
        const enumValues = choices.filter((choice): choice is string => typeof choice === 'string' && choice !== '');
        // An enum with two values is a switch. With the hook, a game names its content itself.
        if (enumValues.length > 2 && hookKinds.size === 0) {
          kinds.push(`${stored.name}.${key}`);
          this.catalog.set(`${stored.name}.${key}`, new Set(enumValues));
        }
        if (kinds.length > 0) this.#fields.push({ kinds, key, readRows });
      }
    }
  }

  /** Calls `visit` with the content of `observation`. Rows that it shares with `previous` are skipped. */
  forEachPresent(
    observation: Observation,
    previous: Observation | undefined,
    visit: (kind: string, id: string) => void,
  ): void {
    for (const { kind, present } of observation.content) for (const id of present) visit(kind, id);
    for (const { kinds, key, readRows } of this.#fields) {
      const previousRows = previous ? readRows(previous) : [];
      for (const [index, row] of readRows(observation).entries()) {
        if (row === previousRows[index]) continue;
        forEachString((row as Row)[key], (id) => {
          for (const kind of kinds) if (this.catalog.get(kind)!.has(id)) visit(kind, id);
        });
      }
    }
  }
}

export function computeCoverage(catalog: ContentIndex, reachedContent: ContentIndex): Coverage[] {
  return [...catalog].map(([kind, ids]) => {
    const reachedIds = reachedContent.get(kind) ?? new Set();
    return { kind, reached: [...ids].filter((id) => reachedIds.has(id)), unreached: [...ids.difference(reachedIds)] };
  });
}
