import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { type GamePage, KNOCK_PATH, PHONE, useGamePages, WISPS_PATH } from './game-page.ts';
import { serveProductionBuild } from './test-server.ts';

const { getServer, createGamePage } = useGamePages(serveProductionBuild);

async function expectAccessible({ page }: GamePage, screen: string): Promise<void> {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 90)}`)),
      screen,
    )
    .toEqual([]);
  const hasOverflow = await page.evaluate(() =>
    [...document.querySelectorAll('.gloam-title, .gloam-dialog-body')].some((box) => box.scrollWidth > box.clientWidth),
  );
  expect.soft(hasOverflow, `${screen} scrolls sideways`).toBe(false);
}

test('template-vite#1, pixijs#10456: a build with top-level await plays in a frame, from a nested path, with no network', async () => {
  const { page } = await createGamePage();
  const host = new URL('/host.html', getServer().url).href;
  const body = `<body style="height: 200vh"><iframe width="600" height="440" src="${getServer().url}${WISPS_PATH}"></iframe>`;
  const blockedUrls: string[] = [];
  await page.route(
    ({ href }) => !href.startsWith(getServer().url),
    (route) => {
      if (route.request().url() === host) return route.fulfill({ contentType: 'text/html', body });
      blockedUrls.push(route.request().url());
      return route.abort();
    },
  );
  await page.goto(host);
  const frame = page.frames()[1]!;
  await frame.getByRole('button', { name: 'New game' }).click();
  await frame.waitForSelector('[data-screen=playing]');
  await page.keyboard.press('Space');
  expect(await frame.evaluate('handle.ticks(1); handle.run.view().rings')).toBe(1);
  expect([blockedUrls, await page.evaluate('scrollY')]).toEqual([[], 0]);
  const loaded = await frame.evaluate(`(({ keeper, graves, lettering, bell }) =>
    [keeper.naturalWidth, graves.frames.length, lettering.status, bell.duration])(handle.stage.assets)`);
  expect(loaded).toEqual([96, 2, 'loaded', expect.closeTo(0.1)]);
});

test('a production build has no inspector, and a game without a canvas loads no pixi.js', async () => {
  const readAsset = (name: string): string => readFileSync(join(getServer().directory, 'assets', name), 'utf8');
  const scripts = readdirSync(join(getServer().directory, 'assets')).filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => readAsset(name).includes('gloam-inspector'))).toEqual([]);

  const gamePage = await createGamePage();
  const requestedUrls: string[] = [];
  gamePage.page.on('request', (request) => requestedUrls.push(request.url()));
  await gamePage.startGame(KNOCK_PATH);
  const code = scripts
    .filter((name) => requestedUrls.some((url) => url.endsWith(name)))
    .map(readAsset)
    .join('');
  expect(code).toContain('gloam-dialog');
  expect(code).not.toMatch(/pixi/i);
  expect(gzipSync(code).length).toBeLessThan(70_000);
});

test('assets load with progress; each missing one is named, and can be tried again', async () => {
  const gamePage = await createGamePage();
  const { page } = gamePage;
  const pendingRequest = page.waitForRequest('**/bell.wav');
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/bell\.wav|keeper.*svg/, async (route) => {
    await released;
    await route.fulfill({ status: 404 });
  });
  await page.goto(getServer().url + WISPS_PATH, { waitUntil: 'commit' });
  await pendingRequest;
  await page.waitForSelector('progress[value="2"][max="4"]');
  await expectAccessible(gamePage, 'loading');
  release();
  await gamePage.waitForText('Some files did not load');
  expect(await page.getByRole('listitem').allTextContents()).toEqual([
    expect.stringMatching(/^keeper \(.*keeper.*\.svg\): it is missing/),
    expect.stringMatching(/^bell \(bell\.wav\): it is missing/),
  ]);
  await page.unrouteAll();
  await gamePage.clickButton('Try again');
  await gamePage.waitForScreen('title');
});

test('the content notice is shown until it is accepted', async () => {
  const gamePage = await (await createGamePage()).open(`${KNOCK_PATH}&notice`, 'notice');
  await gamePage.pressKeys('Escape');
  await expectAccessible(gamePage, 'notice');
  await gamePage.open(`${KNOCK_PATH}&notice`, 'notice');
  await gamePage.clickButton('I understand');
  await gamePage.open(`${KNOCK_PATH}&notice`, 'title');
});

test('every screen passes axe-core and fits a phone, reached by keyboard alone', async () => {
  const gamePage = await (await createGamePage(PHONE)).open(WISPS_PATH);
  await expectAccessible(gamePage, 'title');
  await gamePage.pressKeys('Enter');
  await gamePage.waitForScreen('playing');
  await expectAccessible(gamePage, 'playing');
  const route = {
    Paused: ['Escape'],
    Saves: ['ArrowDown', 'Enter'],
    Settings: ['Escape', 'ArrowDown', 'Enter'],
  };
  for (const [name, keys] of Object.entries(route)) {
    await gamePage.pressKeys(...keys);
    await gamePage.page.getByRole('dialog', { name }).waitFor();
    await expectAccessible(gamePage, name);
  }
  await gamePage.page.evaluate(() => handle.stage.watch(handle.run!.recording()));
  await expectAccessible(gamePage, 'replay');
  await gamePage.page.evaluate(() => reportError(new Error('<b>the view broke</b>')));
  await gamePage.waitForText('<b>the view broke</b>');
  await expectAccessible(gamePage, 'crash');
  expect(gamePage.errors.splice(0)).toHaveLength(1);
});

test('settings stored by version 1 apply, and changes to them persist', async () => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures/settings-1.json'), 'utf8'));
  const gamePage = await (await createGamePage({ reducedMotion: 'no-preference' })).open(KNOCK_PATH);
  await gamePage.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await gamePage.startGame(WISPS_PATH);
  await gamePage.pressKeys('r');
  await gamePage.runTicks(1);
  await gamePage.waitForText('A handbell rings');

  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Settings');
  await gamePage.page.getByLabel('Fog').selectOption('none');
  await gamePage.page.getByLabel('Music').press('ArrowRight');
  await gamePage.open(WISPS_PATH);
  expect(await gamePage.page.evaluate(() => handle.stage.settings.values)).toEqual({
    masterVolume: 0.35,
    musicVolume: 0.05,
    effectsVolume: 1,
    ambienceVolume: 1,
    captions: true,
    reducedMotion: true,
    reducedFlashes: false,
    glow: 0.9,
    fog: 'none',
  });
});

test('widgets expose their text to screen readers, and a refused command is explained', async () => {
  const gamePage = await (await createGamePage({ reducedMotion: 'no-preference' })).startGame(KNOCK_PATH);
  const { page } = gamePage;
  const revealedText = page.locator('.gloam-typewriter [aria-hidden] > :first-child');
  expect(await page.getByRole('status').textContent()).toBe('Someone is home.');
  await page.evaluate(() => handle.frames(10));
  expect(await revealedText.textContent()).toBe('Someone');
  await gamePage.pressKeys('Tab');
  await gamePage.waitForText('Cold brass.');
  await gamePage.pressKeys('Enter');
  expect(await page.getByRole('meter').getAttribute('aria-valuetext')).toBe('1 of 9');
  await page.evaluate(() => handle.send({ type: 'bar' }));
  await gamePage.pressKeys('k');
  await gamePage.waitForText('The door is barred.');
});
