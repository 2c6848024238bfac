import { Shifted } from '@gloam/harvest-maze';
import { playtest } from '@gloam/harvest-maze/playtest';
import { playSeed } from '@gloam/playtest';
import type { Browser, Page } from '@gloam/tooling/browser';
import { memoize } from '../memoize.ts';
import { installWebGlMeter } from '../webgl-meter.ts';

export const SEGMENT_COUNT = 8;

/** A bot's recording from the entrance to the gate, and the ticks on which the maze shifted. */
export const getRecordedRun = memoize(async () => {
  for (let seed = 1; ; seed++) {
    const { run } = await playSeed(playtest, 'veteran', seed, { verify: false });
    if (run?.outcome !== 'harvested' && run?.outcome !== 'exchanged') continue;
    const recording = run.recording();
    const playback = await playtest.game.playback(recording);
    const shifts: number[] = [];
    while (!playback.done) if (playback.advance(1).some(Shifted.is)) shifts.push(playback.run.tick);
    return { recording, shifts, ticks: run.tick };
  }
});

export async function openReplayPage(browser: Browser, url: string, quality: string, width: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height: (width * 9) / 16 } });
  await page.addInitScript(installWebGlMeter);
  await page.goto(`${url}?manual`);
  await page.click('[data-item=accept]', { timeout: 120_000 });
  await page.evaluate(`
    gloam.stage.settings.set('quality', '${quality}');
    gloam.stage.settings.set('adaptResolution', false);
    window.recording = ${JSON.stringify((await getRecordedRun()).recording)};
    gloam.stage.watch(recording)`);
  // Exclude the replay controls from the measurement.
  await page.evaluate(`document.querySelector('.gloam-replay').remove()`);
  return page;
}

/** Advances to `tick` and renders two frames, so that the discontinuity is not measured. */
export const seekToTick = (page: Page, tick: number): Promise<unknown> =>
  page.evaluate(`gloam.ticks(Math.max(0, ${tick} - gloam.run.tick)); gloam.frames(2)`);

/** Renders `frameCount` frames under requestAnimationFrame, and returns each one's duration in milliseconds. */
export function measureFrameTimes(page: Page, frameCount: number): Promise<number[]> {
  return page.evaluate(`(async () => {
    gloam.manual = false;
    const timestamps = [];
    while (timestamps.length <= ${frameCount}) timestamps.push(await new Promise(requestAnimationFrame));
    gloam.manual = true;
    return timestamps.slice(1).map((time, index) => time - timestamps[index]);
  })()`);
}

/** Seeks to the start of segment `segmentIndex` of the recording, and waits for a steady state. */
export async function seekToSegment(page: Page, segmentIndex: number): Promise<void> {
  await seekToTick(page, Math.floor(((await getRecordedRun()).ticks * segmentIndex) / SEGMENT_COUNT));
  // Seeking starts all the skipped sounds at once; wait for them to end.
  await page.waitForTimeout(3000);
  await measureFrameTimes(page, 10);
}

export const computeFramesPerSecond = (times: number[]): number =>
  (times.length * 1000) / times.reduce((a, b) => a + b);
