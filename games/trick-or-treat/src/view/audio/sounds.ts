import type { Layer, Sound } from '@gloam/stage';

/** Notes struck one after another. */
const chime = (notes: string, every: number, voice: Partial<Layer> = {}): Layer[] =>
  notes
    .split(' ')
    .map((pitch, index) => ({ wave: 'triangle', pitch, delay: index * every, duration: 0.4, volume: 0.3, ...voice }));

/** A cartoon voice: a buzz through a moving formant. */
const cry = (pitch: number[], formant: number[], duration: number, delay = 0): Layer => ({
  wave: 'sawtooth',
  pitch,
  delay,
  duration,
  attack: 0.02,
  release: 0.06,
  volume: 0.5,
  filter: { type: 'bandpass', frequency: formant, q: 2.5 },
  vibrato: { rate: 9, depth: 30 },
});

const whoosh = (frequency: number[], duration: number, delay = 0): Layer => ({
  wave: 'noise',
  delay,
  duration,
  attack: duration / 3,
  volume: 0.5,
  filter: { type: 'bandpass', frequency, q: 1.5 },
});

const bonk: Layer[] = [
  { wave: 'sine', pitch: [240, 60], duration: 0.16, volume: 0.5 },
  { wave: 'noise', duration: 0.06, volume: 0.25, filter: { type: 'bandpass', frequency: 1800 } },
];

const knocks = (pitch: number, every: number, volume = 0.6): Layer => ({
  wave: 'triangle',
  pitch: [pitch, pitch / 2.5],
  duration: every * 0.7,
  volume,
  repeat: { times: 3, every },
});

