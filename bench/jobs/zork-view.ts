import type { Page } from '@gloam/tooling/browser';
import {
  measureFirstFrameMilliseconds,
  measureRestartMemoryGrowth,
  measureScriptKilobytes,
  withGame,
} from '../browser.ts';
import type { Budget } from '../job.ts';
import { memoize } from '../memoize.ts';

const GAME = 'haunted-zork';
const TURN_COUNT = 20_000;
const BATCH_SIZE = 200;
const WARM_UP_TURN_COUNT = 1800;
/** A command cycle that changes the picture, map, exits and inventory. */
const COMMAND_CYCLE = [
  'open mailbox',
  'take leaflet',
  'n',
  'e',
  'look',
  's',
  'w',
  'put leaflet in mailbox',
  'close mailbox',
  'x house',
];

/**
 * Submits `turnCount` commands, and returns the mean milliseconds per command. With `shouldRender`, each command also
 * renders a frame and forces layout.
 */
function playTurns(page: Page, turnCount: number, shouldRender: boolean): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const input = document.querySelector('[name=command]');
    const commands = ${JSON.stringify(COMMAND_CYCLE)};
    let elapsed = 0;
    for (let index = 0; index < ${turnCount}; index++) {
      const startTime = performance.now();
      input.value = commands[index % commands.length];
      // requestSubmit would lay the page out.
      input.form.dispatchEvent(new Event('submit', { cancelable: true }));
      if (${shouldRender}) {
        gloam.frames(1);
        input.getBoundingClientRect();
      }
      elapsed += performance.now() - startTime;
      if (index % ${shouldRender ? COMMAND_CYCLE.length : BATCH_SIZE} === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return elapsed / ${turnCount};
  })()`);
}

function measureLongRun(): Promise<{ late: number; slowdownRatio: number; megabytes: number; nodes: number }> {
  return withGame(GAME, async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
    await page.goto(`${url}?manual`);
    await page.waitForSelector('[data-item=new]');
    await page.evaluate('gloam.stage.newRun({ seed: 1 })');
    const devTools = await page.context().newCDPSession(page);
    async function takeSample(): Promise<{ time: number; bytes: number; nodes: number }> {
      const time = await playTurns(page, BATCH_SIZE, true);
      // Notices are retained until their timeouts expire, and the clock advances only with frames.
      await page.evaluate('gloam.frames(360)');
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 2; pass++) await devTools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devTools.send('Runtime.getHeapUsage');
      return { time, bytes: usedSize, nodes: (await devTools.send('Memory.getDOMCounters')).nodes };
    }

    await playTurns(page, WARM_UP_TURN_COUNT, false);
    const early = await takeSample();
    await playTurns(page, TURN_COUNT - WARM_UP_TURN_COUNT - 2 * BATCH_SIZE, false);
    const late = await takeSample();
    const turn = await page.evaluate<number>('gloam.run.view().turn');
    if (turn < TURN_COUNT) throw new Error(`Only ${turn} turns were played.`);
    const megabytes = (late.bytes - early.bytes) / 1e6;
    return { late: late.time, slowdownRatio: late.time / early.time, megabytes, nodes: late.nodes - early.nodes };
  });
}

async function restartRun(page: Page): Promise<void> {
  await page.evaluate('gloam.stage.newRun({ seed: 1 })');
  await playTurns(page, COMMAND_CYCLE.length, false);
  await page.evaluate('gloam.frames(1)');
}

const getLongRunResults = memoize(measureLongRun);

function selectLongRunResult(key: keyof Awaited<ReturnType<typeof measureLongRun>>): () => Promise<number> {
  return async () => (await getLongRunResults())[key];
}

export const budgets: Budget[] = [
  {
    budget: 'Zork: gzipped JavaScript before the title screen',
    unit: 'kB',
    atMost: 150,
    measure: () => measureScriptKilobytes(GAME),
  },
  { budget: 'Zork: time to the first frame', unit: 'ms', measure: () => measureFirstFrameMilliseconds(GAME) },
  {
    budget: 'Zork: a turn in the page after 20,000, with picture and layout',
    unit: 'ms',
    measure: selectLongRunResult('late'),
  },
  {
    budget: 'Zork: the time of turn 20,000 over that of turn 2,000',
    unit: '×',
    atMost: 1.5,
    measure: selectLongRunResult('slowdownRatio'),
  },
  {
    budget: 'Zork: browser heap growth over those turns, recording included',
    unit: 'MB',
    atMost: 5,
    measure: selectLongRunResult('megabytes'),
  },
  {
    budget: 'Zork: DOM nodes gained over those turns',
    unit: 'nodes',
    atMost: 50,
    measure: selectLongRunResult('nodes'),
  },
  {
    budget: 'Zork: browser heap growth over 100 restarts',
    unit: 'MB',
    atMost: 1,
    measure: async () => (await measureRestartMemoryGrowth(GAME, restartRun)).megabytes,
  },
];
