import { type Page, stopPainting } from '@gloam/tooling/browser';
import { getRunHash } from '@gloam/tooling/game-fixture';
import { expect } from 'vitest';
import { game } from '../../src/index.ts';
import { type InputDriver, performStep } from './input-drivers.ts';
import type { Plan } from './plans.ts';

/** Plays from the title to the finish screen, and checks that the page sent just the commands that were meant. */
export async function playThrough(page: Page, driver: InputDriver, { steps }: Plan): Promise<void> {
  await driver.press('[data-item=new]');
  await page.waitForSelector('.characters');
  await stopPainting(page);
  for (const step of steps) await performStep(driver, step);
  const { ending, score } = steps.at(-1)!.after;
  const recording = await page.evaluate(() => gloam.run!.recording());
  expect(recording.commands.map(([, command]) => command)).toEqual(steps.map(({ command }) => command));
  expect(await page.textContent('.ending h1')).toBe(ending!.name);
  expect(await page.textContent('.total')).toBe(`${score.total} points`);
  expect((await game.replay(recording)).hash()).toBe(await getRunHash(page));
}
