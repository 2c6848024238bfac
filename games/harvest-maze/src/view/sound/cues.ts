import type { Sound } from '@gloam/stage';
import type { Cue } from '../../rules/events.ts';
import {
  createBellLayers,
  createFormantLayer,
  createNoiseLayer,
  createRumbleLayer,
  createToneLayer,
  repeatEvery,
} from './synth-layers.ts';

const withTremolo = (rate: number): { tremolo: { rate: number; depth: number } } => ({ tremolo: { rate, depth: 0.8 } });
const createDrySound = (...layers: NonNullable<Sound['layers']>): Sound => ({ layers, vary: 60 });
const createReverbSound = (...layers: NonNullable<Sound['layers']>): Sound => ({ layers, vary: 90, reverb: 0.5 });

/** What each of the rules' cues sounds like. */
export const CUES: Record<Cue, Sound> = {
  scratching: createDrySound(
    createNoiseLayer([2600, 4200], 0.22, 0.55, { ...repeatEvery(6, 0.27), ...withTremolo(45), attack: 0.08 }, 3),
  ),
  shadow: createReverbSound(
    createNoiseLayer([300, 1800, 400], 1.1, 0.6, { attack: 0.5 }),
    createToneLayer([70, 48], 1.2, 0.2, { attack: 0.4 }),
  ),
  crows: createReverbSound(
    createFormantLayer([620, 480], [1500, 1100], 0.26, 0.5, {
      ...repeatEvery(3, 0.38),
      ...withTremolo(70),
      distortion: 0.4,
    }),
    createNoiseLayer(700, 0.07, 0.4, { ...repeatEvery(10, 0.11), delay: 0.3 }),
  ),
  laughter: createReverbSound(
    ...[0, 1, 2, 3, 4, 5].map((ha) =>
      createFormantLayer([560 - ha * 26, 490 - ha * 26], 1150, 0.15, 0.45, { delay: ha * 0.17 }),
    ),
  ),
  music: createReverbSound(
    ...[392, 523, 659, 784, 720, 590].map((pitch, note) =>
      createToneLayer([pitch, pitch * 0.96], 0.6, 0.16, {
        wave: 'triangle',
        delay: note * note * 0.05 + note * 0.3,
        vibrato: { rate: 5, depth: 50 },
      }),
    ),
  ),
  footsteps: createDrySound(
    createNoiseLayer(900, 0.14, 0.5, repeatEvery(6, 0.46)),
    createToneLayer([90, 50], 0.12, 0.35, repeatEvery(6, 0.46)),
  ),
  'shift-warning': createReverbSound(
    createNoiseLayer([1500, 4000], 1.6, 0.3, { attack: 1.2, ...withTremolo(17) }),
    createRumbleLayer(130, 1.8, 0.6, { attack: 1.2 }),
  ),
  'stalker-wakes': createReverbSound(
    ...createBellLayers(82, 5, 0.25),
    createFormantLayer([46, 74, 69, 40], [220, 700, 260], 4.5, 0.5, {
      attack: 1.4,
      delay: 0.5,
      distortion: 0.5,
      ...withTremolo(23),
    }),
  ),
  'stalker-near': createReverbSound(
    createNoiseLayer([5200, 7400], 0.8, 0.9, { ...repeatEvery(2, 1), attack: 0.5 }, 14),
    createFormantLayer(41, [300, 180], 2, 0.6, { attack: 0.4, ...withTremolo(14) }),
  ),
  'stalker-chases': createReverbSound(
    createFormantLayer([160, 430, 390, 210], [700, 1900, 900], 1.7, 0.45, {
      attack: 0.12,
      distortion: 0.7,
      ...withTremolo(38),
    }),
    createToneLayer([90, 36], 1, 0.4),
  ),
  'stalker-loses': createReverbSound(
    createFormantLayer([120, 52], [650, 200], 2.4, 0.5, { attack: 0.3, ...withTremolo(11) }),
  ),
  'stalker-glimpsed': createReverbSound(
    ...[82, 65, 55, 52].map((pitch, note) =>
      createFormantLayer(pitch, 280, 1, 0.55, { delay: note * 0.75, attack: 0.3, vibrato: { rate: 4, depth: 40 } }),
    ),
    createNoiseLayer([600, 2200, 900], 2.5, 0.2, { attack: 1 }),
  ),
  'stalker-intercepts': createReverbSound(
    createNoiseLayer(1400, 0.05, 0.9, repeatEvery(7, 0.19), 2),
    createNoiseLayer([700, 3000], 1.4, 0.4, { attack: 0.5, ...withTremolo(19) }),
    createToneLayer([62, 93], 1.5, 0.28, { attack: 0.7 }),
  ),
  'stalker-listens': createReverbSound(
    createFormantLayer([58, 104], [260, 620], 0.45, 0.7, { attack: 0.15 }),
    createNoiseLayer(2300, 0.025, 0.8, { ...repeatEvery(3, 0.06), delay: 0.5 }, 5),
  ),
  'stalker-inspects': createDrySound(
    createNoiseLayer([2500, 7000], 0.32, 0.9, { ...repeatEvery(4, 0.45), attack: 0.2 }, 6),
    createToneLayer([3100, 3500], 0.3, 0.04, { ...repeatEvery(4, 0.45), delay: 0.15 }),
  ),
  'stalker-lured': createReverbSound(
    createFormantLayer([70, 140, 124], [300, 800, 500], 1.5, 0.55, { attack: 0.4, vibrato: { rate: 6, depth: 70 } }),
  ),
  'stalker-leaves': createReverbSound(
    createNoiseLayer([2200, 500], 2.6, 0.35, { attack: 0.2, ...withTremolo(2.4) }),
    createToneLayer([147, 110], 2.4, 0.09, { attack: 0.8 }),
  ),
  'crows-flushed': createReverbSound(
    ...[700, 560, 820].map((pitch, bird) =>
      createFormantLayer([pitch, pitch * 0.72], [1700, 1100], 0.22, 0.34, {
        ...repeatEvery(4, 0.31 + bird * 0.06),
        ...withTremolo(75),
        delay: bird * 0.11,
        distortion: 0.5,
      }),
    ),
    createNoiseLayer(600, 0.06, 0.55, repeatEvery(18, 0.07)),
  ),
  'husks-crack': createReverbSound(
    createNoiseLayer(2900, 0.035, 0.9, repeatEvery(5, 0.052), 1.5),
    createNoiseLayer([4500, 1500], 0.35, 0.35, withTremolo(55)),
  ),
  'scarecrow-alarm': createReverbSound(
    createFormantLayer([420, 760, 700, 520], [2300, 2700, 1800], 1, 0.3, {
      ...repeatEvery(2, 1.15),
      distortion: 0.6,
      vibrato: { rate: 13, depth: 90 },
    }),
    createNoiseLayer(3600, 0.9, 0.16, { ...repeatEvery(2, 1.15), ...withTremolo(24) }),
  ),
  'hide-corn': createDrySound(createNoiseLayer([3600, 1300], 0.9, 0.35, { attack: 0.15, ...withTremolo(13) })),
  'hide-pole': createDrySound(
    createFormantLayer([34, 58, 40], 950, 0.55, 0.5, { attack: 0.15 }),
    createNoiseLayer([1800, 900], 0.3, 0.25, { delay: 0.35, attack: 0.1 }),
  ),
  'toy-thrown': createDrySound(
    createNoiseLayer(3800, 0.018, 0.8, repeatEvery(7, 0.04), 6),
    createNoiseLayer([500, 1600, 600], 0.5, 0.3, { delay: 0.25, attack: 0.2 }),
  ),
  'toy-lands': createDrySound(createToneLayer([160, 70], 0.1, 0.3), ...createBellLayers(1240, 0.35, 0.14)),
  'toy-breaks': createReverbSound(
    createToneLayer([1900, 240], 0.7, 0.14, { wave: 'triangle', vibrato: { rate: 24, depth: 300 } }),
    createNoiseLayer(3300, 0.04, 0.7, {}, 3),
  ),
  'race-starts': createReverbSound(
    createFormantLayer(247, 700, 0.25, 0.5, repeatEvery(3, 0.66)),
    createFormantLayer([370, 330], 1000, 0.5, 0.5, { delay: 2 }),
  ),
  'watcher-appears': createReverbSound(
    createToneLayer(2960, 2.4, 0.06, { attack: 1.5 }),
    createToneLayer(3105, 2.4, 0.06, { attack: 1.5 }),
    createNoiseLayer([500, 2400], 1.7, 0.45, { attack: 1.55 }, 4),
  ),
  'watcher-fades': createReverbSound(
    createToneLayer([2960, 700], 1.3, 0.08),
    createNoiseLayer([2400, 400], 1.4, 0.45, {}, 4),
  ),
  'eye-opens': createDrySound(
    createNoiseLayer([400, 2200], 0.2, 1, withTremolo(60), 2),
    createToneLayer([900, 1500], 0.22, 0.18, { wave: 'square', delay: 0.2, ...repeatEvery(3, 0.26) }),
  ),
  'hands-rise': createDrySound(
    createRumbleLayer([150, 600], 0.7, 0.7, { attack: 0.15 }),
    createNoiseLayer(1900, 0.03, 0.7, repeatEvery(11, 0.055), 3),
  ),
  'hands-grip': createDrySound(
    createNoiseLayer(1300, 0.2, 0.6),
    createFormantLayer([60, 95], 800, 0.9, 0.5, withTremolo(28)),
    createToneLayer([120, 45], 0.3, 0.4),
  ),
  'hands-release': createDrySound(
    createNoiseLayer([2400, 700], 0.6, 0.5, withTremolo(24)),
    createNoiseLayer(2000, 0.04, 0.7, repeatEvery(3, 0.07), 2),
  ),
  'ghost-runs': createReverbSound(
    createNoiseLayer(1100, 0.08, 0.5, repeatEvery(10, 0.2)),
    createNoiseLayer([900, 1500], 0.25, 0.5, { ...repeatEvery(4, 0.5), attack: 0.1 }, 5),
    createToneLayer([880, 660], 2, 0.05, { attack: 0.6 }),
  ),
  'double-appears': createReverbSound(
    ...[330, 262, 220, 208].map((pitch, note) =>
      createFormantLayer(pitch, 340, 0.7, 0.3, { delay: note * 0.55, attack: 0.2, vibrato: { rate: 5, depth: 25 } }),
    ),
  ),
  'battery-low': createDrySound(createFormantLayer(120, 2400, 0.14, 0.5, repeatEvery(3, 0.2))),
  'battery-dead': createDrySound(
    createToneLayer([1400, 60], 0.5, 0.12, { wave: 'triangle' }),
    createNoiseLayer(3000, 0.03, 0.6),
  ),
  'battery-changed': createDrySound(
    createNoiseLayer(2600, 0.035, 0.8, repeatEvery(2, 0.14), 2),
    createToneLayer([900, 2600], 0.4, 0.04, { delay: 0.2 }),
  ),
  lantern: createReverbSound(
    createRumbleLayer(700, 1.2, 0.35, { attack: 0.3 }),
    ...[196, 294, 392, 494].map((pitch, note) => createToneLayer(pitch, 3, 0.09, { delay: note * 0.15, attack: 0.3 })),
  ),
  dig: createDrySound(
    createNoiseLayer([2400, 500], 0.3, 0.6, repeatEvery(3, 0.6)),
    createToneLayer([130, 55], 0.16, 0.4, repeatEvery(3, 0.6)),
  ),
  unlock: createDrySound(
    createNoiseLayer(3200, 0.03, 0.7, repeatEvery(3, 0.1), 4),
    ...createBellLayers(610, 0.5, 0.2, { delay: 0.45 }),
  ),
  power: createReverbSound(
    createToneLayer([110, 38], 0.4, 0.45),
    createFormantLayer([30, 120, 120], [200, 900], 2.4, 0.4, { attack: 1, delay: 0.1 }),
  ),
};

