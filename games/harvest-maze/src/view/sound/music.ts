import type { Layer, Song } from '@gloam/stage';

const pipes: Layer[] = [
  { wave: 'triangle', attack: 0.03, release: 0.08, volume: 0.2, vibrato: { rate: 6, depth: 22 } },
  {
    wave: 'square',
    pitch: 884,
    attack: 0.04,
    release: 0.06,
    volume: 0.025,
    filter: { type: 'lowpass', frequency: 2200 },
  },
];

/** The fairground organ's waltz. It plays straight at the entrance, and sags as the night goes on. */
export const CALLIOPE: Song = {
  tempo: 156,
  stepsPerBeat: 1,
  volume: 0.7,
  reverb: 0.45,
  tracks: [
    {
      instrument: pipes,
      notes: `G4 C5 E5 | G5 - F#5 | G5 - E5 | C5 - . | A4 D5 F5 | A5 - G#5 | A5 - F5 | D5 - . |
        B4 D5 F5 | Ab5 - G5 | F5 D5 B4 | G4 - F#4 | G4 E5 Eb5 | D5 Ab4 B4 | C5 - - | . . . |
        Eb5 - C5 | G4 - Ab4 | G4 - Eb5 | D5 - . | F5 - D5 | Ab4 - B4 | D5 C5 B4 | G4 - . |
        C5 Eb5 G5 | C6 - B5 | Ab5 - F5 | Db5 - . | C5 G4 Eb5 | D5 - B4 | C5 - - | . . F#4`,
    },
    {
      instrument: { wave: 'triangle', duration: 0.36, volume: 0.3 },
      notes: `C3 . . G2 . . C3 . . E3 . . D3 . . A2 . . D3 . . F3 . . G2 . . D3 . . G2 . . B2 . . C3 . . G2 . . C3 . . G2 . .
        C3 . . G2 . . C3 . . G2 . . F2 . . Ab2 . . G2 . . B2 . . C3 . . Eb3 . . F3 . . Db3 . . G2 . . G2 . . C3 . . G2 . .`,
    },
    {
      instrument: { wave: 'square', duration: 0.16, volume: 0.035, filter: { type: 'lowpass', frequency: 1100 } },
      notes: ['E4+G4:4', 'F4+A4:4', 'F4+B3:4', 'E4+G4:1', 'F4+B3:1', 'E4+G4:2']
        .concat('Eb4+G4:4', 'F4+Ab4:2', 'F4+B3:2', 'Eb4+G4:2', 'F4+Ab4:2', 'Eb4+G4:1', 'F4+B3:1', 'Eb4+G4:2')
        .map((run) => run.split(':'))
        .map(([chord, bars]) => `. ${chord} ${chord} `.repeat(Number(bars)))
        .join(''),
    },
  ],
};

/** The music box's tune, with the gap where its tooth is missing. */
export const LULLABY: Song = {
  tempo: 92,
  reverb: 0.6,
  tracks: [
    {
      instrument: [
        { wave: 'sine', pitch: 880, duration: 1.1, volume: 0.17 },
        { wave: 'sine', pitch: 3530, duration: 0.2, volume: 0.03 },
      ],
      notes:
        'E5 . C5 . A4 . B4 C5 . . B4 . | E5 . C5 . A4 . G#4 . . . . . | F5 . D5 . B4 . C5 D5 E5 . C5 . | B4 . . . G#4 . A4 . . . . .',
    },
  ],
};
