import { createStage, lazyGame, type SceneOf, slider } from '@gloam/stage';

export const stage = createStage({
  game: lazyGame({ name: 'haunted-zork', realTime: false }, () => import('../index.ts')),
  title: 'Haunted Zork',
  tagline: 'The house is boarded up. The nails point outward.',
  theme: {
    background: '#0c0a0e',
    panel: '#17131a',
    text: '#eee5d3',
    accent: '#e6b35f',
    accentText: '#1c1106',
    font: '"Crimson Pro Variable", Georgia, serif',
    titleFont: '"IM Fell English", Georgia, serif',
    radius: '3px',
  },
  settings: { textSize: slider('Text size', 1, { min: 0.8, max: 1.6, step: 0.1 }) },
});

export type ZorkScene = SceneOf<typeof stage>;
