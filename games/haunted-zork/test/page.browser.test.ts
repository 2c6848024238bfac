import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playSeed } from '@gloam/playtest';
import { getRunHash, PHONE, waitForNewScene } from '@gloam/tooling/game-fixture';
import { expect, onTestFinished, test } from 'vitest';
import { game } from '../src/index.ts';
import { playtest } from '../src/playtest.ts';
import { begin, DESKTOP, downloaded, INPUT, latest, say, seriousFindings, useGame, viewOf } from './browser/player.ts';

const open = useGame();
const MARKUP = '<img src=x onerror=alert(1)><b>hi</b>';

test.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s, a player plays, saves, reloads and carries on', async (_, device) => {
  const page = await open(device);
  const press = (selector: string) => (device.hasTouch ? page.tap(selector) : page.click(selector));
  await begin(page, async () => expect(await seriousFindings(page)).toEqual([]));

  await press('.story-link[data-thing=mailbox]');
  await press('.story-verbs :text("Open")');
  await page.fill(INPUT, 'take lea');
  await press('.story-completions :text("leaflet")');
  await press('.story-prompt button');
  await press('.story-exits [data-exit=north]');
  expect(await viewOf(page)).toMatchObject({ room: 'north-of-house', carrying: ['leaflet'] });

  await say(page, MARKUP, 'save <i>x');
  const saved = await getRunHash(page);
  await say(page, 'e. open window');
  const left = await getRunHash(page);
  await page.reload();
  await page.waitForSelector('[data-item=continue]');
  expect(await seriousFindings(page)).toEqual([]);
  await press('[data-item=continue]');
  await page.waitForSelector('[data-screen=playing]');
  expect(await getRunHash(page)).toBe(left);
  expect(await page.getByRole('log').innerText()).toContain(MARKUP);
  expect(await page.locator('[role=log] :is(img, b, i)').count()).toBe(0);

  await say(page, 'in');
  expect(await page.locator('h1').innerText()).toBe('The Warm Kitchen');
  expect(await seriousFindings(page)).toEqual([]);
  const overflowing = await page
    .locator('.story-tools button, .facts li:visible, .story-prompt')
    .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().right > innerWidth).length);
  expect(overflowing).toBe(0);

  await press('[data-item=map]');
  await press('.story-whole-map :text("Behind")');
  expect(await viewOf(page)).toMatchObject({ room: 'behind-house' });

  await say(page, 'RESTORE <I>X');
  await page.waitForSelector('h1:text("The Sunless Side")');
  expect(await getRunHash(page)).toBe(saved);
});

test('history, completion, undo, hints, the map and the transcript work from the keyboard', {
  tags: ['long'],
}, async () => {
  const page = await open(DESKTOP);
  const { keyboard } = page;
  await begin(page);
  await keyboard.type('open mailb');
  await keyboard.press('Tab');
  await keyboard.type('\nn\ne\nhalf');
  await keyboard.press('ArrowUp');
  await keyboard.press('ArrowUp');
  expect(await page.inputValue(INPUT)).toBe('n');
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowDown');
  expect(await page.inputValue(INPUT)).toBe('half');

  await page.fill(INPUT, 'open wi');
  expect(await page.locator('.story-completions button').first().innerText()).toBe('window');
  await page.fill(INPUT, 'examine');
  await page.click('[data-fresh] [data-thing=kitchen-window]');
  expect(await page.inputValue(INPUT)).toMatch(/^examine .*window $/);
  await page.fill(INPUT, '');

  expect(await page.locator('.story-map .story-spot').count()).toBe(3);
  await page.click('[data-item=undo]');
  expect(await page.locator('.story-map .story-spot').count()).toBe(2);
  await page.click('[data-item=hint]');
  expect(await latest(page)).toMatch(/Hint 1 of/);

  await page.click('[data-item=map]');
  expect(await seriousFindings(page)).toEqual([]);
  await keyboard.press('ArrowLeft');
  await keyboard.press('Enter');
  expect(await viewOf(page)).toMatchObject({ room: 'west-of-house' });
  // The focus is on the Map button, and typing finds the input all the same.
  await keyboard.type('take leaflet\n');
  expect(await page.locator('.story-pack').innerText()).toContain('leaflet');

  const text = readFileSync(await downloaded(page, () => page.click('[data-item=transcript]')), 'utf8');
  expect(text).toMatch(/West of the Mourning House.*> open mailbox\n.*> take leaflet\nTaken/s);
});

