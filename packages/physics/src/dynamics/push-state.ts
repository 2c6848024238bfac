import type * as Rapier from '@dimforge/rapier3d-compat';
import { type DataOf, type Entity, TICKS_PER_SECOND, type WorldReader } from '@gloam/core';
import { distanceBetween, type Point, Position } from '@gloam/maze';
import type { ColliderKind } from '../collision-groups.ts';
import { Body, Character, Motion } from '../components.ts';
import { DEFAULT_MOTION, forEachCollider, getPose, type VerticalLayout } from '../geometry/collider-geometry.ts';
import { createVector } from '../geometry/math.ts';
import { assertInRange } from '../validation.ts';
import { BODY_RECORD, type BodyRecord, MAX_SPEED } from './body-record.ts';
import { areSpecsEqual, getBodySpec } from './body-spec.ts';
import { createBody } from './create-body.ts';
import type { Simulation } from './simulation.ts';

type MotionData = Readonly<DataOf<typeof Motion>>;

/** The largest magnitude accepted for a velocity or a heading. Larger values overflow single precision when squared. */
const MAX_MAGNITUDE = 1e15;
/** A write to a character's `Position` that moves it farther than this many cells, or its diameter, is a teleport. */
const MAX_SWEEP_DISTANCE = 0.25;

const MOTION_FIELD_NAMES = Object.keys(DEFAULT_MOTION).map(
  (key) => [key as keyof MotionData, `Motion.${key}`] as const,
);

function isPoseEqual(record: BodyRecord, position: Readonly<DataOf<typeof Position>>, motion: MotionData): boolean {
  const { kind } = record.spec;
  return (
    position.x === record.position.x &&
    position.y === record.position.y &&
    (position.heading === record.position.heading || kind === 'body' || kind === 'obstacle') &&
    motion.z === record.motion.z &&
    motion.tiltX === record.motion.tiltX &&
    motion.tiltY === record.motion.tiltY
  );
}

function isVelocityEqual(a: MotionData, b: MotionData): boolean {
  return (
    a.velocityX === b.velocityX &&
    a.velocityY === b.velocityY &&
    a.velocityZ === b.velocityZ &&
    a.angularVelocityX === b.angularVelocityX &&
    a.angularVelocityY === b.angularVelocityY &&
    a.angularVelocityZ === b.angularVelocityZ
  );
}

