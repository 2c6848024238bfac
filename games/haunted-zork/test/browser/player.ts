import type { StageHandle } from '@gloam/stage';
import type { Page } from '@gloam/tooling/browser';
import { type Device, useGameFixture } from '@gloam/tooling/game-fixture';
import axe from 'axe-core';

declare global {
  const gloam: StageHandle;
}

export const DESKTOP: Device = { viewport: { width: 1100, height: 620 } };
export const INPUT = '[name=command]';

/** Opens the production build's title screen. A test fails if its page throws. */
export function useGame(): (device: Device, query?: string) => Promise<Page> {
  const { openPage } = useGameFixture(new URL('../../web', import.meta.url), { device: { reducedMotion: 'reduce' } });
  return (device, query = '') => openPage(device, `?seed=1${query}`);
}

export async function begin(page: Page, choose?: () => Promise<unknown>): Promise<void> {
  await page.click('[data-item=new]');
  await choose?.();
  await page.click('[data-item=begin]');
  await page.waitForSelector('.story-exchange');
}

/** Types as a phone's keyboard does: with input events, and no key events. */
export async function say(page: Page, ...lines: string[]): Promise<void> {
  await page.locator(INPUT).evaluate((input: HTMLInputElement, all) => {
    for (const line of all) {
      input.value = line;
      input.dispatchEvent(new InputEvent('input', { bubbles: true }));
      input.form!.requestSubmit();
    }
  }, lines);
}

export const viewOf = (page: Page) => page.evaluate(() => gloam.run!.view());
export const latest = (page: Page) => page.locator('.story-exchange').last().innerText();

export async function seriousFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  // Text that is still fading in has a lower contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.animationName === 'gloam-fade' || animation.animationName === 'gloam-rise') animation.finish();
    }
  });
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
}

/** The path of the file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download.path();
}
