import type { Vector3Like } from 'three';

/** Key of an optional method that `Stage3d.render` calls on each object in the scene, before it updates world matrices. */
export const UPDATE_FRAME: unique symbol = Symbol('updateFrame');

/** An object that `Stage3d.render` updates once per frame. */
export interface FrameUpdatable {
  [UPDATE_FRAME](seconds: number, cameraPosition: Vector3Like): void;
}
