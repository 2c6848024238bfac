import { type Entity, NO_ENTITY, type WorldReader } from '@gloam/core';
import { gridOf, type Point, Position } from '@gloam/maze';
import { PhysicsSettings } from './components.ts';
import { forEachCollider, getPose, getShape, getVerticalLayout, type Pose } from './geometry/collider-geometry.ts';
import {
  addScaled,
  composeRotation,
  createVector,
  dotProduct,
  IDENTITY_ROTATION,
  intersectsBox,
  multiplyRotations,
  rotateVector,
  type Vector3,
  ZERO_VECTOR,
} from './geometry/math.ts';
import {
  assertValidShape,
  createRoundShape,
  createShape,
  getBoundingRadius,
  type Shape,
  toRapierShape,
} from './geometry/shape.ts';
import { createWallBox, hasWall } from './geometry/wall-geometry.ts';
import { getRapier } from './rapier.ts';
import { assertInRange } from './validation.ts';

/** A line segment to test, in cells. If `from.z` is undefined the cast is 2D: it hits colliders at any height. */
export interface RayCast {
  readonly from: Point & { readonly z?: number };
  /** `z` defaults to `from.z`. */
  readonly to: Point & { readonly z?: number };
  /** Entities for which this returns false are ignored. */
  readonly filter?: (entity: Entity) => boolean;
}

/** A shape to sweep along a segment. `from` and `to` are positions of its centre, and `heading` defaults to 0. */
export type ShapeCast = RayCast & { readonly heading?: number } & (
    | { readonly shape?: 'ball'; readonly radius: number }
    | { readonly shape: 'capsule'; readonly radius: number; readonly sizeX: number }
    | { readonly shape: 'box'; readonly sizeX: number; readonly sizeY: number; readonly sizeZ?: number }
  );

/** The first collider that a cast hit. */
export interface CastHit {
  /** `NO_ENTITY` for a wall, the floor or the ceiling. */
  entity: Entity;
  /** The contact point, on the collider's surface. */
  point: Vector3;
  /** The collider's outward unit normal at `point`. */
  normal: Vector3;
  /** The distance that the ray or shape travelled, in cells. */
  distance: number;
}

/** A validated cast, and the nearest hit found so far. */
interface CastQuery {
  readonly origin: Vector3;
  readonly direction: Vector3;
  readonly is2d: boolean;
  /** Undefined for a ray. */
  readonly shape: Shape | undefined;
  readonly heading: number;
  readonly boundingRadius: number;
  /** The length of the segment, reduced to the distance of each nearer hit. */
  maxDistance: number;
  hit: CastHit | undefined;
}

const MAX_COORDINATE = 1e9;

function recordHit(query: CastQuery, hit: CastHit): void {
  if (query.hit ? hit.distance >= query.maxDistance : hit.distance > query.maxDistance) return;
  query.hit = hit;
  query.maxDistance = hit.distance;
}

/** A conservative test of whether the cast can hit anything inside the given axis-aligned box. */
function mayHitBox(query: CastQuery, centre: Point, halfX: number, halfY: number): boolean {
  const { origin, direction, maxDistance, boundingRadius } = query;
  return intersectsBox(
    { x: origin.x - centre.x, y: origin.y - centre.y, z: 0 },
    { x: direction.x * maxDistance, y: direction.y * maxDistance, z: 0 },
    { x: halfX + boundingRadius, y: halfY + boundingRadius, z: 0 },
  );
}

/** Tests one collider. Rapier receives coordinates relative to the origin, which preserves single precision. */
function testCollider(query: CastQuery, entity: Entity, shape: Shape, pose: Pose): void {
  const { origin, direction, maxDistance } = query;
  const offset = addScaled(pose.centre, origin, -1);
  if (query.is2d) offset.z = 0;
  const [target, localRotation] = toRapierShape(shape);
  const rotation = multiplyRotations(pose.rotation, localRotation);
  if (entity !== NO_ENTITY && target.containsPoint(offset, rotation, ZERO_VECTOR)) return;
  if (!query.shape) {
    const ray = new (getRapier().Ray)(ZERO_VECTOR, direction);
    const hit = target.castRayAndGetNormal(ray, offset, rotation, maxDistance, true);
    if (!hit) return;
    const { normal, timeOfImpact: distance } = hit;
    recordHit(query, {
      entity,
      point: addScaled(origin, direction, distance),
      normal: distance > 0 ? addScaled(ZERO_VECTOR, normal, 1) : addScaled(ZERO_VECTOR, direction, -1),
      distance,
    });
    return;
  }
  const [swept, sweptLocalRotation] = toRapierShape(query.shape);
  const sweptRotation = multiplyRotations(composeRotation(query.heading), sweptLocalRotation);
  const hit = target.castShape(
    offset,
    rotation,
    ZERO_VECTOR,
    swept,
    ZERO_VECTOR,
    sweptRotation,
    direction,
    0,
    maxDistance,
    false,
  );
  if (!hit) return;
  const point = addScaled(pose.centre, rotateVector(rotation, hit.witness1), 1);
  if (query.is2d) point.z = 0;
  recordHit(query, { entity, point, normal: rotateVector(rotation, hit.normal1), distance: hit.time_of_impact });
}