test('the page shows each sanity band, the curse and the moon, and keeps still when asked', {
  tags: ['long'],
}, async () => {
  // No frames pass, so a notice stays until it is looked for.
  const page = await open(DESKTOP, '&manual');
  const visible = (selector: string) => page.locator(selector).first().isVisible();
  await begin(page);
  expect(await page.locator('.facts').innerText()).toMatch(/Score 0\/350.*Souls 0\/100.*Blood moon\s+50 turns left/s);

  const colours = new Set();
  for (const band of ['stable', 'unsettled', 'disturbed', 'broken']) {
    for (let tries = 0; tries < 12 && (await viewOf(page)).band !== band; tries++) {
      await say(page, { 'west-of-house': 's', graveyard: 'ne' }[(await viewOf(page)).room] ?? 'sw');
    }
    expect(await page.getByRole('meter').getAttribute('aria-valuetext')).toContain(band);
    expect(await visible(`[data-face=${band}]`)).toBe(true);
    const far = band === 'disturbed' || band === 'broken';
    expect([await visible('.drips'), await visible('.shadow')]).toEqual([far, far]);
    colours.add(await page.getByRole('meter').evaluate(({ style }) => style.getPropertyValue('--gloam-meter-color')));
  }
  expect(colours.size).toBe(4);

  expect(await visible('.curse-veil')).toBe(false);
  // Above 50 sanity no command is misheard.
  while ((await viewOf(page)).sanity < 50 || (await viewOf(page)).room !== 'graveyard') await say(page, 'undo');
  await say(page, 'take lantern');
  expect(await page.locator('.notices').innerText()).toContain('A curse takes hold');
  expect(await page.locator('[data-fact=curse]').innerText()).toMatch(/Cursed\s+minor, 100 turns/);
  expect([await visible('.curse-veil'), await visible('.tarnished')]).toEqual([true, true]);
  await say(page, 'ne', 'sw');
  expect((await viewOf(page)).band).toBe('disturbed');
  expect(await seriousFindings(page)).toEqual([]);

  const moving = () => page.evaluate(() => document.getAnimations().flatMap((one) => one.animationName ?? []));
  expect(await moving()).toEqual([]);
  await page.evaluate(() => {
    for (const name of ['reducedMotion', 'reducedFlashes']) gloam.stage.settings.set(name, false);
  });
  expect(await moving()).toEqual(expect.arrayContaining(['flicker', 'drip', 'prowl', 'aura']));
});

test('the tint and the sound change with the moon', async () => {
  const page = await open(DESKTOP);
  await page.waitForSelector('[data-item=new]');
  await page.evaluate(() => {
    const { audio } = gloam.stage;
    const { createLoopGroup } = audio;
    window.sounding = [];
    audio.createLoopGroup = (options) => {
      const group = createLoopGroup(options);
      return {
        playOnly(sounds) {
          window.sounding = [...sounds].map(({ caption }) => caption);
          group.playOnly(sounds);
        },
      };
    };
  });
  const tint = () => page.locator('.gloam-effects').evaluate(({ style }) => style.backgroundColor);
  await begin(page);
  await page.waitForFunction(() => /^Wind.*Howling/.test([...sounding].join()));
  expect(await tint()).not.toBe('transparent');
  await say(page, 'n. e. open window. in', 'sleep');
  await page.waitForFunction(() => [...sounding].join() === 'A clock ticks');
  expect(await tint()).toBe('transparent');
  expect(await page.locator('[data-fact=moon]').innerText()).toContain('Moon down');
});

test('a mode and its switches are chosen, and a death leaves a ghost for the next run', {
  tags: ['long'],
}, async () => {
  const page = await open(DESKTOP);
  await begin(page, () => page.check('[value=classic]'));
  expect(await page.locator('.facts li:visible, [role=meter]:visible').count()).toBe(1);
  await say(page, 'n. e. open window. in. w. take sword', 'kill me with sword', 'quit');

  await begin(page, async () => {
    await page.check('[value=nightmare]');
    await page.uncheck('[name=moon]');
  });
  expect(await viewOf(page)).toMatchObject({ mode: 'nightmare', moon: null, band: 'stable' });
  await say(page, 'n. e. open window. in. w');
  expect(await latest(page)).toContain('A ghost with your face');
});

