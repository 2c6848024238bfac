import type { Stored } from '../define/component.ts';
import { AuthorError } from '../errors.ts';
import { deepCopy } from '../schema/deep-copy.ts';
import type { Field } from '../schema/field.ts';
import type { Row } from '../schema/row-functions.ts';
import { MUTATING_METHODS } from '../world/read-only.ts';

/** Reading this key of a proxy returns its target. */
const TARGET = Symbol('target');
const NODE_INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** What the proxies of one row share. */
interface RowAccess {
  readonly transaction: TransactionGuards;
  readonly definition: Stored;
  readOnlyProxy?: Row;
  writableProxy?: Row;
}

/**
 * How a proxy was reached. An item of a list or record has one proxy, however it was reached, so that `indexOf` and
 * `===` behave as they do unchecked; it is writable once its row has been requested for writing.
 */
type AccessMode = 'read' | 'write' | 'item';

function unwrap(value: unknown): unknown {
  return (typeof value === 'object' && (value as { [TARGET]?: object } | null)?.[TARGET]) || value;
}

/** The traps of one proxy. `field` describes its target. */
class GuardHandler implements ProxyHandler<object> {
  readonly #access: RowAccess;
  readonly #field: Field;
  readonly #mode: AccessMode;

  constructor(access: RowAccess, field: Field, mode: AccessMode) {
    this.#access = access;
    this.#field = field;
    this.#mode = mode;
  }

  get(target: object, key: string | symbol): unknown {
    if (key === TARGET) return target;
    const { transaction, definition } = this.#access;
    if (transaction.isStale()) throw createStaleRowError(definition);
    const value = (target as Record<string | symbol, unknown>)[key];
    if (typeof value === 'object' && value !== null) {
      const field = this.#field;
      if (field.kind === 'struct')
        return transaction.wrap(value, this.#access, field.fields![key as string], this.#mode);
      return transaction.wrap(value, this.#access, field.kind === 'json' ? field : field.item, 'item');
    }
    if (typeof value !== 'function' || !(target instanceof Uint8Array) || key === 'constructor') return value;
    // Typed array methods reject a proxy as `this`.
    if (key === 'set' || MUTATING_METHODS.includes(key as string)) this.#assertWritable(key);
    return value.bind(target);
  }

  set(target: object, key: string | symbol, value: unknown): boolean {
    this.#assertWritable(key);
    const unwrapped = unwrap(value);
    // A struct copies what is assigned. A list or record stores the caller's object, whose identity is preserved.
    if (unwrapped === value && this.#field.kind !== 'struct') this.#access.transaction.exempt(value);
    return Reflect.set(target, key, unwrapped);
  }

  deleteProperty(target: object, key: string | symbol): boolean {
    this.#assertWritable(key);
    return Reflect.deleteProperty(target, key);
  }

  #assertWritable(key: string | symbol): void {
    const { transaction, definition, writableProxy } = this.#access;
    if (!transaction.isOpen) throw createStaleRowError(definition);
    if (this.#mode === 'write' || (this.#mode === 'item' && writableProxy)) return;
    throw new AuthorError(
      `Cannot write "${String(key)}" in ${definition.role} "${definition.name}": peek and maybe are read-only. Use world.get.`,
    );
  }
}

function createStaleRowError({ role, name }: Stored): AuthorError {
  return new AuthorError(
    `A row of ${role} "${name}" was kept from an earlier command or tick. Call world.get or world.peek again.`,
  );
}

/** Makes Node print a row's values; it would otherwise print its accessors as [Getter/Setter]. */
const INSPECT_DESCRIPTOR = {
  configurable: true,
  value(this: object): object {
    return deepCopy({ ...(unwrap(this) as object) });
  },
};

/** Creates the proxies of one transaction. They reject writes through `peek`, and use in a later transaction. */
export class TransactionGuards {
  /** The transaction in progress in any checked world. */
  static #current: TransactionGuards | undefined;

  isOpen = true;
  readonly #previous = TransactionGuards.#current;
  readonly #accessByRow = new Map<object, RowAccess>();
  #proxies: Partial<Record<AccessMode, Map<unknown, unknown>>> = {};

  constructor() {
    TransactionGuards.#current = this;
  }

  close(): void {
    this.isOpen = false;
    TransactionGuards.#current = this.#previous;
  }

  /** Whether a later transaction is running. Reading an old row outside all rules, as a test may, is harmless. */
  isStale(): boolean {
    return !this.isOpen && TransactionGuards.#current !== undefined;
  }

  wrapRow(row: Row, definition: Stored, mode: 'read' | 'write'): Row {
    let access = this.#accessByRow.get(row);
    if (!access) {
      access = { transaction: this, definition };
      this.#accessByRow.set(row, access);
      if (!(NODE_INSPECT in row)) Object.defineProperty(row, NODE_INSPECT, INSPECT_DESCRIPTOR);
    }
    const key = mode === 'read' ? 'readOnlyProxy' : 'writableProxy';
    access[key] ??= new Proxy<Row>(row, new GuardHandler(access, definition.schema, mode));
    return access[key];
  }

  /** Returns the proxy of a `value` nested in a row. Class instances, which may have private fields, get none. */
  wrap(value: object, access: RowAccess, declaredField: Field | undefined, mode: AccessMode): unknown {
    const field = declaredField?.kind === 'nullable' ? declaredField.item : declaredField;
    const isReadOnlyBytes = value instanceof Uint8Array && mode === 'read';
    if (!field || (field.kind === 'custom' && !isReadOnlyBytes) || Object.isFrozen(value)) return value;
    const proxies = this.#getProxies(mode);
    let proxy = proxies.get(value);
    if (!proxy) {
      proxy = unwrap(value) === value ? new Proxy(value, new GuardHandler(access, field, mode)) : value;
      proxies.set(value, proxy);
    }
    return proxy;
  }

  /** Makes `wrap` return the list or record item `value` itself. */
  exempt(value: unknown): void {
    if (typeof value === 'object' && value !== null) this.#getProxies('item').set(value, value);
  }

  #getProxies(mode: AccessMode): Map<unknown, unknown> {
    this.#proxies[mode] ??= new Map();
    return this.#proxies[mode];
  }
}
