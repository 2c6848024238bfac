import { GloamError, messageOf, t } from '@gloam/core';

const FORMAT = 1;
const MAX_LENGTH = 4_000_000;
const MAX_DAMAGED_LENGTH = 250_000;

/** A run log that cannot be parsed, or must not be overwritten. */
export class RunLogError extends GloamError<'damaged' | 'too-large' | 'newer' | 'other-game' | 'bad-record'> {
  override name = 'RunLogError';
}

/** A log's unvalidated entries. `damaged` is the text of an earlier log that failed to parse. */
export interface LogFile {
  runs: unknown[];
  damaged: string;
}

const Header = t.struct({ runLog: t.int(0, { min: 1 }), game: t.string() });
const Body = t.struct({ runs: t.list(t.json<unknown>(null)), damaged: t.string() });

function parseOrThrow<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new RunLogError('damaged', `The run log is damaged: ${messageOf(error)}.`);
  }
}

function assertMaxLength(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  throw new RunLogError('too-large', `The run log has ${text.length} characters, and the limit is ${MAX_LENGTH}.`);
}

export function parseLogFile(game: string, text: string): LogFile {
  // `trim` also removes a byte order mark.
  const json = assertMaxLength(text).trim();
  if (json === '') return { runs: [], damaged: '' };
  const raw: Record<string, unknown> = parseOrThrow(() => Object(JSON.parse(json)));
  const header = parseOrThrow(() => Header.parse({ runLog: raw.runLog, game: raw.game }, 'input'));
  if (header.game !== game) {
    throw new RunLogError(
      'other-game',
      `This run log belongs to ${JSON.stringify(header.game.slice(0, 60))}, not "${game}".`,
    );
  }
  if (header.runLog > FORMAT) {
    throw new RunLogError('newer', `This run log has format ${header.runLog}, from a newer release. Update the game.`);
  }
  return parseOrThrow(() => Body.parse({ runs: raw.runs, damaged: raw.damaged ?? '' }, 'input'));
}

/** Parses a log for appending. A damaged log becomes an empty one, with the original `text` in `damaged`. */
export function parseLogFileForAppend(game: string, text: string): LogFile {
  try {
    return parseLogFile(game, text);
  } catch (error) {
    if (error instanceof RunLogError && error.code === 'damaged')
      return { runs: [], damaged: text.slice(0, MAX_DAMAGED_LENGTH) };
    throw error;
  }
}

export function serializeLogFile(game: string, { runs, damaged }: LogFile): string {
  return assertMaxLength(JSON.stringify({ runLog: FORMAT, game, runs, damaged: damaged || undefined }));
}
