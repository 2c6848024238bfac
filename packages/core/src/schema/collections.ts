import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { messageOf } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { registerCopyFunction } from './deep-copy.ts';
import {
  type ContentResolver,
  type Field,
  isPlainObject,
  type Shape,
  type Source,
  throwMismatch,
  ValidationError,
  type ValueOf,
} from './field.ts';
import { toField } from './struct.ts';

function mapList<T>(raw: unknown, convert: (item: unknown) => T): T[] {
  if (!Array.isArray(raw)) return throwMismatch('an array', raw);
  const items: T[] = [];
  try {
    for (let index = 0; index < raw.length; index++) items.push(convert(raw[index]));
  } catch (thrown) {
    throw ValidationError.prependPath(items.length, thrown);
  }
  return items;
}

/** Properties whose value is undefined are omitted, as in JSON. */
function mapRecord<T>(raw: unknown, convert: (item: unknown) => T, convertKey?: (key: string) => string) {
  if (!isPlainObject(raw)) return throwMismatch('a plain object', raw);
  const result: Record<string, T> = {};
  for (const key of Object.keys(raw)) {
    try {
      if (raw[key] === undefined) continue;
      const [name, value] = [convertKey?.(key) ?? key, convert(raw[key])];
      if (name !== key && Object.hasOwn(raw, name)) throw new ValidationError(`is renamed to "${name}", which exists`);
      // Assigning to a key named __proto__ would set the prototype.
      if (name !== '__proto__') result[name] = value;
      else Object.defineProperty(result, name, { value, enumerable: true, writable: true, configurable: true });
    } catch (thrown) {
      throw ValidationError.prependPath(key, thrown);
    }
  }
  return result;
}

export function list<F extends Shape[string]>(
  itemShape: F,
  { max = Infinity, initial = [] }: { max?: number; initial?: readonly ValueOf<F>[] } = {},
): Field<ValueOf<F>[]> {
  const item = toField(itemShape) as Field<ValueOf<F>>;
  const copy = (items: readonly ValueOf<F>[]): ValueOf<F>[] =>
    item.copy ? items.map((value) => item.copy!(value)) : items.slice();

  const isNumeric = item.kind === 'number' || item.kind === 'entity';

  function validateLength(items: unknown): void {
    if (!Array.isArray(items) || items.length <= max) return;
    throw new ValidationError(`has ${items.length} items, and the limit is ${max}`);
  }

  function validate(items: unknown, content?: ContentResolver): void {
    if (!Array.isArray(items)) throwMismatch('an array', items);
    let index = 0;
    try {
      // A list of numbers is common and can be long, so it avoids a call for each item.
      if (isNumeric) while (index < items.length && Number.isFinite(items[index])) index++;
      for (; index < items.length; index++) item.validate(items[index], content);
    } catch (thrown) {
      throw ValidationError.prependPath(index, thrown);
    }
  }

  return {
    kind: 'list',
    item,
    categories: item.categories,
    hasMutableItems: item.copy !== undefined,
    create: () => copy(initial),
    copy,
    validate,
    validateDefault() {
      validateLength(initial);
      validate(initial);
    },
    parse(raw, source, content) {
      if (source !== 'stored') validateLength(raw);
      return mapList(raw, (value) => item.parse(value, source, content));
    },
    encode: (items) => mapList(items, (value) => item.encode(value as ValueOf<F>)),
  };
}

