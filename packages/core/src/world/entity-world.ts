import type { AnyComponent, Part, Resource, Stored } from '../define/component.ts';
import type { Term } from '../define/query.ts';
import { type Entity, SLOT_MASK } from '../entity.ts';
import { AuthorError, formatValue, throwArgumentError } from '../errors.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import type { Peeked } from '../schema/field.ts';
import type { Row } from '../schema/row-functions.ts';
import { Despawner } from './despawner.ts';
import { EachLoops, type Visitor } from './each-loop.ts';
import { addErrorContext } from './error-context.ts';
import { Owner } from './ownership.ts';
import { PAGE_SHIFT } from './page.ts';
import { findQuery } from './query.ts';
import { QueryCache } from './query-cache.ts';
import type { Snapshot } from './snapshot.ts';
import { Store } from './store.ts';

/** Implements the entity, component and resource methods of `World`, which documents them. */
export abstract class EntityWorld {
  protected readonly game: CompiledGame;
  protected store!: Store;
  protected queryCache!: QueryCache;
  /** Whether rules are running. Their reads copy shared rows, so that a peeked row shows later writes. */
  isInTransaction = false;
  #eachLoops: EachLoops | undefined;
  #despawner: Despawner | undefined;

  constructor(game: CompiledGame) {
    this.game = game;
  }

  abstract getOwned(owner: Entity): Entity[];
  protected abstract runAddHandlers(entity: Entity, component: AnyComponent): void;
  abstract runRemoveHandlers(entity: Entity, component: AnyComponent): void;

  /** Replaces the whole state, and abandons any transaction. */
  restore(snapshot: Snapshot): void {
    this.store = new Store(this.game, snapshot);
    this.queryCache = new QueryCache(this.store);
    this.isInTransaction = false;
    this.#eachLoops = undefined;
    this.#despawner = undefined;
  }

  alive(entity: Entity): boolean {
    return this.store.registry.isAlive(entity);
  }

  has(entity: Entity, component: AnyComponent): boolean {
    return this.store.getTable(component).hasRow(entity & SLOT_MASK) && this.alive(entity);
  }

  maybe<T>(entity: Entity, component: AnyComponent<T>): Peeked<T> | undefined {
    const row = this.readRow(component, entity & SLOT_MASK);
    return row !== undefined && this.alive(entity) ? (row as Peeked<T>) : undefined;
  }

