import {
  measureFirstFrameMilliseconds,
  measureMemoryGrowth,
  measureRestartMemoryGrowth,
  measureScriptKilobytes,
  withGame,
} from '../browser.ts';
import {
  computeFramesPerSecond,
  getRecordedRun,
  measureFrameTimes,
  openReplayPage,
  SEGMENT_COUNT,
  seekToSegment,
  seekToTick,
} from '../harvest/recorded-run.ts';
import type { Budget } from '../job.ts';
import { memoize } from '../memoize.ts';
import { median } from '../timing.ts';

const GAME = 'harvest-maze';
/** 15 seconds: the interval between maze shifts while the Stalker is active. */
const FRAMES_PER_SHIFT = 900;
const TICKS_PER_HOUR = 60 * 60 * 60;

/**
 * Frame times over contiguous segments of the recording, each centred on a shift. Uses main-thread CPU time, which
 * other processes do not affect.
 */
const measureHighPreset = memoize(() =>
  withGame(GAME, async (browser, url) => {
    // A small viewport, because fill rate is not measured here.
    const page = await openReplayPage(browser, url, 'high', 256);
    await page.evaluate('webgl.truncateDraws = true');
    const allShiftTicks = (await getRecordedRun()).shifts;
    const shifts = allShiftTicks.filter((_, index) => index % Math.ceil(allShiftTicks.length / SEGMENT_COUNT) === 0);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    for (const tick of shifts) {
      await seekToTick(page, tick - FRAMES_PER_SHIFT / 2 - 2);
      await page.evaluate(`(async () => {
        for (let frame = 0; frame < ${FRAMES_PER_SHIFT}; frame++) {
          await new Promise(requestAnimationFrame);
          console.timeStamp('begin');
          gloam.frames(1);
          console.timeStamp('end');
        }
      })()`);
    }
    const trace: { traceEvents: { name: string; tts: number }[] } = JSON.parse(String(await browser.stopTracing()));
    const timestamps = trace.traceEvents
      .flatMap(({ name, tts }) => (name === 'TimeStamp' ? tts : []))
      .sort((a, b) => a - b);
    const length = shifts.length * FRAMES_PER_SHIFT;
    if (timestamps.length !== length * 2) throw new Error('The trace has fewer timestamps than rendered frames.');
    const times = Array.from({ length }, (_, frame) => (timestamps[frame * 2 + 1]! - timestamps[frame * 2]!) / 1000);
    // The accumulator's remainder can move a shift by one frame in either direction.
    const shiftFrameIndices = shifts.map((_, segmentIndex) => (segmentIndex + 0.5) * FRAMES_PER_SHIFT - 1);
    return {
      shift: median(shiftFrameIndices.map((frame) => Math.max(...times.slice(frame - 1, frame + 2)))),
      median: median(times),
      p99: times.toSorted((a, b) => a - b)[Math.floor(length * 0.99)]!,
    };
  }),
);

/** Peak draw call and triangle counts, sampled once per second of the recording. */
const measurePeakDraws = memoize(() =>
  withGame(GAME, async (browser, url) => {
    const page = await openReplayPage(browser, url, 'high', 256);
    return page.evaluate<{ calls: number; triangles: number }>(`(async (peak) => {
      webgl.truncateDraws = true;
      while (!gloam.run.outcome) {
        await new Promise(requestAnimationFrame);
        const before = { ...webgl };
        gloam.ticks(60);
        for (const key in peak) peak[key] = Math.max(peak[key], webgl[key] - before[key]);
      }
      return peak;
    })({ calls: 0, triangles: 0 })`);
  }),
);

