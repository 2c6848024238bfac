import type { Layer, Song } from '@gloam/stage';

const musicBox: Layer[] = [
  { wave: 'sine', pitch: 440, duration: 1.1, volume: 0.3 },
  { wave: 'sine', pitch: 1760, duration: 0.25, volume: 0.06 },
];
const theremin: Layer = {
  wave: 'sine',
  pitch: 440,
  attack: 0.14,
  duration: 0.4,
  release: 0.3,
  volume: 0.17,
  vibrato: { rate: 5.5, depth: 32 },
};
const pluckedBass: Layer = { wave: 'triangle', pitch: 440, duration: 0.4, volume: 0.42 };
const organ: Layer = {
  wave: 'square',
  pitch: 440,
  duration: 0.16,
  volume: 0.06,
  filter: { type: 'lowpass', frequency: 1300 },
};
const harpsichord: Layer = {
  wave: 'sawtooth',
  pitch: 440,
  duration: 0.32,
  volume: 0.15,
  filter: { type: 'lowpass', frequency: [3800, 900] },
};
const bones: Layer = {
  wave: 'noise',
  duration: 0.04,
  volume: 0.16,
  filter: { type: 'bandpass', frequency: 3200, q: 2 },
};
const drum: Layer = { wave: 'sine', pitch: [130, 45], duration: 0.16, volume: 0.4 };

const bars = (names: string, bar: Record<string, string>): string =>
  names
    .split(' ')
    .map((name) => bar[name])
    .join(' | ');

const CHORDS = { Dm: 'D4+F4+A4', Gm: 'D4+G4+A#4', A: 'C#4+E4+A4', Bb: 'D4+F4+A#4', F: 'C4+F4+A4', Eb: 'D#4+G4+A#4' };
const ROOTS = { Dm: 'D2 A2', Gm: 'G2 D2', A: 'A2 E2', Bb: 'A#2 F2', F: 'F2 C2', Eb: 'D#2 A#2' };

/** Fills a one-bar pattern for each chord: R is the root, V the fifth and X the chord. */
function accompany(changes: string, pattern: string): string {
  const filled = Object.entries(ROOTS).map(([name, notes]) => {
    const [root = '', fifth = ''] = notes.split(' ');
    return [
      name,
      pattern
        .replaceAll('R', root)
        .replaceAll('V', fifth)
        .replaceAll('X', CHORDS[name as keyof typeof CHORDS]),
    ];
  });
  return bars(changes, Object.fromEntries(filled));
}

const WALTZ = 'Dm Dm Gm A Dm Bb A A Gm Dm Bb F Gm Dm A Dm';
const SCUFFLE = 'Dm Dm Bb A Dm Dm Gm A Gm Gm Dm Dm Bb Bb A A';
const STOMP = 'Dm Eb Dm A Dm Eb Bb A';

/** The night's tunes, all in D so that one can fade into the next. */
export const SONGS = {
  street: {
    tempo: 104,
    stepsPerBeat: 2,
    volume: 0.7,
    reverb: 0.45,
    tracks: [
      {
        instrument: musicBox,
        notes: `A4 . D5 . F5 E5 | D5 . G#4 . A4 . | A#4 . D5 . G5 F5 | E5 . C#5 . A4 . | A4 . D5 . F5 G5 | A5 . F5 . D5 . | E5 F5 E5 D5 C#5 A#4 | A4 . . . . . | ${'. . . . D6 . | . . . . A5 . | '.repeat(4)}`,
      },
      {
        instrument: theremin,
        notes: `${'. '.repeat(48)} A#5 - - - A5 G5 | A5 - - - F5 - | F5 - G5 - A#5 - | A5 - - - - . | G5 - - - F5 E5 | F5 - D5 - A4 - | C#5 - E5 - G5 - | D5 - - - . .`,
      },
      { instrument: pluckedBass, notes: accompany(WALTZ, 'R . . . . .') },
      { instrument: organ, notes: accompany(WALTZ, '. . X . X .') },
    ],
  },
  fight: {
    tempo: 132,
    stepsPerBeat: 2,
    volume: 0.65,
    reverb: 0.2,
    tracks: [
      {
        instrument: harpsichord,
        notes: `D5 . F5 D5 G#5 A5 . . | F5 . D5 . A4 . . . | A#4 . D5 A#4 E5 F5 . . | E5 . C#5 . A4 . . . | D5 . F5 D5 G#5 A5 . D6 | A5 . F5 . D5 . . . | G5 F5 E5 D5 A#4 . D5 . | C#5 . E5 . A5 . . . | ${'. '.repeat(56)} A4 A#4 B4 C5 C#5 . E5 .`,
      },
      {
        instrument: theremin,
        notes: `${'. '.repeat(64)} G5 - - - A#5 - - - | D6 - - - A#5 - G5 - | A5 - - - G#5 - A5 - | F5 - - - - - . . | F5 - - - G5 - F5 - | D5 - - - F5 - - - | E5 - - - - - - - | . . . . . . . .`,
      },
      { instrument: pluckedBass, notes: accompany(SCUFFLE, 'R . V . R . V .') },
      { instrument: organ, notes: accompany(SCUFFLE, '. X . X . X . X') },
      { instrument: bones, notes: '. . x . . . x . | . . x . . x x x' },
    ],
  },
  boss: {
    tempo: 152,
    stepsPerBeat: 2,
    volume: 0.65,
    reverb: 0.3,
    tracks: [
      {
        instrument: harpsichord,
        notes:
          'D5 A4 D5 F5 A5 . G#5 A5 | A#5 . G5 . D#5 . G5 . | F5 D5 A4 D5 F5 . E5 D5 | C#5 . E5 . A4 . . . | D5 A4 D5 F5 A5 . C#6 D6 | D#6 . A#5 . G5 . A#5 . | D6 A#5 F5 A#5 D6 . C#6 D6 | E6 C#6 A#5 A5 G5 F5 E5 C#5',
      },
      { instrument: pluckedBass, notes: accompany(STOMP, 'R R . R R . V .') },
      { instrument: organ, notes: accompany(STOMP, 'X . . X . . X .') },
      { instrument: drum, notes: 'x . . . x . . x' },
      { instrument: bones, notes: '. . x . . x x .' },
    ],
  },
  fireside: {
    tempo: 84,
    stepsPerBeat: 2,
    volume: 0.7,
    reverb: 0.4,
    tracks: [
      {
        instrument: musicBox,
        notes:
          'A4 . D5 . F#5 E5 | D5 . B4 . A4 . | B4 . D5 . G5 F#5 | E5 . C#5 . A4 . | A4 . D5 . F#5 G5 | A5 . F#5 . D5 . | E5 F#5 G5 . C#5 . | D5 . . . . .',
      },
      {
        instrument: pluckedBass,
        notes:
          'D3 . A3 . F#3 . | B2 . F#3 . D3 . | G2 . D3 . B3 . | A2 . E3 . G3 . | D3 . A3 . F#3 . | B2 . F#3 . D3 . | A2 . E3 . G3 . | D3 . A2 . D2 .',
        volume: 0.6,
      },
    ],
  },
} satisfies Record<string, Song>;
