import type * as Rapier from '@dimforge/rapier3d-compat';
import { type EventOf, NO_ENTITY, TICKS_PER_SECOND } from '@gloam/core';
import type { Collided } from '../components.ts';
import { addScaled, createVector, crossProduct, dotProduct, type Vector3, ZERO_VECTOR } from '../geometry/math.ts';
import { getRapier } from '../rapier.ts';
import type { BodyRecord } from './body-record.ts';
import type { Simulation } from './simulation.ts';

export type Collision = Omit<EventOf<typeof Collided>, 'type'>;

/** Contacts with a lower closing speed, in cells per second, are resting contacts and are not reported. */
const MIN_IMPACT_SPEED = 0.1;
/** `Collided.entity` is the party whose kind comes first here. */
const KIND_PRIORITY = ['prop', 'body', 'door', 'obstacle', undefined];

/** Shared by all simulations: it is drained after every step. */
let eventQueue: Rapier.EventQueue | undefined;

/** An upper bound on the speed of any point of a body before the step. */
function getMaxPointSpeed(record: BodyRecord | undefined): number {
  if (!record || record.spec.isFixed) return 0;
  const { motion, spec } = record;
  const angularSpeed =
    Math.abs(motion.angularVelocityX) + Math.abs(motion.angularVelocityY) + Math.abs(motion.angularVelocityZ);
  const radius = spec.shape.halfX + spec.shape.halfY + spec.shape.halfZ;
  return Math.abs(motion.velocityX) + Math.abs(motion.velocityY) + Math.abs(motion.velocityZ) + angularSpeed * radius;
}

/** The velocity, before the step, of the part of a body that is at `point`. */
function getPointVelocity({ rapierWorld }: Simulation, record: BodyRecord | undefined, point: Vector3): Vector3 {
  if (!record || record.spec.isFixed) return ZERO_VECTOR;
  const { motion, position, bodyHandle } = record;
  const centre = createVector(position.x, position.y, rapierWorld.getRigidBody(bodyHandle).translation().z);
  const angularVelocity = createVector(motion.angularVelocityX, motion.angularVelocityY, motion.angularVelocityZ);
  const velocity = createVector(motion.velocityX, motion.velocityY, motion.velocityZ);
  return addScaled(velocity, crossProduct(angularVelocity, addScaled(point, centre, -1)), 1);
}

/** Measures the contact between two colliders. Returns undefined if they exchanged no impulse during the step. */
function measureContact(simulation: Simulation, handleA: number, handleB: number): Collision | undefined {
  const { rapierWorld, recordsByCollider, isPlanar } = simulation;
  const [a, b] = [recordsByCollider.get(handleA), recordsByCollider.get(handleB)];
  let collision: Collision | undefined;
  rapierWorld.narrowPhase.contactPair(handleA, handleB, rapierWorld.bodies, (manifold, isFlipped) => {
    let impulse = 0;
    for (let index = manifold.numContacts() - 1; index >= 0; index--) impulse += manifold.contactImpulse(index);
    const pointCount = impulse > 0 ? manifold.numSolverContacts() : 0;
    if (pointCount === 0) return;
    let point: Vector3 = ZERO_VECTOR;
    for (let index = 0; index < pointCount; index++)
      point = addScaled(point, manifold.solverContactPoint(index)!, 1 / pointCount);
    const velocity = addScaled(getPointVelocity(simulation, a, point), getPointVelocity(simulation, b, point), -1);
    const [first, second] =
      KIND_PRIORITY.indexOf(a?.spec.kind) <= KIND_PRIORITY.indexOf(b?.spec.kind) ? [a, b] : [b, a];
    collision = {
      entity: first!.entity,
      other: second?.entity ?? NO_ENTITY,
      force: impulse * TICKS_PER_SECOND,
      speed: dotProduct(velocity, manifold.normal()) * (isFlipped ? -1 : 1),
      x: point.x,
      y: point.y,
      z: isPlanar ? 0 : point.z,
    };
  });
  return collision;
}

/** Advances Rapier by one tick and returns the impacts. The records must still hold the velocities before the step. */
export function stepSimulation(simulation: Simulation): Collision[] {
  const { recordsByCollider } = simulation;
  eventQueue ??= new (getRapier().EventQueue)(true);
  simulation.step(eventQueue);

  let contacts = simulation.pendingContacts;
  const stoppedPairs = new Map<number, number[]>();
  const startedPairs: typeof contacts = [];
  eventQueue.drainCollisionEvents((firstHandle, secondHandle, hasStarted) => {
    const [handleA, handleB] = [Math.min(firstHandle, secondHandle), Math.max(firstHandle, secondHandle)];
    if (hasStarted) startedPairs.push({ handleA, handleB });
    else stoppedPairs.set(handleA, [...(stoppedPairs.get(handleA) ?? []), handleB]);
  });
  if (stoppedPairs.size > 0)
    contacts = contacts.filter(({ handleA, handleB }) => !stoppedPairs.get(handleA)?.includes(handleB));

  const collisions: Collision[] = [];
  // Rapier reports a contact as started once it is within the prediction distance, which can precede the impact.
  simulation.pendingContacts = [...contacts, ...startedPairs].filter(({ handleA, handleB }) => {
    const [a, b] = [recordsByCollider.get(handleA), recordsByCollider.get(handleB)];
    if (!a && !b) return false;
    if (getMaxPointSpeed(a) + getMaxPointSpeed(b) < MIN_IMPACT_SPEED) return true;
    const collision = measureContact(simulation, handleA, handleB);
    if (collision && collision.speed >= MIN_IMPACT_SPEED) collisions.push(collision);
    return !collision;
  });
  return collisions;
}
