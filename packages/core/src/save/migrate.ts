import type { Stored } from '../define/component.ts';
import type { Migrations, OldSave } from '../define/migration.ts';
import type { AnyPlugin, Feature } from '../define/plugin.ts';
import { type Entity, SLOT_MASK } from '../entity.ts';
import { messageOf, SaveError } from '../errors.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import type { Row } from '../schema/row-functions.ts';
import type { EntityRegistry } from '../world/entity-registry.ts';
import { Owner } from '../world/ownership.ts';
import type { SaveContents, SavedComponent } from './contents.ts';

function toRows({ slots, fields }: SavedComponent, registry: EntityRegistry): Map<Entity, Row> {
  const getRow = (index: number): Row => Object.fromEntries(fields.map(([key, values]) => [key, values[index]]));
  return new Map(Array.from(slots, (slot, index) => [registry.getHandle(slot), getRow(index)]));
}

function toColumns(name: string, rowsByEntity: Map<Entity, Row>, registry: EntityRegistry): SavedComponent {
  const slots = [...rowsByEntity.keys()].map((entity) => {
    if (!registry.isAlive(entity)) throw new Error(`"${name}" was added to entity ${entity}, which is not alive`);
    return entity & SLOT_MASK;
  });
  const rows = [...rowsByEntity.values()];
  const keys = new Set(rows.flatMap((row) => Object.keys(row)));
  return { name, slots, fields: [...keys].map((key) => [key, rows.map((row) => row[key])]) };
}

function applyMigration(contents: SaveContents, plugins: Set<string>, migration: Migrations[number]): void {
  const { registry } = contents;
  const components = new Map(contents.components.map((saved) => [saved.name, toRows(saved, registry)]));
  const save: OldSave = {
    resources: contents.resources as OldSave['resources'],
    plugins,
    component(name) {
      if (!components.has(name)) components.set(name, new Map());
      return components.get(name)!;
    },
    spawn: () => registry.allocate(),
    despawn(root) {
      const pending = [root];
      for (const entity of pending) {
        if (!registry.isAlive(entity)) continue;
        const owned = components.get(Owner.name)?.get(entity)?.entities as Entity[] | undefined;
        for (const child of owned ?? []) pending.push(child);
        for (const rows of components.values()) rows.delete(entity);
        registry.release(entity);
      }
    },
  };
  migration(save);
  contents.resources = save.resources;
  contents.components = [...components]
    .filter(([, rows]) => rows.size > 0)
    .map(([name, rows]) => toColumns(name, rows, registry));
}

function migrateFeature(contents: SaveContents, plugins: Set<string>, feature: Feature, savedVersion: number): void {
  const { name, saveVersion = 1, migrations = {} } = feature;
  if (savedVersion > saveVersion) {
    throw new SaveError(
      'newer',
      `This save is version ${savedVersion}, newer than this game's ${saveVersion} for "${name}". Update the game to open it.`,
    );
  }
  for (let version = savedVersion; version < saveVersion; version++) {
    const migration = migrations[version];
    if (!migration) {
      throw new SaveError(
        'needs-migration',
        `This save is version ${version}, and "${name}" has no migration from it.`,
      );
    }
    try {
      applyMigration(contents, plugins, migration);
    } catch (cause) {
      const message = `In "${name}", the migration from version ${version} failed: ${messageOf(cause)}`;
      throw new SaveError('needs-migration', message, { cause });
    }
  }
}

/** Whether the save holds a resource or component that only `plugin` declares, as it does if the plugin was renamed. */
function holdsStateOf(game: CompiledGame, contents: SaveContents, plugin: AnyPlugin): boolean {
  const listDefinitions = ({ components = [], resources = [] }: Feature): Stored[] => [...components, ...resources];
  const shared = new Set([...game.plugins, game.spec].filter((other) => other !== plugin).flatMap(listDefinitions));
  const isSaved = ({ role, name }: Stored): boolean =>
    role === 'resource'
      ? Object.hasOwn(contents.resources, name)
      : contents.components.some((saved) => saved.name === name);
  return listDefinitions(plugin).some((definition) => !shared.has(definition) && isSaved(definition));
}

/** Whether `plugin` was part of the game that wrote the save. */
function isInSave(game: CompiledGame, contents: SaveContents, plugin: AnyPlugin): boolean {
  if (contents.plugins) return Object.hasOwn(contents.plugins, plugin.name) || holdsStateOf(game, contents, plugin);
  // With no plugin list, the evidence is that a save holds every resource of its game.
  const { resources = [], saveVersion = 1 } = plugin;
  const isResourceSaved = ({ name }: Stored): boolean => Object.hasOwn(contents.resources, name);
  return (
    resources.length === 0 || saveVersion > 1 || resources.some(isResourceSaved) || holdsStateOf(game, contents, plugin)
  );
}

/** Upgrades `contents` in place: each plugin's migrations, then the game's. Returns the plugins that need starting. */
export function migrateSave(game: CompiledGame, contents: SaveContents): AnyPlugin[] {
  const savedPlugins = game.plugins.filter((plugin) => isInSave(game, contents, plugin));
  const started = new Set([...Object.keys(contents.plugins ?? {}), ...savedPlugins.map(({ name }) => name)]);
  const versions = new Map(Object.entries(contents.plugins ?? {}));
  for (const plugin of savedPlugins) migrateFeature(contents, started, plugin, versions.get(plugin.name) ?? 1);
  migrateFeature(contents, started, game.spec, contents.saveVersion);
  return game.plugins.filter((plugin) => !started.has(plugin.name) && !holdsStateOf(game, contents, plugin));
}
