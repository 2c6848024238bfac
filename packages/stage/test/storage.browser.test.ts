import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type GamePage, KNOCK_PATH, useGamePages } from './game-page.ts';
import { game } from './games/knock/game.ts';
import { serveProductionBuild } from './test-server.ts';

const { getServer, createGamePage, openTab } = useGamePages(serveProductionBuild);

/** Knocks `count` times, then pauses and resumes, which flushes the autosave. */
const knock = (gamePage: GamePage, count: number): Promise<void> =>
  gamePage.pressKeys(...Array(count).fill('k'), 'Escape', 'Shift', 'Escape');

const listAutosaveEntries = async (gamePage: GamePage): Promise<[key: string, text: string][]> =>
  Object.entries(await gamePage.readLocalStorage()).filter(([key]) => key.startsWith('gloam:knock:save:autosave.'));

/** Returns the knock count of each stored autosave, in ascending order. */
async function listKnockCounts(gamePage: GamePage): Promise<number[]> {
  const saves = (await listAutosaveEntries(gamePage)).map(([, text]) => JSON.parse(text).save);
  return (await Promise.all(saves.map((save) => game.load(save)))).map((run) => run.view().knocks).sort();
}

test('a reload continues the run and its memo; the end clears the autosave', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.page.getByLabel('Whisper').fill('let me in');
  await gamePage.clickButton('Knock');
  await gamePage.reloadAndContinue();
  expect(await gamePage.getView()).toEqual({ knocks: 1 });
  expect(await gamePage.page.getByLabel('Whisper').inputValue()).toBe('let me in');

  await knock(gamePage, 8);
  await gamePage.page.evaluate(() => handle.frames(61));
  await gamePage.waitForText('Nobody is there.');
  await gamePage.clickButton('Title screen');
  expect(await gamePage.page.locator('.gloam-menu button').allTextContents()).toEqual([
    'New game',
    'Saves',
    'Settings',
  ]);
});

test('slots save, load and delete, and neither a load nor a new game removes a run', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.pressKeys('k', 'Escape');
  await gamePage.clickButton('Saves');
  await gamePage.clickButton('Save Slot 2');
  await gamePage.pressKeys('Escape', 'Escape', 'k', 'k', 'Escape');
  await gamePage.clickButton('Saves');
  await gamePage.clickButton('Load Slot 2');
  await gamePage.page.waitForFunction(() => !handle.paused && handle.screen === 'playing');
  expect(await gamePage.getView()).toEqual({ knocks: 1 });

  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Saves');
  await gamePage.clickButton('Delete Slot 2');
  await gamePage.clickButton('Delete');
  await gamePage.page.locator('[data-slot="2"]').getByText('Empty').waitFor();
  await gamePage.page.evaluate(async () => {
    for (let count = 0; count < 3; count++) await handle.stage.newRun();
    handle.stage.showTitle();
  });
  expect(await listKnockCounts(gamePage)).toEqual([0, 1, 3]);
  await gamePage.waitForText('1 knocks');

  await gamePage.clickButton('Saves');
  await gamePage.clickButton('Delete Autosave');
  await gamePage.clickButton('Delete');
  await gamePage.page.getByText('Autosave 3').waitFor({ state: 'detached' });
  await gamePage.clickButton('Close');
  await gamePage.waitForText('3 knocks');
  expect(await gamePage.page.evaluate(() => [window.abandonedKnockCounts, handle.stage.savedSlots()[1]])).toEqual([
    [1],
    'auto',
  ]);
});

test('itch.io#1155: keys are namespaced, and a save travels to another browser as a file', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.pressKeys('k', 'k', 'Escape');
  await gamePage.clickButton('Saves');
  const save = await gamePage.downloadFile('Export this run');
  expect(Object.keys(await gamePage.readLocalStorage())).toEqual([expect.stringMatching(/^gloam:knock:save:/)]);
  expect((await game.load(save)).hash()).toBe(await gamePage.getHash());

  const other = await (await createGamePage()).open(KNOCK_PATH);
  await other.clickButton('Saves');
  const [picker] = await Promise.all([other.page.waitForEvent('filechooser'), other.clickButton('Import')]);
  await picker.setFiles({ name: 'mine.save', mimeType: 'text/plain', buffer: Buffer.from(save) });
  await other.waitForScreen('playing');
  expect(await other.getHash()).toBe(await gamePage.getHash());
});

