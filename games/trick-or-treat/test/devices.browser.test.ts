import { PHONE } from '@gloam/tooling/game-fixture';
import { test } from 'vitest';
import type { CharacterId } from '../src/index.ts';
import { finger, keyboard } from './browser/input-drivers.ts';
import { findNight, isWon, type Plan, type Step } from './browser/plans.ts';
import { playThrough } from './browser/play-through.ts';
import { LANDSCAPE_PHONE, LAPTOP, useSite } from './browser/site.ts';

const visit = useSite();

/** With WHOLE_NIGHTS=1, the keyboard and touch tests also play on to a win. */
const WHOLE_NIGHTS = !!process.env.WHOLE_NIGHTS;
const KINDS_OF_COMMAND = 8;

/** A night that uses every kind of command, and is given up after its first few houses. */
function shortNight(character: CharacterId): Promise<Plan> {
  if (WHOLE_NIGHTS) return findNight(character, isWon);
  const varied = (steps: Step[]): boolean =>
    new Set(steps.map(({ command }) => command.type)).size === KINDS_OF_COMMAND;
  return findNight(character, varied, ({ map }) => map.houses.some(({ state, row }) => state === 'here' && row > 1));
}

test.each([
  { way: 'keyboard', character: 'wizard', device: LAPTOP, createDriver: keyboard },
  { way: 'touch on an upright phone', character: 'witch', device: PHONE, createDriver: finger },
  { way: 'touch on a phone on its side', character: 'wizard', device: LANDSCAPE_PHONE, createDriver: finger },
] as const)(
  'a night is played to the finish screen by $way',
  { tags: ['long'], timeout: 900_000 },
  async ({ character, device, createDriver }) => {
    const plan = await shortNight(character);
    const page = await visit(device, `?manual&seed=${plan.seed}`);
    const driver = createDriver(page);
    await playThrough(page, driver, plan);
    await driver.press('[data-item=again]');
    await page.waitForSelector('.characters');
  },
);
