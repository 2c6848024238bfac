import { openModule } from '@gloam/tooling/module-page';
import type { Comparison, Job } from '../job.ts';
import { createThreadTimer } from '../thread-timer.ts';

const WARM_UP_ROUND_COUNT = 3;
/** Sprites at fractional positions are rounded differently along their edges. */
const MAX_DIFFERING_PIXEL_RATIO = 0.1;

let closePreviousBrowser: (() => Promise<void>) | undefined;

/** Compares the script time of a frame. Both engines run in one page, for `frameCount` frames in each round. */
async function prepareComparison(job: string, frameCount: number): Promise<Comparison> {
  await closePreviousBrowser?.();
  const { browser, page } = await openModule(new URL('../stage-2d/probe.ts', import.meta.url));
  closePreviousBrowser = () => browser.close();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(`probe.start('${job}')`);
  // CPU time excludes the wait for a software renderer.
  const timeScript = await createThreadTimer(page);
  const timeFrame = async (side: string): Promise<number> =>
    (await timeScript(`probe.runFrames('${side}', ${frameCount})`)) / frameCount;
  const ours = (): Promise<number> => timeFrame('ours');
  const theirs = (): Promise<number> => timeFrame('theirs');

  async function check(): Promise<void> {
    const result = await page.evaluate<{ positionError: number; differingPixelRatio: number }>('probe.compareFrames()');
    if (!(result.positionError < 1e-3 && result.differingPixelRatio < MAX_DIFFERING_PIXEL_RATIO)) {
      throw new Error(`The frames differ: ${JSON.stringify(result)}`);
    }
    await page.evaluate('probe.disableDrawCalls()');
    for (let round = 0; round < WARM_UP_ROUND_COUNT; round++) for (const runRound of [ours, theirs]) await runRound();
  }
  return { selfTimed: true, ours, theirs, check };
}

export const jobs: Job[] = [
  { job: 'sprites-20k', peer: 'Phaser 4 images', target: 3, frameCount: 30 },
  { job: 'follow-sprites-20k', peer: 'Phaser 4 images', target: 1, frameCount: 10 },
  { job: 'sprites-2k', peer: 'Phaser 4 sprites', target: 1.5, frameCount: 60 },
  // A round is long enough to include several rebuilds of the tile meshes.
  { job: 'tilemap-scroll', peer: 'Phaser 4 TilemapGPULayer', target: 1, frameCount: 1000 },
].map(({ frameCount, ...job }) => ({ ...job, prepare: () => prepareComparison(job.job, frameCount) }));