test('a save or a recording opens after an editor or a mail program has saved it again', async () => {
  const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le');
  const reencodings: Record<string, (text: string) => string | Buffer> = {
    BOM: (text) => `\uFEFF${text}`,
    'UTF-16 LE': utf16,
    'UTF-16 BE': (text) => utf16(text).swap16(),
    'stray white space': (text) => ` \n\t${text}\u00A0\n\n`,
    'lines ending in CRLF': (text) => text.replace(/,|[\w+/]{60}/g, '$&\r\n'),
  };
  const gamePage = await (await createGamePage()).open(KNOCK_PATH);
  let seed = 0;
  for (const [change, reencode] of Object.entries(reencodings)) {
    for (const kind of ['save', 'recording']) {
      const run = await game.start({ seed: ++seed });
      run.send({ type: 'knock' });
      await gamePage.dropFile(reencode(kind === 'save' ? run.save() : JSON.stringify(run.recording())));
      await gamePage.page.waitForFunction((expectedSeed) => handle.paused || handle.run?.seed === expectedSeed, seed);
      await gamePage.page.evaluate(() => handle.frames(4, 250));
      expect(await gamePage.page.getByRole('dialog').allTextContents(), `${kind}, ${change}`).toEqual([]);
      expect(await gamePage.getHash()).toBe(run.hash());
    }
  }
});

test('a dropped file that is truncated or not a save is rejected, and the run continues', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.pressKeys('k');
  const save = await gamePage.page.evaluate(() => handle.run!.save());
  for (const text of [save.slice(0, -9), '<img src=x>', '{"gloamRecording":']) {
    const cause = await (text.includes('Recording') ? game.replay(text) : game.load(text)).catch(
      (error) => error.message,
    );
    await gamePage.dropFile(text);
    await gamePage.waitForText(cause);
    await gamePage.clickButton('Close');
  }
  await gamePage.pressKeys('k');
  expect(await gamePage.getView()).toEqual({ knocks: 2 });
});

