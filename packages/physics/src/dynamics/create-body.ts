import type * as Rapier from '@dimforge/rapier3d-compat';
import type { Pose } from '../geometry/collider-geometry.ts';
import { MAX_DOOR_ANGLE } from '../geometry/door-geometry.ts';
import { composeRotation, createVector, ZERO_VECTOR } from '../geometry/math.ts';
import { assertValidShape, toRapierShape } from '../geometry/shape.ts';
import { getRapier } from '../rapier.ts';
import { assertInRange } from '../validation.ts';
import type { BodyRecord, BodySpec } from './body-record.ts';
import { STATIC_FRICTION } from './body-spec.ts';
import type { Simulation } from './simulation.ts';

const COMPONENT_NAMES = { body: 'Character', prop: 'RigidBody', door: 'Door' };
/** The hinge motor is a nearly critically damped spring, which opens a door in about half a second. */
const MOTOR_STIFFNESS = 240;
const MOTOR_DAMPING = 50;

function assertValidSpec(spec: BodySpec): void {
  if (spec.kind === 'obstacle') return;
  const name = COMPONENT_NAMES[spec.kind];
  assertValidShape(spec.kind === 'body' ? 'Body and Character' : name, spec.shape);
  assertInRange(`${name}.mass`, spec.mass, 0.001, 1e6);
  assertInRange(`${name}.friction`, spec.friction, 0, STATIC_FRICTION);
  assertInRange(`${name}.bounce`, spec.bounce, 0, 1);
  assertInRange(`${name}.gravityScale`, spec.gravityScale, -100, 100);
  assertInRange(`${name}.damping`, spec.damping, 0, 1e6);
  assertInRange(`${name}.angularDamping`, spec.angularDamping, 0, 1e6);
}

/** Attaches `body` to a new fixed body with a revolute joint, and returns the handle of the fixed body. */
function createHinge(
  rapierWorld: Rapier.World,
  body: Rapier.RigidBody,
  { x, y, heading, targetAngle }: NonNullable<BodySpec['hinge']>,
  halfWidth: number,
): number {
  const { JointData, RigidBodyDesc } = getRapier();
  const anchor = rapierWorld.createRigidBody(
    RigidBodyDesc.fixed().setTranslation(x, y, body.translation().z).setRotation(composeRotation(heading)),
  );
  const jointData = JointData.revolute(ZERO_VECTOR, createVector(-halfWidth, 0, 0), createVector(0, 0, 1));
  const joint = rapierWorld.createImpulseJoint(jointData, anchor, body, true) as Rapier.RevoluteImpulseJoint;
  joint.setLimits(-MAX_DOOR_ANGLE, MAX_DOOR_ANGLE);
  if (targetAngle !== null) joint.configureMotorPosition(targetAngle, MOTOR_STIFFNESS, MOTOR_DAMPING);
  return anchor.handle;
}

/** Creates a Rapier body at rest at `pose`, with its collider and hinge, and returns their handles. */
export function createBody(
  { rapierWorld, isPlanar }: Simulation,
  spec: BodySpec,
  { centre, rotation }: Pose,
): Pick<BodyRecord, 'bodyHandle' | 'colliderHandle' | 'anchorHandle'> {
  assertValidSpec(spec);
  const { ActiveEvents, CoefficientCombineRule, ColliderDesc, RigidBodyDesc } = getRapier();
  const bodyDesc = (spec.isFixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
    .setTranslation(centre.x, centre.y, centre.z)
    .setRotation(rotation)
    .setGravityScale(spec.gravityScale)
    .setLinearDamping(spec.damping)
    .setAngularDamping(spec.angularDamping);
  if (spec.kind === 'body') bodyDesc.lockRotations();
  else if (isPlanar && !spec.hinge) bodyDesc.enabledRotations(false, false, true);
  if (isPlanar && !spec.hinge) bodyDesc.enabledTranslations(true, true, false);
  const body = rapierWorld.createRigidBody(bodyDesc);
  const [shape, localRotation] = toRapierShape(spec.shape);
  const colliderDesc = new ColliderDesc(shape)
    .setRotation(localRotation)
    .setMass(spec.mass)
    .setFriction(spec.friction)
    .setFrictionCombineRule(CoefficientCombineRule.Min)
    .setRestitution(spec.bounce)
    .setRestitutionCombineRule(CoefficientCombineRule.Max)
    .setCollisionGroups(spec.groups)
    .setActiveEvents(ActiveEvents.COLLISION_EVENTS);
  return {
    bodyHandle: body.handle,
    colliderHandle: rapierWorld.createCollider(colliderDesc, body).handle,
    anchorHandle: spec.hinge && createHinge(rapierWorld, body, spec.hinge, spec.shape.halfX),
  };
}
