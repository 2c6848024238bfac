import '@fontsource/im-fell-english/latin-400.css';
import { pathOverlay } from '@gloam/ai';
import { mazeOverlay, sightOverlay } from '@gloam/maze';
import { createStage, sheetFile, soundFile } from '@gloam/stage';
import chime from './assets/chime.wav';
import sprites from './assets/sprites.svg';
import { game } from './game.ts';
import { showGarden } from './scene.ts';

export const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'Gather four pumpkins and get back to the gate. The hedges move, and you are not alone.',
  theme: { background: '#0a0e1c', accent: '#ffa63d', font: '"IM Fell English"', titleFont: '"IM Fell English"' },
  actions: {
    up: { label: 'Up', bindings: ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp'] },
    left: { label: 'Left', bindings: ['KeyA', 'ArrowLeft', 'PadLeft', 'LeftStickLeft'] },
    down: { label: 'Down', bindings: ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown'] },
    right: { label: 'Right', bindings: ['KeyD', 'ArrowRight', 'PadRight', 'LeftStickRight'] },
  },
  touch: { stick: { up: 'up', left: 'left', down: 'down', right: 'right' } },
  // Your own files go here. They load behind a progress screen, which names any that fails.
  assets: { sprites: sheetFile(sprites, { width: 192, height: 192 }), chime: soundFile(chime) },
});

stage.open({
  scene: (scene) => showGarden(scene, stage),
  ending: ({ outcome }) =>
    outcome === 'won'
      ? { title: 'Home by midnight', text: 'The gate swings shut on something that sighs.' }
      : { title: 'Your lantern goes out', text: 'The maze has two ghosts now.' },
});

if (import.meta.env.DEV) {
  const { inspect } = await import('@gloam/stage/inspector');
  inspect(stage, { overlays: [mazeOverlay, sightOverlay, pathOverlay] });
}
