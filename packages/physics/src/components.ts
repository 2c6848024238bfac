import { defineComponent, defineEvent, defineResource, type Entity, t } from '@gloam/core';
import { WAYS } from '@gloam/maze';

/** A circular walking body that slides along walls. The simulation never changes its velocity, in cells per second. */
export const Body = defineComponent('body', { radius: 0.12, velocityX: 0, velocityY: 0 });

/** A static collider centred on its `Position`: a box if `width` and `height` are positive, otherwise a circle. */
export const Obstacle = defineComponent('obstacle', { radius: 0.1, width: 0, height: 0 });

/** A circular trigger volume. `inside` lists the entities that overlap it. */
export const Sensor = defineComponent('sensor', { radius: 0.25, inside: t.list(t.entity()) });

/** Makes a `Sensor` detect the bodies and rigid bodies in the named collision groups, instead of every `Body`. */
export const SensorFilter = defineComponent('physics-sensor-filter', { groups: t.list(t.string()) });

/**
 * Two entities do not collide if either lists the other's group in `ignores`. If `name` is empty or the component is
 * absent, the group is `body`, `prop`, `door` or `obstacle`.
 */
export const CollisionGroup = defineComponent('physics-collision-group', { name: '', ignores: t.list(t.string()) });

/** The dynamic properties of a `Body`. `dynamicsPlugin` adds this component to every `Body` that lacks it. */
export const Character = defineComponent('physics-character', {
  height: 0.6,
  mass: 70,
  /** The maximum rate of change of horizontal velocity, in cells per second squared. */
  acceleration: 30,
  /** Output: whether the character stands on the floor or on another collider. */
  isGrounded: true,
});

/** A box, ball or capsule that is simulated by `dynamicsPlugin`. Lengths are in cells. */
export const RigidBody = defineComponent('physics-rigid-body', {
  shape: t.enum(['box', 'ball', 'capsule']),
  /** The length of a box or capsule along its heading. */
  sizeX: 0.3,
  sizeY: 0.3,
  sizeZ: 0.3,
  /** The radius of a ball or capsule. */
  radius: 0.1,
  mass: 10,
  friction: 0.6,
  /** The coefficient of restitution, from 0 to 1. */
  bounce: 0.1,
  gravityScale: 1,
  /** The decay rates of linear and angular velocity, per second. */
  damping: 0,
  angularDamping: 1,
  /** Whether the body is immovable, such as a table or a platform. */
  isFixed: false,
  /** Whether paths avoid the body. If null, they do if it is fixed or at least 0.25 cells in every dimension. */
  blocksPaths: t.nullable(t.boolean()),
});

/** The height, tilt and actual velocity of a `Body` or `RigidBody`. `dynamicsPlugin` adds and updates it. */
export const Motion = defineComponent('physics-motion', {
  /** The height of the lowest point above the floor, in cells. */
  z: 0,
  velocityX: 0,
  velocityY: 0,
  velocityZ: 0,
  /** Radians per second. A positive `angularVelocityZ` increases the heading. */
  angularVelocityX: 0,
  angularVelocityY: 0,
  angularVelocityZ: 0,
  /** The x and y components of the unit quaternion, with z = 0, that is applied before the heading. */
  tiltX: 0,
  tiltY: 0,
});

/** A hinged door across one `side` of the cell (`x`, `y`). `dynamicsPlugin` adds and updates its `Position`. */
export const Door = defineComponent('physics-door', {
  x: t.int(),
  y: t.int(),
  side: t.enum(WAYS),
  height: 0.8,
  thickness: 0.04,
  mass: 20,
  /** Radians from closed, from -π/2 to π/2. A positive angle opens into the cell (`x`, `y`). */
  angle: 0,
  /** The angle that the hinge's motor drives to. At 0 the door latches shut. */
  targetAngle: 0,
  /** Whether the hinge has no motor or latch, so that bodies push the door open. */
  swingsFreely: false,
});

/** Walls are centred on the edges of cells, and are `wallThickness` cells thick. */
export const PhysicsSettings = defineResource('physics-settings', { wallThickness: 0.1 });

/** Settings of `dynamicsPlugin`. */
export const DynamicsSettings = defineResource('dynamics-settings', {
  /** Downward acceleration in cells per second squared. The default is 9.8 m/s² for cells of 3 m. */
  gravity: 3.27,
  /** The height of the walls and of the ceiling that closes them, in cells. */
  ceilingHeight: 8,
  /** Whether motion is constrained to the ground plane, for a top-down game. */
  isPlanar: false,
});

/** `body` has started to overlap `sensor`. */
export const SensorEntered = defineEvent<{ sensor: Entity; body: Entity }>('sensor-entered');

/** `body` has stopped overlapping `sensor`, or is about to be despawned while overlapping it. */
export const SensorLeft = defineEvent<{ sensor: Entity; body: Entity }>('sensor-left');

/** `entity` has hit `other`, which is `NO_ENTITY` for a wall, the floor or the ceiling. */
export const Collided = defineEvent<{
  entity: Entity;
  other: Entity;
  /** The mean contact force during the tick, in units of mass × cells per second squared. */
  force: number;
  /** The closing speed along the contact normal, in cells per second. */
  speed: number;
  /** The contact point, in cells. */
  x: number;
  y: number;
  z: number;
}>('collided');
