import type { Data, Peeked, Shape } from '../schema/field.ts';
import { type Struct, struct } from '../schema/struct.ts';

/** The properties common to components and resources: a stable name for saves, and a schema. */
export interface Stored<T = unknown> {
  readonly role: 'component' | 'resource';
  readonly name: string;
  /** The index of its table in a world. It differs between processes, and is never saved. */
  readonly id: number;
  readonly schema: Struct<T>;
}

/** A component of any data type. */
export interface AnyComponent<T = unknown> extends Stored<T> {
  readonly role: 'component';
  /** Its index among query terms. */
  readonly termIndex: number;
}

/** Data that entities can have. Call it with values to create a part for `spawn`, `add` or a prefab. */
export interface Component<T> extends AnyComponent<T> {
  (values?: Initial<T>): Part;
}

/** Initial values for some of a component's fields. They are copied, so they may be read-only. */
export type Initial<T> = { readonly [K in keyof T]?: T[K] | Peeked<T[K]> };

/** Data that a run has exactly one instance of. */
export interface Resource<T = unknown> extends Stored<T> {
  readonly role: 'resource';
  /** Whether it is part of `run.hash()`. */
  readonly hashed: boolean;
}

/** A component with initial values. */
export interface ComponentInitializer {
  readonly role: 'initializer';
  readonly component: AnyComponent;
  readonly values: object | undefined;
}

/** A reusable list of parts. */
export interface Prefab {
  readonly role: 'prefab';
  readonly parts: readonly Part[];
}

/** An argument of `spawn` or `add`: a component with its defaults, a component with values, or a prefab. */
export type Part = AnyComponent | ComponentInitializer | Prefab;

/** The data type of a component or resource: `DataOf<typeof Health>`. */
export type DataOf<S> = S extends Stored<infer T> ? T : never;

let nextId = 0;

/** Declares a component, or a tag if `shape` is omitted. `name` is stored in saves, so keep it stable. */
export function defineComponent<S extends Shape = Record<never, never>>(name: string, shape?: S): Component<Data<S>> {
  const id = nextId++;
  // A function's `name` is read-only, but is inferred from the property key that it is declared under.
  const createPart = { [name]: (values?: object): Part => ({ role: 'initializer', component, values }) }[name]!;
  const component: Component<Data<S>> = Object.assign(createPart, {
    role: 'component' as const,
    id,
    termIndex: id * 2,
    schema: struct(shape ?? ({} as S)),
  });
  return component;
}

/**
 * Declares a resource. `name` is stored in saves, so keep it stable. With `hashed: false` it is saved but left out of
 * `run.hash()`, which suits data that only `restore` systems read.
 */
export function defineResource<S extends Shape>(name: string, shape: S, { hashed = true } = {}): Resource<Data<S>> {
  return { role: 'resource', hashed, name, id: nextId++, schema: struct(shape) };
}

/** Bundles parts for `world.spawn`. If two parts set the same field, the later value is used. */
export function definePrefab(...parts: Part[]): Prefab {
  return { role: 'prefab', parts };
}
