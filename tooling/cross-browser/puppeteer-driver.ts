import { type Frame, type KeyInput, type LaunchOptions, launch } from 'puppeteer-core';
import { vi } from 'vitest';
import which from 'which';
import { GRAPHICS_FLAGS, WEBGL_ONLY_FLAGS } from '../browser.ts';
import { compatData, listSubfeatures, listUnsupportedBrowsers } from '../compatibility/compat-data.ts';
import { findChromium } from '../find-chromium.ts';
import { type Driver, POLL_OPTIONS, VIEWPORT } from './driver.ts';

async function launchDriver(options: LaunchOptions, initScript?: string): Promise<Driver> {
  const browser = await launch({ defaultViewport: VIEWPORT, ...options });
  let page = (await browser.pages())[0]!;
  let frame: Frame = page.mainFrame();
  if (initScript) await page.evaluateOnNewDocument(initScript);
  return {
    async open(url) {
      await page.goto(url, { timeout: POLL_OPTIONS.timeout });
      frame = page.mainFrame();
    },
    async enterFrame() {
      frame = await (await page.waitForSelector('iframe'))!.contentFrame();
    },
    async enterNewTab() {
      page = await vi.waitUntil(async () => (await browser.pages()).find((other) => other !== page), POLL_OPTIONS);
      frame = page.mainFrame();
    },
    evaluate: (expression) => frame.evaluate(expression) as Promise<never>,
    click: (selector) => frame.click(selector),
    setKey: (key, state) => page.keyboard[state](key as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function launchFirefox(): Promise<Driver> {
  return launchDriver({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    // Headless Firefox has no WebGL.
    headless: false,
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'toolkit.telemetry.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  });
}

/** Returns a script that deletes every JavaScript built-in that one of the minimum browser versions lacks. */
function createBuiltinRemovalScript(): string {
  const paths = listSubfeatures(compatData.javascript.builtins!).flatMap(([name, feature]) => [
    ...listSubfeatures(feature)
      .filter(([, member]) => listUnsupportedBrowsers(member).length > 0)
      .map(([memberName]) => [name, memberName]),
    ...(name === 'Float16Array' ? [['globalThis', name]] : []),
  ]);
  return `for (const [name, member] of ${JSON.stringify(paths)}) {
    delete globalThis[name]?.[member];
    delete globalThis[name]?.prototype?.[member];
  }`;
}

/** Launches Chromium without the newer built-ins, which exercises the libraries that the lint does not read. */
export function launchRestrictedChromium(): Promise<Driver> {
  const args = [...GRAPHICS_FLAGS, ...WEBGL_ONLY_FLAGS, '--no-sandbox', '--disable-quic'];
  return launchDriver({ executablePath: findChromium(), args }, createBuiltinRemovalScript());
}
