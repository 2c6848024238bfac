import { readStory } from '@gloam/fiction';
import { storyPage } from '@gloam/stage/story';
import type { Ending, ZorkView } from '../index.ts';
import { ENDINGS, formatEndingCount, recordAchievements } from './achievements.ts';
import { recordDeaths } from './death-records.ts';
import { getMapCells } from './map-cells.ts';
import { chooseGame } from './new-game.ts';
import { createNotices } from './notices.ts';
import { createPicture } from './picture.ts';
import { addScreenEffects } from './screen-effects.ts';
import { startSoundscape } from './soundscape.ts';
import { stage, type ZorkScene } from './stage.ts';
import { createStatusPanel } from './status.ts';

function getEndingSummary({ ending, mode }: ZorkView): { title: string; text: string } {
  const title = ENDINGS[ending as Ending]?.name;
  if (title)
    return {
      title,
      text: mode === 'classic' ? 'The house is not always so quiet. Try it Haunted.' : formatEndingCount(ending),
    };
  const ghost = mode === 'classic' ? '' : ' Or play again, and meet your ghost.';
  return { title: 'You Have Died', text: `UNDO takes it back.${ghost}` };
}

/** What is worth a button of its own just now. */
function getSuggestions({ boss, room, band, sanity }: ZorkView): string[] {
  if (boss) return ['attack registrar', 'wither registrar', 'dodge'];
  return band && sanity < 100 && (room === 'kitchen' || room === 'attic') ? ['rest', 'look'] : ['look'];
}

export function play(scene: ZorkScene): void {
  const { run } = scene;
  const frame = createPicture(scene);
  frame.append(createNotices(scene));
  const { element } = storyPage(stage, scene, {
    picture: frame,
    status: createStatusPanel(scene),
    places: getMapCells(readStory(run.world)),
    suggest: () => getSuggestions(run.view()),
    verbsFor: (thing) => (readStory(run.world).is(thing, 'actor') ? ['attack'] : []),
    ending: () => getEndingSummary(run.view()),
    restart: chooseGame,
  });
  stage.settings.watch(({ textSize }) => element.style.setProperty('--text-scale', String(textSize)), scene.signal);
  addScreenEffects(scene, element, frame);
  startSoundscape(scene);
  if (scene.replaying) return;
  scene.onUpdate(() => recordAchievements(run.view()));
  recordDeaths(scene);
}
