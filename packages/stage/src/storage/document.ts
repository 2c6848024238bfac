import { isObject, parseObject } from './json.ts';
import type { LocalStore } from './local-store.ts';

/** Prefix of every document's key in a `LocalStore`. */
export const DOCUMENT_KEY_PREFIX = 'document:';

/** A small persistent JSON value, such as a run log or a list of achievements. */
export interface StoredDocument<Value> {
  /** Reads from storage on every call, so it includes writes from other tabs. */
  get(): Value;
  set(value: Value): void;
  /** A synchronous read-modify-write, which preserves earlier writes from other tabs. */
  update(change: (value: Value) => Value): void;
}

/** Versioning of a stored document. Adding a top-level field to the initial value needs neither option. */
export interface DocumentOptions<Value> {
  /** The current version. Default 1. */
  version?: number;
  /** Converts `stored`, written with `fromVersion`, to the current version. */
  migrate?(stored: unknown, fromVersion: number): Value;
}

type ReadResult<Value> = { value: Value; errorKind?: 'damaged' | 'newer' };

export function openDocument<Value>(
  store: LocalStore,
  name: string,
  initial: Value,
  { version = 1, migrate }: DocumentOptions<Value> = {},
): StoredDocument<Value> {
  const key = DOCUMENT_KEY_PREFIX + name;
  // True once the persisted text could be neither parsed nor backed up. Later writes go to memory only.
  let isReadOnly = false;

  function readValue(): ReadResult<Value> {
    const defaultValue = structuredClone(initial);
    const text = store.read(key);
    if (text === undefined) return { value: defaultValue };
    const stored = parseObject(text);
    if (typeof stored?.version !== 'number') return { value: defaultValue, errorKind: 'damaged' };
    if (stored.version > version) return { value: defaultValue, errorKind: 'newer' };
    try {
      const migrated = stored.version < version && migrate ? migrate(stored.value, stored.version) : stored.value;
      const value = isObject(migrated) && isObject(defaultValue) ? { ...defaultValue, ...migrated } : migrated;
      if (matchesShape(value, initial)) return { value: value as Value };
    } catch (error) {
      console.error(`Migration of the document "${name}" from version ${stored.version} failed.`, error);
    }
    return { value: defaultValue, errorKind: 'damaged' };
  }

  function get(): Value {
    const { value, errorKind } = readValue();
    if (errorKind) store.reportError(errorKind);
    return value;
  }

  function set(value: Value): void {
    if (!matchesShape(isObject(value) && isObject(initial) ? { ...initial, ...value } : value, initial)) {
      throw new TypeError(
        `Document "${name}": value must have the same types as the initial value. An initial null accepts any type.`,
      );
    }
    const text = JSON.stringify({ version, value });
    const { errorKind } = readValue();
    if (errorKind) store.reportError(errorKind);
    if (errorKind === 'newer') isReadOnly = true;
    if (isReadOnly) store.writeVolatile(key, text);
    else if (errorKind) isReadOnly = !store.writeWithBackup(key, text, `${key}:damaged-${Date.now()}`);
    else store.write(key, text);
  }

  return { get, set, update: (change) => set(change(get())) };
}

/** Whether `value` and its top-level fields have the same JSON types as `initial`. */
function matchesShape(value: unknown, initial: unknown): boolean {
  if (!isObject(initial)) return hasSameType(value, initial);
  return isObject(value) && Object.entries(initial).every(([key, field]) => hasSameType(value[key], field));
}

function hasSameType(value: unknown, initial: unknown): boolean {
  if (initial === null || initial === undefined) return true;
  return value !== null && typeof value === typeof initial && Array.isArray(value) === Array.isArray(initial);
}
