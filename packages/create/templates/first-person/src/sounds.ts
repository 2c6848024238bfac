import type { Sound } from '@gloam/stage';

export const footstep: Sound = { vary: 0.2, layers: [{ wave: 'brown', duration: 0.1, volume: 0.4 }] };

export const clatter: Sound = {
  vary: 200,
  layers: [{ wave: 'triangle', pitch: [700, 350], duration: 0.07, volume: 0.5 }],
};

export const shriek: Sound = {
  caption: 'The ghoul shrieks',
  layers: [
    {
      wave: 'sawtooth',
      pitch: [300, 900, 500],
      attack: 0.1,
      duration: 0.9,
      volume: 0.2,
      vibrato: { rate: 28, depth: 120 },
    },
  ],
};

export const roar: Sound = {
  caption: 'Fire roars, and the walls grind',
  layers: [{ wave: 'noise', attack: 0.1, duration: 1.6, filter: { type: 'lowpass', frequency: [1800, 120] } }],
};