/** Tests the walls near each one-cell piece of the segment in turn, and stops at the first piece beyond a hit. */
function testWalls(world: WorldReader, query: CastQuery, ceilingHeight: number): void {
  const grid = gridOf(world);
  const halfThickness = world.peek(PhysicsSettings).wallThickness / 2;
  const margin = query.boundingRadius + halfThickness + 0.5;
  const testedWalls = new Set<string>();
  for (let distance = 0; distance <= query.maxDistance; distance++) {
    const { x, y } = addScaled(query.origin, query.direction, distance + 0.5);
    for (const isHorizontal of [true, false]) {
      const [along, across] = isHorizontal ? [x, y] : [y, x];
      for (let line = Math.ceil(across - margin); line <= across + margin; line++) {
        for (let index = Math.floor(along - margin); index <= along + margin; index++) {
          if (!hasWall(grid, isHorizontal, line, index)) continue;
          const span = [index - halfThickness, index + 1 + halfThickness] as const;
          const { centre, halfExtents } = createWallBox(isHorizontal, line, span, halfThickness, ceilingHeight);
          const key = `${centre.x},${centre.y}`;
          if (testedWalls.has(key) || !mayHitBox(query, centre, halfExtents.x, halfExtents.y)) continue;
          testedWalls.add(key);
          const shape = createShape('box', halfExtents.x, halfExtents.y, halfExtents.z);
          testCollider(query, NO_ENTITY, shape, { centre, rotation: IDENTITY_ROTATION });
        }
      }
    }
    if (!grid.contains(x, y)) return;
  }
}

function testFloorAndCeiling(query: CastQuery, ceilingHeight: number): void {
  const { origin, direction } = query;
  if (direction.z === 0) return;
  const [height, normalZ] = direction.z < 0 ? [0, 1] : [ceilingHeight, -1];
  const distance = Math.max(0, (height + normalZ * (query.shape?.halfZ ?? 0) - origin.z) / direction.z);
  const point = { ...addScaled(origin, direction, distance), z: height };
  recordHit(query, { entity: NO_ENTITY, point, normal: createVector(0, 0, normalZ), distance });
}

/** Casts read components only, so they see entities spawned in the same tick and never change the simulation. */
function runCast(world: WorldReader, { from, to, filter }: RayCast, shape?: Shape, heading = 0): CastHit | undefined {
  const grid = gridOf(world);
  const layout = getVerticalLayout(world);
  const is2d = layout.isPlanar || from.z === undefined;
  const origin = createVector(from.x, from.y, is2d ? 0 : from.z!);
  const end = createVector(to.x, to.y, is2d ? 0 : (to.z ?? origin.z));
  assertInRange('Cast from.x', origin.x, 0, grid.width);
  assertInRange('Cast from.y', origin.y, 0, grid.height);
  assertInRange('Cast from.z', origin.z, -MAX_COORDINATE, MAX_COORDINATE);
  for (const axis of ['x', 'y', 'z'] as const)
    assertInRange(`Cast to.${axis}`, end[axis], -MAX_COORDINATE, MAX_COORDINATE);
  const delta = addScaled(end, origin, -1);
  const maxDistance = Math.sqrt(dotProduct(delta, delta));
  if (maxDistance === 0) return undefined;
  const direction = addScaled(ZERO_VECTOR, delta, 1 / maxDistance);
  const boundingRadius = shape ? getBoundingRadius(shape, false) : 0;
  const query: CastQuery = { origin, direction, is2d, shape, heading, boundingRadius, maxDistance, hit: undefined };

  testFloorAndCeiling(query, layout.ceilingHeight);
  testWalls(world, query, layout.ceilingHeight);
  forEachCollider(world, (entity, kind) => {
    const target = getShape(world, entity, kind, layout);
    const radius = getBoundingRadius(target, kind === 'prop');
    if (mayHitBox(query, world.peek(entity, Position), radius, radius) && (filter?.(entity) ?? true))
      testCollider(query, entity, target, getPose(world, entity, kind, target, layout.isPlanar));
  });
  return query.hit;
}

/** Returns the first wall or entity on a segment, or undefined. An entity that contains `from` is ignored. */
export function castRay(world: WorldReader, cast: RayCast): CastHit | undefined {
  return runCast(world, cast);
}

/** Returns the first wall or entity that a swept shape touches, or undefined. An entity that contains `from` is ignored. */
export function castShape(world: WorldReader, cast: ShapeCast): CastHit | undefined {
  const shape =
    cast.shape === 'box'
      ? createShape('box', cast.sizeX / 2, cast.sizeY / 2, (cast.sizeZ ?? cast.sizeY) / 2)
      : createRoundShape(cast.radius, cast.shape === 'capsule' ? cast.sizeX : 0);
  assertValidShape('castShape', shape);
  return runCast(world, cast, shape, cast.heading);
}
