import '@fontsource/im-fell-english/latin-400.css';
import './style.css';
import { readStory, Solved } from '@gloam/fiction';
import { createStage, h, imageFile, type Sound } from '@gloam/stage';
import { storyPage } from '@gloam/stage/story';
import platform from './assets/platform.svg';
import train from './assets/train.svg';
import tunnel from './assets/tunnel.svg';
import waitingRoom from './assets/waiting-room.svg';
import { game } from './game.ts';

const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'The last train is sixty years late. Type what you want to do about it.',
  theme: { background: '#0a1018', panel: '#131d2a', accent: '#f0c674', titleFont: '"IM Fell English"' },
  // Your own files go here. They load behind a progress screen, which names any that fails.
  assets: {
    platform: imageFile(platform),
    'waiting-room': imageFile(waitingRoom),
    tunnel: imageFile(tunnel),
    train: imageFile(train),
  },
});

const chime: Sound = { reverb: 0.5, layers: [{ wave: 'sine', pitch: 'E5', duration: 1.2, volume: 0.3 }] };

stage.open({
  scene(scene) {
    const picture = h('div', { class: 'picture', 'aria-hidden': true });
    const pictures = new Map<string, unknown>(Object.entries(stage.assets));
    storyPage(stage, scene, { picture });
    scene.onEvent(Solved, () => stage.audio.play(chime));
    scene.onUpdate(() => {
      const { room, lit } = scene.run.view();
      const layers = readStory(scene.run.world).placeOf('train') === room ? [room, 'train'] : [room];
      picture.replaceChildren(
        ...layers.map((name) => lit && pictures.get(name)).filter((image) => image instanceof Image),
      );
    });
  },
  ending: false,
  pauseButton: false,
});

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
