import {
  type AnyComponent,
  defineEvent,
  defineHook,
  type Entity,
  on,
  type Rule,
  type World,
  type WorldReader,
} from '@gloam/core';
import {
  Blocker,
  cellOf,
  centreOf,
  getEntitiesAt,
  getNavigationGrid,
  getPathCost,
  headingTo,
  isStepOpen,
  MazeCell,
  type MovementOptions,
  moveTo,
  type Point,
  Position,
} from '@gloam/maze';
import { Actor, setActionCost } from './actors.ts';

/** Which steps actors may take. As for `findPath`, except that `diagonal` defaults to true. */
export type StepRules = Pick<MovementOptions, 'diagonal' | 'diagonalCost' | 'cutCorners'>;

/** The result of `stepEntity`. */
export type StepResult = 'moved' | 'bumped' | 'blocked';

/** Emitted when `entity` steps into the cell of `target`, an `Actor` or a `Blocker`, and so stays where it is. */
export const Bumped = defineEvent<{ entity: Entity; target: Entity }>('bumped');

/** Resolves to the options of the game's `defineTurns`. */
export const StepRulesHook = defineHook<StepRules>('step-rules');

export function getStepRules(world: WorldReader): StepRules {
  return world.modified(StepRulesHook, {});
}

/** Returns a rule that calls `handler` when an entity bumps into a `target` that has `component`. */
export function onBump(component: AnyComponent, handler: (world: World, entity: Entity, target: Entity) => void): Rule {
  return on(Bumped, (world, { entity, target }) => {
    // An earlier handler may have despawned either entity.
    if (world.alive(entity) && world.has(target, component)) handler(world, entity, target);
  });
}

function findBumpTarget(world: WorldReader, cell: Point): Entity | undefined {
  return (
    getEntitiesAt(world, cell, Actor)[0] ??
    getEntitiesAt(world, cell, Blocker).find((entity) => world.peek(entity, Blocker).ownCell)
  );
}

/** Returns what `stepEntity` would do, without doing it. */
export function previewStep(world: WorldReader, entity: Entity, cell: Point): StepResult {
  const grid = getNavigationGrid(world);
  if (!isStepOpen(grid, world.peek(entity, MazeCell), cell, getStepRules(world))) return 'blocked';
  if (findBumpTarget(world, cell) !== undefined) return 'bumped';
  return grid.isBlocked(cell.x, cell.y) ? 'blocked' : 'moved';
}

/**
 * Moves `entity` to the adjacent `cell`, or emits `Bumped` if it is occupied. For an `Actor`, a move lasts as long as the
 * step costs.
 */
export function stepEntity(world: World, entity: Entity, cell: Point): StepResult {
  const result = previewStep(world, entity, cell);
  if (result === 'blocked') return result;
  const [from, to] = [cellOf(world.peek(entity, MazeCell)), cellOf(cell)];
  world.add(entity, Position({ ...centreOf(from), heading: headingTo(from, to) }));
  if (result === 'bumped') {
    world.emit(Bumped, { entity, target: findBumpTarget(world, to)! });
    return result;
  }
  const stepCost = getPathCost(getNavigationGrid(world), from, [to], getStepRules(world));
  if (world.has(entity, Actor)) setActionCost(world, entity, world.peek(entity, Actor).actionCost * stepCost);
  moveTo(world, entity, centreOf(to));
  return result;
}
