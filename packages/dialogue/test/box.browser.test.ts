import { openModule } from '@gloam/tooling/module-page';
import { expect, onTestFinished, test } from 'vitest';
import { compileInk } from './helpers.ts';

const script = compileInk(`=== keeper
Keeper: <b>Halt</b>.
Keeper: Who goes there?
* [A friend] Keeper: Unlikely.
* [Nobody] Keeper: Pass.
- Keeper: Which way?
* [Left]
* [Right] It is dark.
- -> END`);

test('the box is operable by keyboard, gamepad and pointer, and a replay plays through it', async () => {
  const { browser, page } = await openModule(new URL('./probe.ts', import.meta.url));
  onTestFinished(() => browser.close());
  await page.evaluate((script) => {
    // Frames advance only through `gloam.frames`.
    window.requestAnimationFrame = () => 0;
    window.pad = { connected: true, index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad];
    return probe.startGame(script);
  }, script);
  const runFrames = (count) => page.evaluate((count) => gloam.frames(count), count);
  const getText = () => page.evaluate(() => gloam.run.view()?.text);
  const pressPadButton = (index) =>
    page.evaluate((index) => {
      for (const pressed of [true, false]) {
        pad.buttons = Array.from({ length: 16 }, (_, other) => ({
          pressed: pressed && other === index,
          value: +(pressed && other === index),
        }));
        gloam.frames(1);
      }
    }, index);

  await runFrames(1);
  expect(await page.locator('.gloam-dialogue + [role=status]').textContent()).toBe('Keeper: <b>Halt</b>.');
  await page.keyboard.press('Enter');
  expect(await getText()).toBe('<b>Halt</b>.');
  await page.keyboard.press('KeyE');
  await runFrames(60);
  await page.keyboard.press('Digit2');
  expect(await getText()).toBe('Pass.');
  await runFrames(60);
  await page.mouse.click(20, 200);
  await runFrames(60);
  await pressPadButton(13);
  await pressPadButton(0);
  expect(await getText()).toBe('It is dark.');
  await runFrames(60);
  await page.keyboard.press('KeyE');
  expect([await page.locator('.gloam-dialogue').isVisible(), await page.evaluate(() => probe.counts.use)]).toEqual([
    false,
    0,
  ]);
  await page.keyboard.press('KeyE');
  expect(await page.evaluate(() => probe.counts.use)).toBe(1);

  const hash = await page.evaluate(() => gloam.run.hash());
  await page.evaluate(() => gloam.stage.watch(gloam.run.recording()));
  await runFrames(10);
  expect(await page.locator('.gloam-dialogue').isVisible()).toBe(true);
  await runFrames(400);
  expect(await page.evaluate(() => gloam.run.hash())).toBe(hash);
});
