/** The base class of Gloam's errors. `code` is stable; `message` is human-readable and may change. */
export class GloamError<Code extends string = string> extends Error {
  override name = 'GloamError';
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A programming error in a game's own code. */
export class AuthorError extends GloamError<'author'> {
  override name = 'AuthorError';

  constructor(message: string) {
    super('author', message);
  }
}

/** A rejected command. The run is unchanged. */
export class CommandError extends GloamError<'malformed' | 'illegal' | 'ended'> {
  override name = 'CommandError';
}

/** An invalid seed, option or setting passed to `game.start`. */
export class StartError extends GloamError<'invalid'> {
  override name = 'StartError';
}

/** A save that cannot be loaded. */
export class SaveError extends GloamError<
  'not-a-save' | 'truncated' | 'damaged' | 'too-large' | 'newer' | 'other-game' | 'needs-migration'
> {
  override name = 'SaveError';
}

/** A recording that cannot be replayed. */
export class RecordingError extends GloamError<
  'damaged' | 'too-large' | 'newer' | 'other-game' | 'other-rules' | 'diverged'
> {
  override name = 'RecordingError';
}

/** Returns the message of an `Error`, or any other thrown value as a string. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Formats an untrusted value for an error message, truncating long strings. */
export function formatValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Throws the `AuthorError` for a call to `functionName` whose `received` arguments are outside its domain. */
export function throwArgumentError(functionName: string, expected: string, received: Record<string, unknown>): never {
  const values = Object.entries(received).map(([name, value]) => `${name} = ${formatValue(value)}`);
  throw new AuthorError(`${functionName}: expected ${expected}, received ${values.join(', ')}.`);
}
