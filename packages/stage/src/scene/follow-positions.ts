import type { AnyComponent, Entity, Term, WorldReader } from '@gloam/core';
import { type EntityViewScene, type EntityViews, followEntities } from './follow-entities.ts';
import type { Screen } from './screen.ts';

/** How the view of an entity is positioned. */
export interface MotionOptions {
  /** Returns the entity's position. It is read after each command or tick, and interpolated between ticks. */
  position?(entity: Entity, world: WorldReader): { readonly x: number; readonly y: number };
  /** Multiplies `position`: the view's units per cell. Defaults to 1. */
  cellSize?: number;
  /** For entities that move a whole cell at a time: the approximate duration of each slide, in seconds. */
  glide?: number;
}

/** Options for `followPositions`. */
export interface PositionedViews<View> extends EntityViews<View>, MotionOptions {
  /** Moves a view on each frame. By default it assigns `x` and `y`. */
  setPosition?(view: View, x: number, y: number): void;
}

function assignPosition(view: { x: number; y: number }, x: number, y: number): void {
  view.x = x;
  view.y = y;
}

/** Each entity has four coordinates: x and y at the previous tick, then x and y at the latest. */
const COORDINATE_STRIDE = 4;

/** Like `followEntities`, and also sets the `x` and `y` of each view on every frame. It works with any renderer. */
export function followPositions<View extends { x: number; y: number }>(
  scene: EntityViewScene & Pick<Screen, 'onFrame'>,
  terms: readonly [AnyComponent, ...Term[]],
  { create, update, destroy, position, cellSize = 1, glide, setPosition = assignPosition }: PositionedViews<View>,
): ReadonlyMap<Entity, View> {
  if (!position) return followEntities(scene, terms, { create, update, destroy });
  // The per-tick and per-frame loops use parallel dense arrays, so that they neither allocate nor look up a map.
  const entities: Entity[] = [];
  const views: View[] = [];
  const coordinates: number[] = [];
  const indexByEntity = new Map<Entity, number>();
  let lastTick = scene.run.world.tick;

  const viewsByEntity = followEntities<View>(scene, terms, {
    create(entity, world) {
      const view = create(entity, world);
      const point = position(entity, world);
      setPosition(view, point.x * cellSize, point.y * cellSize);
      indexByEntity.set(entity, entities.length);
      entities.push(entity);
      views.push(view);
      coordinates.push(view.x, view.y, view.x, view.y);
      return view;
    },
    destroy(view, entity) {
      const index = indexByEntity.get(entity)!;
      const lastIndex = entities.length - 1;
      indexByEntity.set(entities[lastIndex]!, index).delete(entity);
      entities[index] = entities[lastIndex]!;
      views[index] = views[lastIndex]!;
      coordinates.copyWithin(index * COORDINATE_STRIDE, lastIndex * COORDINATE_STRIDE);
      entities.length = views.length = lastIndex;
      coordinates.length = lastIndex * COORDINATE_STRIDE;
      destroy(view, entity);
    },
  });

  const readPositions = (): void => {
    const { world } = scene.run;
    const isNewTick = world.tick !== lastTick;
    lastTick = world.tick;
    for (let index = 0; index < entities.length; index++) {
      const offset = index * COORDINATE_STRIDE;
      const point = position(entities[index]!, world);
      if (isNewTick) {
        coordinates[offset] = coordinates[offset + 2]!;
        coordinates[offset + 1] = coordinates[offset + 3]!;
      }
      coordinates[offset + 2] = point.x * cellSize;
      coordinates[offset + 3] = point.y * cellSize;
      update?.(views[index]!, entities[index]!, world);
    }
  };
  readPositions();
  scene.onUpdate(readPositions);

  scene.onFrame(({ alpha, delta }) => {
    const factor = glide ? 1 - Math.exp((-4 * delta) / glide) : alpha;
    for (let index = 0; index < views.length; index++) {
      const view = views[index]!;
      const offset = index * COORDINATE_STRIDE;
      const startX = glide ? view.x : coordinates[offset]!;
      const startY = glide ? view.y : coordinates[offset + 1]!;
      const x = startX + (coordinates[offset + 2]! - startX) * factor;
      const y = startY + (coordinates[offset + 3]! - startY) * factor;
      setPosition(view, x, y);
    }
  });
  return viewsByEntity;
}
