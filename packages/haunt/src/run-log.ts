import { type Data, definePlugin, type Field, type Initial, messageOf, type Plugin, type Shape, t } from '@gloam/core';
import { assertInteger } from './assertions.ts';
import { Echo } from './echo.ts';
import { parseLogFile, parseLogFileForAppend, RunLogError, serializeLogFile } from './log-file.ts';

/** The maximum timestamp of a `Date`, in milliseconds. */
const MAX_TIMESTAMP = 8.64e15;

/** One run's entry in the log. */
export interface RunRecord<Details> {
  /** When it ended, in milliseconds since 1970. */
  at: number;
  seed: number;
  outcome: string;
  cause: string;
  place: string;
  /** In the game's own unit: ticks, turns or houses. */
  duration: number;
  details: Details;
}

/** The argument of `add`. An omitted field takes its default. */
export type NewRecord<Details> = Partial<RunRecord<Initial<Details>>>;

/** The record type of a run log: `RecordOf<typeof runLog>`. */
export type RecordOf<Log> = Log extends RunLog<infer Details> ? RunRecord<Details> : never;

/** The argument of `defineRunLog`. */
export interface RunLogConfig<S extends Shape> {
  game: string;
  /** The game's own fields, declared like a component's. */
  details: S;
  /** The maximum number of records. Default 10. */
  keep?: number;
  /** Raise it, and add a migration, when a detail is renamed, removed or changes meaning. Default 1. */
  version?: number;
  /** `migrations[n]` turns the details of version n into those of version n + 1. */
  migrations?: Readonly<Record<number, (details: Record<string, unknown>) => Record<string, unknown>>>;
}

/** The schema and codec of a game's run log, which the front end stores as text. */
export interface RunLog<Details> {
  /** Adds the `Echo` component. */
  plugin: Plugin;
  /** Fields for the game's options resource: the time the run began, and earlier runs, oldest first. */
  options: { now: Field<number>; log: Field<RunRecord<Details>[]> };
  /** Parses `text`. Never throws: an unreadable record is omitted, and described in `problems`. */
  read(text: string | null | undefined): { runs: RunRecord<Details>[]; problems: string[] };
  /** Returns `text` with `record` appended. Throws a `RunLogError` if `text` has a newer format or another game's name. */
  add(text: string | null | undefined, record: NewRecord<Details>): string;
}

/** Defines a run log, the source of echoes of earlier runs. */
export function defineRunLog<S extends Shape>(config: RunLogConfig<S>): RunLog<Data<S>> {
  const { game, details, keep = 10, version = 1, migrations = {} } = config;
  assertInteger(keep, 1, 'defineRunLog: keep');
  assertInteger(version, 1, 'defineRunLog: version');
  const timestampField = t.number(0, { min: 0, max: MAX_TIMESTAMP });
  const textField = t.string('', { maxLength: 500 });
  const schema = t.struct({
    at: timestampField,
    seed: t.int(0),
    outcome: textField,
    cause: textField,
    place: textField,
    duration: t.number(0, { min: 0 }),
    details: t.struct(details),
  }) as Field<RunRecord<Data<S>>>;

  function parseEntry(entry: unknown): RunRecord<Data<S>> {
    const { version: storedVersion, ...record }: Record<string, unknown> = Object(entry);
    if (typeof storedVersion !== 'number' || !Number.isInteger(storedVersion) || storedVersion < 1)
      throw new Error('it has no version');
    if (storedVersion > version) throw new Error(`its version, ${storedVersion}, is from a newer release`);
    for (let fromVersion = storedVersion; fromVersion < version; fromVersion++) {
      const migrate = migrations[fromVersion];
      if (!migrate) throw new Error(`there is no migration from version ${fromVersion}`);
      record.details = migrate(Object(record.details));
    }
    return schema.parse(record, 'options');
  }

  function read(text: string | null | undefined): { runs: RunRecord<Data<S>>[]; problems: string[] } {
    const runs: RunRecord<Data<S>>[] = [];
    const problems: string[] = [];
    function collectProblem(prefix: string, operation: () => void): void {
      try {
        operation();
      } catch (error) {
        problems.push(prefix + messageOf(error));
      }
    }
    collectProblem('', () => {
      for (const [index, entry] of parseLogFile(game, text ?? '')
        .runs.slice(-keep)
        .entries()) {
        collectProblem(`Run ${index + 1} was skipped: `, () => runs.push(parseEntry(entry)));
      }
    });
    return { runs, problems };
  }

  function encodeEntry(record: NewRecord<Data<S>>): object {
    try {
      const parsedRecord = schema.parse(record, 'options');
      return { version, ...(schema.encode(parsedRecord) as object) };
    } catch (error) {
      throw new RunLogError('bad-record', `This run cannot be logged: ${messageOf(error)}.`);
    }
  }

  function add(text: string | null | undefined, record: NewRecord<Data<S>>): string {
    const { runs, damaged } = parseLogFileForAppend(game, text ?? '');
    return serializeLogFile(game, { runs: [...runs, encodeEntry(record)].slice(-keep), damaged });
  }

  return {
    plugin: definePlugin({ name: 'echoes', components: [Echo] }),
    options: { now: timestampField, log: t.list(schema, { max: keep }) },
    read,
    add,
  };
}
