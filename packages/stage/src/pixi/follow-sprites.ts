import type { AnyComponent, Entity, Term, WorldReader } from '@gloam/core';
import type { Container } from 'pixi.js';
import type { EntityViewScene } from '../scene/follow-entities.ts';
import { followPositions, type MotionOptions } from '../scene/follow-positions.ts';
import type { Screen } from '../scene/screen.ts';
import { destroyTree } from './destroy-tree.ts';

/** How the display object of an entity is created, updated and positioned. */
export interface SpriteViews<View extends Container> extends MotionOptions {
  create(entity: Entity, world: WorldReader): View;
  /** Called after `create`, and after each command or tick. */
  update?(view: View, entity: Entity, world: WorldReader): void;
}

/** Maintains one display object in `parent` for each entity that matches `terms`, and destroys it with the entity. */
export function followSprites<View extends Container>(
  scene: EntityViewScene & Pick<Screen, 'onFrame'>,
  parent: Container,
  terms: readonly [AnyComponent, ...Term[]],
  { create, ...options }: SpriteViews<View>,
): ReadonlyMap<Entity, View> {
  return followPositions<View>(scene, terms, {
    ...options,
    create: (entity, world) => parent.addChild(create(entity, world)),
    destroy: destroyTree,
    setPosition: (view, x, y) => void view.position.set(x, y),
  });
}
