import { cos, type Entity, sin, type World } from '@gloam/core';
import { Position } from '@gloam/maze';
import { Body } from './components.ts';

/** First-person input: `forward` and `strafe` (positive to the right) from -1 to 1, and `speed` in cells per second. */
export interface Stride {
  readonly forward: number;
  readonly strafe: number;
  readonly speed: number;
}

/** Sets a body's velocity relative to its heading, capped at `speed`. Call it again whenever the heading changes. */
export function stride(world: World, entity: Entity, { forward, strafe, speed }: Stride): void {
  const scale = speed / Math.max(1, Math.sqrt(forward * forward + strafe * strafe));
  const { heading } = world.peek(entity, Position);
  const [directionX, directionY] = [cos(heading), sin(heading)];
  const body = world.get(entity, Body);
  // Adding 0 normalizes -0 to 0, as serialization does.
  body.velocityX = (forward * directionX - strafe * directionY) * scale + 0;
  body.velocityY = (forward * directionY + strafe * directionX) * scale + 0;
}