test('bitsy#114: where a sandboxed frame denies storage, the game plays, says so and offers export', async () => {
  const { page } = await createGamePage();
  // A sandboxed frame has an opaque origin, so its module scripts need a CORS header.
  await page.route('**/assets/*', async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' },
    }),
  );
  const body = `<iframe sandbox="allow-scripts allow-downloads" width="620" height="460" src="${KNOCK_PATH}"></iframe>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${getServer().url}host.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByText('saves will not last').waitFor();
  await frame.getByRole('button', { name: 'New game' }).press('Enter');
  await frame.getByRole('button', { name: 'Knock' }).press('Space');
  await frame.getByRole('button', { name: 'Open saves' }).click();
  await frame.getByText('Lost when this page closes').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), frame.getByLabel('Export Autosave').click()]);
  expect((await game.load(readFileSync(await file.path(), 'utf8'))).view()).toEqual({ knocks: 1 });
});

test('full storage keeps the last good save, tells the player, and saves again once there is space', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await knock(gamePage, 1);
  await gamePage.page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException('Quota exceeded', 'QuotaExceededError');
    };
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler = localStorage.filler;
      } catch {
        // QuotaExceededError: the next iteration tries half the size.
      }
    }
  });
  await gamePage.page.getByLabel('Whisper').fill('a memo that makes the save longer');
  await gamePage.clickButton('Knock');
  await gamePage.waitForText('Storage is full');
  expect(await listKnockCounts(gamePage)).toEqual([1]);

  await gamePage.page.evaluate(() => localStorage.removeItem('filler'));
  await gamePage.pressKeys('k');
  await gamePage.reloadAndContinue();
  expect(await gamePage.getView()).toEqual({ knocks: 3 });
});

test.each([
  ['its JSON record', (text: string): string => text.slice(0, -20)],
  [
    'the save inside',
    (text: string): string => JSON.stringify({ ...JSON.parse(text), save: JSON.parse(text).save.slice(0, -9) }),
  ],
])('an autosave with damage to %s is reported and kept, even after a new game', async (_, damage) => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await knock(gamePage, 1);
  const [[key, text]] = await listAutosaveEntries(gamePage);
  const damagedText = damage(text);
  await gamePage.page.evaluate((entry) => localStorage.setItem(...entry), [key, damagedText]);
  await gamePage.page.reload();
  await gamePage.clickButton(/^Continue/);
  await gamePage.waitForText('It has been kept under Saves');
  await gamePage.clickButton('Close');
  await gamePage.clickButton('New game');
  await gamePage.waitForScreen('playing');
  await knock(gamePage, 2);
  await gamePage.reloadAndContinue();
  expect([(await gamePage.readLocalStorage())[key], await gamePage.getView()]).toEqual([damagedText, { knocks: 2 }]);
});

test('two tabs playing on from one autosave both keep their runs, and share settings', async () => {
  const first = await (await createGamePage()).startGame(KNOCK_PATH);
  await knock(first, 1);
  const second = await (await openTab(first)).open(KNOCK_PATH);
  await second.clickButton(/^Continue/);
  await second.waitForScreen('playing');
  await knock(second, 4);
  // Settings change after the save, so seeing them shows that the save has reached the first tab too.
  await second.page.evaluate(() => handle.stage.settings.set('captions', true));
  await first.page.waitForFunction(() => handle.stage.settings.values.captions);
  await knock(first, 1);
  await first.waitForText('played in another tab');
  expect(await listKnockCounts(first)).toEqual([2, 5]);
});

test('damaged settings are reset, and the player is told', async () => {
  const gamePage = await (await createGamePage()).open(KNOCK_PATH);
  await gamePage.page.evaluate(() =>
    localStorage.setItem('gloam:knock:document:gloam-settings', '{"version":1,"value":null}'),
  );
  await gamePage.open(KNOCK_PATH);
  await gamePage.waitForText('were damaged');
  expect(await gamePage.page.evaluate(() => handle.stage.settings.values.masterVolume)).toBe(0.8);
});

test.each(['pause', 'showTitle', 'newRun'])(
  'when run.save() throws in the autosave for %s(), the stage crashes and keeps the last good save',
  async (method) => {
    const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
    await knock(gamePage, 1);
    await gamePage.page.evaluate((name) => {
      handle.run.save = handle.run.hash = () => {
        throw new Error('door.knocks is NaN');
      };
      handle.send({ type: 'knock' });
      handle.stage[name]();
    }, method);
    await gamePage.waitForScreen('crashed');
    expect(await gamePage.page.getByRole('dialog').allTextContents()).toEqual([
      expect.stringMatching(/door.knocks is NaN.*Download recording/),
    ]);
    await gamePage.reloadAndContinue();
    expect(await gamePage.getView()).toEqual({ knocks: 1 });
  },
);

test('a cross-site frame in WebKit offers a top-level tab, which continues the run', async () => {
  const userAgent = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';
  const { page } = await createGamePage({ userAgent });
  // The same server under another host name is another site, so the frame's storage is partitioned.
  await page.goto(getServer().url.replace('127.0.0.1', 'localhost') + KNOCK_PATH);
  await page.setContent(`<iframe width="620" height="460" src="${getServer().url}${KNOCK_PATH}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await frame.locator('.gloam-frame-offer [data-item=play-here]').click();
  await frame.getByRole('button', { name: 'New game' }).click();
  await frame.getByLabel('Whisper').fill('let me in');
  await frame.getByRole('button', { name: 'Knock' }).click();
  await frame.getByRole('button', { name: 'Pause and menu' }).click();
  const [tab] = await Promise.all([page.waitForEvent('popup'), frame.locator('[data-item=open-tab]').click()]);
  await tab.waitForSelector('[data-screen=playing]');
  expect(await tab.getByLabel('Whisper').inputValue()).toBe('let me in');
  await tab.reload();
  expect(await tab.locator('[data-item=continue]').innerText()).toContain('1 knocks');
  expect(await tab.locator('[data-item=open-tab]').count()).toBe(0);
  await tab.close();
});
