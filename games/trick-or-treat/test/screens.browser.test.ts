import { drawCards } from '@gloam/combat';
import { seedFrom } from '@gloam/core';
import type { Page } from '@gloam/tooling/browser';
import { dropSave, PHONE } from '@gloam/tooling/game-fixture';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { RELICS } from '../src/content/relics.ts';
import { dailyRun, game, type NightRun, type RelicId } from '../src/index.ts';
import { findClickPoint, finger, mouse } from './browser/input-drivers.ts';
import { LANDSCAPE_PHONE, LAPTOP, useSite } from './browser/site.ts';
import { answer, playUntil, startAtMap, startInFight, visitHouse, winFight } from './helpers.ts';

const visit = useSite();

/** The fullest that the bar across the top can get. */
const FULL_HUD = { relics: Object.keys(RELICS).slice(0, 14) as RelicId[], curses: ['cavity' as const] };

async function after(start: Promise<NightRun>, act: (run: NightRun) => unknown): Promise<NightRun> {
  const run = await start;
  act(run);
  return run;
}

const SCREENS: Record<string, () => Promise<NightRun>> = {
  costumes: () => game.start({ seed: 1 }),
  map: () => startAtMap(FULL_HUD),
  fight: () => startInFight(['rich-toddler', 'rich-cat', 'rich-teen'], FULL_HUD),
  reward: () => after(startInFight(['dog']), winFight),
  friend: () =>
    after(startAtMap(FULL_HUD), (run) => visitHouse(run, { kind: 'friend', behind: 'friend', friend: 'bee' })),
  swapMeet: () => after(startAtMap(FULL_HUD), (run) => visitHouse(run, { kind: 'swap', behind: 'swap' })),
  ending: () => after(startAtMap(FULL_HUD), (run) => playUntil(run, 'random')),
};

/** What a player must be able to reach, but is off the screen with nothing to scroll. */
function listUnreachableElements(page: Page): Promise<string[]> {
  return page.$$eval('.night :is(button, .badge, .card)', (elements) =>
    elements.flatMap((element) => {
      if (!element.checkVisibility()) return [];
      element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const inside = x > 0 && y > 0 && x < innerWidth && y < innerHeight;
      return inside ? [] : (element.ariaLabel ?? element.textContent!);
    }),
  );
}

test.each([
  ['an upright phone', PHONE],
  ['a phone on its side', LANDSCAPE_PHONE],
])('every screen fits %s', async (_, device) => {
  const page = await visit(device, '?manual');
  for (const [name, make] of Object.entries(SCREENS)) {
    await dropSave(page, (await make()).save());
    expect.soft(await listUnreachableElements(page), name).toEqual([]);
  }
});

test('every screen passes axe, and all its pictures and figures explain themselves', { tags: ['long'] }, async () => {
  const page = await visit(LAPTOP, '?manual');
  await page.evaluate(axe.source);
  for (const [name, make] of Object.entries(SCREENS)) {
    await dropSave(page, (await make()).save());
    const faults = await page.evaluate(`
      axe.run('.night', { rules: { 'color-contrast': { enabled: false } } })
        .then(({ violations }) => violations.map(({ id, nodes }) => id + ': ' + nodes[0].html.slice(0, 150)))`);
    expect.soft(faults, name).toEqual([]);
    const silent = '.night :is(.badge, .card, .house, .tool, .body):not([aria-description])';
    expect(await page.locator(silent).count(), name).toBe(0);
  }
});

test('a quick tap still clicks when a busy page hears late that the finger lifted', async () => {
  const page = await visit(PHONE, '?manual');
  await dropSave(page, (await startInFight(['toddler'])).save());
  const [x, y] = await findClickPoint(page, '[data-item=end-turn]');
  const touch = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  // The page's timers run ahead of the finger, as they do when its input is held up.
  await page.evaluate('{ const later = setTimeout; window.setTimeout = (act) => later(act); }');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
  await page.waitForFunction(() => document.querySelector('.gloam-tip'));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.08 });
  await expect.poll(() => page.evaluate(() => gloam.run!.view().fight.round), { timeout: 10_000 }).toBe(2);
});

