// Measures Harvest's frame rate on the local GPU: high preset, 1920×1080, driven by requestAnimationFrame.
import { join } from 'node:path';
import { launchBrowser, serveBuild } from '@gloam/tooling/browser';
import {
  computeFramesPerSecond,
  measureFrameTimes,
  openReplayPage,
  SEGMENT_COUNT,
  seekToSegment,
} from './harvest/recorded-run.ts';
import { formatNumber } from './results.ts';

const SECONDS_PER_SEGMENT = 15;
/** 1.5 frame periods at 60 Hz. */
const SLOW_FRAME_MILLISECONDS = 25;

const server = await serveBuild(join(import.meta.dirname, '../games/harvest-maze/web'));
const browser = await launchBrowser('whole-page');
const page = await openReplayPage(browser, server.url, 'high', 1920);
const renderer = await page.evaluate(() => {
  const context = document.querySelector<HTMLCanvasElement>('.gloam-scene canvas')!.getContext('webgl2')!;
  return context.getParameter(context.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL);
});
console.log(`Chromium ${browser.version()}, ${renderer}`);

const frameTimes: number[] = [];
for (let segmentIndex = 0; segmentIndex < SEGMENT_COUNT; segmentIndex++) {
  await seekToSegment(page, segmentIndex);
  const frameRate = computeFramesPerSecond(await measureFrameTimes(page, 10));
  frameTimes.push(...(await measureFrameTimes(page, Math.ceil(frameRate * SECONDS_PER_SEGMENT))));
}
const slowFrameCount = frameTimes.filter((time) => time > SLOW_FRAME_MILLISECONDS).length;
console.log(
  `${formatNumber(computeFramesPerSecond(frameTimes))} fps. Of ${frameTimes.length} frames, ${slowFrameCount} took over ${SLOW_FRAME_MILLISECONDS} ms, and the slowest ${formatNumber(Math.max(...frameTimes))} ms.`,
);
await browser.close();
server.close();
