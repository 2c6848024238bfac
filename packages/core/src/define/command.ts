import { AuthorError } from '../errors.ts';
import { deepCopy } from '../schema/deep-copy.ts';
import type { Data, Field, Peeked, Shape } from '../schema/field.ts';
import type { Row } from '../schema/row-functions.ts';
import { enumeration } from '../schema/scalars.ts';
import { type Struct, struct } from '../schema/struct.ts';
import type { World, WorldReader } from '../world/world.ts';

/** The largest `t.int` range, in values, that `run.commands()` enumerates without an `offer` function. */
const MAX_RANGE_SIZE = 256;
/** The largest number of field combinations that `run.commands()` enumerates without an `offer` function. */
const MAX_COMBINATION_COUNT = 65_536;

/** A player action, as plain JSON. */
export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** A command's fields as they are sent: nullable fields are optional. */
export type Sent<D> = { [K in keyof D as null extends D[K] ? never : K]: D[K] } & {
  [K in keyof D as null extends D[K] ? K : never]?: D[K];
};

/** The argument of `defineCommand`. */
export interface CommandSpec<Type extends string, S extends Shape> {
  type: Type;
  /** The command's payload. Each field is required unless it is nullable. */
  fields?: S;
  /** Whether the turn systems run after the command. */
  takesTurn?: boolean;
  /**
   * Returns candidates for `run.commands()`, which filters them through `refuse`. It is optional if every field is an
   * enum, a boolean, a nullable, or an integer with a range of at most 256 values.
   */
  offer?(world: WorldReader): readonly (Sent<Data<S>> | Peeked<Sent<Data<S>>>)[];
  /** Returns the reason that the command is illegal now, or undefined if it is legal. */
  refuse?(world: WorldReader, command: Data<S>): string | undefined;
  run(world: World, command: Data<S>): void;
}

/** A command type, for a plugin's `commands`. */
export interface CommandType<C extends Command = Command> {
  readonly type: string;
  readonly schema: Struct<Command>;
  readonly takesTurn: boolean;
  listCandidates(world: WorldReader): C[];
  refuse(world: WorldReader, command: Command): string | undefined;
  run(world: World, command: Command): void;
}

/** The command union of a command type, plugin or game: `CommandOf<typeof game>`. */
export type CommandOf<T> = T extends CommandType<infer C> ? C : T extends { readonly accepts?: infer C } ? C : never;

function listValues({ choices, integerRange }: Field): readonly unknown[] | undefined {
  if (!integerRange) return choices;
  const length = integerRange.max - integerRange.min + 1;
  return length <= MAX_RANGE_SIZE ? Array.from({ length }, (_, index) => integerRange.min + index) : undefined;
}

function listCombinations(type: string, fields: Struct['fields']): Row[] {
  let combinations: Row[] = [{}];
  for (const [key, field] of Object.entries(fields)) {
    if (field.kind === 'nullable') continue;
    const values = listValues(field);
    if (!values || values.length * combinations.length > MAX_COMBINATION_COUNT) {
      throw new AuthorError(
        `Command "${type}" needs an \`offer\` function: field "${key}" has too many values to enumerate. It may return [].`,
      );
    }
    combinations = combinations.flatMap((combination) => values.map((value) => ({ ...combination, [key]: value })));
  }
  return combinations;
}

/** Declares a command: its fields, when it is legal, and its effect. */
export function defineCommand<const Type extends string, S extends Shape = Record<never, never>>(
  spec: CommandSpec<Type, S>,
): CommandType<{ type: Type } & Sent<Data<S>>> {
  const { type, fields = {}, takesTurn = false, offer, refuse = () => undefined, run } = spec;
  if ('type' in fields) throw new AuthorError(`Command "${type}" cannot have a field named "type". Rename the field.`);
  const schema = struct({ type: enumeration([type]), ...fields });
  const defaults: Row = { type };
  for (const [key, field] of Object.entries(schema.fields)) if (field.kind === 'nullable') defaults[key] = null;
  const combinations = offer ? [] : listCombinations(type, schema.fields);
  const hasMutableField = Object.values(schema.fields).some(({ copy }) => copy);

  function listCandidates(world: WorldReader): Row[] {
    const candidates = (offer ? offer(world) : combinations).map((values) => ({ ...defaults, ...(values as Row) }));
    return hasMutableField ? deepCopy(candidates) : candidates;
  }

  return { type, schema, takesTurn, listCandidates, refuse, run } as never;
}
