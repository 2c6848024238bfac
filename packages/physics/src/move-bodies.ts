import { defineHook, defineSystem, type World } from '@gloam/core';
import { Body } from './components.ts';
import { slideBodies } from './sliding/slide-bodies.ts';
import { Trajectories } from './trajectories.ts';
import { assertPositioned } from './validation.ts';

/** The function that advances all bodies by one tick. `dynamicsPlugin` replaces the default, `slideBodies`. */
export const Integrator = defineHook<(world: World) => void>('physics-integrator');

/** Moves every body by one tick. Order steering systems `before` it, and systems that read positions `after` it. */
export const moveBodies = defineSystem({
  name: 'move-bodies',
  phase: 'tick',
  run(world: World): void {
    assertPositioned(world, Body, 'Body');
    const trajectories = world.cache(Trajectories);
    if (trajectories.size > 0) trajectories.clear();
    world.modified(Integrator, slideBodies)(world);
  },
});
