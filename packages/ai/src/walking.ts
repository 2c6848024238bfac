import { atan2, defineComponent, type Entity, t, type World } from '@gloam/core';
import {
  cellOf,
  centreOf,
  distanceBetween,
  FlowField,
  getNavigationGrid,
  moveTo,
  neighbour,
  opposite,
  type Point,
  Position,
  type ReadonlyGrid,
  SIDES,
  type Side,
  StepEnd,
  stepX,
  stepY,
} from '@gloam/maze';

/** State for moving between cell centres. `range` is the maximum cost (by default, step count) of a planned path. */
export const Walker = defineComponent('walker', {
  range: 200,
  /** The cell that the entity is moving to. */
  waypoint: t.nullable(t.struct({ x: t.int(), y: t.int() })),
  /** The side by which it last entered a cell, or 0. */
  cameFrom: t.int(),
});

/** The result of `walkTowards`. */
export type WalkResult = 'moving' | 'arrived' | 'no-way';

/** Shared by all walkers and runs: its results depend only on the grid and the goal. */
const sharedField = new FlowField();
/** Distances below this, in cells, are rounding error. */
const EPSILON = 1e-9;

function isSameCell(a: Point, b: Point): boolean {
  return Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);
}

/** Returns the open side that connects the cell of `from` to the cell of `to`, if any. */
function findOpenSide(grid: ReadonlyGrid, from: Point, to: Point): Side | undefined {
  const dx = Math.floor(to.x) - Math.floor(from.x);
  const dy = Math.floor(to.y) - Math.floor(from.y);
  for (const side of SIDES)
    if (stepX(side) === dx && stepY(side) === dy && grid.isOpen(from.x, from.y, side)) return side;
  return undefined;
}

/** For a point in a blocked cell, returns the free neighbour on the same side of the cell's centre, if any. */
function findAccessCell(grid: ReadonlyGrid, point: Point): Point | undefined {
  if (!grid.isBlocked(point.x, point.y)) return undefined;
  const centre = centreOf(point);
  const getAlignment = (side: Side): number => (point.x - centre.x) * stepX(side) + (point.y - centre.y) * stepY(side);
  return SIDES.filter((side) => grid.isOpen(point.x, point.y, side) && getAlignment(side) > 0)
    .sort((a, b) => getAlignment(b) - getAlignment(a))
    .map((side) => neighbour(cellOf(point), side))
    .find((cell) => !grid.isBlocked(cell.x, cell.y));
}

/** Two cells joined by an open side form a convex region, so any segment between them is clear. */
function isWithinOneStep(grid: ReadonlyGrid, from: Point, to: Point): boolean {
  const [fromAccess, toAccess] = [findAccessCell(grid, from), findAccessCell(grid, to)];
  if (toAccess) return isSameCell(fromAccess ?? from, toAccess);
  if (fromAccess) return isSameCell(fromAccess, to) || isSameCell(from, to);
  return isSameCell(from, to) || findOpenSide(grid, from, to) !== undefined;
}

function isWaypointValid(grid: ReadonlyGrid, position: Point, waypoint: Point): boolean {
  if (isSameCell(position, waypoint)) return true;
  return findOpenSide(grid, position, waypoint) !== undefined && !grid.isBlocked(waypoint.x, waypoint.y);
}

/** Faces `goal` and moves up to `distance` towards it, ignoring walls. Returns the initial gap minus `distance`. */
function advanceTowards(world: World, entity: Entity, goal: Point, distance: number): number {
  const position = world.get(entity, Position);
  const gap = distanceBetween(position, goal);
  const dx = goal.x - position.x;
  const dy = goal.y - position.y;
  if (gap > EPSILON) position.heading = atan2(dy, dx);
  const arrives = gap <= distance + EPSILON;
  const target = arrives ? goal : { x: position.x + (dx / gap) * distance, y: position.y + (dy / gap) * distance };
  const grid = getNavigationGrid(world);
  const isNearBlocker = grid.isBlocked(position.x, position.y) || grid.isBlocked(target.x, target.y);
  const end = isNearBlocker ? world.modified(StepEnd, target, { entity }) : target;
  moveTo(world, entity, end);
  return end.x === target.x && end.y === target.y ? gap - distance : gap;
}

