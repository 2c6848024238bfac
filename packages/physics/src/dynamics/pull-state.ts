import type * as Rapier from '@dimforge/rapier3d-compat';
import { clamp, type Entity, type World } from '@gloam/core';
import { gridOf, Position } from '@gloam/maze';
import { Character, Door, Motion, Sensor } from '../components.ts';
import { getLeafPosition, MAX_DOOR_ANGLE } from '../geometry/door-geometry.ts';
import { createVector, decomposeRotation, IDENTITY_ROTATION } from '../geometry/math.ts';
import { getCentreHeight } from '../geometry/shape.ts';
import { Trajectories } from '../trajectories.ts';
import type { BodyRecord } from './body-record.ts';
import type { Simulation } from './simulation.ts';

/** A character within this many cells of a supporting surface is grounded. */
const GROUND_TOLERANCE = 0.005;
/** The minimum z component of the normal of a supporting surface: a slope of 60°. */
const MIN_GROUND_NORMAL = 0.5;
/** A closing door latches within this many radians of closed. */
const LATCH_ANGLE = 0.02;
/** The distance by which a body that the solver pushed off the grid is put back inside it. */
const GRID_INSET = 0.001;

// Reused output buffers for Rapier's getters.
const vector = createVector(0, 0, 0);
const quaternion = { ...IDENTITY_ROTATION };

function readBody(body: Rapier.RigidBody, record: BodyRecord, isPlanar: boolean): void {
  const { position, motion, spec } = record;
  body.linvel(vector);
  if (record.isSwept) {
    // The velocity that performed the sweep lasts for one step only.
    body.setLinvel(createVector(motion.velocityX, motion.velocityY, vector.z), false);
  } else {
    motion.velocityX = vector.x + 0;
    motion.velocityY = vector.y + 0;
  }
  motion.velocityZ = vector.z + 0;
  if (spec.kind !== 'body') {
    body.angvel(vector);
    motion.angularVelocityX = vector.x + 0;
    motion.angularVelocityY = vector.y + 0;
    motion.angularVelocityZ = vector.z + 0;
    const { heading, tiltX, tiltY } = decomposeRotation(body.rotation(quaternion));
    position.heading = heading;
    motion.tiltX = tiltX;
    motion.tiltY = tiltY;
  }
  body.translation(vector);
  position.x = vector.x + 0;
  position.y = vector.y + 0;
  motion.z = isPlanar ? 0 : vector.z - getCentreHeight(spec.shape, motion.tiltX, motion.tiltY);
}

/** Assigns each field by name, since this runs for every moving body on every tick. */
function copyMotion(source: BodyRecord['motion'], target: BodyRecord['motion']): void {
  target.z = source.z;
  target.velocityX = source.velocityX;
  target.velocityY = source.velocityY;
  target.velocityZ = source.velocityZ;
  target.angularVelocityX = source.angularVelocityX;
  target.angularVelocityY = source.angularVelocityY;
  target.angularVelocityZ = source.angularVelocityZ;
  target.tiltX = source.tiltX;
  target.tiltY = source.tiltY;
}

function isGrounded({ rapierWorld }: Simulation, { colliderHandle, motion }: BodyRecord): boolean {
  if (motion.z <= GROUND_TOLERANCE) return true;
  const collider = rapierWorld.getCollider(colliderHandle);
  let isSupported = false;
  rapierWorld.contactPairsWith(collider, (other) =>
    rapierWorld.contactPair(collider, other, (manifold, isFlipped) => {
      if (manifold.normal(vector).z * (isFlipped ? 1 : -1) < MIN_GROUND_NORMAL) return;
      for (let index = 0; index < manifold.numContacts(); index++)
        isSupported ||= manifold.contactDist(index) <= GROUND_TOLERANCE;
    }),
  );
  return isSupported;
}

/** Sets `Door.angle` from the leaf's heading, and makes the recorded position an exact function of that angle. */
function updateDoorAngle(world: World, { entity, position, spec }: BodyRecord): void {
  const door = world.get(entity, Door);
  const offset = position.heading - spec.hinge!.heading;
  const angle = clamp(offset - 2 * Math.PI * Math.round(offset / (2 * Math.PI)), -MAX_DOOR_ANGLE, MAX_DOOR_ANGLE);
  door.angle = spec.hinge!.targetAngle === 0 && Math.abs(angle) < LATCH_ANGLE ? 0 : angle + 0;
  Object.assign(position, getLeafPosition(world, door));
}

/** Copies the result of a step into the components. Returns the entities that have moved to another cell. */
export function pullState(world: World, simulation: Simulation): Entity[] {
  const grid = gridOf(world);
  const trajectories = world.query(Sensor).length > 0 ? world.cache(Trajectories) : undefined;
  const entitiesInNewCells: Entity[] = [];
  for (const record of simulation.records.values()) {
    const { entity, spec } = record;
    if (spec.isFixed) continue;
    const body = simulation.rapierWorld.getRigidBody(record.bodyHandle);
    if (record.isSleeping && body.isSleeping()) continue;

    readBody(body, record, simulation.isPlanar);
    // A sleeping body has zero velocity, which is cheaper to test than a call into Rapier.
    record.isSleeping = record.motion.velocityX === 0 && body.isSleeping();
    record.isBlockerStale = true;
    if (spec.kind === 'door') updateDoorAngle(world, record);
    const position = world.get(entity, Position);
    const { x: previousX, y: previousY } = position;
    const x = clamp(record.position.x, 0, grid.width - GRID_INSET);
    const y = clamp(record.position.y, 0, grid.height - GRID_INSET);
    position.x = x;
    position.y = y;
    copyMotion(record.motion, world.get(entity, Motion));
    if (spec.kind === 'body') world.get(entity, Character).isGrounded = isGrounded(simulation, record);
    else position.heading = record.position.heading;

    trajectories?.set(entity, [
      { x: previousX, y: previousY },
      { x, y },
    ]);
    if (Math.floor(x) !== Math.floor(previousX) || Math.floor(y) !== Math.floor(previousY))
      entitiesInNewCells.push(entity);
  }
  return entitiesInNewCells;
}
