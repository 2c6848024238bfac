import type { Entity, World } from '@gloam/core';
import { Position } from '@gloam/maze';
import { Awareness, Hidden, isHiddenFrom, isQuarryVisible, Senses } from './perception.ts';

/** Hides `quarry` from every observer that cannot see it now. Returns the witnesses, which continue to perceive it. */
export function hideQuarry(world: World, quarry: Entity): Entity[] {
  const witnesses = world
    .query(Senses, Awareness, Position)
    .filter((observer) => isQuarryVisible(world, observer, quarry));
  world.remove(quarry, Hidden);
  world.add(quarry, Hidden({ witnesses }));
  return witnesses;
}

/** Makes `observer` a witness of a hidden `quarry`, for a monster that inspects the hiding spot. */
export function exposeQuarry(world: World, quarry: Entity, observer: Entity): void {
  if (isHiddenFrom(world, quarry, observer)) world.get(quarry, Hidden).witnesses.push(observer);
}
