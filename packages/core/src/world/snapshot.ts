import type { CompiledGame } from '../run/compiled-game.ts';
import type { Row } from '../schema/row-functions.ts';
import { EntityRegistry } from './entity-registry.ts';
import type { StreamStates } from './random-streams.ts';
import { Table } from './table.ts';

/** The immutable state of a run at one time. Forks, checkpoints, saves and hashes are all made from one. */
export interface Snapshot {
  readonly seed: number;
  readonly tick: number;
  readonly turn: number;
  readonly outcome: string | undefined;
  /** Indexed by component or resource id; undefined for those that the game does not declare. */
  readonly tables: (Table | undefined)[];
  readonly registry: EntityRegistry;
  readonly streams: StreamStates;
}

/** Returns the state before any system has run. A resource has its row in `resourceRows`, or else its defaults. */
export function createInitialSnapshot(game: CompiledGame, seed: number, resourceRows: Map<object, Row>): Snapshot {
  const tables: Snapshot['tables'] = [];
  for (const component of game.components) tables[component.id] = new Table(component);
  for (const resource of game.resources) {
    const table = new Table(resource);
    table.insertRow(0, resourceRows.get(resource) ?? (resource.schema.create() as Row));
    tables[resource.id] = table;
  }
  return { seed, tick: 0, turn: 0, outcome: undefined, tables, registry: new EntityRegistry(), streams: new Map() };
}
