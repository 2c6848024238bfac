/** Rendering quality parameters. */
export interface Quality {
  /** Maximum distance of the near, middle and far levels of detail, in metres. The last is the view distance. */
  lodDistances: readonly [number, number, number];
  /** Maximum number of opaque walls drawn along one line of sight. */
  maxWallDepth: number;
  /** Maximum number of point lights in a frame. */
  maxLampCount: number;
  /** MSAA samples per pixel; 0 disables antialiasing. */
  sampleCount: number;
  /** Anisotropic filtering level of textures. */
  anisotropy: number;
  /** Maximum size of the drawing buffer, in pixels. */
  maxPixelCount: number;
  /** Side length of the flashlight's shadow map, in texels; 0 disables shadows. */
  shadowMapSize: number;
}

/** The quality presets. */
export const QUALITY = {
  low: {
    lodDistances: [0, 5.5, 16],
    maxWallDepth: 1,
    maxLampCount: 3,
    sampleCount: 0,
    anisotropy: 1,
    maxPixelCount: 960 * 540,
    shadowMapSize: 0,
  },
  medium: {
    lodDistances: [4.5, 10, 21],
    maxWallDepth: 2,
    maxLampCount: 6,
    sampleCount: 0,
    anisotropy: 4,
    maxPixelCount: 1600 * 900,
    shadowMapSize: 768,
  },
  high: {
    lodDistances: [6.5, 13.5, 26],
    maxWallDepth: 3,
    maxLampCount: 8,
    sampleCount: 4,
    anisotropy: 4,
    maxPixelCount: 2560 * 1440,
    shadowMapSize: 1536,
  },
} as const satisfies Record<string, Quality>;

/** The name of a quality preset. */
export type QualityPreset = keyof typeof QUALITY;

const WINDOW_SECONDS = 0.75;
const DEFAULT_TARGET_SECONDS = 1 / 60;
/** Frame durations above and below these multiples of the target are slow and smooth, respectively. */
const SLOW_RATIO = 60 / 45;
const SMOOTH_RATIO = 60 / 57;
/** A frame duration counts as improved when it falls below this multiple of the earlier one. */
const IMPROVEMENT_RATIO = 0.92;
const MIN_SCALE = 0.4;
/** Vertical sync rounds frame durations up, so a reduction is judged only at this multiple of the starting scale. */
const CONCLUSIVE_SCALE_RATIO = 0.55;
/** Below this scale, lower detail looks better than lower resolution. */
const BLURRY_SCALE = 0.6;
/** Battery savers cap the display at 30 Hz; longer frames are caused by load. */
const MAX_CAPPED_FRAME_SECONDS = 1 / 27;

/**
 * Selects a resolution scale that holds the frame rate. A reduction that does not shorten frames, as under a refresh
 * rate cap, is reverted. Each increase that makes frames slow doubles the delay before the next one.
 */
export class AdaptiveResolution {
  /** Fraction of the full width and height to render. */
  scale = 1;
  #frameDurations: number[] = [];
  #elapsedSeconds = 0;
  #smoothWindowCount = 0;
  #requiredSmoothWindowCount = 4;
  #justIncreased = false;
  /** The shortest frame duration that a lower resolution is expected to reach. */
  #targetSeconds = DEFAULT_TARGET_SECONDS;
  /** The state before the current series of reductions, or after the last one that shortened frames. */
  #baseline: { scale: number; frameSeconds: number } | undefined;

  /** Whether a lower quality preset is needed: the scale had to become very low, or it has no effect on slow frames. */
  get needsLowerQuality(): boolean {
    return (this.#baseline ?? this).scale <= BLURRY_SCALE || this.#targetSeconds > MAX_CAPPED_FRAME_SECONDS;
  }

  /** Records the duration of the last frame, in seconds. */
  recordFrame(seconds: number): void {
    this.#frameDurations.push(seconds);
    this.#elapsedSeconds += seconds;
    if (this.#elapsedSeconds < WINDOW_SECONDS || this.#frameDurations.length < 3) return;
    // The median ignores a single long frame, such as one that compiles a shader.
    const median = this.#frameDurations.sort((a, b) => a - b)[this.#frameDurations.length >> 1]!;
    this.#frameDurations = [];
    this.#elapsedSeconds = 0;
    if (median < this.#targetSeconds * IMPROVEMENT_RATIO) this.#targetSeconds = DEFAULT_TARGET_SECONDS;

    if (median > this.#targetSeconds * SLOW_RATIO) {
      if (this.#justIncreased) this.#requiredSmoothWindowCount *= 2;
      this.#reduceScale(median);
    } else this.#baseline = undefined;
    this.#smoothWindowCount = median < this.#targetSeconds * SMOOTH_RATIO ? this.#smoothWindowCount + 1 : 0;
    this.#justIncreased = this.#smoothWindowCount >= this.#requiredSmoothWindowCount && this.scale < 1;
    if (this.#justIncreased) {
      this.scale = Math.min(1, this.scale * 1.12);
      this.#smoothWindowCount = 0;
    }
  }

  #reduceScale(frameSeconds: number): void {
    if (!this.#baseline || frameSeconds < this.#baseline.frameSeconds * IMPROVEMENT_RATIO) {
      this.#baseline = { scale: this.scale, frameSeconds };
    }
    const baselineScale = this.#baseline.scale;
    if (this.scale < baselineScale && this.scale <= Math.max(MIN_SCALE, baselineScale * CONCLUSIVE_SCALE_RATIO)) {
      this.scale = baselineScale;
      this.#targetSeconds = frameSeconds;
      this.#baseline = undefined;
    } else {
      const ratio = Math.max(0.7, Math.sqrt((this.#targetSeconds * SMOOTH_RATIO) / frameSeconds));
      this.scale = Math.max(MIN_SCALE, this.scale * ratio);
    }
  }
}
