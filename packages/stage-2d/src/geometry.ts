/** A position in world pixels. A pixi.js display object qualifies, and is read again on every frame. */
export interface WorldPoint {
  readonly x: number;
  readonly y: number;
}

/** An axis-aligned rectangle in world pixels; `x` and `y` are its top left corner. */
export interface WorldRect extends WorldPoint {
  readonly width: number;
  readonly height: number;
}

/** Whether `point` is a destroyed pixi.js object, whose position can no longer be read. */
export const isDestroyed = (point: WorldPoint): boolean => (point as { destroyed?: boolean }).destroyed === true;
