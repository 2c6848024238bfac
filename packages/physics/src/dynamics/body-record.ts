import { t, type ValueOf } from '@gloam/core';
import { Position } from '@gloam/maze';
import { Motion } from '../components.ts';
import { SHAPE_TYPES } from '../geometry/shape.ts';

/** Rapier's speed limit at the length unit that the simulation uses, in cells per second. */
export const MAX_SPEED = 100;

const BODY_SPEC = t.struct({
  kind: t.enum(['body', 'prop', 'door', 'obstacle']),
  shape: t.struct({ type: t.enum(SHAPE_TYPES), halfX: 0, halfY: 0, halfZ: 0 }),
  /** Rapier's interaction groups: membership in the high 16 bits, and filter in the low 16. */
  groups: 0,
  isFixed: false,
  blocksPaths: t.nullable(t.boolean()),
  mass: 0,
  friction: 0,
  bounce: 0,
  gravityScale: 0,
  damping: 0,
  angularDamping: 0,
  /** Defined for a door that is not latched. `targetAngle` is null if it has no motor. */
  hinge: t.nullable(t.struct({ x: 0, y: 0, heading: 0, targetAngle: t.nullable(0) })),
});

/** The construction parameters of a Rapier body. The body is recreated when they change. */
export type BodySpec = ValueOf<typeof BODY_SPEC>;

export const BODY_RECORD = t.struct({
  entity: 0,
  /** The Rapier handles of the body, of its collider and of the fixed body that a hinge attaches it to. */
  bodyHandle: 0,
  colliderHandle: 0,
  anchorHandle: t.nullable(0),
  spec: BODY_SPEC,
  /** The component values at the last synchronization. A difference means that the rules have written to them. */
  position: Position.schema,
  motion: Motion.schema,
  isSleeping: false,
  isCcdEnabled: false,
  /** Whether the current step performs a short move that the rules wrote to `Position`. */
  isSwept: false,
  /** Whether the body has moved since its `Blocker` was updated. */
  isBlockerStale: false,
});

/** Associates an entity with its Rapier body. */
export type BodyRecord = ValueOf<typeof BODY_RECORD>;
