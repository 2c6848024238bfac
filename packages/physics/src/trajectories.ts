import { defineCache, type Entity } from '@gloam/core';
import type { Point } from '@gloam/maze';

/**
 * The points that each body passed through during the current tick, at equal time intervals. `moveBodies` rewrites it
 * and `senseBodies` reads it within one tick, so it carries no state between ticks.
 */
export const Trajectories = defineCache(() => new Map<Entity, readonly Point[]>());
