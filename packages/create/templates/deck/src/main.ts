import '@fontsource/creepster/latin-400.css';
import './style.css';
import { createStage, imageFile } from '@gloam/stage';
import { cards, FOES } from './content.ts';
import { game } from './game.ts';
import { getArtUrl, showTable } from './scene.ts';

const others = [...cards.kinds, ...Object.keys(FOES)].map((name) => [name, imageFile(getArtUrl(name))] as const);

export const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'The Reaper waits at the end of the graveyard. Choose your path, and build a deck that can beat him.',
  theme: { background: '#120d26', accent: '#ffc24d', titleFont: 'Creepster' },
  actions: { endTurn: { label: 'End turn', bindings: ['KeyE', 'PadY'] } },
  // Your own files go here. They load behind a progress screen, which names any that fails.
  assets: { witch: imageFile(getArtUrl('witch')), ...Object.fromEntries(others) },
});

stage.open({
  scene: (scene) => showTable(scene, stage),
  ending: ({ outcome }) =>
    outcome === 'won'
      ? { title: 'Cockcrow', text: 'The Reaper checks his list, and finds that he had the wrong night.' }
      : { title: 'Six feet under', text: 'At least it was not far to go.' },
});

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
