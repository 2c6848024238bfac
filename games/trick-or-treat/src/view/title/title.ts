import { askForSeed, h, type MenuItem, type Screen } from '@gloam/stage';
import { dailyRun } from '../../index.ts';
import { titleStreet } from '../art/scenery/streets.ts';
import { SONGS } from '../audio/music.ts';
import { actor, sprite } from '../components/sprite.ts';
import { stage } from '../stage.ts';
import { ALMANAC_ITEM } from './almanac.ts';
import { showBedtimes } from './bedtimes.ts';
import { HOW_TO_PLAY } from './help.ts';
import { showHistory } from './history.ts';

const SEED_PROMPT = 'The same number or word gives the same streets. Every finish screen shows its own seed.';

export function drawTitle({ root }: Screen): void {
  root.append(
    sprite('backdrop', titleStreet()),
    h('div', { class: 'troupe heroes' }, actor('wizard'), actor('witch'), actor('warrior')),
    h('div', { class: 'troupe rivals' }, actor('child'), actor('toddler'), actor('dog')),
  );
  stage.audio.music(SONGS.street);
}

export function createTitleMenu(items: readonly MenuItem[]): MenuItem[] {
  const afterNew = items.findIndex(({ id }) => id === 'new') + 1;
  return items.toSpliced(
    afterNew,
    0,
    { id: 'daily', label: 'Daily run', select: () => stage.newRun(dailyRun(Date.now())) },
    { id: 'seeded', label: 'Seeded run', select: () => askForSeed(stage, SEED_PROMPT) },
    { id: 'bedtimes', label: 'Later Bedtimes', select: showBedtimes },
    ALMANAC_ITEM,
    { id: 'history', label: 'Past nights', select: showHistory },
    HOW_TO_PLAY,
  );
}
