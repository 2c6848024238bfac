import type { Stored } from '../define/component.ts';
import type { Renames } from '../define/migration.ts';
import type { Feature } from '../define/plugin.ts';
import { AuthorError, formatValue } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { ContentResolver } from '../schema/field.ts';

/** The merged `content` and `renamed` declarations of a game and its plugins. */
export class ContentRegistry implements ContentResolver {
  readonly #idsByCategory = new Map<string, Set<string>>();
  readonly #renamesByCategory = new Map<string, Renames[]>();

  constructor(features: readonly Feature[]) {
    for (const { name, content = {}, renamed = {} } of features) {
      for (const [category, ids] of Object.entries(content)) {
        if (!Array.isArray(ids)) {
          throw new AuthorError(`In "${name}", content.${category} must be an array of ids, not ${formatValue(ids)}.`);
        }
        this.#idsByCategory.set(category, new Set([...(this.#idsByCategory.get(category) ?? []), ...ids]));
      }
      for (const [category, renames] of Object.entries(renamed)) {
        this.#renamesByCategory.set(category, [...(this.#renamesByCategory.get(category) ?? []), renames]);
      }
    }
    for (const [category, renames] of this.#renamesByCategory) {
      this.#assertDeclared(category, '`renamed`');
      for (const id of renames.flatMap((entry) => Object.keys(entry))) this.#validateRename(category, id);
    }
  }

  get idsByCategory(): ReadonlyMap<string, ReadonlySet<string>> {
    return this.#idsByCategory;
  }

  has(categories: readonly string[], id: string): boolean {
    for (const category of categories) {
      const ids = this.#idsByCategory.get(category);
      if (ids?.has(id) || ids?.has('*')) return true;
    }
    return false;
  }

  resolve(categories: readonly string[], id: string): string {
    let current = id;
    // An id may have been renamed several times. The limit stops a cycle of renames.
    for (let count = 0; count < LIMITS.nesting && !this.has(categories, current); count++) {
      const next = this.#renameOnce(categories, current);
      if (next === current) break;
      current = next;
    }
    return current;
  }

  /** Throws if a `t.id` field of `definition` uses a category that no plugin declares. */
  assertCategoriesDeclared({ role, name, schema }: Stored): void {
    for (const category of schema.categories ?? []) this.#assertDeclared(category, `The ${role} "${name}"`);
  }

  #renameOnce(categories: readonly string[], id: string): string {
    for (const renames of categories.flatMap((category) => this.#renamesByCategory.get(category) ?? [])) {
      let renamed = id;
      if (typeof renames === 'function') renamed = renames(id, (category, part) => this.resolve([category], part));
      else if (Object.hasOwn(renames, id)) renamed = renames[id]!;
      if (renamed !== id) return renamed;
    }
    return id;
  }

  #assertDeclared(category: string, subject: string): void {
    if (this.#idsByCategory.has(category)) return;
    const known = [...this.#idsByCategory.keys()].join(', ') || 'none';
    throw new AuthorError(
      `${subject} uses the content category "${category}", which no \`content\` declares. Declared categories: ${known}.`,
    );
  }

  #validateRename(category: string, id: string): void {
    if (this.has([category], id)) {
      throw new AuthorError(`renamed.${category} renames "${id}", which is still a declared ${category} id.`);
    }
    const target = this.resolve([category], id);
    if (this.has([category], target)) return;
    throw new AuthorError(
      `renamed.${category} renames "${id}" to "${target}", which is not a declared ${category} id.`,
    );
  }
}
