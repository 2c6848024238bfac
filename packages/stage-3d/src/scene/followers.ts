import { createReconciler, type Reconciler } from '@gloam/stage';
import { MathUtils, type Object3D } from 'three';
import { release } from './release.ts';

/** An item with a stable `id` and a position in metres. `heading` is in compass degrees: 0 is north (−z), 90 east. */
export interface FollowedItem {
  id: number;
  x: number;
  z: number;
  heading?: number;
}

/** The 3D object of one item, and its callbacks. */
export interface Follower<Item> {
  object: Object3D;
  /** Called each frame, after `object` has been moved. */
  update?: (item: Item, seconds: number) => void;
  /** While it returns false, `object` is detached from the scene graph, which also skips its matrix updates. */
  isVisible?: (item: Item) => boolean;
}

/** Converts a compass heading in degrees to the rotation about y, in radians, of a model that faces +z. */
export function headingToYaw(heading: number): number {
  return Math.PI - MathUtils.degToRad(heading);
}

/** A larger change of position in one update is not smoothed. */
export const TELEPORT_METRES = 2;

/** Keeps one object for each item of a changing list: creates it, moves it with damping, and releases it. */
export class Followers<Item extends FollowedItem> {
  readonly #reconciler: Reconciler<Item, number, Follower<Item> | undefined>;
  #deltaSeconds = 0;

  /** `create` returns undefined for an item that is not drawn. */
  constructor(parent: Object3D, create: (item: Item) => Follower<Item> | undefined) {
    this.#reconciler = createReconciler({
      key: ({ id }) => id,
      create(item) {
        const follower = create(item);
        if (follower) moveObject(follower.object, item, Number.POSITIVE_INFINITY);
        return follower;
      },
      update: (follower, item) => {
        if (!follower) return;
        if (follower.isVisible?.(item) === false) follower.object.removeFromParent();
        else if (follower.object.parent !== parent) parent.add(follower.object);
        moveObject(follower.object, item, this.#deltaSeconds);
        follower.update?.(item, this.#deltaSeconds);
      },
      destroy: (follower) => follower && release(follower.object),
    });
  }

  /** Reconciles the objects with `items`. `seconds` is the frame time. */
  update(items: Iterable<Item>, seconds: number): void {
    this.#deltaSeconds = seconds;
    this.#reconciler.sync(items);
  }
}

function moveObject(object: Object3D, { x, z, heading }: FollowedItem, seconds: number): void {
  const { position } = object;
  const isTeleport = Math.hypot(x - position.x, z - position.z) > TELEPORT_METRES;
  const fraction = isTeleport ? 1 : 1 - Math.exp(-seconds * 25);
  position.x += (x - position.x) * fraction;
  position.z += (z - position.z) * fraction;
  if (heading !== undefined) dampYaw(object, headingToYaw(heading), seconds);
}

/** Rotates `object` about y towards `yaw` along the shorter arc, with exponential damping over `seconds`. */
export function dampYaw({ rotation }: Object3D, yaw: number, seconds: number): void {
  const difference = MathUtils.euclideanModulo(yaw - rotation.y + Math.PI, Math.PI * 2) - Math.PI;
  rotation.y += difference * (1 - Math.exp(-seconds * 8));
}
