import type { WorldPoint, WorldRect } from '../geometry.ts';

/** One image in an atlas. All values are in pixels, except `anchor`. */
export interface AtlasFrame {
  readonly name: string;
  /** The position of the packed pixels in the atlas image, and their size before rotation. */
  readonly region: WorldRect;
  /** Whether the pixels are stored rotated 90° clockwise. */
  readonly rotated: boolean;
  /** The frame's size before trimming, and the offset of the packed pixels within it. */
  readonly source: WorldRect;
  /** The pivot that the file specifies, as fractions of the untrimmed size. */
  readonly anchor?: WorldPoint;
}

/** A named sequence of frames. */
export interface AtlasAnimation {
  /** Indices into the atlas's frames, in playback order. */
  readonly frameIndices: readonly number[];
  /** The time at which each entry of `frameIndices` ends, in seconds. */
  readonly endTimes: readonly number[];
  /** Whether it repeats by default. */
  readonly loop: boolean;
}

/** The frames and animations of an atlas, without its image. */
export interface AtlasLayout {
  readonly frames: readonly AtlasFrame[];
  readonly animations: ReadonlyMap<string, AtlasAnimation>;
}

/** A loaded atlas. */
export interface Atlas extends AtlasLayout {
  readonly image: HTMLImageElement;
}

/** An animation that the game defines, in addition to those in the atlas file. */
export interface AnimationDefinition {
  /** Frame indices or frame names, in playback order. */
  frames: readonly (number | string)[];
  /** Frames per second. Defaults to 10. */
  fps?: number;
  /** Defaults to true. */
  loop?: boolean;
}

export const DEFAULT_FPS = 10;

export function createAnimation(
  frameIndices: readonly number[],
  getFrameSeconds: (frameIndex: number) => number,
  loop = true,
): AtlasAnimation {
  let endTime = 0;
  return { frameIndices, loop, endTimes: frameIndices.map((frameIndex) => (endTime += getFrameSeconds(frameIndex))) };
}

/** Returns the index of the frame with this name or index. Throws if there is none. */
export function getFrameIndex(frames: readonly AtlasFrame[], frame: number | string): number {
  const index = typeof frame === 'number' ? frame : frames.findIndex(({ name }) => name === frame);
  if (frames[index]) return index;
  throw new RangeError(
    `Unknown frame ${JSON.stringify(frame)}: expected an index from 0 to ${frames.length - 1}, or a name such as "${frames[0]?.name}".`,
  );
}

/** Returns `layout` with `definitions` added to its animations, replacing those of the same name. */
export function addAnimations(layout: AtlasLayout, definitions: Record<string, AnimationDefinition> = {}): AtlasLayout {
  const animations = new Map(layout.animations);
  for (const [name, { frames, fps = DEFAULT_FPS, loop }] of Object.entries(definitions)) {
    if (!(fps > 0) || frames.length === 0) {
      throw new RangeError(`Animation "${name}": expected fps > 0 and at least one frame, received fps = ${fps}.`);
    }
    const frameIndices = frames.map((frame) => getFrameIndex(layout.frames, frame));
    animations.set(
      name,
      createAnimation(frameIndices, () => 1 / fps, loop),
    );
  }
  return { frames: layout.frames, animations };
}
