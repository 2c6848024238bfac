import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { serveBuild } from '../browser.ts';
import { games, ROOT } from '../workspace.ts';
import { BROWSERS } from './browsers.ts';
import { POLL_OPTIONS } from './driver.ts';

const SCREENSHOT_DIRECTORY = join(ROOT, '.screenshots');
const hostDirectory = mkdtempSync(join(tmpdir(), 'gloam-host-'));
mkdirSync(SCREENSHOT_DIRECTORY, { recursive: true });
afterAll(() => rmSync(hostDirectory, { recursive: true }));

const waitUntil = (driver, expression) => vi.waitUntil(() => driver.evaluate(`!!(${expression})`), POLL_OPTIONS);
const toQuery = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

/** Retries until the click has an effect, because a new screen ignores what may be the second half of a double click. */
async function clickUntil(driver, selector, expression) {
  await waitUntil(driver, toQuery(selector));
  await vi.waitFor(
    async () => {
      if (await driver.evaluate(`!!(${expression})`)) return;
      await driver.click(selector);
      throw new Error(`Clicking ${selector} did not lead to ${expression}`);
    },
    { ...POLL_OPTIONS, interval: 700 },
  );
}

async function pressKeys(driver, keys) {
  for (const key of keys) for (const state of ['down', 'up']) await driver.setKey(key, state);
}

const IS_PLAYING = "window.gloam?.screen === 'playing'";
const HAS_COMMAND = 'gloam.run.recording().commands.length > 0';

/** For each game: from its title screen, starts a run and makes a move with real input. */
const FIRST_MOVES = {
  async 'haunted-zork'(driver) {
    await clickUntil(driver, '[data-item=new]', toQuery('[data-item=begin]'));
    await clickUntil(driver, '[data-item=begin]', toQuery('.story-exchange'));
    await driver.click('[name=command]');
    await pressKeys(driver, [...'north', 'Enter']);
    await waitUntil(driver, "gloam.run.view().room === 'north-of-house'");
    const linkStyle = `getComputedStyle(${toQuery('[data-fresh] .story-link')})`;
    expect(await driver.evaluate(`${linkStyle}.textDecorationLine`)).toBe('underline');
  },
  async 'trick-or-treat'(driver) {
    await clickUntil(driver, '[data-item=new]', IS_PLAYING);
    await clickUntil(driver, '[data-slot=warrior]', HAS_COMMAND);
  },
  async 'harvest-maze'(driver) {
    await clickUntil(driver, '[data-item=new]', `${IS_PLAYING} || !${toQuery('[data-item=new]')}`);
    await waitUntil(driver, IS_PLAYING);
    const startPosition = await driver.evaluate('gloam.run.view().player');
    await driver.setKey('w', 'down');
    await driver.evaluate('gloam.ticks(90)');
    await driver.setKey('w', 'up');
    const { x, z } = await driver.evaluate('gloam.run.view().player');
    expect(Math.hypot(x - startPosition.x, z - startPosition.z)).toBeGreaterThan(0.5);
  },
};

/** Serves a game, and returns its URL or that of a page on another site that embeds it. */
async function serveGame(directory, isFramed) {
  const gameServer = await serveBuild(join(directory, 'web'));
  onTestFinished(gameServer.close);
  const gameUrl = `${gameServer.url}?manual&seed=1`;
  if (!isFramed) return gameUrl;
  const frame = `<iframe src="${gameUrl}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  writeFileSync(join(hostDirectory, 'index.html'), `<!doctype html>${frame}`);
  const hostServer = await serveBuild(hostDirectory);
  onTestFinished(hostServer.close);
  // Ports do not distinguish sites; host names do.
  return hostServer.url.replace('127.0.0.1', 'localhost');
}

/** Opens `url` and dismisses the dialogs before the title. Returns whether the game offered a top-level tab. */
async function openTitle(driver, url, isFramed) {
  await driver.open(url);
  if (isFramed) await driver.enterFrame();
  await waitUntil(driver, toQuery('[data-item=accept], [data-item=new], [data-item=play-here]'));
  let wasOffered = false;
  for (const item of ['play-here', 'accept', 'play-here']) {
    const selector = `[data-item=${item}]`;
    if (!(await driver.evaluate(`!!${toQuery(selector)}`))) continue;
    wasOffered ||= item === 'play-here';
    await clickUntil(driver, selector, `!${toQuery(selector)}`);
  }
  return wasOffered;
}

describe.each(BROWSERS)('%s', (browserName, launch) => {
  describe.each([
    ['top-level', false],
    ['framed', true],
  ])('%s', (contextName, isFramed) => {
    test.each(games)("plays $id with Node's hash, and keeps the run", async ({ id, directory }) => {
      const { game } = await import(join(directory, 'src/index.ts'));
      const url = await serveGame(directory, isFramed);
      const driver = await launch();
      onTestFinished(async () => {
        const path = join(SCREENSHOT_DIRECTORY, `${id} ${browserName} ${contextName}.png`);
        await driver
          .screenshot()
          .then((png) => writeFileSync(path, png))
          .finally(driver.close);
      });

      const wasOffered = await openTitle(driver, url, isFramed);
      expect(wasOffered).toBe(isFramed && browserName === 'WebKit');
      await FIRST_MOVES[id](driver);
      await driver.evaluate('gloam.frames(3, 250)');
      const [hash, recording] = await driver.evaluate('[gloam.run.hash(), JSON.stringify(gloam.run.recording())]');
      expect((await game.replay(recording)).hash()).toBe(hash);

      if (wasOffered) {
        await driver.evaluate('gloam.stage.pause()');
        await waitUntil(driver, toQuery('[data-item=open-tab]'));
        await driver.click('[data-item=open-tab]');
        await driver.enterNewTab();
      } else {
        await openTitle(driver, url, isFramed);
        await clickUntil(driver, '[data-item=continue]', `${IS_PLAYING} || !${toQuery('[data-item=continue]')}`);
      }
      await waitUntil(driver, IS_PLAYING);
      expect(await driver.evaluate('gloam.run.hash()')).toBe(hash);
      await driver.evaluate('gloam.frames(3, 250)');
      expect(await driver.evaluate('gloam.screen')).toBe('playing');
    });
  });
});
