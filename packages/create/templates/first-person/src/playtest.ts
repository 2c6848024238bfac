import type { CommandOf, ViewOf } from '@gloam/core';
import {
  centreOf,
  distanceBetween,
  findPath,
  gridOf,
  headingTo,
  headingToCompass,
  PathFollower,
  type Point,
} from '@gloam/maze';
import { Door } from '@gloam/physics';
import { type Bot, definePlaytest } from '@gloam/playtest';
import { findUsable, game } from './game.ts';

/** Walks to the nearest unlit brazier, opening doors, avoiding ghouls, and sprinting when one is near. */
const brisk: Bot<CommandOf<typeof game>, ViewOf<typeof game>> = () => {
  const follower = new PathFollower();
  return (run) => {
    const usable = findUsable(run.world);
    if (usable !== undefined && run.world.maybe(usable, Door)?.targetAngle === 0) return [{ type: 'use' }];
    const { player, ghouls, braziers } = run.view();
    const getGhoulDistance = (point: Point): number =>
      Math.min(...ghouls.map((ghoul) => distanceBetween(ghoul, point)));
    const cost = (x: number, y: number): number => (getGhoulDistance(centreOf({ x, y })) < 1.5 ? 30 : 1);
    const getPathCost = (cells: Point[]): number => cells.reduce((sum, { x, y }) => sum + cost(x, y), 0);
    const [path] = braziers
      .filter(({ lit }) => !lit)
      .map((brazier) => [...findPath(gridOf(run.world), player, brazier, { cost })!, brazier])
      .sort((a, b) => getPathCost(a) - getPathCost(b));
    const next = follower.getWaypoint(player, path!, path!.at(-1)!);
    const heading = Math.round(headingToCompass(headingTo(player, next)));
    const sprint = getGhoulDistance(player) < 3;
    return [{ type: 'walk', forward: 1, strafe: 0, sprint, heading }, 10];
  };
};

export const playtest = definePlaytest({ game, bots: { brisk }, measures: { seconds: (run) => run.tick / 60 } });
