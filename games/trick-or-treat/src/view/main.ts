import '@fontsource-variable/fredoka/wght.css';
import '@fontsource/creepster/latin-400.css';
import './styles/index.css';
import { SHARED_SVG_DEFS } from './art/svg.ts';
import { getSelectedBedtime, unlockBedtimeAfter } from './progress.ts';
import { mountRunScene } from './run-scene.ts';
import { stage } from './stage.ts';
import { ALMANAC_ITEM } from './title/almanac.ts';
import { HOW_TO_PLAY } from './title/help.ts';
import { logRun, readRunRecords } from './title/history.ts';
import { createTitleMenu, drawTitle } from './title/title.ts';

document.body.insertAdjacentHTML('beforeend', SHARED_SVG_DEFS);

// A win from before there were Later Bedtimes also unlocks the first of them.
if (readRunRecords().some(({ outcome }) => outcome === 'won')) unlockBedtimeAfter(0);

stage.open({
  scene: mountRunScene,
  backdrop: drawTitle,
  titleMenu: createTitleMenu,
  pauseMenu: (items) => items.toSpliced(1, 0, HOW_TO_PLAY, ALMANAC_ITEM),
  startOptions: () => ({ now: Date.now(), log: readRunRecords(), bedtime: getSelectedBedtime() }),
  describe(run) {
    const { player, map } = run.view();
    return player ? `${player.name}, ${map.name}, ${player.hp}/${player.maxHp} health` : 'Choosing a costume';
  },
  onEnd(run) {
    logRun(run);
    if (run.outcome === 'won') unlockBedtimeAfter(run.view().bedtime.level);
  },
  ending: false,
});

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
