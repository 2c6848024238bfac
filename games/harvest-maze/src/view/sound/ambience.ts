import type { Song, Sound } from '@gloam/stage';
import type { Archetype, FigureKind } from '../../rules/types.ts';
import { LULLABY } from './music.ts';
import { createFormantLayer, createNoiseLayer, createRumbleLayer, createToneLayer } from './synth-layers.ts';

const withTremolo = (rate: number, depth = 0.7): { tremolo: { rate: number; depth: number } } => ({
  tremolo: { rate, depth },
});
const every = (seconds: number, delay = 0): { repeat: { every: number }; delay: number } => ({
  repeat: { every: seconds },
  delay,
});

/** Loops that run all through a run, each at a volume that follows the state. Rates share no factor, so none is heard to repeat. */
export const BEDS = {
  rustle: {
    layers: [
      createNoiseLayer(3400, 1, 0.09, { ...withTremolo(0.17), wah: { rate: 0.11, depth: 500 } }),
      createNoiseLayer(6000, 1, 0.025, withTremolo(7.3, 0.5)),
      createRumbleLayer(380, 1, 0.16, withTremolo(0.07)),
    ],
  },
  crickets: {
    layers: [
      createToneLayer(4300, 0.2, 0.014, { ...every(0.71), ...withTremolo(31, 1), attack: 0.05 }),
      createToneLayer(3850, 0.3, 0.01, { ...every(1.13), ...withTremolo(26, 1), attack: 0.05 }),
    ],
  },
  drone: {
    layers: [
      createToneLayer(55, 1, 0.12),
      createToneLayer(56.3, 1, 0.1),
      createFormantLayer(77.8, 190, 1, 0.16, { wah: { rate: 0.05, depth: 700 }, ...withTremolo(0.09) }),
    ],
  },
  whispers: {
    reverb: 0.5,
    layers: [
      createNoiseLayer(1500, 1, 0.32, { ...withTremolo(3.7, 1), wah: { rate: 2.3, depth: 800 } }, 8),
      createNoiseLayer(2500, 1, 0.26, { ...withTremolo(5.3, 1), wah: { rate: 1.3, depth: 600 } }, 9),
      createNoiseLayer(6200, 0.2, 0.09, { ...every(0.93), attack: 0.1 }, 3),
    ],
  },
  heart: {
    layers: [
      createToneLayer([72, 40], 0.18, 0.55, every(0.95)),
      createToneLayer([62, 38], 0.2, 0.4, every(0.95, 0.24)),
    ],
  },
  breath: {
    layers: [
      createNoiseLayer([900, 1400], 0.4, 0.2, { ...every(0.9), attack: 0.25 }, 2),
      createNoiseLayer([1000, 600], 0.4, 0.24, { ...every(0.9, 0.42), attack: 0.06 }, 2),
    ],
  },
  ringing: {
    layers: [
      createToneLayer(3520, 1, 0.012, withTremolo(0.3)),
      createToneLayer(233, 1, 0.04, { vibrato: { rate: 0.21, depth: 120 } }),
      createToneLayer(247, 1, 0.04),
    ],
  },
} satisfies Record<string, Sound>;

