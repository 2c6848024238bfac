import type { Entity, World } from '@gloam/core';
import { getNavigationGrid, gridOf, isLineWalkable, type Point, Position } from '@gloam/maze';
import { Awareness } from './perception.ts';
import { type WalkResult, walkAway, walkStraight, walkTowards, wander } from './walking.ts';

/** How the built-in actions move an entity. `distance` is the state's `speed` × the elapsed time, in cells. */
export interface Locomotion {
  /** Moves towards a patrol point. */
  walkTowards(world: World, entity: Entity, goal: Point, distance: number): WalkResult;
  /** Moves towards the last known position of a quarry. */
  pursue(world: World, entity: Entity, goal: Point, distance: number): WalkResult;
  /** Moves away from `threat`. */
  walkAway(world: World, entity: Entity, threat: Point, distance: number): void;
  /** Moves at random, preferring cells that satisfy `isAllowed`. */
  wander(world: World, entity: Entity, distance: number, isAllowed?: (cell: Point) => boolean): void;
}

/** Moves shorter than this (cells) may go in a straight line across a room. Longer moves follow cell centres. */
const MAX_SMOOTH_STEP = 0.25;

function pursue(world: World, entity: Entity, goal: Point, distance: number): WalkResult {
  const grid = getNavigationGrid(world);
  // In a maze without obstacles, line of sight implies a walkable line. A tile map may have solid, transparent tiles.
  const isDirect =
    world.peek(entity, Awareness).sees &&
    grid.kind === 'maze' &&
    distance < MAX_SMOOTH_STEP &&
    (grid === gridOf(world) || isLineWalkable(grid, world.peek(entity, Position), goal));
  return (isDirect ? walkStraight : walkTowards)(world, entity, goal, distance);
}

/** Continuous movement between cell centres, for entities with a `Walker`. */
export const WALKER_LOCOMOTION: Locomotion = { walkTowards, pursue, walkAway, wander };
