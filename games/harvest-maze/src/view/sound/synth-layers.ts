import type { Layer } from '@gloam/stage';

type LayerOverrides = Partial<Layer>;
type Sweep = number | readonly number[];

/** A band of noise: leaves, breath, paper and static. */
export function createNoiseLayer(
  frequency: Sweep,
  duration: number,
  volume: number,
  overrides: LayerOverrides = {},
  q = 1,
): Layer {
  return { wave: 'noise', filter: { type: 'bandpass', frequency, q }, duration, volume, ...overrides };
}

/** Moving earth. */
export function createRumbleLayer(
  frequency: Sweep,
  duration: number,
  volume: number,
  overrides: LayerOverrides = {},
): Layer {
  return { wave: 'brown', filter: { type: 'lowpass', frequency }, duration, volume, ...overrides };
}

/** A pure tone; a quick fall in pitch makes it a thud. */
export function createToneLayer(
  pitch: Layer['pitch'],
  duration: number,
  volume: number,
  overrides: LayerOverrides = {},
): Layer {
  return { wave: 'sine', pitch, duration, volume, ...overrides };
}

/** A buzz shaped by a mouth: voices, crows and groans. */
export function createFormantLayer(
  pitch: Layer['pitch'],
  formant: Sweep,
  duration: number,
  volume: number,
  overrides: LayerOverrides = {},
): Layer {
  const filter = { type: 'bandpass', frequency: formant, q: 3 } as const;
  return { wave: 'sawtooth', pitch, filter, attack: 0.03, duration, volume, ...overrides };
}

/** Struck metal, whose overtones are out of tune with it. */
export function createBellLayers(
  pitch: number,
  duration: number,
  volume: number,
  overrides: LayerOverrides = {},
): Layer[] {
  return [1, 2.76, 5.4].map((ratio, index) =>
    createToneLayer(pitch * ratio, duration / (index + 1), volume / (index + 1), overrides),
  );
}

export const repeatEvery = (count: number, every: number): LayerOverrides => ({ repeat: { times: count, every } });
