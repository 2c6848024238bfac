/** A group of sounds with its own volume setting. */
export type Bus = 'effects' | 'ambience' | 'music';

/** A frequency in hertz, or a note name such as `'C#4'` or `'Bb2'`. */
export type Pitch = number | string;

/** Parameters of a low-frequency oscillator; `rate` is in hertz. */
export interface Modulation {
  rate: number;
  depth: number;
}

/** One oscillator or noise source, with its envelope. Times are in seconds. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise' | 'brown';
  /** A list ramps through its pitches at equal intervals. Defaults to 440; ignored for noise. */
  pitch?: Pitch | readonly Pitch[];
  delay?: number;
  /** Defaults to 0.005. */
  attack?: number;
  /** Includes the attack. Defaults to 0.3, or to the note's length in a song. */
  duration?: number;
  /** If set, the layer sustains for `duration` and then fades over `release`; otherwise it decays over `duration`. */
  release?: number;
  /** Peak gain. Defaults to 0.3. */
  volume?: number;
  filter?: { type: BiquadFilterType; frequency: number | readonly number[]; q?: number };
  /** Pitch modulation; `depth` is in cents. */
  vibrato?: Modulation;
  /** Amplitude modulation; `depth` is from 0 to 1. */
  tremolo?: Modulation;
  /** Filter frequency modulation; `depth` is in cents. */
  wah?: Modulation;
  /** Wave shaper drive, from 0 to 1. */
  distortion?: number;
  /** Plays the layer `times` times, `every` seconds apart. In a loop it repeats indefinitely instead of sustaining. */
  repeat?: { times?: number; every: number };
}

/** The definition of a sound. */
export interface Sound {
  layers?: readonly Layer[];
  /** A decoded audio file. */
  sample?: AudioBuffer;
  /** Displayed when the sound plays, if the `captions` setting is on. */
  caption?: string;
  /** Defaults to `effects`, or to `ambience` when looped. */
  bus?: Bus;
  volume?: number;
  /** Maximum random detune of each playback, in cents. */
  vary?: number;
  /** Reverb send gain, from 0 to 1. */
  reverb?: number;
}

/** One part of a song. Each track loops independently. */
export interface Track {
  /** A layer's `pitch` is its frequency for the note A4. */
  instrument: Layer | readonly Layer[];
  /** One token per step: a note, a chord (`C4+E4`), `x` for a drum, `.` for a rest or `-` to sustain. `|` is ignored. */
  notes: string;
  volume?: number;
}

/** The definition of a looping song. */
export interface Song {
  /** Beats per minute. */
  tempo: number;
  /** Defaults to 2. */
  stepsPerBeat?: number;
  tracks: readonly Track[];
  volume?: number;
  reverb?: number;
}

/** A handle to a playing sound. */
export interface Voice {
  /** Fades out over `fade` seconds, then stops. */
  stop(fade?: number): void;
  /** Sets a multiplier of the sound's own volume, over `fade` seconds. */
  setVolume(volume: number, fade?: number): void;
  setDetune(cents: number): void;
  /** Sets a multiplier of a song's tempo, or of the repeat rate of a loop's layers. */
  setSpeed(ratio: number): void;
}
