import { h, type Screen } from '@gloam/stage';
import { illustrate } from './art/illustrate.ts';
import { createFrame } from './frame.ts';
import { LULLABY } from './sounds.ts';
import { stage } from './stage.ts';

/** Long enough for the title's own font and picture to have had the line to themselves. */
const SECONDS_BEFORE_FETCHING = 0.5;

export function drawTitle({ root, wait }: Screen): void {
  const frame = createFrame();
  const nothing = (): boolean => false;
  const mood = { lit: true, haunted: true, bloodMoon: true, disturbed: false, lamp: true };
  frame.show(
    illustrate({
      room: 'west-of-house',
      picture: 'houseFront',
      ...mood,
      trophies: 0,
      ghosts: 0,
      sees: nothing,
      is: nothing,
    }),
  );
  root.append(frame.element);
  stage.audio.music(LULLABY);
  // A failure here is reported when the player starts a game.
  wait(SECONDS_BEFORE_FETCHING).then(() => import('./play.ts').catch(() => {}));
}

const ADVICE = {
  'Say what you do': 'OPEN MAILBOX. TAKE ALL. PUT EGG IN CASE. N for north, X for examine, I for inventory.',
  'Or click':
    'Underlined words, exits, what you carry and rooms on the map can all be clicked. Begin a command, and a click finishes it.',
  'The aim':
    'Bring the treasures of the empire below to the trophy case in the house. Or trouble with the dead, and see where that leads.',
  'Keep a light': 'What lives in the dark is hungry, and the lamp will not last for ever.',
  'When stuck': 'HINT gives a nudge, then a shove. UNDO takes back a turn, even a fatal one. HELP lists the rest.',
  Keys: 'Up and down recall commands, Tab finishes a word, and Escape opens the menu. The game saves itself as you go.',
};

export function showHelp(): void {
  const body = Object.entries(ADVICE).flatMap(([heading, text]) => [h('h3', {}, heading), text]);
  stage.dialog({ title: 'How to play', body, wide: true });
}