test('a tooltip comes by hover, by focus and by a held finger, and says what the game’s words mean', async () => {
  const page = await visit({ ...LAPTOP, hasTouch: true }, '?manual');
  await dropSave(page, (await startInFight(['toddler'], { relics: ['wax-lips'] })).save());
  await page.mouse.move(...(await findClickPoint(page, '.theirs .body')));
  expect(await page.textContent('.gloam-tip')).toMatch(/^Tiny Pumpkin.*\nHyper: each point adds 1 damage/);
  await page.mouse.move(0, 0);

  await page.keyboard.press('Tab');
  await page.focus('.relic');
  expect(await page.textContent('.gloam-tip')).toMatch(/^Wax Lips.*\nShell: /);

  const [x, y] = await findClickPoint(page, '[data-item=end-turn]');
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await page.waitForSelector('.gloam-tip:has-text("Discard your hand")');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await page.textContent('.rush')).toBe('Round 1');
});

test('on a phone, seven cards keep legible names, and a tap on an intent explains it instead of throwing', async () => {
  const page = await visit(PHONE, '?manual');
  const run = await startInFight(['dog'], { relics: ['pillowcase', 'glow-stick'] });
  run.edit((world) => drawCards(world, 1));
  await dropSave(page, run.save());
  const sizes = await page.$$eval('.hand .card-name', (names) =>
    names.map((name) => parseFloat(getComputedStyle(name).fontSize)),
  );
  expect(sizes).toHaveLength(7);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  await finger(page).press('.hand .unhealthy');
  await finger(page).press('.intent');
  expect(await page.textContent('.gloam-tip')).toContain('Happens when your turn ends.');
  expect(await page.evaluate(() => gloam.run!.hash())).toBe(run.hash());
});

test('cards show the key that is bound to them', async () => {
  const page = await visit(LAPTOP, '?manual');
  await page.evaluate(() => gloam.stage.document('gloam-bindings', {}).set({ slot1: ['KeyQ'] }));
  await page.reload();
  await page.waitForSelector('[data-item=new]');
  await dropSave(page, (await startInFight(['dog'])).save());
  expect(await page.locator('.hand kbd').allTextContents()).toEqual(['Q', '2', '3', '4']);
});

test('a win unlocks the next bedtime and fills the almanac, and Retry keeps a daily run daily', {
  tags: ['long'],
}, async () => {
  const page = await visit(LAPTOP, '?manual');
  const driver = mouse(page);
  const run = await startAtMap({ street: 2, options: { daily: '2027-10-31' } });
  visitHouse(run, { kind: 'boss', behind: 'basket' });
  answer(run, 'Walk on');
  await dropSave(page, run.save());
  await driver.press('.choice');
  expect(await page.textContent('.unlock')).toContain('9:15');
  await page.reload();
  await driver.press('[data-item=almanac]');
  expect(await page.textContent('.almanac')).toMatch(/Candy: 8 of 15.*Endings: 1 of 5/s);
  await driver.press('[data-item=close]');
  await driver.press('[data-item=bedtimes]');
  expect(await page.locator('[data-bedtime]').count()).toBe(2);
  await driver.press('[data-bedtime="1"]');
  expect(await page.textContent('.footnote')).toMatch(/out until 9:15$/);
  await page.reload();
  await driver.press('[data-item=history]');
  await driver.press('.ledger button');
  expect(await page.textContent('.footnote')).toBe('Daily run for 2027-10-31 (UTC)');
});

test('the title starts the daily run, and a run from a typed number or word', { tags: ['long'] }, async () => {
  const page = await visit(LAPTOP, '?manual');
  const driver = mouse(page);
  const now = Date.UTC(2027, 9, 31, 20);
  await page.evaluate(`Date.now = () => ${now}`);
  await driver.press('[data-item=daily]');
  expect(await page.textContent('.footnote')).toBe('Daily run for 2027-10-31 (UTC)');
  expect(await page.evaluate(() => gloam.run!.seed)).toBe(dailyRun(now).seed);

  await page.reload();
  await driver.press('[data-item=seeded]');
  await page.keyboard.type(' 9999999999 \n');
  expect(await page.textContent('.footnote')).toBe('Seed 9999999999');

  await page.evaluate(() => gloam.stage.showTitle());
  await driver.press('[data-item=seeded]');
  await page.keyboard.type('Pumpkin\n');
  expect(await page.textContent('.footnote')).toBe(`Seed ${seedFrom('pumpkin')}`);
});
