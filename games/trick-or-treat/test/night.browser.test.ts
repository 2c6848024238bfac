import { dropSave } from '@gloam/tooling/game-fixture';
import { expect, test } from 'vitest';
import { mouse } from './browser/input-drivers.ts';
import { findNight, isWon } from './browser/plans.ts';
import { playThrough } from './browser/play-through.ts';
import { LAPTOP, useSite } from './browser/site.ts';
import { startInFight } from './helpers.ts';

const visit = useSite();

test('a whole night is won by mouse alone, and replays to the same hash in Node', {
  tags: ['long'],
  timeout: 1_800_000,
}, async () => {
  const plan = await findNight('warrior', isWon);
  const page = await visit(LAPTOP, `?manual&seed=${plan.seed}`);
  await playThrough(page, mouse(page), plan);
});

test('a lost night is remembered after a reload, and can be tried again with its ghost in the log', async () => {
  const page = await visit(LAPTOP, '?manual');
  const driver = mouse(page);
  await dropSave(page, (await startInFight(['dog'], { seed: 31, hp: 1 })).save());
  await driver.press('[data-item=end-turn]');
  const total = await page.textContent('.total');

  await page.reload();
  await driver.press('[data-item=history]');
  expect(await page.locator('.ledger b').allTextContents()).toEqual([`Sugar Crash: ${total}`]);
  await driver.press('.ledger button');
  await page.waitForSelector('.characters');
  const origin = await page.evaluate(() => gloam.run!.recording().from);
  expect(origin).toMatchObject({ seed: 31, options: { log: [{ seed: 31, details: { character: 'warrior' } }] } });
});
