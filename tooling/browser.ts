import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { findChromium } from './find-chromium.ts';

export type { Browser, BrowserContext, Page } from 'playwright-core';

// Mesa's llvmpipe, where installed, draws three to four times as fast as Chromium's own software WebGL.
export const GRAPHICS_FLAGS: string[] = [
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
  '--enable-unsafe-swiftshader',
];
// GPU rasterization of the DOM through llvmpipe stalls the page for seconds.
export const WEBGL_ONLY_FLAGS: string[] = ['--disable-gpu-rasterization'];

// These features load two hidden omnibox pages per window, which triples the cost of opening one.
const DISABLED_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** Chromium applies only the last `--disable-features` flag, so this one includes Playwright's own list. */
async function buildDisableFeaturesFlag(executablePath: string): Promise<string> {
  const browser = await chromium.launch({ executablePath, args: ['--enable-automation', '--disable-gpu'] });
  const { arguments: flags } = await (await browser.newBrowserCDPSession()).send('Browser.getBrowserCommandLine');
  await browser.close();
  return [flags.findLast((flag) => flag.startsWith('--disable-features='))!, ...DISABLED_FEATURES].join();
}

/**
 * Launches Chromium. Benchmarks pass `whole-page` to rasterize the DOM through the GPU driver, as players' browsers
 * do.
 */
export async function launchBrowser(accelerate: 'webgl' | 'whole-page' = 'webgl'): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('No Chrome or Chromium found. Run `npm test` to install one, or set CHROME_PATH.');
  const args = [...GRAPHICS_FLAGS, ...(accelerate === 'webgl' ? WEBGL_ONLY_FLAGS : []), '--disable-quic'];
  return chromium.launch({ executablePath, args: [...args, await buildDisableFeaturesFlag(executablePath)] });
}

/** Disables painting, for long tests that read no pixels. Layout and hit testing still work. */
export async function stopPainting(page: Page): Promise<void> {
  await page.addStyleTag({ content: 'body { opacity: 0 }' });
}

/** Serves `directory` on a free loopback port. */
export async function serveBuild(directory: string): Promise<{ url: string; close: () => void }> {
  const server = createServer(sirv(directory, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
