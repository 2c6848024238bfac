import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Browser, launchBrowser, serveBuild } from '../browser.ts';

const readme = readFileSync(new URL('../../packages/stage/README.md', import.meta.url), 'utf8');
const [, documentedPolicy] = /^Content-Security-Policy: (.+)$/m.exec(readme);

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test.each([
  ['haunted-zork', ['[data-item=new]', '[data-item=begin]'], '.story'],
  ['trick-or-treat', ['[data-item=new]'], '.night'],
  ['harvest-maze', ['[data-item=accept]', '[data-item=new]'], '.goal'],
])(
  '%s plays under the documented Content Security Policy without a violation',
  async (name, buttons, sceneSelector) => {
    const server = await serveBuild(fileURLToPath(new URL(`../../games/${name}/web`, import.meta.url)));
    const page = await browser.newPage({ viewport: { width: 480, height: 320 } });
    onTestFinished(() => page.close().finally(server.close));
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.route(/\/\?manual$/, async (route) => {
      const headers = { 'content-type': 'text/html', 'content-security-policy': documentedPolicy };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await page.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
        reportError(new Error(`${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)),
      );
    });

    page.setDefaultTimeout(120_000);
    await page.goto(`${server.url}?manual`);
    for (const selector of buttons) await page.dispatchEvent(selector, 'click');
    await page.waitForSelector(`[data-screen=playing] ${sceneSelector}, [data-screen=crashed]`, { state: 'attached' });
    await page.evaluate(() => {
      gloam.frames(1);
      gloam.stage.showSettings();
    });
    expect(await page.locator('.gloam-veil').evaluate((element) => getComputedStyle(element).display)).toBe('flex');
    expect(errors).toEqual([]);
  },
);
