// Measures a game's production build in Chromium, through the `window.gloam` handle that every stage has.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, launchBrowser, type Page, serveBuild } from '@gloam/tooling/browser';
import { build } from 'vite';
import { median } from './timing.ts';
import { installWebGlMeter } from './webgl-meter.ts';

const LOAD_COUNT = 5;
/** During these restarts, most heap growth is code that the JIT compiler has optimised. */
const WARM_UP_RESTARTS = 100;
const TIMEOUT_MILLISECONDS = 120_000;
const FIRST_SCREEN_SELECTOR = '.gloam:is([data-screen=title], [data-screen=notice])';

const buildDirectories = new Map<string, string>();

/** Builds a game once per process, and returns the output directory. */
async function buildGame(game: string): Promise<string> {
  if (!buildDirectories.has(game)) {
    const outDir = mkdtempSync(join(tmpdir(), 'gloam-bench-'));
    process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
    await build({
      root: join(import.meta.dirname, '../games', game),
      configFile: join(import.meta.dirname, '../tooling/vite.ts'),
      logLevel: 'error',
      build: { outDir, emptyOutDir: true },
    });
    buildDirectories.set(game, outDir);
  }
  return buildDirectories.get(game)!;
}

/** Serves `games/<game>` and launches a browser for the duration of `callback`. */
export async function withGame<T>(game: string, callback: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  const server = await serveBuild(await buildGame(game));
  const browser = await launchBrowser('whole-page');
  try {
    return await callback(browser, server.url);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Opens a page with an empty cache, and sets `window.firstFrame` to the time at which the first screen is painted. */
async function openTitle(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
  await page.addInitScript(installWebGlMeter);
  await page.addInitScript((selector) => {
    const pollFirstScreen = (): unknown => {
      if (!document.querySelector(selector)) return requestAnimationFrame(pollFirstScreen);
      const shownTime = performance.now();
      return requestAnimationFrame(() => Object.assign(window, { shownTime, firstFrame: performance.now() }));
    };
    requestAnimationFrame(pollFirstScreen);
  }, FIRST_SCREEN_SELECTOR);
  await page.goto(url);
  await page.waitForFunction('window.firstFrame');
  return page;
}

/** Kilobytes of gzipped JavaScript downloaded before the title screen. */
export function measureScriptKilobytes(game: string): Promise<number> {
  return withGame(game, async (browser, url) => {
    const page = await openTitle(browser, url);
    const resourceUrls = await page.evaluate<string[]>(
      `performance.getEntriesByType('resource').filter((entry) => entry.responseEnd <= shownTime).map((entry) => entry.name)`,
    );
    const scripts = new Set(
      resourceUrls.map((resourceUrl) => new URL(resourceUrl).pathname).filter((path) => path.endsWith('.js')),
    );
    if (scripts.size === 0) throw new Error(`${game} fetched no script.`);
    const buildDirectory = await buildGame(game);
    return (
      [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(buildDirectory, path))).length, 0) / 1000
    );
  });
}

/** Median milliseconds from navigation, over loopback, to the first painted frame of the title screen. */
export function measureFirstFrameMilliseconds(game: string): Promise<number> {
  return withGame(game, async (browser, url) => {
    const times: number[] = [];
    for (let loadIndex = 0; loadIndex < LOAD_COUNT; loadIndex++) {
      const page = await openTitle(browser, url);
      times.push(await page.evaluate<number>('firstFrame'));
      await page.close();
    }
    return median(times);
  });
}

/** A page's memory usage after garbage collection. */
export interface MemoryUsage {
  megabytes: number;
  nodes: number;
  listeners: number;
  gpuObjects: number;
}

/** Memory growth over `iterationCount` calls of `iterate`, after `warmUpCount` calls that are not measured. */
export async function measureMemoryGrowth(
  page: Page,
  warmUpCount: number,
  iterationCount: number,
  iterate: () => Promise<unknown>,
): Promise<MemoryUsage> {
  const devTools = await page.context().newCDPSession(page);

  async function measureUsageAfter(count: number): Promise<MemoryUsage> {
    for (let iteration = 0; iteration < count; iteration++) await iterate();
    await page.waitForTimeout(100);
    // Must precede collection: the meter retains lost contexts until `objects()` is called.
    const gpuObjects = await page.evaluate<number>('webgl.objects()');
    // Animations and timers retain nodes, and finalizers release more objects for the next collection.
    for (let pass = 0; pass < 4; pass++) {
      await page.waitForTimeout(1000);
      await devTools.send('HeapProfiler.collectGarbage');
    }
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    return { megabytes: usedSize / 1e6, nodes, listeners: jsEventListeners, gpuObjects };
  }

  const before = await measureUsageAfter(warmUpCount);
  const after = await measureUsageAfter(iterationCount);
  return {
    megabytes: after.megabytes - before.megabytes,
    nodes: after.nodes - before.nodes,
    listeners: after.listeners - before.listeners,
    gpuObjects: after.gpuObjects - before.gpuObjects,
  };
}

/**
 * Memory growth over 100 restarts, with manual frame stepping. `restart` must start a run, play part of it, and leave
 * the page in the same state on every call.
 */
export function measureRestartMemoryGrowth(
  game: string,
  restart: (page: Page) => Promise<unknown>,
): Promise<MemoryUsage> {
  return withGame(game, async (browser, url) => {
    const page = await openTitle(browser, `${url}?manual`);
    return measureMemoryGrowth(page, WARM_UP_RESTARTS, 100, () => restart(page));
  });
}
