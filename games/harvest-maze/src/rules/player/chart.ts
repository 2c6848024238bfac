import type { World } from '@gloam/core';
import { chartFog, findPath, gridOf } from '@gloam/maze';
import type { LandmarkId } from '../../content/landmarks.ts';
import type { GridPoint } from '../coordinates.ts';
import { siteOf } from '../field/sites.ts';
import { figuresOfKind, metresFromPlayer } from '../figures.ts';
import { Marked, Progress } from '../state.ts';

/** Inks a path on the map. */
export function chartPath(world: World, path: readonly GridPoint[]): void {
  for (const cell of path) chartFog(world, { ...cell, radius: 1 });
}

export function chartWay(world: World, from: GridPoint, to: LandmarkId): void {
  chartPath(world, findPath(gridOf(world), from, siteOf(world, to))!);
  const { charted } = world.get(Progress);
  if (!charted.includes(to)) charted.push(to);
}

export function markWeirdThings(world: World, withinMetres = Infinity): void {
  for (const thing of figuresOfKind(world, 'weird-thing')) {
    if (metresFromPlayer(world, thing) <= withinMetres) world.add(thing, Marked);
  }
}
