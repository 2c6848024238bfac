import type { DataOf, Entity, Peeked, World, WorldReader } from '@gloam/core';
import { Blocker, Dormant, EAST, gridOf, type Point, Position, SIDE_OF, SOUTH, stepX, stepY } from '@gloam/maze';
import { Body, Door, Motion, Obstacle, RigidBody } from '../components.ts';
import { DEFAULT_MOTION, getShape, getVerticalLayout } from '../geometry/collider-geometry.ts';
import {
  addScaled,
  composeRotation,
  createVector,
  intersectsBox,
  rotateVector,
  type Vector3,
} from '../geometry/math.ts';
import { getBoundingRadius } from '../geometry/shape.ts';
import { isDoorOpen } from './doors.ts';
import type { Simulation } from './simulation.ts';

type Blockage = Pick<DataOf<typeof Blocker>, 'cells' | 'edges'>;

/** A rotated rectangle on the ground plane that the centre of a walker must stay outside. */
interface Footprint {
  readonly centre: Vector3;
  readonly heading: number;
  readonly halfExtents: Vector3;
}

/** The distance, in cells, that paths keep from a collider. */
const CLEARANCE = 0.1;
/** By default, a dynamic prop blocks paths if it is at least this many cells in every dimension. */
const MIN_BLOCKING_SIZE = 0.25;
/** A prop whose lowest point is higher than this many cells is overhead, and does not block paths. */
const MAX_BLOCKING_HEIGHT = 0.6;
/** A box that is tilted more than this is approximated by its bounding sphere. */
const MAX_UPRIGHT_TILT = 0.05;
/** Ticks between updates of the `Blocker` of a moving prop. */
const UPDATE_INTERVAL = 12;

/** The footprint of a prop or obstacle, or undefined if it does not block paths. */
function getFootprint(world: WorldReader, entity: Entity): Footprint | undefined {
  const position = world.maybe(entity, Position);
  const prop = world.maybe(entity, RigidBody);
  if (!position || world.has(entity, Body) || !(prop || world.has(entity, Obstacle))) return undefined;
  const shape = getShape(world, entity, prop ? 'prop' : 'obstacle', getVerticalLayout(world));
  const { z, tiltX, tiltY } = world.maybe(entity, Motion) ?? DEFAULT_MOTION;
  const minSize = 2 * Math.min(shape.halfX, shape.halfY, shape.halfZ);
  const isBlocking = prop ? (prop.blocksPaths ?? (prop.isFixed || minSize >= MIN_BLOCKING_SIZE)) : minSize > 0;
  if (!isBlocking || z > MAX_BLOCKING_HEIGHT) return undefined;
  const radius = Math.abs(tiltX) + Math.abs(tiltY) > MAX_UPRIGHT_TILT ? getBoundingRadius(shape, true) : undefined;
  return {
    centre: createVector(position.x, position.y, 0),
    heading: prop ? position.heading : 0,
    halfExtents: createVector((radius ?? shape.halfX) + CLEARANCE, (radius ?? shape.halfY) + CLEARANCE, 0),
  };
}

/** The cells whose centres the footprint covers, and the edges between free centres that it separates. */
function rasterizeFootprint(world: WorldReader, { centre, heading, halfExtents }: Footprint): Blockage {
  const grid = gridOf(world);
  const axis = rotateVector(composeRotation(-heading), createVector(1, 0, 0));
  function toLocal(x: number, y: number): Vector3 {
    const offsetX = x + 0.5 - centre.x;
    const offsetY = y + 0.5 - centre.y;
    return createVector(offsetX * axis.x - offsetY * axis.y, offsetX * axis.y + offsetY * axis.x, 0);
  }
  const isCovered = ({ x, y }: Vector3): boolean => Math.abs(x) <= halfExtents.x && Math.abs(y) <= halfExtents.y;
  const rangeX = Math.abs(axis.x) * halfExtents.x + Math.abs(axis.y) * halfExtents.y;
  const rangeY = Math.abs(axis.y) * halfExtents.x + Math.abs(axis.x) * halfExtents.y;
  const blockage: Blockage = { cells: [], edges: [] };
  for (let y = Math.max(0, Math.floor(centre.y - rangeY - 0.5)); y + 0.5 <= centre.y + rangeY && y < grid.height; y++) {
    for (
      let x = Math.max(0, Math.floor(centre.x - rangeX - 0.5));
      x + 0.5 <= centre.x + rangeX && x < grid.width;
      x++
    ) {
      const start = toLocal(x, y);
      if (isCovered(start)) {
        blockage.cells.push({ x, y });
        continue;
      }
      for (const side of [EAST, SOUTH] as const) {
        const end = toLocal(x + stepX(side), y + stepY(side));
        if (!isCovered(end) && intersectsBox(start, addScaled(end, start, -1), halfExtents))
          blockage.edges.push({ x, y, side });
      }
    }
  }
  return blockage;
}

