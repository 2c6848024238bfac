import '@fontsource-variable/crimson-pro/wght.css';
import '@fontsource-variable/crimson-pro/wght-italic.css';
import '@fontsource/im-fell-english/latin-400.css';
import './styles/index.css';
import type { MenuItem } from '@gloam/stage';
import { showAchievements } from './achievements.ts';
import { chooseGame, MODE_CHOICES } from './new-game.ts';
import { stage } from './stage.ts';
import { drawTitle, showHelp } from './title.ts';

const HELP: MenuItem = { id: 'help', label: 'How to play', select: showHelp };
const ACHIEVEMENTS: MenuItem = { id: 'achievements', label: 'Achievements', select: showAchievements };
const NEW_GAME: MenuItem = { id: 'new', label: 'New game', select: chooseGame };

stage.open({
  scene: async (scene) => (await import('./play.ts')).play(scene),
  backdrop: drawTitle,
  titleMenu: (items) => items.flatMap((item) => (item.id === 'new' ? [NEW_GAME, HELP, ACHIEVEMENTS] : item)),
  pauseMenu: (items) => items.toSpliced(1, 0, HELP, ACHIEVEMENTS).toSpliced(-1, 0, NEW_GAME),
  describe(run) {
    const { mode, title, score, turn } = run.view();
    return `${title} · ${MODE_CHOICES[mode].name}, score ${score}, turn ${turn}`;
  },
  ending: false,
  pauseButton: false,
});

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