test('a save goes from the browser to the terminal and back', { tags: ['long'] }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'zork-saves-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = await open(DESKTOP);
  await begin(page);
  await say(page, 's. sw. take lantern', 'saves');
  const file = await downloaded(page, () => page.click(':text("Export this run")'));

  const bin = join(import.meta.dirname, '../bin/haunted-zork.js');
  const flags = ['--conditions=gloam-source', bin, '--terminal', '--load', file, '--data-dir', folder];
  expect(execFileSync(process.execPath, flags, { input: 'ne\nsave back\n', env: {}, encoding: 'utf8' })).toContain(
    'Family Plot',
  );

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click(':text-is("Import")')]);
  await chooser.setFiles(join(folder, 'saves/back.save'));
  await page.waitForSelector('h1:text("The Withered Garden")');
  const expected = await game.load(readFileSync(file, 'utf8'));
  expected.send({ type: 'say', text: 'ne' });
  expect(await getRunHash(page)).toBe(expected.hash());
});

test('a whole game reaches the true ending, which can be undone and is remembered', { tags: ['long'] }, async () => {
  const { run } = await playSeed(playtest, 'perfect', 1, { verify: false });
  const page = await open(DESKTOP);
  await begin(page);
  await say(page, ...run.recording().commands.map(([, { text }]) => text));
  expect(await getRunHash(page)).toBe(run.hash());
  expect(await page.locator('.story-ending').innerText()).toMatch(/The Perfect Ending.*1 of the 4/s);
  expect(await page.locator('.story-line').count()).toBe(run.recording().commands.length);
  await page.waitForFunction(() => {
    const log = document.querySelector('[role=log]')!;
    return log.lastElementChild!.getBoundingClientRect().top < log.getBoundingClientRect().bottom;
  });
  await page.reload();
  await page.click('[data-item=continue]');
  await page.waitForSelector('.story-ending h2');
  expect(await page.locator('.story-line').count()).toBe(run.recording().commands.length);
  await say(page, 'look');
  expect(await latest(page)).toContain('The story is over');
  await say(page, 'undo');
  expect(await page.locator('.story-ending').innerText()).toBe('');

  await page.reload();
  await page.click('[data-item=achievements]');
  await page.waitForSelector('.honours');
  expect((await page.locator('[data-earned]').allInnerTexts()).join()).toMatch(/Necromancer.*The Perfect Ending/s);
  expect(await seriousFindings(page)).toEqual([]);
});

test('storage written by 0.1.0 opens whole, and typed SAVE and RESTORE report and continue their chain', async () => {
  const items = JSON.parse(readFileSync(new URL('fixtures/browser-storage-1.json', import.meta.url), 'utf8'));
  const page = await open(DESKTOP);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), items);
  await page.reload();
  await begin(page);
  await say(page, 'n. e. e. e');
  expect(await latest(page)).toContain('A ghost with your face');
  expect(await page.evaluate(() => gloam.stage.settings.values.textSize)).toBe(1.2);

  for (const [key, text] of Object.entries(items).filter(([key]) => key.includes(':save:'))) {
    const { save, memo } = JSON.parse(text);
    await page.evaluate(() => gloam.stage.showSaves());
    const row = page.locator(`[data-slot$="${key.split(':save:')[1]}"]`).last();
    await waitForNewScene(page, () => row.getByText('Load').click());
    expect(await getRunHash(page)).toBe((await game.load(save)).hash());
    expect(await page.locator('.story-line').allTextContents()).toEqual(memo.recent.flatMap(({ line }) => line ?? []));
  }

  await waitForNewScene(page, () => say(page, 'restore 2. n. save 2. e', 'open window'));
  await page.waitForSelector('.story-line:text("open window")');
  expect(await page.getByRole('log').innerText()).toMatch(/Restored 2.*Sunless.*It replaces.*RESTORE 2\.bak.*Behind/s);
  await waitForNewScene(page, () => say(page, 'restore 2.bak'));
  expect(await viewOf(page)).toMatchObject({ room: 'west-of-house', carrying: ['leaflet'] });
});
