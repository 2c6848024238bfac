import creepster from '@fontsource/creepster/files/creepster-latin-400-normal.woff2';
import { choice, createStage, fontFile, imageFile, sheetFile, slider, soundFile } from '@gloam/stage';
import { game } from './game.ts';
import graves from './graves.svg';
import keeper from './keeper.svg';

export const stage = createStage({
  game,
  title: 'Wisps',
  tagline: 'Ring them home before the lantern gutters.',
  theme: { titleFont: 'Creepster, serif' },
  pointerLock: new URLSearchParams(location.search).has('lock'),
  actions: {
    up: { label: 'Walk up', bindings: ['KeyW', 'ArrowUp', 'LeftStickUp'] },
    left: { label: 'Walk left', bindings: ['KeyA', 'ArrowLeft', 'LeftStickLeft'] },
    down: { label: 'Walk down', bindings: ['KeyS', 'ArrowDown', 'LeftStickDown'] },
    right: { label: 'Walk right', bindings: ['KeyD', 'ArrowRight', 'LeftStickRight'] },
    ring: { label: 'Ring', bindings: ['Space', 'Mouse0', 'PadA'] },
  },
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' }, look: true, buttons: ['ring'] },
  settings: {
    glow: slider('Lantern glow', 0.5),
    fog: choice('Fog', 'thin', { none: 'None', thin: 'Thin', thick: 'Thick' }),
  },
  assets: {
    keeper: imageFile(keeper),
    graves: sheetFile(graves, { width: 96, height: 96 }),
    lettering: fontFile(creepster, 'Creepster'),
    bell: soundFile('bell.wav'),
  },
});