function assertValidState(heading: number, motion: MotionData, maxHeight: number): void {
  assertInRange('Position.heading', heading, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  for (const [field, name] of MOTION_FIELD_NAMES) assertInRange(name, motion[field], -MAX_MAGNITUDE, MAX_MAGNITUDE);
  // Contacts allow slight penetration, so the solver itself can produce a negative height.
  assertInRange('Motion.z', motion.z, -1, maxHeight);
  assertInRange('Motion.tiltX² + tiltY²', motion.tiltX * motion.tiltX + motion.tiltY * motion.tiltY, 0, 1.000001);
}

function setVelocity(body: Rapier.RigidBody, { spec, motion }: BodyRecord, isPlanar: boolean): void {
  body.setLinvel(createVector(motion.velocityX, motion.velocityY, isPlanar ? 0 : motion.velocityZ), true);
  if (spec.kind === 'body') return;
  const [x, y] = isPlanar ? [0, 0] : [motion.angularVelocityX, motion.angularVelocityY];
  body.setAngvel(createVector(x, y, motion.angularVelocityZ), true);
}

/** Moves a character's horizontal velocity towards that of its `Body`, by at most one tick of acceleration. */
function accelerateCharacter(world: WorldReader, simulation: Simulation, record: BodyRecord): void {
  const { entity, motion } = record;
  const { velocityX, velocityY } = world.peek(entity, Body);
  const [errorX, errorY] = [velocityX - motion.velocityX, velocityY - motion.velocityY];
  if (errorX === 0 && errorY === 0) return;
  const { acceleration } = world.peek(entity, Character);
  const targetSpeed = Math.sqrt(velocityX * velocityX + velocityY * velocityY);
  assertInRange('Body speed in cells per second', targetSpeed, 0, MAX_SPEED);
  assertInRange('Character.acceleration', acceleration, 0, Infinity);
  const fraction = Math.min(1, acceleration / TICKS_PER_SECOND / Math.sqrt(errorX * errorX + errorY * errorY)) || 0;
  motion.velocityX += errorX * fraction;
  motion.velocityY += errorY * fraction;
  const velocity = createVector(motion.velocityX, motion.velocityY, simulation.isPlanar ? 0 : motion.velocityZ);
  // Braking does not wake the body, so that an idle character and everything that touches it can sleep.
  simulation.rapierWorld.getRigidBody(record.bodyHandle).setLinvel(velocity, targetSpeed > 0);
}

/**
 * Rapier sweeps every fast body against fixed colliders, but against dynamic ones only if CCD is enabled for the fast
 * body and disabled for the other. It is therefore enabled only while a body moves more than half its size per tick.
 */
function updateCcd({ rapierWorld }: Simulation, record: BodyRecord): void {
  const { velocityX, velocityY, velocityZ } = record.motion;
  const { halfX, halfY, halfZ } = record.spec.shape;
  const threshold = Math.min(halfX, halfY, halfZ) * TICKS_PER_SECOND;
  const isFast = velocityX * velocityX + velocityY * velocityY + velocityZ * velocityZ > threshold * threshold;
  if (isFast === record.isCcdEnabled) return;
  record.isCcdEnabled = isFast;
  rapierWorld.getRigidBody(record.bodyHandle).enableCcd(isFast);
}

/**
 * Converts a short `moveTo` of a character, such as a step of a path-following monster, into a velocity for one tick, so
 * that it collides instead of teleporting. Returns undefined if the move is a teleport.
 */
function getSweepVelocity(record: BodyRecord, position: Point, motion: MotionData): Point | undefined {
  const { kind, shape } = record.spec;
  if (kind !== 'body' || motion.z !== record.motion.z) return undefined;
  if (distanceBetween(record.position, position) > Math.min(MAX_SWEEP_DISTANCE, 2 * shape.halfX)) return undefined;
  return {
    x: (position.x - record.position.x) * TICKS_PER_SECOND,
    y: (position.y - record.position.y) * TICKS_PER_SECOND,
  };
}

/** Applies the components of `entity` to its Rapier body. Returns whether the body was created or moved. */
function pushEntity(
  world: WorldReader,
  simulation: Simulation,
  entity: Entity,
  kind: ColliderKind,
  layout: VerticalLayout,
): boolean {
  const spec = getBodySpec(world, simulation, entity, kind, layout);
  const position = world.peek(entity, Position);
  const motion = world.maybe(entity, Motion) ?? DEFAULT_MOTION;
  let record = simulation.records.get(entity);
  const isPoseChanged = !record || !isPoseEqual(record, position, motion);
  // Moving a fixed body would not wake the bodies that rest on it; removing it does.
  if (record && (!areSpecsEqual(record.spec, spec) || (isPoseChanged && spec.isFixed))) {
    simulation.removeRecord(record);
    record = undefined;
  }
  const isCreated = !record;
  const sweepVelocity = record && isPoseChanged ? getSweepVelocity(record, position, motion) : undefined;
  if (!record || isPoseChanged || !isVelocityEqual(record.motion, motion)) {
    assertValidState(position.heading, motion, layout.ceilingHeight);
    const pose = getPose(world, entity, kind, spec.shape, layout.isPlanar);
    record ??= { ...BODY_RECORD.create(), ...createBody(simulation, spec, pose), entity, spec };
    record.position = Position.schema.copy(position);
    record.motion = Motion.schema.copy(motion);
    record.isSleeping = false;
    const body = simulation.rapierWorld.getRigidBody(record.bodyHandle);
    if (isCreated) simulation.addRecord(record);
    else if (isPoseChanged && !sweepVelocity) {
      body.setTranslation(pose.centre, true);
      body.setRotation(pose.rotation, true);
    }
    if (!spec.isFixed) setVelocity(body, record, layout.isPlanar);
  }
  if (kind === 'body') accelerateCharacter(world, simulation, record);
  record.isSwept = sweepVelocity !== undefined;
  if (sweepVelocity) {
    const { velocityX, velocityY, velocityZ } = record.motion;
    const velocity = createVector(
      velocityX + sweepVelocity.x,
      velocityY + sweepVelocity.y,
      layout.isPlanar ? 0 : velocityZ,
    );
    simulation.rapierWorld.getRigidBody(record.bodyHandle).setLinvel(velocity, true);
  }
  updateCcd(simulation, record);
  return isCreated || isPoseChanged;
}

/**
 * Applies to the simulation every spawn, despawn and component write since the previous tick. Returns the entities whose
 * colliders were created, moved or removed.
 */
export function pushState(world: WorldReader, simulation: Simulation, layout: VerticalLayout): Entity[] {
  const changedEntities: Entity[] = [];
  let colliderCount = 0;
  forEachCollider(world, (entity, kind) => {
    if (pushEntity(world, simulation, entity, kind, layout) && kind !== 'body') changedEntities.push(entity);
    colliderCount++;
  });
  if (colliderCount === simulation.records.size) return changedEntities;
  const entities = new Set<Entity>();
  forEachCollider(world, (entity) => entities.add(entity));
  for (const record of simulation.records.values()) {
    if (entities.has(record.entity)) continue;
    simulation.removeRecord(record);
    if (record.spec.kind !== 'body') changedEntities.push(record.entity);
  }
  return changedEntities;
}
