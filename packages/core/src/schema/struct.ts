import { AuthorError, formatValue } from '../errors.ts';
import { type ContentResolver, type Data, type Field, type Shape, ValidationError } from './field.ts';
import { compileRowFunctions, type Row } from './row-functions.ts';
import { boolean, number, string } from './scalars.ts';

/** A field made of named fields. Every component and resource has one as its `schema`. */
export interface Struct<T = unknown> extends Field<T> {
  readonly fields: Readonly<Record<string, Field>>;
  /** Whether every field is immutable. */
  readonly isFlat: boolean;
  /** Creates a value from the defaults, overridden by copies of the defined entries of `values`. */
  create(values?: Partial<T>): T;
  copy(value: T): T;
  /** Copies the defined entries of `values` into `target`. */
  assign(target: T, values: Partial<T>): void;
  /** Copies an immutable `value`. Each mutable field is copied when it is first read. */
  copyLazily(value: T): T;
  /**
   * Validates a row after a write, and copies each field that `hasMutableItems`, so that it aliases no other object.
   * Mutable fields that have not been accessed since the last commit are skipped.
   */
  commit(row: T, content: ContentResolver): void;
  /** Parses `rowCount` values from a saved column for each field. A missing column or item takes the default. */
  parseColumns(columns: Record<string, ArrayLike<unknown>>, rowCount: number, content: ContentResolver): T[];
  validateDefault(): void;
}

export function toField(value: Shape[string]): Field {
  if (typeof value === 'number') return number(value);
  if (typeof value === 'string') return string(value);
  if (typeof value === 'boolean') return boolean(value);
  if (typeof value?.parse === 'function') return value;
  throw new AuthorError(
    `A field cannot be ${formatValue(value)}. Use a number, string or boolean, or t.list, t.struct, t.nullable or t.json.`,
  );
}

export function struct<S extends Shape>(shape: S): Struct<Data<S>> {
  if (Object.hasOwn(shape, '__proto__')) throw new AuthorError('A field cannot be named "__proto__". Rename it.');
  const fields = Object.fromEntries(Object.entries(shape).map(([key, value]) => [key, toField(value)]));

  function validateDefault(): void {
    for (const [key, field] of Object.entries(fields)) {
      try {
        field.validateDefault?.();
      } catch (thrown) {
        throw ValidationError.prependPath(key, thrown);
      }
    }
  }

  const result: Struct<Row> = {
    kind: 'struct',
    fields,
    categories: Object.values(fields).flatMap(({ categories = [] }) => categories),
    hasMutableItems: Object.values(fields).some(({ hasMutableItems }) => hasMutableItems),
    isFlat: Object.values(fields).every(({ copy }) => !copy),
    validateDefault,
    ...compileRowFunctions(fields),
  };
  return result as unknown as Struct<Data<S>>;
}
