import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { launchBrowser, serveBuild } from '../browser.ts';
import config from '../vite.ts';
import { writeSamples } from './samples.ts';

const { projectDirectory, samples } = writeSamples('browser');
const browserSamples = samples.filter(({ inBrowser }) => inBrowser);
const input = browserSamples.map(({ path }, index) => {
  const file = join(projectDirectory, `${index}.html`);
  writeFileSync(file, `<!doctype html><script type="module" src="./${path.replaceAll('\\', '/')}"></script>`);
  return file;
});
await build(
  mergeConfig(config, {
    root: projectDirectory,
    configFile: false,
    logLevel: 'error',
    build: { rolldownOptions: { input } },
  }),
);

const [browser, server] = [await launchBrowser(), await serveBuild(join(projectDirectory, 'web'))];
afterAll(async () => {
  server.close();
  await browser.close();
});

test.each(browserSamples.map(({ path }, index) => [path, index]))('%s starts a game and draws it', async (_, index) => {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${server.url}${index}.html?manual`);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.waitForFunction(() => ['playing', 'crashed'].includes(window.gloam.screen));
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() => window.gloam.frames(3));
  expect([await page.evaluate(() => window.gloam.screen), errors]).toEqual(['playing', []]);
  await page.close();
});
