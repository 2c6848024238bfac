import type { Page } from '@gloam/tooling/browser';
import { withGame } from '../browser.ts';
import type { Budget } from '../job.ts';
import { memoize } from '../memoize.ts';
import { createThreadTimer, type Timer } from '../thread-timer.ts';
import { median } from '../timing.ts';

const TICKS_PER_HOUR = 216_000;
/** Timeline positions to seek to, as fractions of the run's length. */
const SCRUB_FRACTIONS = [0.97, 0.13, 0.71, 0.39, 0.02, 0.58, 0.86];

interface StageTimings {
  autosave: number;
  slowestScrub: number;
}

/** Times the synchronous autosave that `pagehide` triggers. */
async function timeAutosave(page: Page, timeScript: Timer, move: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 9) times.push(await timeScript(`${move}; dispatchEvent(new Event('pagehide'))`));
  const stored = await page.evaluate(`Object.values(localStorage).some((slot) => slot.includes(gloam.run.save()))`);
  if (!stored) throw new Error('The autosave was not stored.');
  return median(times);
}

/** Milliseconds from the slider's `change` event until the scene for that position is mounted. */
async function timeScrub(page: Page, timeScript: Timer, fraction: number): Promise<number> {
  const elapsed = await timeScript(`new Promise((resolve) => {
    const slider = document.querySelector('[aria-label=Timeline]');
    const before = gloam.scene;
    gloam.onScene((scene) => scene !== before && resolve());
    window.expectedPosition = slider.valueAsNumber = Math.round(slider.max * ${fraction});
    slider.dispatchEvent(new Event('change'));
  })`);
  const [actualPosition, expectedPosition] = await page.evaluate<number[]>(
    '[gloam.run.tick || gloam.run.world.turn, expectedPosition]',
  );
  if (actualPosition !== expectedPosition)
    throw new Error(`The timeline went to ${actualPosition}, not ${expectedPosition}.`);
  return elapsed;
}

/** Evaluates `move` `moveCount` times on the page in bench/stage, then times the autosave and the timeline. */
function createMeasurement(query: string, move: string, moveCount: number): () => Promise<StageTimings> {
  return memoize(() =>
    withGame('../bench/stage', async (browser, url) => {
      const page = await browser.newPage();
      await page.goto(`${url}?manual&seed=1&${query}`);
      await page.getByRole('button', { name: 'New game' }).click();
      await page.waitForSelector('[data-screen=playing]', { timeout: 120_000 });
      await page.evaluate(`for (let move = 0; move < ${moveCount}; move++) ${move}`);
      if (await page.evaluate('gloam.run.outcome')) throw new Error('The run ended early.');
      const timeScript = await createThreadTimer(page);
      const autosave = await timeAutosave(page, timeScript, move);
      await page.keyboard.press('Backquote');
      const scrubs: number[] = [];
      for (const fraction of SCRUB_FRACTIONS) scrubs.push(await timeScrub(page, timeScript, fraction));
      return { autosave, slowestScrub: Math.max(...scrubs) };
    }),
  );
}

const MOVE_SCRIPT = `gloam.send({ type: 'move' })`;
const cases = [
  { name: 'an hour into Harvest', getTimings: createMeasurement('', 'gloam.ticks(1)', TICKS_PER_HOUR) },
  { name: '10,000 entities, 20,000 turns', getTimings: createMeasurement('crowd=10000', MOVE_SCRIPT, 20_000) },
  { name: '100,000 entities, 2,000 turns', getTimings: createMeasurement('crowd=100000', MOVE_SCRIPT, 2000) },
];

export const budgets: Budget[] = cases.flatMap(({ name, getTimings }) => [
  {
    budget: `Stage: an autosave, ${name}`,
    unit: 'ms',
    measure: async (): Promise<number> => (await getTimings()).autosave,
  },
  {
    budget: `Stage: the slowest timeline scrub, ${name}`,
    unit: 'ms',
    measure: async (): Promise<number> => (await getTimings()).slowestScrub,
  },
]);
