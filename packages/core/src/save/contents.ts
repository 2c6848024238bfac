import { messageOf } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { custom, list, nullable, record } from '../schema/collections.ts';
import { isObject } from '../schema/field.ts';
import { int, string } from '../schema/scalars.ts';
import { struct } from '../schema/struct.ts';
import type { EntityRegistry } from '../world/entity-registry.ts';
import { ContainerReader, throwDamaged } from './container.ts';
import { assertWithinRowLimit, decodeRegistry, decodeSlots } from './slots.ts';

/** One component in a save: the slots that have it, and a column of values for each field. */
export interface SavedComponent {
  name: string;
  slots: ArrayLike<number>;
  fields: [key: string, values: ArrayLike<unknown>][];
}

/** A decoded save. It is internally consistent, but has not been validated against a game. */
export interface SaveContents {
  game: string;
  saveVersion: number;
  /** The `saveVersion` of each plugin, by name. It is null in saves from before plugins were listed. */
  plugins: Record<string, number> | null;
  seed: number;
  tick: number;
  turn: number;
  outcome: string | null;
  streams: Record<string, number[]>;
  resources: Record<string, unknown>;
  registry: EntityRegistry;
  components: SavedComponent[];
}

const unvalidated = custom<unknown>({ create: () => null, encode: (value) => value, decode: (raw) => raw });
const counter = int(0, { min: 0 });
const version = int(1, { min: 1 });
const METADATA_SCHEMA = struct({
  game: string(),
  saveVersion: version,
  plugins: nullable(record(version)),
  seed: int(),
  tick: counter,
  turn: counter,
  outcome: nullable(string()),
  streams: record(list(int(0, { min: -(2 ** 31), max: 2 ** 31 - 1 }))),
  resources: record(unvalidated),
  slotCount: int(1, { min: 1, max: LIMITS.entities + 1 }),
  reused: unvalidated,
  free: unvalidated,
  components: list(struct({ name: string(), runs: unvalidated, fields: list(list(unvalidated)) })),
});

function parseMetadata(json: string): ReturnType<typeof METADATA_SCHEMA.create> {
  try {
    return METADATA_SCHEMA.parse(JSON.parse(json), 'input');
  } catch (thrown) {
    return throwDamaged(messageOf(thrown));
  }
}

function validateColumns({ name, slots, fields }: SavedComponent): void {
  const areComplete = fields.every(([key, values]) => typeof key === 'string' && values.length === slots.length);
  if (areComplete && new Set(fields.map(([key]) => key)).size === fields.length) return;
  throwDamaged(`a column of "${name}" is duplicated or has the wrong length`);
}

export function readSaveContents(text: unknown): SaveContents {
  const container = new ContainerReader(text);
  const metadata = parseMetadata(container.json);
  const readColumn = (descriptor: unknown): ArrayLike<number> =>
    isObject(descriptor) ? container.unpack(descriptor) : throwDamaged('a column is missing');

  const reused = readColumn(metadata.reused);
  const registry = decodeRegistry(metadata.slotCount, reused, Array.from(readColumn(metadata.free)));
  let rowCount = 0;
  const components = metadata.components.map(({ name, runs, fields }) => {
    const component: SavedComponent = {
      name,
      slots: decodeSlots(name, readColumn(runs), registry),
      fields: fields.map(([key, values]) => [key as string, Array.isArray(values) ? values : readColumn(values)]),
    };
    validateColumns(component);
    rowCount += component.slots.length;
    assertWithinRowLimit(rowCount);
    return component;
  });
  if (new Set(components.map(({ name }) => name)).size < components.length) throwDamaged('it lists a component twice');
  if (Object.values(metadata.streams).some((state) => state.length !== 4)) throwDamaged('a random stream is truncated');
  return { ...metadata, registry, components };
}
