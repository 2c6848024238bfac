import { LevelError } from '../level-error.ts';

type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An untrusted object of an editor file, with typed getters whose errors name its location. */
export class SourceNode {
  readonly raw: JsonObject;
  /** The absolute path of the file, against which relative paths are resolved. */
  readonly path: string;
  /** Such as `cave.tmx, layer "Items"`. */
  readonly location: string;

  constructor(raw: unknown, path: string, location: string) {
    this.path = path;
    this.location = location;
    this.raw = isJsonObject(raw) ? raw : this.fail(`expected an object, found ${formatJson(raw)}`);
  }

  fail(problem: string, code: LevelError['code'] = 'invalid'): never {
    throw new LevelError(code, `${this.location}: ${problem}.`);
  }

  /** Returns this node with `description` appended to its location. */
  describe(description: string): SourceNode {
    return new SourceNode(this.raw, this.path, `${this.location}, ${description}`);
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  /** XML attributes are strings, so a numeric string is accepted. */
  getNumber(key: string, fallback?: number): number {
    const value = this.raw[key] ?? fallback;
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    return Number.isFinite(number) ? (number as number) : this.#failType(key, 'a number');
  }

  getInteger(key: string, min: number, fallback?: number): number {
    const value = this.getNumber(key, fallback);
    if (Number.isSafeInteger(value) && value >= min) return value;
    return this.#failType(key, min > -Infinity ? `an integer >= ${min}` : 'an integer');
  }

  getBoolean(key: string, fallback = false): boolean {
    const text = String(this.raw[key] ?? fallback);
    return text === 'true' || text === '1' || (text !== 'false' && text !== '0' && this.#failType(key, 'a boolean'));
  }

  getString(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    return typeof value === 'string' ? value : this.#failType(key, 'a string');
  }

  /** Returns an empty array if `key` is absent. */
  getArray(key: string): readonly unknown[] {
    const value = this.raw[key] ?? [];
    return Array.isArray(value) ? value : this.#failType(key, 'an array');
  }

  getNumbers(key: string, length: number): number[] {
    const values = this.getArray(key);
    if (values.length !== length) this.fail(`expected ${length} values in "${key}", found ${values.length}`);
    return values.every(Number.isFinite) ? (values as number[]) : this.#failType(key, 'an array of numbers');
  }

  /** Returns an empty node if `key` is absent. */
  getChild(key: string): SourceNode {
    return this.wrap(this.raw[key] ?? {});
  }

  getChildren(key: string): SourceNode[] {
    return this.getArray(key).map((item) => this.wrap(item));
  }

  /** Returns a node for another object at the same location. */
  wrap(raw: unknown): SourceNode {
    return new SourceNode(raw, this.path, this.location);
  }

  #failType(key: string, expected: string): never {
    return this.fail(`expected "${key}" to be ${expected}, found ${formatJson(this.raw[key])}`);
  }
}

function formatJson(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return JSON.stringify(value)?.slice(0, 40) ?? 'nothing';
}
