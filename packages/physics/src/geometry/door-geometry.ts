import type { DataOf, WorldReader } from '@gloam/core';
import { type Point, pointAlong, SIDE_OF, stepX, stepY, WAYS } from '@gloam/maze';
import { type Door, PhysicsSettings } from '../components.ts';

type DoorData = Readonly<DataOf<typeof Door>>;

/** The limit of `Door.angle` in both directions. */
export const MAX_DOOR_ANGLE = Math.PI / 2;

/** The width of a door's leaf, which spans the gap between the walls on either side. */
export function getDoorWidth(world: WorldReader): number {
  return 1 - world.peek(PhysicsSettings).wallThickness;
}

/** The hinge position, and the heading from it along the closed leaf. Seen from the door's cell, it is on the left. */
export function getHinge(world: WorldReader, { x, y, side }: DoorData): Point & { heading: number } {
  const [normalX, normalY] = [stepX(SIDE_OF[side]), stepY(SIDE_OF[side])];
  const halfWidth = getDoorWidth(world) / 2;
  return {
    x: x + 0.5 + normalX / 2 + normalY * halfWidth,
    y: y + 0.5 + normalY / 2 - normalX * halfWidth,
    heading: (WAYS.indexOf(side) * Math.PI) / 2,
  };
}

/** The centre and heading of the leaf at the door's current `angle`. */
export function getLeafPosition(world: WorldReader, door: DoorData): Point & { heading: number } {
  const hinge = getHinge(world, door);
  const heading = hinge.heading + door.angle;
  return { ...pointAlong(hinge, heading, getDoorWidth(world) / 2), heading };
}
