import { type AtlasAnimation, type AtlasLayout, getFrameIndex } from './atlas.ts';

/** Options for playing an animation. */
export interface AnimationOptions {
  /** Whether to repeat. Defaults to the animation's own setting. Otherwise it stops on its last frame. */
  loop?: boolean;
  /** Multiplies the playback rate. Defaults to 1. */
  speed?: number;
  /** Starts from the first frame even if this animation is already playing. */
  restart?: boolean;
  /** Called when an animation that does not loop reaches its end. */
  onComplete?(): unknown;
}

/** Keeps rounding errors in accumulated time from delaying a frame that is exactly due. */
const EPSILON_SECONDS = 1e-6;

/** Returns the index of the first of the ascending `endTimes` that is after `seconds`, or else the last index. */
export function findActiveIndex(endTimes: readonly number[], seconds: number): number {
  let low = 0;
  let high = endTimes.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (endTimes[middle]! > seconds + EPSILON_SECONDS) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The playback state of one sprite. It has no dependency on a renderer. */
export class Animator {
  frameIndex = 0;
  animationName: string | undefined;
  readonly #atlas: AtlasLayout;
  /** Undefined when no animation is advancing. */
  #animation: AtlasAnimation | undefined;
  #elapsedSeconds = 0;
  #speed = 1;
  #loop = true;
  #onComplete: (() => unknown) | undefined;

  constructor(atlas: AtlasLayout) {
    this.#atlas = atlas;
  }

  get isPlaying(): boolean {
    return this.#animation !== undefined;
  }

  play(name: string, { loop, speed = 1, restart = false, onComplete }: AnimationOptions = {}): void {
    if (!(speed >= 0 && speed < Infinity)) throw new RangeError(`play: expected speed >= 0, received ${speed}.`);
    this.#speed = speed;
    if (name === this.animationName && !restart) return;
    const animation = this.#atlas.animations.get(name);
    if (!animation) {
      const names = [...this.#atlas.animations.keys()].map((known) => `"${known}"`).join(', ');
      throw new RangeError(`Unknown animation "${name}". The atlas has: ${names || 'none'}.`);
    }
    this.animationName = name;
    this.frameIndex = animation.frameIndices[0]!;
    this.#animation = animation;
    this.#elapsedSeconds = 0;
    this.#loop = loop ?? animation.loop;
    this.#onComplete = onComplete;
  }

  showFrame(frame: number | string): void {
    this.frameIndex = getFrameIndex(this.#atlas.frames, frame);
    this.animationName = this.#animation = undefined;
  }

  advance(deltaSeconds: number): void {
    if (!this.#animation) return;
    const { frameIndices, endTimes } = this.#animation;
    const totalSeconds = endTimes[endTimes.length - 1]!;
    this.#elapsedSeconds += deltaSeconds * this.#speed;
    const hasEnded = this.#elapsedSeconds + EPSILON_SECONDS >= totalSeconds;
    if (hasEnded && this.#loop) {
      this.#elapsedSeconds -= Math.floor((this.#elapsedSeconds + EPSILON_SECONDS) / totalSeconds) * totalSeconds;
    }
    this.frameIndex = frameIndices[findActiveIndex(endTimes, this.#elapsedSeconds)]!;
    if (!hasEnded || this.#loop) return;
    this.#animation = undefined;
    this.#onComplete?.();
  }
}
