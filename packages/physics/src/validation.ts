import { type AnyComponent, type WorldReader, without } from '@gloam/core';
import { Dormant, gridOf, Position } from '@gloam/maze';

/** Throws a `RangeError` that names the field unless `min <= value <= max`. */
export function assertInRange(name: string, value: number, min: number, max: number): void {
  if (!(value >= min && value <= max))
    throw new RangeError(`${name}: expected a number from ${min} to ${max}, received ${value}.`);
}

/** Throws unless every active entity with `component` has a `Position` inside the grid. `label` names it in the message. */
export function assertPositioned(world: WorldReader, component: AnyComponent, label: string): void {
  const [unpositioned] = world.query(component, without(Position), without(Dormant));
  if (unpositioned !== undefined)
    throw new Error(`Entity ${unpositioned} has a ${label} but no Position. Spawn it with \`...at(cell)\`.`);
  const grid = gridOf(world);
  for (const entity of world.query(component, Position)) {
    const { x, y } = world.peek(entity, Position);
    if (grid.contains(x, y)) continue;
    throw new RangeError(
      `The ${label} of entity ${entity} is at (${x}, ${y}), outside the ${grid.width}×${grid.height} grid. Call setGrid, and keep its Position inside the grid.`,
    );
  }
}
