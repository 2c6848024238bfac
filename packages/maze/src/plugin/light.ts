import { defineComponent, definePlugin, type Plugin, type WorldReader } from '@gloam/core';
import type { Point } from '../grid/geometry.ts';
import { inCone } from '../sight/cone.ts';
import { lineOfSight } from '../sight/line-of-sight.ts';
import { getSightGrid } from './blockers.ts';
import { mazePlugin } from './maze-plugin.ts';
import { Position } from './placement.ts';

/** Lights `radius` cells round an entity's `Position`. A `halfAngle` under π radians narrows it to a cone along the heading. */
export const LightSource = defineComponent('maze:light', { radius: 4, halfAngle: Math.PI, on: true });

/** Declares `LightSource`, for `isLit`. */
export const lightPlugin: Plugin = definePlugin({ name: 'light', requires: [mazePlugin], components: [LightSource] });

/** Returns whether any `LightSource` that is on reaches `point`. Walls and opaque blockers cast shadows. */
export function isLit(world: WorldReader, point: Point): boolean {
  return world.query(LightSource, Position).some((entity) => {
    const { radius, halfAngle, on } = world.peek(entity, LightSource);
    const source = world.peek(entity, Position);
    const [offsetX, offsetY] = [point.x - source.x, point.y - source.y];
    if (!on || offsetX * offsetX + offsetY * offsetY > radius * radius) return false;
    return (
      inCone(source, point, { heading: source.heading, halfAngle }) && lineOfSight(getSightGrid(world), source, point)
    );
  });
}
