import { formatValue } from '../errors.ts';

/**
 * The origin of a parsed value. `input` (commands) must be complete and in range. `options` may omit fields, which take
 * their defaults. `stored` (saves) also skips range checks, because rules may write values outside a field's range.
 */
export type Source = 'input' | 'options' | 'stored';

/** The ids that `t.id` fields may hold in one game. */
export interface ContentResolver {
  /** Whether `id` is declared in any of `categories`. */
  has(categories: readonly string[], id: string): boolean;
  /** Returns the current name of a stored `id`, following declared renames. */
  resolve(categories: readonly string[], id: string): string;
}

/** A value type: its default, and how it is validated, copied and serialised. Create one with `t`. */
export interface Field<T = unknown> {
  readonly kind:
    | 'number'
    | 'entity'
    | 'boolean'
    | 'string'
    | 'enum'
    | 'list'
    | 'record'
    | 'struct'
    | 'nullable'
    | 'json'
    | 'custom';
  /** Every possible value, for booleans and enums. */
  readonly choices?: readonly T[];
  /** The bounds of a `t.int` field. */
  readonly integerRange?: { readonly min: number; readonly max: number };
  /** The field of a list's items, a record's values or a nullable's non-null value. */
  readonly item?: Field;
  /** The nested fields of a struct. */
  readonly fields?: Readonly<Record<string, Field>>;
  /** The `t.id` categories used by this field or any nested field. */
  readonly categories?: readonly string[];
  /** Whether the value holds mutable objects in arrays or records, where no setter can copy them on insertion. */
  readonly hasMutableItems?: boolean;
  create(): T;
  /** Undefined when values are immutable and can be shared. */
  copy?(value: T): T;
  /** Throws a `ValidationError` if `value` could not be saved and loaded. Ids are checked only if `content` is given. */
  validate(value: unknown, content?: ContentResolver): void;
  /** Throws a `ValidationError` if the field's default violates its own constraints. */
  validateDefault?(): void;
  /** Converts untrusted JSON to a value that shares no object with it. */
  parse(raw: unknown, source: Source, content?: ContentResolver): T;
  /** Converts a value to JSON that `parse` accepts. */
  encode(value: T): unknown;
}

/** Named fields. A plain number, string or boolean is shorthand for a field with that default. */
export type Shape = Readonly<Record<string, Field | number | string | boolean>>;

/** The value type of a field. */
export type ValueOf<F> = F extends Field<infer T> ? T : F extends number ? number : F extends string ? string : boolean;

/** The object type of a shape. */
export type Data<S> = { -readonly [K in keyof S]: ValueOf<S[K]> };

/** A deeply read-only `T`, as `peek` returns. Class instances keep their own type. */
export type Peeked<T> = T extends Uint8Array
  ? Readonly<T>
  : T extends readonly unknown[]
    ? { readonly [K in keyof T]: Peeked<T[K]> }
    : T extends object
      ? { [K in keyof T]: T[K] } extends T
        ? { readonly [K in keyof T]: Peeked<T[K]> }
        : T
      : T;

/** A value that does not match its field. Each enclosing field prepends its key to the path in the message. */
export class ValidationError extends Error {
  readonly #problem: string;
  #path = '';

  constructor(problem: string) {
    super(`the value ${problem}`);
    this.#problem = problem;
  }

  /** Prepends `key` to the path if `thrown` is a `ValidationError`, and returns `thrown`. */
  static prependPath(key: string | number, thrown: unknown): unknown {
    if (!(thrown instanceof ValidationError)) return thrown;
    const name = String(key).slice(0, 60);
    thrown.#path = thrown.#path ? `${name}.${thrown.#path}` : name;
    thrown.message = `${thrown.#path} ${thrown.#problem}`;
    return thrown;
  }
}

export function throwMismatch(expected: string, received: unknown): never {
  throw new ValidationError(
    received === undefined ? `is missing: expected ${expected}` : `must be ${expected}, not ${formatValue(received)}`,
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether `value` is an object that is not a built-in such as a `Map`, a `Date` or a typed array. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    isObject(value) &&
    (Object.getPrototypeOf(value) === Object.prototype || Object.prototype.toString.call(value) === '[object Object]')
  );
}