/** Sounds of the player's own doing, and of the corn's. */
export const EFFECTS = {
  step: {
    layers: [createNoiseLayer([1500, 700], 0.13, 0.13, { attack: 0.02 }), createToneLayer([85, 50], 0.09, 0.14)],
    vary: 250,
  },
  stalkerStep: {
    layers: [createToneLayer([70, 32], 0.35, 0.55), createNoiseLayer(1500, 0.04, 0.6, repeatEvery(4, 0.045), 3)],
    vary: 150,
  },
  click: createDrySound(createNoiseLayer(2800, 0.025, 0.5, repeatEvery(2, 0.05), 3)),
  paper: createDrySound(createNoiseLayer([2200, 5200], 0.16, 0.3, { ...repeatEvery(2, 0.13), attack: 0.05 })),
  take: createDrySound(
    createNoiseLayer(1400, 0.1, 0.3),
    createToneLayer(587, 0.4, 0.1, { wave: 'triangle' }),
    createToneLayer(880, 0.6, 0.08, { delay: 0.09 }),
  ),
  shift: createReverbSound(
    createRumbleLayer([260, 90], 2.2, 0.7, { attack: 0.15 }),
    createNoiseLayer([900, 3200, 1200], 1.8, 0.4, { attack: 0.4, ...withTremolo(21) }),
    createNoiseLayer(1700, 0.03, 0.5, repeatEvery(14, 0.09), 3),
  ),
  found: createReverbSound(
    ...createBellLayers(311, 3, 0.2),
    ...createBellLayers(330, 3, 0.14, { delay: 0.12 }),
    createToneLayer([55, 41], 2.5, 0.25),
  ),
  arrival: createReverbSound(...createBellLayers(147, 4, 0.2), createToneLayer(220, 3.5, 0.08, { attack: 1 })),
} satisfies Record<string, Sound>;

