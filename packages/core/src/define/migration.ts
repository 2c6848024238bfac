import type { Entity } from '../entity.ts';

/** The contents of an older save, which a migration mutates. Values are in their saved form, plain JSON. */
export interface OldSave {
  /** Each resource's fields, by resource name. */
  resources: Record<string, Record<string, unknown>>;
  /** The names of the plugins that have been started. Add a name to skip that plugin's `start`. */
  readonly plugins: Set<string>;
  /** Returns the mutable map from entity to fields for a component name. Clear it to drop the component. */
  component(name: string): Map<Entity, Record<string, unknown>>;
  /** Creates an entity with no components. */
  spawn(): Entity;
  /** Removes an entity, its components and the entities that it owns. */
  despawn(entity: Entity): void;
}

/** For each old `saveVersion`, the function that upgrades a save of that version to the next. */
export type Migrations = Readonly<Record<number, (save: OldSave) => void>>;

/**
 * The renamed ids of one content category, from old id to new id. A function suits ids derived from others: it gets
 * an undeclared `id`, and `resolve`, which applies the renames of another category.
 */
export type Renames =
  Readonly<Record<string, string>> | ((id: string, resolve: (category: string, id: string) => string) => string);
