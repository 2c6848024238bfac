import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type Browser, type BrowserContext, launchBrowser, type Page, serveBuild } from './browser.ts';

/** Playwright context options: viewport, touch, reduced motion and so on. */
export type Device = NonNullable<Parameters<Browser['newContext']>[0]>;

export const PHONE: Device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export interface GameFixtureOptions {
  /** Defaults that each `device` argument overrides. */
  device?: Device;
  /** Runs in every page before the page's own scripts. */
  initScript?: () => void;
}

export interface GameFixture {
  /** Creates a browser context, which has its own storage. It is closed after the test. */
  createContext(device?: Device): Promise<BrowserContext>;
  /** Opens the game in a new tab of `context`. `query` starts with "?". */
  openTab(context: BrowserContext, query?: string): Promise<Page>;
  /** Opens the game in a new context. */
  openPage(device?: Device, query?: string): Promise<Page>;
  /** Uncaught page errors. A test that expects errors must remove them, or it fails. */
  errors: string[];
}

const TIMEOUT_MILLISECONDS = 120_000;

/** Registers hooks that serve the build at `buildUrl` to the calling test file, and fail a test whose page throws. */
export function useGameFixture(buildUrl: URL, options: GameFixtureOptions = {}): GameFixture {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveBuild>>;
  const errors: string[] = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serveBuild(fileURLToPath(buildUrl))]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  const createContext = (device?: Device): Promise<BrowserContext> =>
    browser.newContext({ ...options.device, ...device });

  async function openTab(context: BrowserContext, query = ''): Promise<Page> {
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    page.on('pageerror', (error) => errors.push(error.message));
    if (options.initScript) await page.addInitScript(options.initScript);
    await page.goto(server.url + query);
    return page;
  }

  return {
    createContext,
    openTab,
    openPage: async (device, query) => openTab(await createContext(device), query),
    errors,
  };
}

/** Returns the hash of the page's current run. */
export function getRunHash(page: Page): Promise<string> {
  return page.evaluate('gloam.run.hash()');
}

/** Drops `saveText` on the game as a file, and waits until a new scene is playing. */
export async function dropSave(page: Page, saveText: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'save.txt'));
    return transfer;
  }, saveText);
  await waitForNewScene(page, () => page.dispatchEvent('.gloam', 'drop', { dataTransfer }));
}

/** Calls `action`, and waits until a scene other than the current one is playing. */
export async function waitForNewScene(page: Page, action: () => Promise<unknown>): Promise<void> {
  await page.evaluate('void (window.previousScene = gloam.scene)');
  await action();
  await page.waitForFunction(`gloam.screen === 'playing' && gloam.scene !== previousScene`);
}