/** A scare holds its level for a moment, where any other sound has begun to die away. */
const held = { attack: 0.005, release: 0.7 };
const impact = [createToneLayer([130, 30], 0.6, 0.25, held), createNoiseLayer([3000, 500], 0.6, 0.25)];

/** Jump scares. One is drawn at random, and never the same twice running. */
export const STINGS: readonly Sound[] = [
  createReverbSound(
    ...impact,
    ...[932, 988, 1397, 1480].map((pitch) =>
      createFormantLayer([pitch, pitch * 1.06], 2200, 0.8, 0.22, { ...withTremolo(15), ...held }),
    ),
  ),
  createReverbSound(
    ...impact,
    createFormantLayer([380, 940, 860, 300], [900, 2600, 1100], 0.9, 0.4, {
      ...held,
      distortion: 0.8,
      vibrato: { rate: 31, depth: 140 },
    }),
  ),
  createReverbSound(
    ...impact,
    ...createBellLayers(185, 2.4, 0.13),
    ...createBellLayers(262, 2, 0.1),
    createNoiseLayer([7000, 2500], 0.8, 0.5, held, 9),
  ),
  createReverbSound(
    ...impact,
    ...[58, 62, 87, 123].map((pitch) => createFormantLayer(pitch, [1500, 250], 1, 0.2, { distortion: 0.6, ...held })),
  ),
];
