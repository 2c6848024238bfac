import type { AnyComponent, Entity, Term, WorldReader } from '@gloam/core';
import { onAbort } from './listeners.ts';
import { createReconciler } from './reconciler.ts';

/** The members of a scene that entity views depend on. */
export interface EntityViewScene {
  readonly signal: AbortSignal;
  readonly run: { readonly world: WorldReader };
  onUpdate(listener: () => unknown): unknown;
}

/** Callbacks that create, update and destroy the view of one entity. */
export interface EntityViews<View> {
  create(entity: Entity, world: WorldReader): View;
  /** Called after `create`, and after each command or tick. */
  update?(view: View, entity: Entity, world: WorldReader): void;
  /** Called when the entity is despawned or stops matching the query, or the scene ends. */
  destroy(view: View, entity: Entity): void;
}

/** Maintains exactly one view for each entity that matches `terms`, across spawns, despawns, undo and restarts. */
export function followEntities<View>(
  scene: EntityViewScene,
  terms: readonly [AnyComponent, ...Term[]],
  { create, update, destroy }: EntityViews<View>,
): ReadonlyMap<Entity, View> {
  const { views, sync } = createReconciler({
    key: (entity: Entity) => entity,
    create: (entity) => create(entity, scene.run.world),
    destroy,
  });
  let previousEntities: readonly Entity[] = [];

  function syncViews(): void {
    const { world } = scene.run;
    const entities = world.query(...terms);
    // A query returns the same array until its result changes.
    if (entities !== previousEntities) sync(entities);
    previousEntities = entities;
    if (update) for (const [entity, view] of views) update(view, entity, world);
  }

  if (!scene.signal.aborted) syncViews();
  scene.onUpdate(syncViews);
  onAbort(scene.signal, () => sync([]));
  return views;
}