export function record<F extends Shape[string]>(
  itemShape: F,
  { keys }: { keys?: Field<string> } = {},
): Field<Record<string, ValueOf<F>>> {
  const item = toField(itemShape) as Field<ValueOf<F>>;
  const copyItem = (value: unknown): ValueOf<F> => (item.copy ? item.copy(value as never) : (value as never));

  function validate(items: unknown, content?: ContentResolver): void {
    if (!isPlainObject(items)) throwMismatch('a plain object', items);
    for (const key of Object.keys(items)) {
      try {
        keys?.validate(key, content);
        item.validate(items[key], content);
      } catch (thrown) {
        throw ValidationError.prependPath(key, thrown);
      }
    }
  }

  function parse(raw: unknown, source: Source, content?: ContentResolver): Record<string, ValueOf<F>> {
    const parseKey = keys && ((key: string): string => keys.parse(key, source, content));
    return mapRecord(raw, (value) => item.parse(value, source, content), parseKey);
  }

  return {
    kind: 'record',
    item,
    categories: [...(item.categories ?? []), ...(keys?.categories ?? [])],
    hasMutableItems: item.copy !== undefined,
    create: () => ({}),
    copy: (items) => (item.copy ? mapRecord(items, copyItem) : { ...items }),
    validate,
    parse,
    encode: (items) => mapRecord(items, (value) => item.encode(value as ValueOf<F>)),
  };
}

export function nullable<F extends Shape[string]>(itemShape: F): Field<ValueOf<F> | null> {
  const item = toField(itemShape) as Field<ValueOf<F>>;
  return {
    kind: 'nullable',
    item,
    categories: item.categories,
    hasMutableItems: item.hasMutableItems,
    create: () => null,
    copy: item.copy && ((value) => (value === null ? null : item.copy!(value))),
    validate: (value, content) => (value === null ? undefined : item.validate(value, content)),
    parse: (raw, source, content) => (raw === null ? null : item.parse(raw, source, content)),
    encode: (value) => (value === null ? null : item.encode(value)),
  };
}

function copyJson(value: unknown, depth: number): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (depth >= LIMITS.nesting) throw new ValidationError(`is nested more than ${LIMITS.nesting} deep`);
  const copyChild = (child: unknown): unknown => copyJson(child, depth + 1);
  if (Array.isArray(value)) return mapList(value, copyChild);
  return isPlainObject(value) ? mapRecord(value, copyChild) : throwMismatch('plain JSON', value);
}

export function json<T>(initial: T): Field<T> {
  const copy = (value: unknown): T => copyJson(value, 0) as T;
  const create = (): T => copy(initial);
  return {
    kind: 'json',
    hasMutableItems: true,
    create,
    copy,
    validate: copy,
    validateDefault: create,
    parse: copy,
    encode: copy,
  };
}

/** The functions that store instances of a class in a component or resource. */
export interface Codec<T> {
  create(): T;
  /** Returns an independent copy. Omit it if values are immutable. */
  copy?(value: T): T;
  /** Converts to plain JSON. Equal values must give equal JSON, because the result is hashed. */
  encode(value: T): unknown;
  /** Converts from untrusted JSON, and throws an error that names the cause if `raw` is invalid. */
  decode(raw: unknown): T;
}

export function custom<T>({ create, copy, encode, decode }: Codec<T>): Field<T> {
  function parse(raw: unknown): T {
    try {
      return decode(raw);
    } catch (thrown) {
      throw thrown instanceof ValidationError ? thrown : new ValidationError(`cannot be decoded: ${messageOf(thrown)}`);
    }
  }

  // Encoding may cost as much as a save, so only values that no codec could round-trip are rejected.
  function validate(value: unknown): void {
    if ((value === undefined || Number.isNaN(value)) && !Object.is(value, create())) throwMismatch('a value', value);
  }

  function copyAndRegister(value: T): T {
    registerCopyFunction(value, copy!);
    return copy!(value);
  }

  return { kind: 'custom', create, copy: copy && copyAndRegister, validate, encode, parse };
}

export function bytes(length = 0): Field<Uint8Array> {
  const field = custom<Uint8Array>({
    create: () => new Uint8Array(length),
    // The `slice` of a Node Buffer would share its memory.
    copy: (value) => new Uint8Array(value),
    encode: (value) => toBase64(value),
    decode: (raw) => (typeof raw === 'string' ? fromBase64(raw) : throwMismatch('a base64 string', raw)),
  });
  return { ...field, validate: (value) => void (value instanceof Uint8Array || throwMismatch('a Uint8Array', value)) };
}
