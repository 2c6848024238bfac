import type { AnyComponent } from '../define/component.ts';
import type { Entity } from '../entity.ts';
import { AuthorError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { WorldReader } from './world.ts';

/** A cascade can remove each entity that existed when it began; this many more calls indicate an endless loop. */
const MAX_EXTRA_CALL_COUNT = 100_000;

/** The world operations that removal needs. */
export interface RemovalTarget extends Pick<WorldReader, 'alive' | 'has' | 'getOwned'> {
  /** Returns an upper bound of the number of living entities. */
  getSlotCount(): number;
  /** Runs the `onRemove` handlers of `component`. */
  runRemoveHandlers(entity: Entity, component: AnyComponent): void;
  /** Deletes the rows of `entity` and releases its handle. */
  deleteEntity(entity: Entity): void;
}

/** Runs `onRemove` handlers exactly once, and cascades despawns to any depth without overflowing the call stack. */
export class Despawner {
  readonly #world: RemovalTarget;
  readonly #observedComponents: ReadonlyMap<object, unknown>;
  /** The components, by entity, whose handlers have run or are running in a removal that has not finished. */
  readonly #notified = new Map<Entity, AnyComponent[]>();
  /** Despawns requested at the nesting limit, which the outermost call performs. */
  readonly #deferred: Entity[] = [];
  #depth = 0;
  #remainingCallCount = 0;

  /** The keys of `observedComponents` are the components that have `onRemove` handlers, in handler order. */
  constructor(world: RemovalTarget, observedComponents: ReadonlyMap<object, unknown>) {
    this.#world = world;
    this.#observedComponents = observedComponents;
  }

  /** Runs the `onRemove` handlers for removing one component. */
  notifyComponentRemoval(entity: Entity, component: AnyComponent): void {
    if (!this.#notify(entity, component)) return;
    const remaining = this.#notified.get(entity)?.filter((other) => other !== component);
    if (remaining?.length) this.#notified.set(entity, remaining);
    else this.#notified.delete(entity);
  }

  despawn(entity: Entity): void {
    if (this.#depth === 0) this.#remainingCallCount = this.#world.getSlotCount() + MAX_EXTRA_CALL_COUNT;
    if (--this.#remainingCallCount < 0) {
      throw new AuthorError('onRemove handlers keep spawning and despawning entities. Add a termination condition.');
    }
    if (this.#depth >= LIMITS.nesting) {
      this.#deferred.push(entity);
      return;
    }
    this.#depth++;
    try {
      this.#despawnTree(entity);
      while (this.#depth === 1 && this.#deferred.length > 0) this.#despawnTree(this.#deferred.pop()!);
    } finally {
      this.#depth--;
    }
  }

  /** Notifies owners before their entities, and deletes them after, so that every handler can read both. */
  #despawnTree(root: Entity): void {
    const world = this.#world;
    const stack = [{ entity: root, isExpanded: false }];
    while (stack.length > 0) {
      const frame = stack[stack.length - 1]!;
      const { entity } = frame;
      if (!frame.isExpanded) {
        frame.isExpanded = true;
        for (const component of this.#observedComponents.keys()) this.#notify(entity, component as AnyComponent);
      }
      // A handler may have given the entity more to own, so the list is read until it is empty.
      const owned = world.getOwned(entity);
      for (let index = owned.length - 1; index >= 0; index--) stack.push({ entity: owned[index]!, isExpanded: false });
      if (owned.length > 0) continue;
      stack.pop();
      if (world.alive(entity)) world.deleteEntity(entity);
      this.#notified.delete(entity);
    }
  }

  /** Runs the handlers unless they have already run for this removal. Returns whether it ran them. */
  #notify(entity: Entity, component: AnyComponent): boolean {
    if (!this.#world.has(entity, component)) return false;
    const notified = this.#notified.get(entity) ?? [];
    if (notified.includes(component)) return false;
    this.#notified.set(entity, [...notified, component]);
    this.#world.runRemoveHandlers(entity, component);
    return true;
  }
}
