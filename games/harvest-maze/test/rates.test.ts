import { MINUTE, recordOf, SECOND } from '@gloam/harvest-maze';
import { describe, expect, it } from 'vitest';
import { cuesOf, figures, remove, resetSanity, startUnchecked } from './helpers.ts';

/** `npm run test:long` raises this, which narrows the margins. */
const SAMPLES = Number(process.env.HARVEST_SAMPLES ?? 40);

/** Asserts that `hits` is within three standard deviations of its expected value, and that this interval excludes 0. */
function expectRate(name: string, hits: number, sampleCount: number, chance: number): void {
  if (process.env.HARVEST_SAMPLES)
    console.log(`${name}: ${((100 * hits) / sampleCount).toFixed(1)}% of ${sampleCount}`);
  const tolerance = 3 * Math.sqrt(sampleCount * chance * (1 - chance));
  expect(tolerance).toBeLessThan(sampleCount * chance);
  expect(Math.abs(hits - sampleCount * chance)).toBeLessThan(tolerance);
}

describe('measured rates', { timeout: 600_000 }, () => {
  it.each([
    [90, 0.1],
    [65, 0.25],
    [35, 0.4],
    [15, 0.6],
  ])('at %i sanity the Watcher comes in %d of minutes', async (sanity, chance) => {
    const run = await startUnchecked(sanity, { size: 50 });
    // At least 12 expected appearances, so that a count of 0 is outside the tolerance.
    const minuteCount = Math.max(SAMPLES, Math.ceil(12 / chance));
    const minutes = new Set<number>();
    resetSanity(run, sanity);
    while (run.tick < minuteCount * MINUTE) {
      const minute = Math.floor(run.tick / MINUTE);
      const events = run.step(1.5 * SECOND);
      if (events.length > 0) resetSanity(run, sanity);
      if (!cuesOf(events).includes('watcher-appears')) continue;
      minutes.add(minute);
      remove(run, 'watcher');
    }
    expectRate(`Watcher at ${sanity} sanity`, minutes.size, minuteCount, chance);
  });

  it('an earlier run echoes 80% of the time, with at least one echo and at most three', async () => {
    const record = recordOf((await startUnchecked()).world);
    const logOf = (length: number): (typeof record)[] =>
      Array.from({ length }, (_, index) => ({ ...record, details: { ...record.details, subject: 9000 + index } }));
    const echoes = async (seed: number, runs: number): Promise<string[]> =>
      figures(await startUnchecked(seed, { size: 50, log: logOf(runs) }), 'effigy').flatMap(
        ({ label }) => label.match(/900\d/) ?? [],
      );
    let oldest = 0;
    for (let seed = 0; seed < SAMPLES; seed++) {
      const subjects = await echoes(seed, 2);
      expect(subjects).not.toEqual([]);
      if (subjects.includes('9000')) oldest++;
    }
    expectRate('Echo of an earlier run', oldest, SAMPLES, 0.8);
    for (let seed = 0; seed < 8; seed++)
      expect([(await echoes(seed, 1)).length, (await echoes(seed, 10)).length]).toEqual([1, 3]);
  });
});
