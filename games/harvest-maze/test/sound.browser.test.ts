import { openModule } from '@gloam/tooling/module-page';
import { afterAll, expect, test } from 'vitest';

const { browser, page } = await openModule(new URL('browser/audio-probe.ts', import.meta.url));
afterAll(() => browser.close());

test('rendered offline, nothing is silent, clipped or a copy, and the scares are loudest', async () => {
  const sounds = await page.evaluate('probe.measure()');
  const loudnessOf = (names) => sounds.filter(({ name }) => names.test(name)).map(({ rms }) => rms);
  expect(sounds.filter(({ peak, rms }) => peak < 0.01 || rms < 0.001 || !(peak < 0.99))).toEqual([]);
  expect(new Set(sounds.map(({ rms }) => rms)).size).toBe(sounds.length);
  expect(loudnessOf(/^sting/).length).toBeGreaterThan(2);
  expect(Math.min(...loudnessOf(/^sting/))).toBeGreaterThan(Math.max(...loudnessOf(/^(cue|effect|voice|hum)/)));
});

test('a baked sound is the same sound to its end, echo and all', async () => {
  const maxErrors = await page.evaluate('probe.compareBaked()');
  expect(Object.keys(maxErrors)).toContain('shift');
  for (const [name, maxError] of Object.entries(maxErrors)) expect(maxError, name).toBeLessThan(0.001);
});
