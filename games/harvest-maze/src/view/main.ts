import './styles/title.css';
import { loadPhysics } from '@gloam/physics';
import { status } from '../rules/status.ts';
import { loadFonts } from './fonts.ts';
import { stage } from './stage.ts';
import { showBackdrop } from './title/backdrop.ts';
import { createLatestEntry, getUtcOffset, logRun, readRunRecords, showLog } from './title/experiment-log.ts';
import { view } from './view.ts';

const NOTICE = [
  'Project Harvest is a horror game. It has jump scares, sudden loud sounds, flickering lights, body horror, and a story about grief and a death on the road.',
  'Settings can reduce flashes and motion, turn off head bob and raise the brightness. Every sound that matters has a caption. Headphones help.',
];

const loadPlay = (): Promise<typeof import('./play.ts')> => import('./play.ts');

view.follow(stage.settings);
loadFonts()
  .then(() =>
    stage.open({
      notice: NOTICE,
      backdrop: showBackdrop,
      titleExtra: createLatestEntry,
      titleMenu: (items) => items.toSpliced(-2, 0, { id: 'log', label: 'Experiment log', select: showLog }),
      startOptions: () => ({ now: Date.now(), utcOffset: getUtcOffset(), log: readRunRecords() }),
      scene: async (scene) => (await loadPlay()).createPlayScene(scene),
      describe({ world }): string {
        const { findings, sanity, seconds } = status(world);
        return `${Math.floor(seconds / 60)} min in · ${findings} found · sanity ${Math.round(sanity)}`;
      },
      onEnd: logRun,
      onAbandon: logRun,
      ending: false,
    }),
  )
  // Fetched while the player reads the title. If this fails, starting a run tries again and says why.
  .then(() => Promise.allSettled([loadPhysics(), loadPlay()]));

if (import.meta.env.DEV)
  Promise.all([import('@gloam/stage/inspector'), import('@gloam/maze'), import('@gloam/ai')]).then(
    ([{ inspect }, maze, ai]) => inspect(stage, { overlays: [maze.mazeOverlay, maze.sightOverlay, ai.pathOverlay] }),
  );
