import type { Stored } from '../define/component.ts';
import { AuthorError } from '../errors.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import { ValidationError } from '../schema/field.ts';
import type { Snapshot } from '../world/snapshot.ts';
import type { Table } from '../world/table.ts';
import { gatherColumns } from './columns.ts';
import { ContainerWriter, encodeText, formatChecksum } from './container.ts';
import { assertWithinRowLimit, listReusedHandles } from './slots.ts';

const writer = new ContainerWriter();

/** Validates the rows that ticks have written without validation, then calls `encode`. */
function encodeValidated<T>(game: CompiledGame, table: Table, encode: (table: Table) => T): T {
  const { role, name, schema } = table.definition;
  try {
    if (table.isUnvalidated) {
      for (const block of table.blocks) for (const row of block) if (row) schema.validate(row, game.content);
      table.isUnvalidated = false;
    }
    return encode(table);
  } catch (thrown) {
    if (!(thrown instanceof ValidationError)) throw thrown;
    throw new AuthorError(
      `The state cannot be saved or hashed: in ${role} "${name}", ${thrown.message}. Checked mode reports the tick that wrote it.`,
    );
  }
}

function encodeResource(table: Table): unknown {
  return table.definition.schema.encode(table.getRow(0));
}

function encodeComponent(table: Table): { rowCount: number; metadata: unknown } {
  const { name, schema } = table.definition;
  const { rowCount, slotRanges, columns } = gatherColumns(table);
  if (rowCount === 0) return { rowCount, metadata: undefined };
  const runs = writer.pack(new Int32Array(slotRanges));
  const rows = columns.size < Object.keys(schema.fields).length ? table.listRows() : [];
  const fields = Object.entries(schema.fields).map(([key, field]) => {
    const column = columns.get(key);
    return [key, column ? writer.pack(column) : rows.map((row) => field.encode(row[key]))];
  });
  return { rowCount, metadata: { name, runs, fields } };
}

/** Writes the columns of `snapshot`, except those of `omitted`, and returns the metadata that describes them. */
function encodeSnapshot(game: CompiledGame, snapshot: Snapshot, omitted: readonly Stored[]): object {
  const { seed, tick, turn, outcome, tables, registry, streams } = snapshot;
  const listTables = (definitions: readonly Stored[]): Table[] =>
    definitions.filter((definition) => !omitted.includes(definition)).map(({ id }) => tables[id]!);
  writer.reset();
  const resources = listTables(game.resources).map((table) => [
    table.definition.name,
    encodeValidated(game, table, encodeResource),
  ]);
  const reused = writer.pack(new Float64Array(listReusedHandles(registry)));
  const free = writer.pack(new Int32Array(registry.listFreeSlots()));
  // Omitting components that no entity has lets a game remove an unused one without a migration.
  const components = listTables(game.components)
    .map((table) => encodeValidated(game, table, encodeComponent))
    .filter(({ rowCount }) => rowCount > 0);
  assertWithinRowLimit(components.reduce((sum, { rowCount }) => sum + rowCount, 0));
  return {
    game: game.name,
    saveVersion: game.saveVersion,
    seed,
    tick,
    turn,
    outcome: outcome ?? null,
    streams: Object.fromEntries([...streams].sort(([a], [b]) => (a < b ? -1 : 1))),
    resources: Object.fromEntries(resources),
    slotCount: registry.slotCount,
    reused,
    free,
    components: components.map(({ metadata }) => metadata),
  };
}

export function writeSave(game: CompiledGame, snapshot: Snapshot): string {
  const plugins = Object.fromEntries(game.plugins.map(({ name, saveVersion = 1 }) => [name, saveVersion]));
  return encodeText(writer.finish(JSON.stringify({ ...encodeSnapshot(game, snapshot, []), plugins })));
}

/** Returns the checksum of a save that has no plugin list, which describes the game rather than the state. */
export function hashSnapshot(game: CompiledGame, snapshot: Snapshot, omitted: readonly Stored[]): string {
  const unhashed = [...omitted, ...game.resources.filter(({ hashed }) => !hashed)];
  return formatChecksum(writer.finish(JSON.stringify(encodeSnapshot(game, snapshot, unhashed))));
}
