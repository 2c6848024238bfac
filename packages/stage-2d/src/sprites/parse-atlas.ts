import {
  type AtlasAnimation,
  type AtlasFrame,
  type AtlasLayout,
  createAnimation,
  DEFAULT_FPS,
  getFrameIndex,
} from './atlas.ts';

interface FrameJson {
  filename?: string;
  frame?: { x: number; y: number; w: number; h: number };
  rotated?: boolean;
  spriteSourceSize?: { x: number; y: number };
  sourceSize?: { w: number; h: number };
  pivot?: { x: number; y: number };
  anchor?: { x: number; y: number };
  /** Milliseconds. */
  duration?: number;
}

interface TagJson {
  name: string;
  from: number;
  to: number;
  direction?: string;
  repeat?: string | number;
}

interface AtlasJson {
  frames?: FrameJson[] | Record<string, FrameJson>;
  /** TexturePacker's Phaser 3 format. */
  textures?: { frames: FrameJson[] }[];
  /** TexturePacker's PixiJS format. */
  animations?: Record<string, string[]>;
  meta?: { frameTags?: TagJson[] };
}

const TAG_DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
/** Aseprite stores a tag's repeat count in 16 bits. */
const MAX_REPEAT_COUNT = 65_535;
const MAX_ANIMATION_LENGTH = 1_000_000;

function parseFrame(name: string, json: FrameJson): AtlasFrame {
  const { x = Number.NaN, y = Number.NaN, w: width = Number.NaN, h: height = Number.NaN } = json?.frame ?? {};
  if (![x, y, width, height].every((value) => typeof value === 'number' && value >= 0)) {
    throw new RangeError(`frame "${name}" needs non-negative x, y, w and h, but has ${JSON.stringify(json?.frame)}`);
  }
  const { rotated = false, spriteSourceSize: offset, sourceSize, anchor = json.pivot } = json;
  const source = {
    x: offset?.x ?? 0,
    y: offset?.y ?? 0,
    width: sourceSize?.w ?? width,
    height: sourceSize?.h ?? height,
  };
  return { name, region: { x, y, width, height }, rotated, source, anchor };
}

/** Returns the frame indices that an Aseprite tag plays. Each direction of a ping-pong counts as one repeat. */
function getTagFrameIndices({ name, from, to, direction = 'forward' }: TagJson, repeatCount: number): number[] {
  if (!TAG_DIRECTIONS.includes(direction)) {
    throw new RangeError(`tag "${name}" has direction "${direction}"; expected ${TAG_DIRECTIONS.join(', ')}`);
  }
  const firstPass = Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
  if (direction.endsWith('reverse')) firstPass.reverse();
  const isPingPong = direction.startsWith('pingpong');
  if (repeatCount === 0) return isPingPong ? [...firstPass, ...firstPass.slice(1, -1).reverse()] : firstPass;
  return Array.from({ length: repeatCount }, (_, pass) => {
    if (!isPingPong || pass === 0) return firstPass;
    return (pass % 2 === 1 ? firstPass.toReversed() : firstPass).slice(1);
  }).flat();
}

function parseTag(tag: TagJson, frameCount: number, getFrameSeconds: (frameIndex: number) => number): AtlasAnimation {
  const { name, from, to } = tag;
  if (!(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to < frameCount)) {
    throw new RangeError(`tag "${name}" spans frames ${from} to ${to}, but the file has ${frameCount} frames`);
  }
  const repeatCount = Number(tag.repeat ?? 0);
  if (!(repeatCount >= 0 && repeatCount <= MAX_REPEAT_COUNT && repeatCount * (to - from + 1) <= MAX_ANIMATION_LENGTH)) {
    throw new RangeError(
      `tag "${name}" has repeat = ${tag.repeat}; the limit is ${MAX_ANIMATION_LENGTH} frames in all`,
    );
  }
  return createAnimation(getTagFrameIndices(tag, repeatCount), getFrameSeconds, repeatCount === 0);
}

/** Groups frames such as `walk_01.png` and `walk_02.png` by the text before their number, in numeric order. */
function groupNumberedFrames(frames: readonly AtlasFrame[]): Map<string, number[]> {
  const numberedFrames = frames.flatMap(({ name }, index) => {
    const [, prefix, digits] = /^(.*?[^\s_./\d-])[\s_./-]*(\d+)(?:\.[a-z]+)?$/i.exec(name) ?? [];
    return prefix ? [{ prefix, number: Number(digits), index }] : [];
  });
  const groups = new Map<string, number[]>();
  for (const { prefix, index } of numberedFrames.sort((a, b) => a.number - b.number)) {
    if (!groups.has(prefix)) groups.set(prefix, []);
    groups.get(prefix)!.push(index);
  }
  return groups;
}

/** Parses the JSON that Aseprite or TexturePacker exports, in hash or array form. Throws a `RangeError` if it is invalid. */
export function parseAtlas(data: unknown): AtlasLayout {
  const { textures, frames: framesJson = textures?.[0]?.frames, animations, meta } = (data ?? {}) as AtlasJson;
  if (textures && textures.length > 1) {
    throw new RangeError(`it is a multipack of ${textures.length} images; export one atlas for each image`);
  }
  const entries = Object.entries(typeof framesJson === 'object' ? (framesJson ?? {}) : {});
  if (entries.length === 0) throw new RangeError('its data has no "frames"; expected Aseprite or TexturePacker JSON');
  const frames = entries.map(([key, json]) => parseFrame(json?.filename ?? key, json));
  const getFrameSeconds = (frameIndex: number): number => {
    const { duration = 0 } = entries[frameIndex]![1];
    return duration > 0 ? duration / 1000 : 1 / DEFAULT_FPS;
  };

  const parsedAnimations = new Map<string, AtlasAnimation>();
  for (const tag of meta?.frameTags ?? [])
    parsedAnimations.set(tag.name, parseTag(tag, frames.length, getFrameSeconds));
  for (const [name, frameNames] of Object.entries(animations ?? {})) {
    const frameIndices = frameNames.map((frameName) => getFrameIndex(frames, frameName));
    if (frameIndices.length > 0) parsedAnimations.set(name, createAnimation(frameIndices, getFrameSeconds));
  }
  if (parsedAnimations.size === 0) {
    for (const [name, frameIndices] of groupNumberedFrames(frames)) {
      parsedAnimations.set(name, createAnimation(frameIndices, getFrameSeconds));
    }
  }
  return { frames, animations: parsedAnimations };
}
