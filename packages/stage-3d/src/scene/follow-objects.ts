import type { AnyComponent, Entity, Term, WorldReader } from '@gloam/core';
import { Position } from '@gloam/maze';
import { followEntities, type Screen } from '@gloam/stage';
import { type Object3D, Quaternion, type QuaternionLike, Vector3 } from 'three';
import { dampYaw, TELEPORT_METRES } from './followers.ts';
import { release } from './release.ts';

/** The pose of an entity, in the units of the rules. */
export interface GridTransform {
  /** Cells east. */
  x: number;
  /** Cells south. */
  y: number;
  /** Cells above the floor. Without it, the object keeps its own `position.y`. */
  z?: number;
  /** Radians from east towards south. */
  heading?: number;
  /** A rotation in scene axes, with the identity facing east. It takes precedence over `heading`. */
  rotation?: QuaternionLike;
}

/** Options of `followObjects`. */
export interface ObjectViews<View extends Object3D> {
  /** Metres per cell. */
  cellSize: number;
  /** Returns a new object that faces +z. */
  create(entity: Entity, world: WorldReader): View;
  /** Called after `create`, and after each command or tick. */
  update?(view: View, entity: Entity, world: WorldReader): unknown;
  /** Returns the entity's pose, as `getTransform` of `@gloam/physics` does. Default: its `Position`. */
  transform?(world: WorldReader, entity: Entity): GridTransform;
  /** For entities that jump between cells: the approximate duration of each move, in seconds. */
  glide?: number;
}

/** Rotates a model that faces +z to face east. */
const FACE_EAST = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 2);

const getPosition = (world: WorldReader, entity: Entity): GridTransform => world.peek(entity, Position);

/** The poses of one entity at the last two ticks, in scene units. */
class PoseHistory {
  /** Set when the transform has only a `heading`. A heading can change abruptly, so it is damped instead of interpolated. */
  yaw: number | undefined;
  readonly #previousPosition = new Vector3();
  readonly #position = new Vector3();
  readonly #previousRotation = new Quaternion();
  readonly #rotation = new Quaternion();
  #tick = Number.NaN;
  #hasHeight = false;
  #hasRotation = false;

  recordPose({ x, y, z, heading, rotation }: GridTransform, cellSize: number, tick: number): void {
    const isConsecutive = tick === this.#tick || tick === this.#tick + 1;
    if (tick !== this.#tick) this.#copyToPrevious();
    this.#tick = tick;
    this.#hasHeight = z !== undefined;
    this.#hasRotation = rotation !== undefined;
    this.#position.set(x, z ?? 0, y).multiplyScalar(cellSize);
    if (rotation) this.#rotation.copy(rotation).multiply(FACE_EAST);
    this.yaw = rotation || heading === undefined ? undefined : Math.PI / 2 - heading;
    if (!isConsecutive || this.#position.distanceTo(this.#previousPosition) > TELEPORT_METRES) this.#copyToPrevious();
  }

  /** Moves `object` by `fraction` towards the latest pose, from the previous pose or, if `isGliding`, from its own. */
  applyPose({ position, quaternion }: Object3D, fraction: number, isGliding: boolean): void {
    const { y } = position;
    position.lerpVectors(isGliding ? position : this.#previousPosition, this.#position, fraction);
    if (!this.#hasHeight) position.y = y;
    if (this.#hasRotation)
      quaternion.copy(isGliding ? quaternion : this.#previousRotation).slerp(this.#rotation, fraction);
  }

  #copyToPrevious(): void {
    this.#previousPosition.copy(this.#position);
    this.#previousRotation.copy(this.#rotation);
  }
}

/**
 * Keeps one object in `parent` for each entity that has a `Position` and matches `terms`, interpolates its pose between ticks, and releases it
 * with the entity. Call it before registering the `onFrame` listener that renders.
 */
export function followObjects<View extends Object3D>(
  scene: Parameters<typeof followEntities>[0] & Pick<Screen, 'onFrame'>,
  parent: Object3D,
  terms: readonly [AnyComponent, ...Term[]],
  { cellSize, create, update, transform = getPosition, glide }: ObjectViews<View>,
): ReadonlyMap<Entity, View> {
  if (!(cellSize > 0)) throw new RangeError(`followObjects: expected cellSize > 0, received ${cellSize}.`);
  const histories = new Map<View, PoseHistory>();

  scene.onFrame(({ alpha, delta }) => {
    // A turn-based run has no ticks to interpolate between.
    const fraction = glide ? 1 - Math.exp((-4 * delta) / glide) : scene.run.world.realTime ? alpha : 1;
    for (const [view, history] of histories) {
      history.applyPose(view, fraction, Boolean(glide));
      if (history.yaw !== undefined) dampYaw(view, history.yaw, delta);
    }
  });

  // An entity can lack a `Position`, for example while it is carried or is on another floor.
  return followEntities(scene, terms.includes(Position) ? terms : [...terms, Position], {
    create(entity, world): View {
      const [view, history] = [create(entity, world), new PoseHistory()];
      if (histories.has(view)) throw new Error('followObjects: create must return a new object for each entity.');
      histories.set(view, history);
      history.recordPose(transform(world, entity), cellSize, world.tick);
      history.applyPose(view, 1, false);
      if (history.yaw !== undefined) view.rotation.y = history.yaw;
      parent.add(view);
      return view;
    },
    update(view, entity, world): void {
      histories.get(view)!.recordPose(transform(world, entity), cellSize, world.tick);
      update?.(view, entity, world);
    },
    destroy(view): void {
      histories.delete(view);
      release(view);
    },
  });
}
