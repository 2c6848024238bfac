import type { Page } from '@gloam/tooling/browser';
import { measureFirstFrameMilliseconds, measureRestartMemoryGrowth, measureScriptKilobytes } from '../browser.ts';
import type { Budget } from '../job.ts';
import { memoize } from '../memoize.ts';

const GAME = 'trick-or-treat';

/** Starts a run and plays to round 2 of the first fight, so that the particle canvas is in use. */
async function restartRun(page: Page): Promise<void> {
  // At opacity 0 the page is laid out but not painted; painting dominates the time without a GPU.
  await page.evaluate('document.body.style.opacity = 0; gloam.stage.newRun({ seed: 1 })');
  // Return a boolean: the driver would retain a returned element, which would count as a leak.
  await page.waitForFunction(`!!document.querySelector('.characters') && !!document.querySelector('canvas')`);
  await page.evaluate(`
    while ((gloam.run.view().fight?.round ?? 0) < 2) {
      gloam.send(gloam.run.commands()[0]);
      gloam.frames(1);
    }`);
}

const measureGrowth = memoize(() => measureRestartMemoryGrowth(GAME, restartRun));

export const budgets: Budget[] = [
  {
    budget: 'Trick or Treat: gzipped JavaScript before the title screen',
    unit: 'kB',
    atMost: 300,
    measure: () => measureScriptKilobytes(GAME),
  },
  { budget: 'Trick or Treat: time to the first frame', unit: 'ms', measure: () => measureFirstFrameMilliseconds(GAME) },
  {
    budget: 'Trick or Treat: browser heap growth over 100 restarts',
    unit: 'MB',
    atMost: 1,
    measure: async () => (await measureGrowth()).megabytes,
  },
  {
    budget: 'Trick or Treat: DOM nodes gained over 100 restarts',
    unit: 'nodes',
    atMost: 50,
    measure: async () => (await measureGrowth()).nodes,
  },
  {
    budget: 'Trick or Treat: listeners gained over 100 restarts',
    unit: 'listeners',
    atMost: 10,
    measure: async () => (await measureGrowth()).listeners,
  },
];
