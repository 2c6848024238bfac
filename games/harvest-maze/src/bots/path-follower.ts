import type { WorldReader } from '@gloam/core';
import { centreOf, PathFollower, towards } from '@gloam/maze';
import { PLAYER_RADIUS } from '../content/units.ts';
import type { GridPoint } from '../rules/coordinates.ts';
import { getLandmarkBounds, isInsideSolid, landmarkAt } from '../rules/field/sites.ts';
import { playerAt } from '../rules/figures.ts';
import { Field } from '../rules/state.ts';

/** Metres that a bot keeps between its centre and a landmark's solids. */
const CLEARANCE = PLAYER_RADIUS + 0.05;

/** Creates a path follower that avoids the solids of every landmark. */
export function createPathFollower(world: WorldReader): PathFollower {
  return new PathFollower(
    world.peek(Field).sites.map((site) => ({
      ...getLandmarkBounds(site),
      isBlocked: (point) => isInsideSolid(world, point, CLEARANCE),
    })),
  );
}

/** The point to steer towards along `path`. Between cells it is just past their shared edge, which clears the corner. */
export function getWaypoint(
  world: WorldReader,
  pathFollower: PathFollower,
  path: readonly GridPoint[],
  goal: GridPoint,
): GridPoint {
  const player = playerAt(world);
  const waypoint = pathFollower.getWaypoint(player, path, goal);
  if (!path[0] || landmarkAt(world, player)) return waypoint;
  const [centre, next] = [centreOf(player), centreOf(path[0])];
  const lateralOffset = Math.abs(next.x === centre.x ? player.x - centre.x : player.y - centre.y);
  return towards(centre, next, lateralOffset > 0.2 ? 0.3 : 0.7);
}
