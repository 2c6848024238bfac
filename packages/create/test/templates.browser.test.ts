import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playSeed } from '@gloam/playtest';
import { launchBrowser, serveBuild } from '@gloam/tooling/browser';
import { createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { buildTemplate, linkTemplate } from './build.ts';
import { checkTranslation, pseudoLocalePlugin } from './pseudo-locale.ts';
import { checkRoguelikeControls } from './roguelike-controls.ts';

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'gloam-templates-'));
const browser = await launchBrowser();
afterAll(async () => {
  await browser.close();
  rmSync(temporaryDirectory, { recursive: true });
});

async function startNewGame(url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, reducedMotion: 'reduce' });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', ({ message }) => errors.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.waitForSelector('.gloam[data-screen=playing]');
  return page;
}

const getView = (page) => page.evaluate(() => gloam.run.view());

async function holdKey(page, key) {
  await page.keyboard.down(key);
  await page.evaluate(() => gloam.ticks(30));
  await page.keyboard.up(key);
}

/** For each template: its bot, the heading of its winning screen, and a first move made with real input. */
const TEMPLATE_CASES = {
  maze: {
    bot: 'careful',
    ending: 'Home by midnight',
    async playFirstMove(page) {
      const save = () => page.evaluate(() => gloam.run.save());
      const { game, Hero } = await import('../templates/maze/src/game.ts');
      await holdKey(page, 'KeyW');
      const { world } = await game.load(await save());
      expect(world.peek(world.single(Hero), Hero).goal).toEqual({ x: 6, y: 2 });
    },
  },
  'first-person': {
    bot: 'brisk',
    ending: 'Four fires',
    async playFirstMove(page) {
      await holdKey(page, 'KeyW');
      expect((await getView(page)).player.y).toBeLessThan(4.2);
    },
  },
  deck: {
    bot: 'greedy',
    ending: 'Cockcrow',
    async playFirstMove(page) {
      await page.locator('.card', { hasText: 'Ember' }).first().click();
      await page.locator('.bat').last().click();
      expect((await getView(page)).fighters.map(({ hp, maxHp }) => maxHp - hp)).toEqual([0, 0, 4]);
    },
  },
  roguelike: { bot: 'delver', ending: 'The lich is dust', playFirstMove: checkRoguelikeControls },
  'top-down': {
    bot: 'stealthy',
    ending: 'The bell tolls',
    async playFirstMove(page) {
      await holdKey(page, 'KeyF');
      expect((await getView(page)).sanity).toBe(98);
    },
  },
  story: {
    bot: 'walkthrough',
    ending: 'You have won',
    async playFirstMove(page) {
      await page.keyboard.type('north\n');
      expect((await getView(page)).room).toBe('waiting-room');
      expect(await page.locator('.picture img').count()).toBe(1);
    },
  },
};

async function findWinningRecording(template, bot) {
  const { playtest } = await import(`../templates/${template}/src/playtest.ts`);
  const finishedRuns = [];
  const won = (run) => finishedRuns.push(run) && playtest.won(run);
  for (let seed = 1; seed <= 10; seed++) {
    if ((await playSeed({ ...playtest, won }, bot, seed, { verify: false })).won)
      return finishedRuns.at(-1).recording();
  }
  throw new Error(`The ${bot} bot never won.`);
}

test.each(Object.entries(TEMPLATE_CASES))(
  '%s builds, takes input, can be won and can be translated',
  async (template, { bot, ending, playFirstMove }) => {
    const server = await serveBuild(await buildTemplate(template, temporaryDirectory, 'My Game', [pseudoLocalePlugin]));
    onTestFinished(server.close);
    const page = await startNewGame(`${server.url}?manual&seed=1`);
    await playFirstMove(page);

    const winningRecording = await findWinningRecording(template, bot);
    await page.evaluate(async (recording) => {
      await gloam.stage.play(await gloam.stage.game.replay(recording));
      gloam.frames(12, 250);
    }, winningRecording);
    await page.getByRole('heading', { name: ending }).waitFor();
    if (template !== 'story') await checkTranslation(page, template, winningRecording);
  },
);

test('in development, an edit keeps the run, and a missing picture is named', { tags: ['long'] }, async () => {
  const config = linkTemplate('deck', join(temporaryDirectory, 'dev'), 'Bog');
  const vite = await createServer({
    ...config,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, fs: { strict: false }, forwardConsole: false },
  });
  onTestFinished(() => vite.close());
  const page = await startNewGame(`${(await vite.listen()).resolvedUrls.local[0]}?seed=1`);
  const content = join(config.root, 'src/content.ts');
  const replaceInContent = (from, to) => writeFileSync(content, readFileSync(content, 'utf8').replace(from, to));

  await page.getByRole('button', { name: 'End turn' }).click();
  const before = await getView(page);
  replaceInContent("name: 'Ember'", "name: 'Cinder'");
  await page.getByText('Cinder').first().waitFor();
  expect(await getView(page)).toEqual(JSON.parse(JSON.stringify(before).replaceAll('Ember', 'Cinder')));

  replaceInContent('  ward:', "  frost: { name: 'Frost', effects: [] },\n  ward:");
  await page.getByText(/frost.*missing/).waitFor();
});

test('a build shows a message in an old browser, and a retry button if its script fails to download', async () => {
  const server = await serveBuild(await buildTemplate('story', join(temporaryDirectory, 'check'), 'Bog'));
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(server.close));
  await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
  await page.goto(server.url);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'New game' }).waitFor();

  await page.addInitScript('delete Object.groupBy');
  await page.reload();
  expect(await page.innerText('body')).toMatch(/^This browser is too old.*Safari 17\.4, or a later version\.$/);
  expect(await page.evaluate('typeof gloam')).toBe('undefined');
});