/** Every sound effect, synthesised. Captions are kept for those that say something the screen does not. */
export const SOUNDS = {
  'house-normal': {
    caption: 'Ding dong',
    reverb: 0.25,
    layers: [
      ...chime('E5 C5', 0.28, { wave: 'sine', duration: 0.9, volume: 0.4 }),
      ...chime('E6 C6', 0.28, { volume: 0.08 }),
    ],
  },
  'house-friend': { caption: 'A secret knock', layers: [knocks(330, 0.11), ...chime('C5 E5 G5 C6', 0.11)] },
  'house-swap': {
    caption: 'A bicycle bell; wrappers rustle',
    layers: [...chime('A6 A6 F6', 0.1, { wave: 'sine', volume: 0.2 }), whoosh([3000, 6000], 0.4, 0.25)],
  },
  swap: {
    vary: 60,
    layers: [whoosh([5000, 2500], 0.12), ...chime('B5 E6 B6', 0.07, { wave: 'square', volume: 0.09 })],
  },
  topping: {
    reverb: 0.3,
    layers: [
      { wave: 'sine', pitch: [300, 900, 500], duration: 0.18, volume: 0.3 },
      ...chime('E6 G6 C7 E7', 0.05, { volume: 0.12 }),
    ],
  },
  queasy: {
    caption: 'A stomach gurgles',
    vary: 120,
    layers: [
      { wave: 'sine', pitch: [150, 260, 110, 190, 80], duration: 0.5, volume: 0.4, vibrato: { rate: 17, depth: 400 } },
    ],
  },
  puckered: { vary: 80, layers: [cry([500, 1100], [2600, 3400], 0.16)] },
  drowsy: { caption: 'A yawn', vary: 60, layers: [cry([260, 380, 170], [700, 1100, 400], 0.7)] },
  bedtime: {
    caption: 'A clock strikes',
    reverb: 0.6,
    layers: [
      ...chime('D4 D4', 0.6, { wave: 'sine', duration: 1.2 }),
      ...chime('F5 F5', 0.6, { duration: 0.7, volume: 0.1 }),
    ],
  },
  'house-rich': {
    caption: 'Grand door chimes',
    reverb: 0.5,
    layers: [
      ...chime('G#4 E4 F#4 B3', 0.24, { wave: 'sine', duration: 1.4 }),
      ...chime('G#6 E6 F#6 B5', 0.24, { duration: 0.8, volume: 0.08 }),
    ],
  },
  'house-boss': {
    caption: 'A gate creaks; thunder',
    reverb: 0.5,
    layers: [
      { ...cry([70, 120, 85, 160], [900, 1700], 0.8), tremolo: { rate: 26, depth: 0.9 } },
      { wave: 'brown', delay: 0.4, duration: 1.8, volume: 0.5, filter: { type: 'lowpass', frequency: [700, 90] } },
      ...chime('D2 G#2', 0.4, { duration: 1.6 }),
    ],
  },
  'hit-kid': { caption: 'Ow!', vary: 100, layers: [...bonk, cry([460, 520, 330], [1300, 700], 0.2, 0.04)] },
  'hit-rich-kid': {
    caption: 'A gasp; coins spill',
    vary: 80,
    layers: [
      ...bonk,
      cry([520, 780], [900, 1900], 0.16, 0.04),
      ...chime('B6 E7 G#6 E7', 0.06, { wave: 'sine', duration: 0.2, volume: 0.12 }),
    ],
  },
  'hit-dog': {
    caption: 'Yip, yip!',
    vary: 80,
    layers: [
      ...bonk,
      cry([420, 760, 380], [900, 1500, 700], 0.09, 0.04),
      cry([460, 820, 360], [900, 1500, 700], 0.1, 0.21),
    ],
  },
  'hit-cat': {
    caption: 'Mrrow!',
    vary: 80,
    layers: [...bonk, cry([560, 860, 780, 480], [900, 2400, 1500, 700], 0.45, 0.03)],
  },
  'hit-boss': {
    caption: 'Harrumph!',
    vary: 60,
    layers: [...bonk, { ...cry([130, 150, 85], [600, 320], 0.3, 0.04), tremolo: { rate: 30, depth: 0.6 } }],
  },
  'warrior-selected': {
    caption: 'Hi-yah!',
    reverb: 0.2,
    layers: [
      whoosh([500, 3000], 0.14),
      cry([330, 380], [2200, 2400], 0.09, 0.1),
      cry([440, 520, 360], [2000, 1100], 0.26, 0.23),
      ...chime('D3 A3', 0, { delay: 0.23, duration: 1, volume: 0.2 }),
    ],
  },
  'wizard-selected': {
    caption: 'A spell sparkles',
    reverb: 0.5,
    layers: chime('C5 D5 E5 F#5 G#5 A#5 C6 E6', 0.055, { wave: 'sine', volume: 0.22 }),
  },
  'witch-selected': {
    caption: 'A cackle',
    reverb: 0.3,
    layers: [0, 1, 2, 3, 4].map((laugh) => cry([880 - laugh * 60, 720 - laugh * 60], [2400, 1700], 0.06, laugh * 0.12)),
  },
  'warrior-hit': {
    caption: 'A cardboard thump',
    vary: 60,
    layers: [
      { wave: 'triangle', pitch: [170, 70], duration: 0.2, volume: 0.6 },
      cry([270, 190], [650, 400], 0.15, 0.04),
    ],
  },
  'wizard-hit': {
    caption: 'A spell fizzles',
    vary: 60,
    layers: [
      ...bonk,
      { wave: 'square', pitch: [1300, 220], duration: 0.32, volume: 0.14, vibrato: { rate: 28, depth: 220 } },
    ],
  },
  'witch-hit': {
    caption: 'A plush squeak',
    vary: 60,
    layers: [
      ...bonk,
      { wave: 'triangle', pitch: [900, 1600, 1050], delay: 0.03, duration: 0.2, release: 0.04, volume: 0.22 },
    ],
  },
  'candy-hover': {
    vary: 200,
    layers: [
      {
        wave: 'noise',
        duration: 0.03,
        volume: 0.14,
        filter: { type: 'highpass', frequency: 4200 },
        repeat: { times: 3, every: 0.028 },
      },
    ],
  },
  select: { vary: 50, layers: [{ wave: 'sine', pitch: [420, 760], duration: 0.09, volume: 0.3 }] },
  refuse: { layers: chime('E3 C3', 0.08, { duration: 0.14 }) },
  throw: { vary: 120, layers: [whoosh([600, 2600], 0.22)] },
  deal: {
    vary: 100,
    layers: [
      {
        wave: 'noise',
        duration: 0.05,
        volume: 0.25,
        filter: { type: 'bandpass', frequency: 2600 },
        repeat: { times: 4, every: 0.06 },
      },
    ],
  },
  heal: { reverb: 0.25, layers: chime('G4 C5 E5 G5', 0.06, { wave: 'sine', volume: 0.25 }) },
  block: {
    layers: [{ wave: 'sine', pitch: [150, 380, 220], duration: 0.28, volume: 0.45, vibrato: { rate: 22, depth: 200 } }],
  },
  status: {
    layers: [
      { wave: 'triangle', pitch: [700, 1100, 600], duration: 0.35, volume: 0.22, vibrato: { rate: 14, depth: 260 } },
    ],
  },
  crash: { layers: [{ wave: 'sine', pitch: [900, 700, 160], duration: 0.5, release: 0.08, volume: 0.22 }] },
  enrage: {
    caption: 'A kettle boils over',
    layers: [
      { wave: 'sine', pitch: [900, 2000], duration: 0.7, attack: 0.3, release: 0.1, volume: 0.14 },
      cry([90, 150, 110], [400, 800], 0.7),
    ],
  },
  gain: { reverb: 0.2, layers: chime('A5 E6', 0.07) },
  merge: { reverb: 0.3, layers: [whoosh([400, 4000], 0.25), ...chime('D5 F#5 A5 D6 F#6', 0.06)] },
  curse: {
    caption: 'An ominous chord',
    reverb: 0.5,
    layers: chime('F4 B3 F3 B2', 0.13, { duration: 1, volume: 0.26, vibrato: { rate: 6, depth: 40 } }),
  },
  victory: { reverb: 0.3, layers: chime('D5 F#5 A5 F#5 A5 D6', 0.1, { wave: 'square', volume: 0.12, duration: 0.3 }) },
  defeat: {
    caption: 'A sad trombone',
    layers: [233, 220, 208, 196].map((pitch, index) =>
      cry([pitch, pitch * 0.97], [450, 1000, 500], index === 3 ? 0.9 : 0.26, index * 0.36),
    ),
  },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