function getBlockage(world: WorldReader, entity: Entity): Blockage {
  const door = world.maybe(entity, Door);
  if (door && !isDoorOpen(world, entity))
    return { cells: [], edges: [{ x: door.x, y: door.y, side: SIDE_OF[door.side] }] };
  const footprint = getFootprint(world, entity);
  return footprint ? rasterizeFootprint(world, footprint) : { cells: [], edges: [] };
}

function isEmpty({ cells, edges }: Peeked<Blockage>): boolean {
  return cells.length + edges.length === 0;
}

/** Sets the `cells` and `edges` of the `Blocker` of a door, prop or obstacle, adding the component if it is needed. */
export function updateBlocker(world: World, entity: Entity): void {
  if (!world.alive(entity) || world.has(entity, Dormant)) return;
  const blockage = getBlockage(world, entity);
  const blocker = world.maybe(entity, Blocker);
  if (isEmpty(blockage) && (!blocker || isEmpty(blocker))) return;
  if (blocker) Object.assign(world.get(entity, Blocker), blockage);
  else world.add(entity, Blocker({ ...blockage, ownCell: false, opaque: world.has(entity, Door) }));
}

/** Updates the blockers of `changedEntities` and of moving doors, and periodically those of moving props. */
export function updateBlockers(world: World, simulation: Simulation, changedEntities: readonly Entity[]): void {
  for (const entity of changedEntities) updateBlocker(world, entity);
  const isUpdateDue = world.tick % UPDATE_INTERVAL === 0;
  for (const record of simulation.records.values()) {
    if (!record.isBlockerStale || !(isUpdateDue || record.spec.kind === 'door')) continue;
    record.isBlockerStale = false;
    if (record.spec.kind !== 'body') updateBlocker(world, record.entity);
  }
}

/** Removes from a walker's step the component that would enter a footprint. The solver does this for a `Body`. */
export function slideAlongBlockers(world: WorldReader, stepEnd: Point, { entity }: { entity: Entity }): Point {
  if (world.has(entity, Body)) return stepEnd;
  const { x, y } = world.peek(entity, Position);
  let end = stepEnd;
  for (const blocker of world.query(Blocker, Position)) {
    const footprint = blocker === entity ? undefined : getFootprint(world, blocker);
    if (!footprint) continue;
    const { centre, heading, halfExtents } = footprint;
    const inverseRotation = composeRotation(-heading);
    const start = rotateVector(inverseRotation, createVector(x - centre.x, y - centre.y, 0));
    const step = rotateVector(inverseRotation, createVector(end.x - x, end.y - y, 0));
    const [gapX, gapY] = [Math.abs(start.x) - halfExtents.x, Math.abs(start.y) - halfExtents.y];
    const axis = gapX > gapY ? 'x' : 'y';
    // A walker that is already inside the footprint may move towards its nearest side.
    if (step[axis] * start[axis] >= 0 || !intersectsBox(start, step, halfExtents)) continue;
    const slide = rotateVector(composeRotation(heading), { ...step, [axis]: 0 });
    end = { x: x + slide.x, y: y + slide.y };
  }
  return end;
}
