import {
  defineComponent,
  defineEvent,
  type Entity,
  type Part,
  type Term,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { cellOf, centreOf, type Point } from '../grid/geometry.ts';

/** The cell that an entity occupies. Shifts do not change that cell's walls. */
export const MazeCell = defineComponent('maze-cell', { x: t.int(), y: t.int() });

/** Position in cells, and heading in radians: 0 is east and π/2 south. Change the position with `moveTo`. */
export const Position = defineComponent('position', { x: 0, y: 0, heading: 0 });

/** Replaces `MazeCell` and `Position` on an entity whose `floor` is inactive, and stores their values. See `enterFloor`. */
export const Dormant = defineComponent('maze:dormant', {
  floor: '',
  cell: t.nullable(t.struct({ x: t.int(), y: t.int() })),
  position: t.nullable(t.struct({ x: 0, y: 0, heading: 0 })),
});

/** Emitted by `moveTo` when an entity enters cell (x, y). */
export const EnteredCell = defineEvent<{ entity: Entity; x: number; y: number }>('entered-cell');

/** Returns the `MazeCell` and `Position` parts for the centre of `cell`: `world.spawn(...at(cell))`. */
export function at(cell: Point, heading: number = 0): Part[] {
  return [MazeCell(cellOf(cell)), Position({ ...centreOf(cell), heading })];
}

/** Sets an entity's `Position` to `point`, ignoring walls, and updates its `MazeCell`. */
export function moveTo(world: World, entity: Entity, point: Point): void {
  if (!Number.isFinite(point.x + point.y))
    throw new RangeError(`moveTo: expected finite coordinates, received (${point.x}, ${point.y}).`);
  const position = world.get(entity, Position);
  position.x = point.x;
  position.y = point.y;
  const x = Math.floor(point.x);
  const y = Math.floor(point.y);
  const cell = world.maybe(entity, MazeCell);
  if (cell?.x === x && cell.y === y) return;
  if (cell) Object.assign(world.get(entity, MazeCell), { x, y });
  else world.add(entity, MazeCell({ x, y }));
  world.emit(EnteredCell, { entity, x, y });
}

/** Returns the entities whose `MazeCell` contains `point` and that match `terms`, in query order. */
export function getEntitiesAt(world: WorldReader, point: Point, ...terms: Term[]): Entity[] {
  const { x, y } = cellOf(point);
  return world.query(MazeCell, ...terms).filter((entity) => {
    const cell = world.peek(entity, MazeCell);
    return cell.x === x && cell.y === y;
  });
}
