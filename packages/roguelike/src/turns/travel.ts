import type { Entity, WorldReader } from '@gloam/core';
import {
  FlowField,
  findPath,
  fogOf,
  getNavigationGrid,
  gridOf,
  MazeCell,
  type MovementOptions,
  type Point,
} from '@gloam/maze';
import { findPlayer, listVisibleActors } from './actors.ts';
import { canOpenDoor, GridDoor } from './doors.ts';
import { getStepRules } from './stepping.ts';

const explorationField = new FlowField();

/** Returns options under which a path avoids unseen cells, visible actors, and blockers other than doors that open. */
function getTravelOptions(world: WorldReader, player: Entity): MovementOptions {
  const [grid, fog] = [getNavigationGrid(world), fogOf(world)];
  const getCellIndex = (entity: Entity): number =>
    world.peek(entity, MazeCell).y * grid.width + world.peek(entity, MazeCell).x;
  const actorCells = new Set(listVisibleActors(world).map(getCellIndex));
  const doors = world.query(GridDoor, MazeCell).filter((door) => canOpenDoor(world, player, door));
  const doorCells = new Set(doors.map(getCellIndex));
  const blocked = (x: number, y: number): boolean =>
    fog.state(x, y) === 'unseen' ||
    actorCells.has(y * grid.width + x) ||
    (grid.isBlocked(x, y) && !doorCells.has(y * grid.width + x));
  const rules = getStepRules(world);
  // A slightly higher diagonal cost selects the straightest of equally fast paths.
  return { ...rules, diagonalCost: (rules.diagonalCost ?? 1) + 0.001, blocked };
}

/** Returns the player's path through seen cells to the nearest of `goals`, or undefined. A goal may be occupied. */
export function findTravelPath(world: WorldReader, goals: Point | readonly Point[]): Point[] | undefined {
  const player = findPlayer(world);
  if (player === undefined) return undefined;
  return findPath(gridOf(world), world.peek(player, MazeCell), goals, getTravelOptions(world, player));
}

/** Returns the player's path to the nearest unseen cell that can be reached, or undefined if there is none. */
export function findExplorationPath(world: WorldReader): Point[] | undefined {
  const player = findPlayer(world);
  if (player === undefined) return undefined;
  const field = explorationField.aim(gridOf(world), world.peek(player, MazeCell), getTravelOptions(world, player));
  const goal = field.findNearest(({ x, y }) => fogOf(world).state(x, y) === 'unseen');
  return goal && findTravelPath(world, goal);
}
