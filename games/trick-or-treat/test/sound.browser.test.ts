import { openModule } from '@gloam/tooling/module-page';
import { expect, test } from 'vitest';

const EXPECTED_SOUNDS =
  `house-normal house-friend house-rich house-boss hit-kid hit-rich-kid hit-dog hit-cat hit-boss candy-hover
  warrior-selected wizard-selected witch-selected warrior-hit wizard-hit witch-hit street fight boss`.split(/\s+/);

test('every sound and song is audible, unclipped and unlike the others', { tags: ['long'] }, async () => {
  const { browser, page } = await openModule(new URL('browser/measure-audio.ts', import.meta.url));
  try {
    const measured = await page.evaluate('probe.measure()');
    expect(measured.map(({ name }) => name)).toEqual(expect.arrayContaining(EXPECTED_SOUNDS));
    expect(measured.filter(({ peak }) => !(peak > 0.03 && peak < 0.99))).toEqual([]);
    expect(new Set(measured.map(({ rms }) => rms)).size).toBe(measured.length);
  } finally {
    await browser.close();
  }
});
