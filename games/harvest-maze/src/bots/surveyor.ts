import type { WorldReader } from '@gloam/core';
import { findPath, gridOf, type PathFollower, Position } from '@gloam/maze';
import type { Bot } from '@gloam/playtest';
import { LANDMARKS } from '../content/landmarks.ts';
import { type GridPoint, metresBetween, offset } from '../rules/coordinates.ts';
import { siteOf } from '../rules/field/sites.ts';
import { metresFromPlayer, nearestWeirdThing, playerAt } from '../rules/figures.ts';
import type { HarvestCommand } from '../rules/game.ts';
import { Figure } from '../rules/state.ts';
import { status as statusOf } from '../rules/status.ts';
import type { HarvestView, Status } from '../rules/types.ts';
import { DECISION_INTERVAL, toCommands } from './bot-input.ts';
import { createPathFollower, getWaypoint } from './path-follower.ts';

function selectGoal(world: WorldReader, { next, findings, findingsNeeded }: Status): GridPoint {
  const station = offset(siteOf(world, next), LANDMARKS[next].station!);
  const thing = findings < findingsNeeded && nearestWeirdThing(world);
  const isDue = thing && (next === 'gate' || metresFromPlayer(world, thing) < metresBetween(playerAt(world), station));
  return isDue ? world.peek(thing, Position) : station;
}

/** Knows every wall and every hiding place, and ignores every danger. It shows that the gate can always be opened. */
export const surveyor: Bot<HarvestCommand, HarvestView> = ({ random }) => {
  let pathFollower: PathFollower | undefined;
  let goal: GridPoint | undefined;
  return ({ world }) => {
    const status = statusOf(world);
    const { scene, prompt, next, findings, findingsNeeded } = status;
    if (scene) {
      goal = undefined;
      return { type: 'choose', choice: random.pick(scene.choices.filter(({ locked }) => !locked)).id };
    }
    const target = prompt && world.peek(prompt.target, Figure);
    const isReady = target?.variant === next && (next !== 'gate' || findings >= findingsNeeded);
    if (target && target.kind !== 'pole' && (target.kind !== 'station' || isReady)) {
      if (target.kind === 'weird-thing') goal = undefined;
      return { type: 'interact' };
    }
    goal ??= selectGoal(world, status);
    pathFollower ??= createPathFollower(world);
    const face = getWaypoint(world, pathFollower, findPath(gridOf(world), playerAt(world), goal)!, goal);
    return [...toCommands(world, { face, pace: 'walk', light: false }), DECISION_INTERVAL];
  };
};