/** Frame rate and CPU time over segments of the recording, at a fixed resolution. */
const measureLowPreset = memoize(() =>
  withGame(GAME, async (browser, url) => {
    const page = await openReplayPage(browser, url, 'low', 640);
    const devTools = await browser.newBrowserCDPSession();
    const getCpuSeconds = async (): Promise<number> =>
      (await devTools.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    const times: number[] = [];
    let cpuSeconds = 0;
    for (let segmentIndex = 0; segmentIndex < SEGMENT_COUNT; segmentIndex++) {
      await seekToSegment(page, segmentIndex);
      const before = await getCpuSeconds();
      times.push(...(await measureFrameTimes(page, 60)));
      cpuSeconds += (await getCpuSeconds()) - before;
    }
    return { perSecond: computeFramesPerSecond(times), cpuMilliseconds: (cpuSeconds * 1000) / times.length };
  }),
);

/** Memory growth over one hour of complete runs after one warm-up run, rendering one frame every five seconds. */
const measureHourGrowth = memoize(() =>
  withGame(GAME, async (browser, url) => {
    const { ticks } = await getRecordedRun();
    const page = await openReplayPage(browser, url, 'high', 256);
    return measureMemoryGrowth(page, 1, Math.ceil(TICKS_PER_HOUR / ticks), () =>
      page.evaluate(`(async () => {
        webgl.truncateDraws = true;
        await gloam.stage.watch(recording);
        while (!gloam.run.outcome) {
          await new Promise(requestAnimationFrame);
          gloam.ticks(300);
        }
      })()`),
    );
  }),
);

const measureRestartGrowth = memoize(() =>
  measureRestartMemoryGrowth(GAME, (page) =>
    page.evaluate(`(async () => {
      webgl.truncateDraws = true;
      document.querySelector('[data-item=accept]')?.click();
      await new Promise(requestAnimationFrame);
      await gloam.stage.newRun({ seed: 1 });
      gloam.stage.input.hold('forward', 1);
      gloam.ticks(300);
    })()`),
  ),
);

const defineBudget = (
  name: string,
  unit: string,
  limit: Pick<Budget, 'atMost' | 'atLeast'>,
  measure: Budget['measure'],
): Budget => ({
  budget: `Harvest: ${name}`,
  unit,
  ...limit,
  measure,
});

export const budgets: Budget[] = [
  defineBudget('gzipped JavaScript before the title screen', 'kB', { atMost: 400 }, () => measureScriptKilobytes(GAME)),
  defineBudget('time to the first frame', 'ms', {}, () => measureFirstFrameMilliseconds(GAME)),
  defineBudget(
    'JavaScript for a frame, shifts included, high preset, p99',
    'ms',
    {},
    async () => (await measureHighPreset()).p99,
  ),
  defineBudget(
    'JavaScript for a frame, shifts included, high preset, median',
    'ms',
    {},
    async () => (await measureHighPreset()).median,
  ),
  defineBudget(
    'JavaScript for a frame on which the corn shifts, median',
    'ms',
    {},
    async () => (await measureHighPreset()).shift,
  ),
  defineBudget(
    'peak draw calls, high preset, shadow pass and HUD included',
    'calls',
    { atMost: 110 },
    async () => (await measurePeakDraws()).calls,
  ),
  defineBudget(
    'peak triangles, high preset',
    'triangles',
    { atMost: 500_000 },
    async () => (await measurePeakDraws()).triangles,
  ),
  defineBudget('frame rate, low preset, 640×360', 'fps', {}, async () => (await measureLowPreset()).perSecond),
  defineBudget(
    'processor time a frame, low preset, all of Chromium',
    'ms',
    {},
    async () => (await measureLowPreset()).cpuMilliseconds,
  ),
  defineBudget(
    'browser heap growth over an hour of play',
    'MB',
    { atMost: 5 },
    async () => (await measureHourGrowth()).megabytes,
  ),
  defineBudget(
    'WebGL objects gained over an hour of play',
    'objects',
    { atMost: 0 },
    async () => (await measureHourGrowth()).gpuObjects,
  ),
  defineBudget(
    'browser heap growth over 100 restarts',
    'MB',
    { atMost: 1 },
    async () => (await measureRestartGrowth()).megabytes,
  ),
  defineBudget(
    'WebGL objects gained over 100 restarts',
    'objects',
    { atMost: 0 },
    async () => (await measureRestartGrowth()).gpuObjects,
  ),
  defineBudget(
    'DOM nodes gained over 100 restarts',
    'nodes',
    { atMost: 50 },
    async () => (await measureRestartGrowth()).nodes,
  ),
];
