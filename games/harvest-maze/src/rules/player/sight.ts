import type { World, WorldReader } from '@gloam/core';
import { centreOf, fieldOfView, gridOf, inCone, lineOfSight, toRadians } from '@gloam/maze';
import { PLAYER, STORY } from '../../content/tuning.ts';
import { type GridPoint, metresBetween, toCells } from '../coordinates.ts';
import { playerAt } from '../figures.ts';
import { Director, Player } from '../state.ts';
import { hasConsequence } from '../story/consequences.ts';

/** The value of `nightOf` beyond which it is too dark to go without a light. */
export const DUSK = 0.6;

export const nightOf = (world: WorldReader): number =>
  Math.min(1, (world.tick / STORY.nightfall) * (hasConsequence(world, 'early-night') ? 2 : 1));

/** How many metres the player can see. */
export function sightRange(world: WorldReader): number {
  const { day, dark, lit } = PLAYER.sight;
  if (world.tick < world.peek(Director).clarityUntil) return day;
  return Math.max(day + (dark - day) * nightOf(world), world.peek(Player).flashlight ? lit : 0);
}

/** Whether a place is near enough, within so many degrees of straight ahead, and not behind corn. */
export function playerSees(world: WorldReader, position: GridPoint, halfAngle = PLAYER.halfView): boolean {
  const player = playerAt(world);
  return (
    metresBetween(player, position) <= sightRange(world) &&
    inCone(player, position, { heading: player.heading, halfAngle: toRadians(halfAngle) }) &&
    lineOfSight(gridOf(world), player, position)
  );
}

/** A place for an apparition: in view and not too near, if there is one. */
export function pickVisiblePosition(world: World, minMetres: number): GridPoint | undefined {
  const grid = gridOf(world);
  const player = playerAt(world);
  const positions = fieldOfView(grid, player, Math.ceil(toCells(sightRange(world))))
    .map((index) => centreOf(grid.cellAt(index)))
    .filter(
      (position) =>
        !grid.isPinned(position.x, position.y) &&
        metresBetween(player, position) >= minMetres &&
        playerSees(world, position),
    );
  return positions.length > 0 ? world.random('apparitions').pick(positions) : undefined;
}
