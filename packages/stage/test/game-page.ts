import { readFileSync } from 'node:fs';
import type { StageHandle } from '@gloam/stage';
import { type Browser, type BrowserContext, launchBrowser, type Page } from '@gloam/tooling/browser';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { TestServer } from './test-server.ts';

declare global {
  /** An alias of `window.gloam`. Other packages' tests declare `gloam` with their own types. */
  const handle: StageHandle;
}

type ContextOptions = Parameters<Browser['newContext']>[0];

export const PHONE: ContextOptions = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** A browser tab that is operated with real input events. */
export class GamePage {
  readonly page: Page;
  /** Uncaught errors. A test fails if any remain at its end. */
  readonly errors: string[] = [];
  readonly #baseUrl: string;

  constructor(page: Page, baseUrl: string) {
    this.page = page;
    this.#baseUrl = baseUrl;
    page.on('pageerror', ({ message }) => this.errors.push(message));
  }

  async open(path: string, screen = 'title'): Promise<this> {
    await this.page.goto(this.#baseUrl + path);
    await this.waitForScreen(screen);
    return this;
  }

  /** Opens `path`, and starts a new game. */
  async startGame(path: string): Promise<this> {
    await this.open(path);
    await this.clickButton('New game');
    await this.waitForScreen('playing');
    return this;
  }

  /** Reloads, and continues from the autosave. */
  async reloadAndContinue(): Promise<void> {
    await this.page.reload();
    await this.clickButton(/^Continue/);
    await this.waitForScreen('playing');
  }

  async waitForScreen(screen: string): Promise<void> {
    await this.page.waitForSelector(`.gloam[data-screen=${screen}]`);
  }

  async clickButton(name: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).last().click();
  }

  /** Waits until `text` is visible. */
  async waitForText(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  async pressKeys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  runTicks(count: number): Promise<void> {
    return this.page.evaluate((ticks) => handle.ticks(ticks), count);
  }

  getView(): Promise<Record<string, number>> {
    return this.page.evaluate(() => handle.run!.view() as Record<string, number>);
  }

  getHash(): Promise<string> {
    return this.page.evaluate(() => handle.run!.hash());
  }

  readLocalStorage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Clicks the button called `name`, and returns the text of the downloaded file. */
  async downloadFile(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.clickButton(name)]);
    return readFileSync(await file.path(), 'utf8');
  }

  async dropFile(contents: string | Buffer): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], 'dropped'));
        return transfer;
      },
      Array.from(Buffer.from(contents)),
    );
    await this.page.dispatchEvent('.gloam', 'drop', { dataTransfer });
  }
}

/** Removes the routes, listeners and stored data of a page. */
async function resetPage(page: Page, baseUrl: string): Promise<void> {
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(`${baseUrl}blank`);
  await page.evaluate(() => localStorage.clear());
  page.removeAllListeners('request');
}

/**
 * Registers hooks that provide a server and a browser. Opening a page is as slow as most tests,
 * so a test's first page reuses the previous test's, unless context options are passed.
 */
export function useGamePages<S extends TestServer>(
  startServer: () => Promise<S>,
): {
  getServer(): S;
  createGamePage(options?: ContextOptions): Promise<GamePage>;
  openTab(existingPage: GamePage): Promise<GamePage>;
} {
  let server: S;
  let browser: Browser;
  let reusablePage: GamePage | undefined;
  const gamePages: GamePage[] = [];

  beforeAll(async () => {
    server = await startServer();
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const usedPages = gamePages.splice(0);
    for (const { page } of usedPages) if (page !== reusablePage?.page) await page.close();
    for (const context of browser.contexts()) if (context.pages().length === 0) await context.close();
    if (reusablePage && usedPages.includes(reusablePage)) await resetPage(reusablePage.page, server.url);
    expect(usedPages.flatMap(({ errors }) => errors.splice(0))).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  async function openPageIn(context: BrowserContext): Promise<GamePage> {
    context.setDefaultTimeout(60_000);
    const gamePage = new GamePage(await context.newPage(), server.url);
    await gamePage.page.addInitScript(`Object.defineProperty(window, 'handle', { get: () => window.gloam })`);
    gamePages.push(gamePage);
    return gamePage;
  }

  async function createGamePage(options?: ContextOptions): Promise<GamePage> {
    if (reusablePage && !options && !gamePages.includes(reusablePage)) {
      gamePages.push(reusablePage);
      return reusablePage;
    }
    const viewport = { width: 640, height: 480 };
    const gamePage = await openPageIn(await browser.newContext({ viewport, reducedMotion: 'reduce', ...options }));
    if (!options) reusablePage ??= gamePage;
    return gamePage;
  }

  return {
    getServer: () => server,
    createGamePage,
    openTab: (existingPage) => openPageIn(existingPage.page.context()),
  };
}

/** URL paths of the two test games, in manual frame mode. */
export const WISPS_PATH = '?manual&seed=1';
export const KNOCK_PATH = 'knock.html?manual&seed=1';
