import { type Locomotion, Quarry, Walker, type WalkResult } from '@gloam/ai';
import type { Entity, World, WorldReader } from '@gloam/core';
import {
  cellOf,
  distanceBetween,
  FlowField,
  getEntitiesAt,
  getNavigationGrid,
  getPathCost,
  listSteps,
  MazeCell,
  type Point,
  Position,
  pointAlong,
} from '@gloam/maze';
import { Actor, setActionCost } from './actors.ts';
import { isSameCell } from './directions.ts';
import { getStepRules, stepEntity } from './stepping.ts';

/** Ignores actors, so that every chaser of one goal shares a search. Its results depend only on the grid and goal. */
const sharedField = new FlowField();

function aimField(world: WorldReader, entity: Entity, goal: Point): FlowField {
  const { range } = world.peek(entity, Walker);
  return sharedField.aim(getNavigationGrid(world), goal, { ...getStepRules(world), range });
}

function listAdjacentCells(world: WorldReader, entity: Entity): Point[] {
  return listSteps(getNavigationGrid(world), world.peek(entity, MazeCell), getStepRules(world));
}

function isVacant(world: WorldReader, cell: Point): boolean {
  return getEntitiesAt(world, cell, Actor).length === 0;
}

/** Takes one step. A behaviour state's `speed` shortens the action instead of lengthening the step. */
function takeStep(world: World, entity: Entity, cell: Point | undefined, speed: number): void {
  if (!cell || speed === 0) return;
  setActionCost(world, entity, 1 / speed);
  stepEntity(world, entity, cell);
}

/** Returns the best vacant step that does not increase the distance in `field`, preferring a straight line to `goal`. */
function chooseStep(world: WorldReader, entity: Entity, field: FlowField, goal: Point): Point | undefined {
  const cell = world.peek(entity, MazeCell);
  const [grid, rules] = [getNavigationGrid(world), getStepRules(world)];
  const getTotalCost = (step: Point): number => getPathCost(grid, cell, [step], rules) + field.distance(step);
  return listAdjacentCells(world, entity)
    .filter((step) => field.distance(step) <= field.distance(cell))
    .sort((a, b) => getTotalCost(a) - getTotalCost(b) || distanceBetween(a, goal) - distanceBetween(b, goal))
    .find((step) => isVacant(world, step));
}

function approach(world: World, entity: Entity, point: Point, speed: number, bumpsQuarry: boolean): WalkResult {
  const goal = cellOf(point);
  const cell = world.peek(entity, MazeCell);
  if (isSameCell(cell, goal)) return 'arrived';
  const field = aimField(world, entity, goal);
  const next = field.next(cell);
  if (!next) return 'no-way';
  if (!isSameCell(next, goal)) takeStep(world, entity, chooseStep(world, entity, field, goal), speed);
  else if (bumpsQuarry && getEntitiesAt(world, goal, Actor, Quarry).length > 0) takeStep(world, entity, goal, speed);
  else if (!isVacant(world, goal) || getNavigationGrid(world).isBlocked(goal.x, goal.y)) return 'arrived';
  else takeStep(world, entity, goal, speed);
  return isSameCell(world.maybe(entity, MazeCell) ?? cell, goal) ? 'arrived' : 'moving';
}

/** Moves actors one cell per action, never onto another actor. A chaser bumps its quarry. */
export const GRID_LOCOMOTION: Locomotion = {
  walkTowards: (world, entity, goal, speed) => approach(world, entity, goal, speed, false),
  pursue: (world, entity, goal, speed) => approach(world, entity, goal, speed, true),
  walkAway(world, entity, threat, speed) {
    const cell = world.peek(entity, MazeCell);
    const field = aimField(world, entity, threat);
    const preferred = field.away(cell);
    const alternatives = listAdjacentCells(world, entity).filter((step) => field.distance(step) > field.distance(cell));
    const next = preferred && [preferred, ...alternatives].find((step) => isVacant(world, step));
    takeStep(world, entity, next, speed);
  },
  wander(world, entity, speed, isAllowed = () => true) {
    const cell = world.peek(entity, MazeCell);
    const facing = pointAlong({ x: 0, y: 0 }, world.maybe(entity, Position)?.heading ?? 0, 1);
    const isForward = ({ x, y }: Point): boolean => (x - cell.x) * facing.x + (y - cell.y) * facing.y > -0.01;
    const vacant = listAdjacentCells(world, entity).filter((step) => isVacant(world, step));
    const allowed = vacant.filter(isAllowed);
    const choices = [allowed.filter(isForward), allowed, vacant].find((steps) => steps.length > 0);
    takeStep(world, entity, choices && world.random('wander').pick(choices), speed);
  },
};
