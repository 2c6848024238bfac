import type { Layer, Song, Sound } from '@gloam/stage';
import type { NoticeKind } from '../index.ts';

const air = (frequency: number, volume: number, rate: number): Layer => ({
  wave: 'noise',
  attack: 2,
  volume,
  filter: { type: 'bandpass', frequency, q: 3 },
  wah: { rate, depth: 700 },
  tremolo: { rate: rate * 0.7, depth: 0.6 },
});

const drone = (pitch: number | string, volume: number, rate = 0.11): Layer => ({
  wave: 'triangle',
  pitch,
  attack: 3,
  volume,
  tremolo: { rate, depth: 0.6 },
});

const drip = (pitch: number, every: number): Layer => ({
  wave: 'sine',
  pitch: [pitch, pitch * 1.9],
  delay: every / 2,
  duration: 0.09,
  volume: 0.09,
  repeat: { every },
});

const wail = (pitch: number[], delay: number, every: number, volume: number): Layer => ({
  wave: 'triangle',
  pitch,
  delay,
  attack: 0.8,
  duration: 2.4,
  release: 1,
  volume,
  vibrato: { rate: 5, depth: 22 },
  filter: { type: 'lowpass', frequency: 1400 },
  repeat: { every },
});

const knock = (pitch: number[], delay: number, every: number, volume: number, duration = 0.16): Layer => ({
  wave: 'sine',
  pitch,
  delay,
  duration,
  volume,
  repeat: { every },
});

/** One for each kind of place. */
export const AMBIENCE = {
  wind: { caption: 'Wind in dry branches', layers: [air(420, 0.45, 0.13), air(900, 0.1, 0.07)] },
  house: {
    caption: 'A clock ticks',
    reverb: 0.2,
    layers: [air(220, 0.16, 0.09), knock([1300, 700], 0, 2, 0.06, 0.03), knock([1000, 560], 1, 2, 0.06, 0.03)],
  },
  cave: {
    caption: 'Water drips',
    reverb: 0.7,
    layers: [drone('D2', 0.09), air(160, 0.2, 0.05), drip(760, 3.7), drip(1050, 5.9)],
  },
  water: {
    caption: 'Moving water',
    layers: [
      { wave: 'brown', attack: 2, volume: 0.16, filter: { type: 'lowpass', frequency: 700 } },
      air(1500, 0.08, 0.4),
    ],
  },
  temple: {
    caption: 'Far voices hold a chord',
    reverb: 0.8,
    layers: [drone('D3', 0.05), drone('A3', 0.035, 0.07), drone('F4', 0.02, 0.17), air(300, 0.1, 0.06)],
  },
} satisfies Record<string, Sound>;

export const BLOOD_MOON: Sound = {
  caption: 'Howling, and a distant scream',
  reverb: 0.85,
  layers: [
    drone(55, 0.045),
    drone(58.3, 0.04),
    wail([290, 440, 470, 450, 330], 2, 23, 0.06),
    wail([350, 520, 500, 390], 4.2, 31, 0.035),
    { ...wail([900, 1250, 1150, 700], 15, 47, 0.016), wave: 'sawtooth', attack: 0.2, duration: 1.2 },
  ],
};

export const WHISPERS: Sound = {
  caption: 'Whispering',
  reverb: 0.6,
  layers: [2300, 3600].map((frequency, index) => ({
    wave: 'noise',
    delay: 1 + index * 3,
    attack: 0.5,
    duration: 2.2,
    volume: 0.4,
    filter: { type: 'bandpass', frequency, q: 6 },
    wah: { rate: 3.1, depth: 600 },
    tremolo: { rate: 6.3 + index, depth: 0.9 },
    repeat: { every: 8 + index * 3 },
  })),
};

export const HEARTBEAT: Sound = {
  caption: 'Your heart pounds',
  layers: [knock([85, 42], 0, 0.9, 0.4), knock([72, 38], 0.24, 0.9, 0.28)],
};

function chime(notes: string[], gap: number, duration = 1.2, volume = 0.14): Sound {
  return {
    reverb: 0.6,
    layers: notes.map((pitch, index) => ({ wave: 'sine', pitch, delay: index * gap, duration, volume })),
  };
}

function slide(pitch: number[], duration: number): Sound {
  const voice = (ratio: number): Layer => ({
    wave: 'sawtooth',
    pitch: pitch.map((hertz) => hertz * ratio),
    attack: duration / 5,
    duration,
    volume: 0.09,
    filter: { type: 'lowpass', frequency: [1200, 240] },
  });
  return { reverb: 0.6, layers: [voice(1), voice(1.06)] };
}

/** What each notification sounds like. They have no captions, since they are shown in words. */
export const NOTICE_SOUNDS: Record<NoticeKind, Sound> = {
  'sanity-lost': slide([330, 240], 0.9),
  'sanity-restored': chime(['A4', 'D5'], 0.12, 0.9, 0.08),
  madness: slide([200, 900, 140, 700, 60], 2.6),
  cursed: slide([147, 104, 52], 2.2),
  'curse-worsened': slide([104, 49], 1.8),
  'curse-lifted': chime(['D4', 'A4', 'D5', 'F#5'], 0.14),
  moonrise: chime(['D2', 'G#2', 'D3', 'G#3'], 0.02, 5, 0.18),
  moonset: chime(['A3', 'D4', 'E4'], 0.4, 3),
  souls: chime(['E5', 'B5', 'F#6'], 0.1, 1.6, 0.07),
  'souls-spent': chime(['F#6', 'B5', 'E5'], 0.1, 1, 0.07),
  achievement: chime(['D5', 'F5', 'A5', 'D6'], 0.13),
};

export const POINTS = chime(['A5', 'E6'], 0.07, 0.5, 0.07);
export const KNELL: Sound = { ...chime(['D2', 'D3', 'F3', 'C#4'], 0, 4, 0.18), caption: 'A bell tolls' };

export const FOOTSTEPS: Sound = {
  vary: 200,
  layers: [
    {
      wave: 'brown',
      duration: 0.09,
      volume: 0.25,
      filter: { type: 'lowpass', frequency: 500 },
      repeat: { times: 3, every: 0.22 },
    },
  ],
};

export const BLOW: Sound = {
  vary: 250,
  layers: [
    { wave: 'noise', duration: 0.12, volume: 0.2, filter: { type: 'bandpass', frequency: [2600, 500] } },
    { wave: 'sine', pitch: [150, 48], duration: 0.22, volume: 0.35 },
  ],
};

/** A music box, running down. */
export const LULLABY: Song = {
  tempo: 76,
  stepsPerBeat: 1,
  reverb: 0.7,
  tracks: [
    {
      instrument: [
        { wave: 'sine', duration: 1.8, volume: 0.14, vibrato: { rate: 0.8, depth: 12 } },
        { wave: 'sine', pitch: 1770, duration: 0.4, volume: 0.03 },
      ],
      notes: 'A4 D5 F5 | E5 . A4 | Bb4 D5 G5 | F5 E5 . | A4 D5 F5 | G#5 . A5 | G5 E5 C#5 | D5 . . | . . .',
    },
    {
      instrument: { wave: 'triangle', duration: 2.6, volume: 0.11 },
      notes: 'D3 . . | C#3 . . | G2 . . | A2 . . | D3 . . | Bb2 . . | A2 . . | D3 . . | . . .',
    },
  ],
};