/** Loops that come from the nearest figure of a `kind`, while it is in one of `states`. A listening Stalker is silent. */
export const PRESENCES = {
  humming: {
    kind: 'stalker',
    states: ['shadow', 'intercept', 'patrol', 'lured', 'retreat'],
    sound: {
      layers: [82, 65, 73, 52].map((pitch, note) =>
        createFormantLayer(pitch, 270, 0.95, 0.7, {
          ...every(4.2, note * 0.8),
          attack: 0.3,
          vibrato: { rate: 4, depth: 35 },
        }),
      ),
    },
  },
  sniffing: {
    kind: 'stalker',
    states: ['approach', 'search', 'inspect'],
    sound: {
      layers: [
        ...[0, 0.2, 0.4].map((delay) =>
          createNoiseLayer([900, 2100], 0.14, 0.8, { ...every(1.7, delay), attack: 0.1 }, 3),
        ),
        createFormantLayer(38, [420, 200], 0.7, 0.6, { ...every(1.7, 0.8), attack: 0.1, ...withTremolo(19) }),
      ],
    },
  },
  panting: {
    kind: 'stalker',
    states: ['chase'],
    sound: {
      layers: [createFormantLayer([48, 70], [300, 760], 0.4, 0.8, { ...every(0.55), attack: 0.1, ...withTremolo(27) })],
    },
  },
  drumming: {
    kind: 'toy',
    states: ['playing'],
    sound: {
      layers: [
        ...[0, 0.28, 0.42].map((delay) => createNoiseLayer(2600, 0.07, 0.8, every(0.84, delay), 2)),
        createToneLayer([520, 380], 0.07, 0.22, { ...every(0.28), wave: 'triangle' }),
      ],
    },
  },
  pecking: {
    kind: 'crows',
    states: ['feeding'],
    sound: { layers: [createFormantLayer([330, 270], 1000, 0.13, 0.3, { ...every(1.3), ...withTremolo(60) })] },
  },
  watcher: {
    kind: 'watcher',
    states: ['lurking', 'closing'],
    sound: {
      layers: [
        createNoiseLayer(4200, 1, 0.22, withTremolo(9, 1), 2),
        createToneLayer(1480, 1, 0.03, { vibrato: { rate: 9, depth: 60 } }),
      ],
    },
  },
  choir: {
    kind: 'choir',
    states: ['singing'],
    sound: {
      reverb: 0.7,
      layers: [220, 262, 311, 415].map((pitch, part) =>
        createFormantLayer(pitch, 720, 1, 0.13, {
          vibrato: { rate: 4.5 + part * 0.3, depth: 22 },
          ...withTremolo(0.11 + part * 0.06),
        }),
      ),
    },
  },
  eye: {
    kind: 'eye',
    states: ['scanning', 'tracking'],
    sound: {
      layers: [
        createFormantLayer([180, 260], 1400, 0.6, 0.3, { ...every(1.9), attack: 0.2 }),
        createToneLayer(1976, 0.08, 0.1, every(1.9, 0.8)),
      ],
    },
  },
  effigy: {
    kind: 'effigy',
    states: ['still', 'twitching'],
    sound: {
      layers: [
        createFormantLayer([24, 42], 900, 0.9, 0.3, { ...every(3.1), attack: 0.4 }),
        createFormantLayer(190, 1300, 1, 0.025, { vibrato: { rate: 1.7, depth: 200 } }),
      ],
    },
  },
  ghost: {
    kind: 'ghost',
    states: ['running'],
    sound: { reverb: 0.6, layers: [createNoiseLayer(1200, 0.08, 0.4, every(0.31))] },
  },
} satisfies Record<string, { kind: FigureKind; states: string[]; sound: Sound }>;

/** How each Weird Thing calls, and the caption for it. */
export const HUMS: Record<Archetype, { sound: Sound | Song; caption: string }> = {
  doll: {
    caption: 'a doll cries',
    sound: {
      reverb: 0.5,
      layers: [
        createFormantLayer([520, 600, 500], [600, 1300], 0.4, 0.3, every(3)),
        createFormantLayer([560, 380], [700, 1300, 800], 0.8, 0.3, every(3, 0.42)),
      ],
    },
  },
  'music-box': { caption: 'a music box plays', sound: LULLABY },
  mirror: {
    caption: 'glass sings',
    sound: {
      reverb: 0.6,
      layers: [
        createToneLayer(1319, 1, 0.06, withTremolo(0.4)),
        createToneLayer(1323, 1, 0.05),
        createToneLayer(1976, 1, 0.03, withTremolo(0.27)),
      ],
    },
  },
  symbols: {
    caption: 'chalk scrapes',
    sound: {
      reverb: 0.4,
      layers: [
        createNoiseLayer([2600, 3800], 0.25, 0.6, { ...every(0.61), attack: 0.1 }, 7),
        createFormantLayer(73, 420, 1, 0.2, { wah: { rate: 0.6, depth: 700 } }),
      ],
    },
  },
  'pocket-watch': {
    caption: 'a watch ticks',
    sound: {
      reverb: 0.3,
      layers: [createToneLayer(2300, 0.04, 0.25, every(1)), createToneLayer(1700, 0.05, 0.25, every(1, 0.5))],
    },
  },
};
