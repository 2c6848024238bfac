import { AuthorError } from '../errors.ts';

/** Exceeding this depth indicates a reference cycle. */
const MAX_DEPTH = 512;

type Copy = (value: never) => unknown;

/** Copy functions by prototype: built-in collections, and each class that a `t.custom` field holds. */
const copyFunctions = new WeakMap<object, Copy>([[Uint8Array.prototype, (bytes: Uint8Array) => bytes.slice()]]);

/** Makes `deepCopy` use `copy` for objects of the same class as `instance`. */
export function registerCopyFunction(instance: unknown, copy: Copy): void {
  if (typeof instance !== 'object' || instance === null) return;
  const prototype = Object.getPrototypeOf(instance);
  if (prototype !== null && !copyFunctions.has(prototype)) copyFunctions.set(prototype, copy);
}

function copyObject(value: object, depth: number): unknown {
  if (depth > MAX_DEPTH) {
    throw new AuthorError(`A view or event is nested more than ${MAX_DEPTH} deep. Expected JSON with no cycle.`);
  }
  if (Array.isArray(value)) {
    const items: unknown[] = value.slice();
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item === 'object' && item !== null) items[index] = copyObject(item, depth + 1);
    }
    return items;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) {
    const properties: Record<string, unknown> = { ...value };
    for (const key in properties) {
      const item = properties[key];
      if (typeof item === 'object' && item !== null) properties[key] = copyObject(item, depth + 1);
    }
    return properties;
  }
  if (value instanceof Map) return new Map(copyObject([...value], depth + 1) as [unknown, unknown][]);
  if (value instanceof Set) return new Set(copyObject([...value], depth + 1) as unknown[]);
  return copyFunctions.get(prototype)?.(value as never) ?? value;
}

/** Copies every object in `value` that could belong to a world. Instances of other classes are returned as they are. */
export function deepCopy<T>(value: T): T {
  return typeof value === 'object' && value !== null ? (copyObject(value, 0) as T) : value;
}
