import type { AnyComponent, Stored } from '../define/component.ts';
import type { AnyPlugin } from '../define/plugin.ts';
import { formatValue, SaveError } from '../errors.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import { ValidationError } from '../schema/field.ts';
import type { Row } from '../schema/row-functions.ts';
import { createInitialSnapshot, type Snapshot } from '../world/snapshot.ts';
import { Table } from '../world/table.ts';
import { readSaveContents, type SavedComponent } from './contents.ts';
import { migrateSave } from './migrate.ts';

function throwIncompatible(problem: string): never {
  throw new SaveError(
    'needs-migration',
    `This save is incompatible with this version of the game: ${problem}. It needs a migration or a \`renamed\` entry.`,
  );
}

/** Calls `read` with the definition that the save refers to by `name`. Ignoring an unknown name would lose data. */
function withDefinition<S extends Stored>(
  definitions: readonly S[],
  name: string,
  read: (definition: S) => void,
): void {
  const definition = definitions.find((candidate) => candidate.name === name);
  if (!definition) throwIncompatible(`it holds ${formatValue(name)}, which the game does not declare`);
  try {
    read(definition);
  } catch (thrown) {
    if (thrown instanceof ValidationError) throwIncompatible(`in "${name}", ${thrown.message}`);
    throw thrown;
  }
}

function readTable(game: CompiledGame, component: AnyComponent, { slots, fields }: SavedComponent): Table {
  const rows = component.schema.parseColumns(Object.fromEntries(fields), slots.length, game.content) as Row[];
  const table = new Table(component);
  for (let index = 0; index < slots.length; index++) table.insertRow(slots[index]!, rows[index]!);
  for (let pageIndex = 0; pageIndex < table.pageCount; pageIndex++) {
    if (table.getPresentMask(pageIndex) !== 0) game.pageIndex.add(pageIndex, component);
  }
  return table;
}

/** Decodes, migrates and validates a save. `newPlugins` are those that were added to the game after it was written. */
export function readSave(game: CompiledGame, text: unknown): { snapshot: Snapshot; newPlugins: AnyPlugin[] } {
  const contents = readSaveContents(text);
  if (contents.game !== game.name) {
    throw new SaveError('other-game', `This save is from ${formatValue(contents.game)}, not "${game.name}".`);
  }
  const newPlugins = migrateSave(game, contents);

  const { seed, tick, turn, outcome, registry } = contents;
  const resourceRows = new Map<object, Row>();
  for (const [name, fields] of Object.entries(contents.resources)) {
    withDefinition(game.resources, name, (resource) => {
      resourceRows.set(resource, resource.schema.parse(fields, 'stored', game.content) as Row);
    });
  }
  const { tables } = createInitialSnapshot(game, seed, resourceRows);
  for (const saved of contents.components) {
    withDefinition(game.components, saved.name, (component) => {
      tables[component.id] = readTable(game, component, saved);
    });
  }
  const streams = new Map(Object.entries(contents.streams));
  return { snapshot: { seed, tick, turn, outcome: outcome ?? undefined, tables, registry, streams }, newPlugins };
}
