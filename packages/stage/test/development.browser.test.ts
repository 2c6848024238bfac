import { expect, test } from 'vitest';
import { type GamePage, KNOCK_PATH, useGamePages, WISPS_PATH } from './game-page.ts';
import { startDevServer } from './test-server.ts';

const { getServer, createGamePage } = useGamePages(startDevServer);

async function startWithInspector(path: string): Promise<GamePage> {
  const gamePage = await (await createGamePage()).startGame(path);
  await gamePage.page.setViewportSize({ width: 900, height: 700 });
  await gamePage.page.waitForSelector('.gloam-inspector', { state: 'attached' });
  await gamePage.pressKeys('Backquote');
  return gamePage;
}

async function seekTimeline(gamePage: GamePage, position: number, unit: string): Promise<void> {
  await gamePage.page.getByLabel('Timeline').fill(String(position));
  await gamePage.waitForText(`${unit} ${position} ·`);
  await gamePage.waitForScreen('playing');
}

test('the inspector shows, edits, steps and scrubs a real-time run', { tags: ['long'] }, async () => {
  const gamePage = await startWithInspector(WISPS_PATH);
  const { page } = gamePage;
  await gamePage.runTicks(100);
  const earlyHash = await gamePage.getHash();
  await gamePage.pressKeys('Space');
  await gamePage.runTicks(199);
  await gamePage.clickButton('Step');
  await gamePage.waitForText('tick 300 ·');
  const lateHash = await gamePage.getHash();
  expect(
    await page
      .getByRole('row', { name: /^drift/ })
      .getByRole('cell')
      .nth(1)
      .textContent(),
  ).toBe('300');
  expect(await page.getByLabel('Event log').textContent()).toContain('100 > ring');

  const getOverlayImage = (): Promise<string> =>
    page.getByLabel('Overlay map').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const imageWithPaths = await getOverlayImage();
  await page.getByLabel('paths').uncheck();
  expect((await getOverlayImage()) === imageWithPaths).toBe(false);

  await seekTimeline(gamePage, 100, 'tick');
  expect(await gamePage.getHash()).toBe(earlyHash);
  await seekTimeline(gamePage, 300, 'tick');
  expect(await gamePage.getHash()).toBe(lateHash);

  await page.getByLabel('Filter entities').fill('keeper');
  await gamePage.waitForText(', 1 listed');
  await page.getByLabel('Entities', { exact: true }).selectOption({ index: 1 });
  const x = page.getByLabel('position.x');
  await x.fill('"far"');
  await x.press('Enter');
  await gamePage.waitForText(/^position\.x: /);
  expect(await gamePage.getHash()).toBe(lateHash);
  await x.fill('2');
  await x.press('Enter');
  expect((await gamePage.getView()).x).toBe(2);
  expect(await page.evaluate('[...drawn.keepers.values()][0].x')).toBe(96);
  expect(await page.getByLabel('Timeline').getAttribute('min')).toBe('300');

  await gamePage.clickButton('Resume');
  await page.waitForFunction(() => handle.run!.tick > 300);
  await gamePage.clickButton('Pause');
  expect(await page.evaluate(() => handle.manual)).toBe(true);
});

test('the timeline of a turn-based run counts commands, and a new command discards the later history', async () => {
  const gamePage = await startWithInspector(KNOCK_PATH);
  await gamePage.pressKeys('k', 'k', 'k', 'k');
  await gamePage.waitForText('command 4 ·');
  await seekTimeline(gamePage, 1, 'command');
  await gamePage.clickButton('Knock');
  await gamePage.waitForText('command 2 ·');
  expect(await gamePage.getView()).toEqual({ knocks: 2 });
  expect(await gamePage.page.getByLabel('Timeline').getAttribute('max')).toBe('2');
});

test('buttons that are redrawn keep the focus at the same index', async () => {
  const gamePage = await (await createGamePage()).startGame(`${KNOCK_PATH}&hand`);
  const getFocusedText = (): Promise<string | null> => gamePage.page.locator(':focus').textContent();
  await gamePage.page.getByRole('button', { name: 'Boot' }).press('Enter');
  expect(await getFocusedText()).toBe('Brow');
  // An intervening key keeps the second Enter from forming a double press.
  await gamePage.pressKeys('Shift', 'Enter');
  expect([await getFocusedText(), await gamePage.getView()]).toEqual(['Brow', { knocks: 2 }]);
});

test('a run that a source edit made unloadable is resumed after the edit is reverted', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.pressKeys('k', 'k');
  getServer().edit('knock/game.ts', "'door'", "'gate'");
  await gamePage.waitForText('It needs a migration');
  getServer().edit('knock/game.ts', '', '');
  await gamePage.waitForScreen('playing');
  expect(await gamePage.getView()).toEqual({ knocks: 2 });
});

test('an edit reloads straight back into the run, under the new rules, with the inspector still open', async () => {
  const gamePage = await startWithInspector(KNOCK_PATH);
  await gamePage.pressKeys('k', 'k');
  const reloaded = gamePage.page.waitForEvent('load');
  getServer().edit('knock/game.ts', '++world.get(Door).knocks', '(world.get(Door).knocks += 3)');
  await reloaded;
  await gamePage.waitForScreen('playing');
  await gamePage.pressKeys('k');
  expect(await gamePage.getView()).toEqual({ knocks: 5 });
  await gamePage.waitForText('command 1 ·');
});