  peek<T>(subject: Entity | Resource<T>, component?: AnyComponent<T>): Peeked<T> {
    const row = component ? this.maybe(subject as Entity, component) : this.readRow(subject as Resource, 0);
    return (row ?? this.#throwMissingRow(subject, component)) as Peeked<T>;
  }

  get<T>(subject: Entity | Resource<T>, component?: AnyComponent<T>): T {
    const { store } = this;
    if (!component) return (store.writeRow(subject as Resource, 0) ?? this.#throwMissingRow(subject, component)) as T;
    const row = this.alive(subject as Entity) ? store.writeRow(component, (subject as Entity) & SLOT_MASK) : undefined;
    return (row ?? this.#throwMissingRow(subject, component)) as T;
  }

  entities(): Entity[] {
    return this.store.registry.listAlive();
  }

  query(...terms: Term[]): readonly Entity[] {
    return this.queryCache.getEntities(findQuery(terms, terms.length));
  }

  single(...terms: Term[]): Entity {
    const matches = this.queryCache.getEntities(findQuery(terms, terms.length));
    if (matches.length === 1) return matches[0]!;
    const { name } = terms[0] as AnyComponent;
    throw new AuthorError(`world.single found ${matches.length} entities with "${name}". Use world.query instead.`);
  }

  rows<T>(...terms: [AnyComponent<T>, ...Term[]]): readonly T[] {
    return this.queryCache.getRows(findQuery(terms, terms.length)) as T[];
  }

  each(...args: unknown[]): void {
    const query = findQuery(args as Term[], args.length - 1);
    const visit = args[args.length - 1];
    if (typeof visit !== 'function' || 'role' in visit || query.excluded.length > 0) {
      throwArgumentError('world.each', 'components, with no without() term, and then a callback', { callback: visit });
    }
    this.#eachLoops ??= new EachLoops(this.store);
    this.#eachLoops.run(query, visit as Visitor);
  }

  spawn(...parts: Part[]): Entity {
    const entity = this.store.registry.allocate();
    this.#addParts(entity, parts);
    return entity;
  }

  add(entity: Entity, ...parts: Part[]): void {
    this.#assertAlive(entity, 'add to');
    this.#addParts(entity, parts);
  }

  remove(entity: Entity, component: AnyComponent): void {
    if (!this.alive(entity)) this.#assertAlive(entity, `remove "${component?.name}" from`);
    if (this.game.rules.remove.has(component)) this.#getDespawner().notifyComponentRemoval(entity, component);
    if (this.has(entity, component)) this.store.deleteRow(component, entity & SLOT_MASK);
  }

  despawn(entity: Entity): void {
    if (!this.alive(entity)) {
      if (!this.store.registry.wasAllocated(entity)) this.#assertAlive(entity, 'despawn');
    } else if (this.game.rules.remove.size > 0 || this.has(entity, Owner)) this.#getDespawner().despawn(entity);
    else this.deleteEntity(entity);
  }

  getSlotCount(): number {
    return this.store.registry.slotCount;
  }

  deleteEntity(entity: Entity): void {
    const { store } = this;
    const slot = entity & SLOT_MASK;
    const components = this.game.pageIndex.getComponents(slot >> PAGE_SHIFT);
    for (let index = 0; index < components.length; index++) {
      const component = components[index]!;
      if (store.getTable(component).hasRow(slot)) store.deleteRow(component, slot);
    }
    this.#eachLoops?.excludeSlot(slot);
    store.registry.release(entity);
  }

  protected readRow(definition: Stored, slot: number): Row | undefined {
    return this.store.readRow(definition, slot, this.isInTransaction);
  }

  #getDespawner(): Despawner {
    this.#despawner ??= new Despawner(this, this.game.rules.remove);
    return this.#despawner;
  }

  #throwMissingRow(subject: Entity | Stored, component: AnyComponent | undefined): never {
    if (!component) {
      throw new AuthorError(`"${(subject as Stored).name}" is a component: call world.get(entity, component).`);
    }
    const entity = subject as Entity;
    this.#assertAlive(entity, `read "${component.name}" of`);
    throw new AuthorError(
      `Entity ${entity} has no "${component.name}". Add it first, or check with world.has or world.maybe.`,
    );
  }

  #addParts(entity: Entity, parts: readonly Part[]): void {
    const added = this.game.rules.add.size > 0 ? [] : undefined;
    for (let index = 0; index < parts.length; index++) this.#addPart(entity & SLOT_MASK, parts[index]!, added);
    if (!added) return;
    for (const component of added) if (this.has(entity, component)) this.runAddHandlers(entity, component);
  }

  #addPart(slot: number, part: Part, added: AnyComponent[] | undefined): void {
    const role = part?.role;
    if (role === 'prefab') for (const nested of part.parts) this.#addPart(slot, nested, added);
    else if (role === 'initializer') this.#addComponent(slot, part.component, part.values, added);
    else if (role === 'component') this.#addComponent(slot, part, undefined, added);
    else {
      const advice = Array.isArray(part) ? ' Spread it: world.spawn(...parts).' : '';
      throw new AuthorError(
        `Expected a component or prefab, such as Health({ hp: 5 }), received ${formatValue(part)}.${advice}`,
      );
    }
  }

  #addComponent(slot: number, component: AnyComponent, values: object | undefined, added?: AnyComponent[]): void {
    const { store } = this;
    const table = store.getTable(component);
    try {
      if (!table.hasRow(slot)) {
        store.insertRow(component, slot, component.schema.create(values) as Row);
        added?.push(component);
      } else if (values) component.schema.assign(store.writeRow(component, slot)!, values);
    } catch (thrown) {
      throw addErrorContext(component, thrown);
    }
  }

  #assertAlive(entity: Entity, operation: string): void {
    if (this.alive(entity)) return;
    throw new AuthorError(
      `Cannot ${operation} entity ${formatValue(entity)}: it was despawned or never existed. Check world.alive(entity) first.`,
    );
  }
}
