import { isDestroyed, type WorldPoint, type WorldRect } from './geometry.ts';

/** Options for `Camera.follow`. */
export interface CameraFollowOptions {
  /** The size, in world pixels, of a central area in which the target moves without moving the camera. */
  deadZone?: { width: number; height: number };
  /** The approximate time to reach the target, in seconds. Defaults to 0.25; 0 disables smoothing. */
  smoothing?: number;
}

/** The size of the view at zoom 1, and the canvas pixels per world pixel. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelScale: number;
}

/** Returns the coordinate nearest to `centre` that keeps a view of `size` inside a range, or the middle of a smaller range. */
function clampCentre(centre: number, size: number, rangeStart: number, rangeSize: number): number {
  if (size >= rangeSize) return rangeStart + rangeSize / 2;
  return Math.min(Math.max(centre, rangeStart + size / 2), rangeStart + rangeSize - size / 2);
}

/** Returns the part of `offset` that lies outside a centred zone of `zoneSize`. */
function getExcess(offset: number, zoneSize: number): number {
  return Math.sign(offset) * Math.max(0, Math.abs(offset) - zoneSize / 2);
}

/** Selects the visible part of the world. `x`, `y` and `zoom` can be assigned or tweened. */
export class Camera {
  /** The centre of the view, in world pixels. */
  x = 0;
  y = 0;
  /** Magnification; 2 shows half the width and height. */
  zoom = 1;
  /** The view stays inside this rectangle, and is centred on it along an axis where it is smaller. */
  bounds: WorldRect | undefined;
  readonly #visibleRect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #comfort: { readonly reducedMotion: boolean };
  #following: (CameraFollowOptions & { target: WorldPoint; previousTarget?: WorldPoint }) | undefined;
  #shake = { amplitude: 0, seconds: 1, elapsedSeconds: 1 };

  constructor(comfort: { readonly reducedMotion: boolean }) {
    this.#comfort = comfort;
  }

  /** The area that the last frame displayed, shake included. */
  get visibleRect(): WorldRect {
    return this.#visibleRect;
  }

  /** Tracks `target`, or stops if it is undefined. The camera jumps to a new target, and to one that teleports. */
  follow(target: WorldPoint | undefined, options: CameraFollowOptions = {}): void {
    this.#following = target && { ...options, target };
  }

  /** Shakes the view by up to `amplitude` world pixels, decaying over `seconds`. Does nothing with reduced motion. */
  shake(amplitude = 3, seconds = 0.35): void {
    if (this.#comfort.reducedMotion || !(seconds > 0) || amplitude < this.#getShakeAmplitude()) return;
    this.#shake = { amplitude, seconds, elapsedSeconds: 0 };
  }

  /** Advances the camera by `deltaSeconds`. The view calls this on each frame. */
  update(deltaSeconds: number, viewport: Viewport): void {
    if (!(this.zoom > 0 && Number.isFinite(this.zoom + this.x + this.y))) {
      throw new RangeError(
        `Camera: expected finite x and y and zoom > 0, received x = ${this.x}, y = ${this.y}, zoom = ${this.zoom}.`,
      );
    }
    const width = viewport.width / this.zoom;
    const height = viewport.height / this.zoom;
    this.#moveTowardsTarget(deltaSeconds, Math.min(width, height) / 2);
    if (this.bounds) {
      this.x = clampCentre(this.x, width, this.bounds.x, this.bounds.width);
      this.y = clampCentre(this.y, height, this.bounds.y, this.bounds.height);
    }
    this.#shake.elapsedSeconds += deltaSeconds;
    const amplitude = this.#getShakeAmplitude();
    const { elapsedSeconds } = this.#shake;
    // Rounding to canvas pixels keeps tiles free of seams and shimmer.
    const pixelScale = viewport.pixelScale * this.zoom;
    const rect = this.#visibleRect;
    rect.x = Math.round((this.x - width / 2 + amplitude * Math.sin(elapsedSeconds * 91)) * pixelScale) / pixelScale;
    rect.y = Math.round((this.y - height / 2 + amplitude * Math.cos(elapsedSeconds * 73)) * pixelScale) / pixelScale;
    rect.width = width;
    rect.height = height;
  }

  #getShakeAmplitude(): number {
    const { amplitude, seconds, elapsedSeconds } = this.#shake;
    return amplitude * Math.max(0, 1 - elapsedSeconds / seconds) ** 2;
  }

  #moveTowardsTarget(deltaSeconds: number, teleportDistance: number): void {
    const following = this.#following;
    if (!following || isDestroyed(following.target)) return;
    const { target, previousTarget, deadZone, smoothing = 0.25 } = following;
    const { x, y } = target;
    following.previousTarget = { x, y };
    if (!previousTarget || Math.hypot(x - previousTarget.x, y - previousTarget.y) > teleportDistance) {
      this.x = x;
      this.y = y;
      return;
    }
    const factor = smoothing > 0 ? 1 - Math.exp((-4 * deltaSeconds) / smoothing) : 1;
    this.x += getExcess(x - this.x, deadZone?.width ?? 0) * factor;
    this.y += getExcess(y - this.y, deadZone?.height ?? 0) * factor;
  }
}