/** Moves in a straight line to `goal`. The caller must have checked that the segment is clear. */
export function walkStraight(world: World, entity: Entity, goal: Point, distance: number): WalkResult {
  world.get(entity, Walker).waypoint = null;
  return advanceTowards(world, entity, goal, distance) <= EPSILON ? 'arrived' : 'moving';
}

/** Moves between cell centres, calling `chooseNext` at each. Returns the distance remaining when it returns undefined. */
function walkCells(
  world: World,
  entity: Entity,
  distance: number,
  chooseNext: (grid: ReadonlyGrid, cell: Point) => Point | undefined,
): number {
  let remaining = distance;
  // `EnteredCell` handlers may despawn the entity, or change the grid or the floor.
  while (remaining > EPSILON && world.has(entity, Walker) && world.has(entity, Position)) {
    const grid = getNavigationGrid(world);
    const position = world.peek(entity, Position);
    const walker = world.get(entity, Walker);
    if (!walker.waypoint || !isWaypointValid(grid, position, walker.waypoint)) {
      walker.waypoint = findAccessCell(grid, position) ?? chooseNext(grid, cellOf(position)) ?? null;
      if (!walker.waypoint) return remaining;
      walker.cameFrom = opposite(findOpenSide(grid, position, walker.waypoint)!);
    }
    remaining = -advanceTowards(world, entity, centreOf(walker.waypoint), remaining);
    if (remaining >= -EPSILON) walker.waypoint = null;
  }
  return 0;
}

/** Moves an entity with a `Walker` up to `distance` cells along a lowest-cost path to `point`, avoiding obstacles. */
export function walkTowards(world: World, entity: Entity, point: Point, distance: number): WalkResult {
  const goal = { x: point.x, y: point.y };
  const isNear = (grid: ReadonlyGrid): boolean => isWithinOneStep(grid, world.peek(entity, Position), goal);
  if (isNear(getNavigationGrid(world))) return walkStraight(world, entity, goal, distance);
  const { range } = world.peek(entity, Walker);
  const remaining = walkCells(world, entity, distance, (grid, cell) =>
    isNear(grid) ? undefined : sharedField.aim(grid, findAccessCell(grid, goal) ?? goal, { range }).next(cell),
  );
  if (remaining === 0) return 'moving';
  return isNear(getNavigationGrid(world)) ? walkStraight(world, entity, goal, remaining) : 'no-way';
}

/** Increases the path distance from `point`, stopping at a local maximum or beyond the walker's `range`. */
export function walkAway(world: World, entity: Entity, point: Point, distance: number): void {
  const { range } = world.peek(entity, Walker);
  walkCells(world, entity, distance, (grid, cell) => sharedField.aim(grid, point, { range }).away(cell));
}

/** Random walk that reverses only at a dead end, or when `isAllowed` rejects every other neighbour. */
export function wander(world: World, entity: Entity, distance: number, isAllowed?: (cell: Point) => boolean): void {
  walkCells(world, entity, distance, (grid, cell) => {
    const { cameFrom } = world.peek(entity, Walker);
    const openSides = SIDES.filter(
      (side) => grid.isOpen(cell.x, cell.y, side) && !grid.isBlocked(cell.x + stepX(side), cell.y + stepY(side)),
    );
    const allowedSides = openSides.filter((side) => isAllowed?.(neighbour(cell, side)) ?? true);
    const choices = allowedSides.length > 0 ? allowedSides : openSides;
    const forwardSides = choices.filter((side) => side !== cameFrom);
    const side = forwardSides.length > 0 ? world.random('wander').pick(forwardSides) : choices[0];
    return side && neighbour(cell, side);
  });
}
