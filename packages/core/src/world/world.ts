import type { AnyComponent, Part, Resource } from '../define/component.ts';
import type { EventType } from '../define/event.ts';
import type { Hook } from '../define/hook.ts';
import type { Term } from '../define/query.ts';
import type { Entity } from '../entity.ts';
import type { Random } from '../random.ts';
import type { Peeked } from '../schema/field.ts';

/** Data derived from a world and memoised. See `defineCache`. */
export interface Cache<T> {
  readonly create: (world: WorldReader) => T;
}

/** The read-only interface of a world, for views, bots and legality checks. */
export interface WorldReader {
  readonly seed: number;
  /** The number of fixed ticks so far. */
  readonly tick: number;
  /** The number of turns so far. */
  readonly turn: number;
  /** Whether the game has a tick system that is not `passive`. */
  readonly realTime: boolean;
  readonly outcome: string | undefined;
  alive(entity: Entity): boolean;
  /** Whether `entity` is alive and has `component`. */
  has(entity: Entity, component: AnyComponent): boolean;
  /** Returns an entity's component, read-only. Throws if the entity lacks it. */
  peek<T>(entity: Entity, component: AnyComponent<T>): Peeked<T>;
  /** Returns a resource, read-only. */
  peek<T>(resource: Resource<T>): Peeked<T>;
  /** Returns an entity's component, read-only, or undefined if the entity lacks it or is not alive. */
  maybe<T>(entity: Entity, component: AnyComponent<T>): Peeked<T> | undefined;
  /** Returns the matching entities in slot order. The array is immutable, so a loop over it may spawn and despawn. */
  query(first: AnyComponent, ...more: Term[]): readonly Entity[];
  /** Returns the only matching entity. Throws if there are none or several. */
  single(first: AnyComponent, ...more: Term[]): Entity;
  /** Returns every living entity. */
  entities(): Entity[];
  /** Returns the owner of `entity`, or `NO_ENTITY`. */
  getOwner(entity: Entity): Entity;
  /** Returns the entities that `owner` owns directly, in the order that it acquired them. */
  getOwned(owner: Entity): Entity[];
  /** Returns `value` after applying every `modify` rule of `hook`. */
  modified<Value, Context>(
    hook: Hook<Value, Context>,
    value: NoInfer<Value>,
    // biome-ignore lint/suspicious/noConfusingVoidType: void is the default context, meaning none
    ...context: [Context] extends [void] ? [] : [context: NoInfer<Context>]
  ): Value;
  /** Returns this world's value of `cache`, creating it on first use. */
  cache<T>(cache: Cache<T>): T;
}

/** The mutable interface of a world, for rules. Rows and random streams are valid until the command or tick ends. */
export interface World extends WorldReader {
  spawn(...parts: Part[]): Entity;
  /** Removes `entity` and all that it owns, at any depth. Does nothing if it has already been despawned. */
  despawn(entity: Entity): void;
  /** Adds components. If the entity already has one, only the given values are overwritten. */
  add(entity: Entity, ...parts: Part[]): void;
  /** Removes a component, if the entity has it. */
  remove(entity: Entity, component: AnyComponent): void;
  /** Makes `entity` despawn with `owner`, replacing any previous owner. `NO_ENTITY` releases it. */
  setOwner(entity: Entity, owner: Entity): void;
  /** Returns an entity's component as a mutable object. */
  get<T>(entity: Entity, component: AnyComponent<T>): T;
  /** Returns a resource as a mutable object. */
  get<T>(resource: Resource<T>): T;
  /** Returns the mutable `component` row of each entity that `query` returns for the same terms, in the same order. */
  rows<T>(component: AnyComponent<T>, ...more: Term[]): readonly T[];
  /** Calls `visit` with the mutable rows of each entity that has every component, skipping any removed meanwhile. */
  each<const C extends readonly [AnyComponent, ...AnyComponent[]]>(
    ...args: [...components: C, visit: (...args: [...RowsOf<C>, entity: Entity]) => void]
  ): void;
  /** Returns a named random stream. Drawing from one stream never affects another. */
  random(stream: string): Random;
  /** Appends a copy of the event to the command's or tick's result, and runs its handlers. */
  emit<D>(
    event: EventType<D>,
    ...data: Record<never, never> extends D ? [data?: NoInfer<D>] : [data: NoInfer<D>]
  ): void;
  /** Increments `turn` and runs the turn systems. */
  advanceTurn(): void;
  /** Ends the run; no later system runs. Only the first call has an effect. */
  end(outcome: string): void;
}

/** The data types of a tuple of components. */
export type RowsOf<C extends readonly unknown[]> = {
  -readonly [K in keyof C]: C[K] extends AnyComponent<infer T> ? T : never;
};
