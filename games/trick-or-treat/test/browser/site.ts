import type { StageHandle } from '@gloam/stage';
import type { Page } from '@gloam/tooling/browser';
import { type Device, PHONE, useGameFixture } from '@gloam/tooling/game-fixture';

declare global {
  const gloam: StageHandle;
}

export const LAPTOP: Device = { viewport: { width: 960, height: 540 } };
export const LANDSCAPE_PHONE: Device = { ...PHONE, viewport: { width: 667, height: 360 } };

/**
 * Serves the production build to this file's tests, and fails any of them whose page throws.
 * Motion is off unless a test asks for it, since drawing it in software is slow.
 */
export function useSite(): (device: Device, query?: string) => Promise<Page> {
  const { openPage } = useGameFixture(new URL('../../web', import.meta.url), { device: { reducedMotion: 'reduce' } });
  return async (device, query) => {
    const page = await openPage(device, query);
    await page.waitForSelector('[data-item=new]');
    return page;
  };
}
