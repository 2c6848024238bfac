import { Fighter, Intent, Piles, SIZES } from '@gloam/combat';
import { type Page, stopPainting } from '@gloam/tooling/browser';
import { dropSave, getRunHash, PHONE } from '@gloam/tooling/game-fixture';
import { expect, test } from 'vitest';
import { candies } from '../src/content/candies.ts';
import type { NightRun } from '../src/index.ts';
import { card, fighter, findClickPoint, finger, type InputDriver, mouse } from './browser/input-drivers.ts';
import { LAPTOP, useSite } from './browser/site.ts';
import { getFight, type PieceSpec, startAtMap, startInFight } from './helpers.ts';

const visit = useSite();

const EVERY_CANDY = candies.kinds.flatMap((kind) => SIZES.map((size): PieceSpec => `${kind}:${size}`));

const healthShown = (page: Page): Promise<number[]> =>
  page.$$eval('.fighter .gloam-meter-value', (values) => values.map((value) => parseInt(value.textContent!, 10)));

/** Throws the first candy in hand at the first enemy, both in the page and in its twin in Node. */
async function throwFirst(driver: InputDriver, referenceRun: NightRun): Promise<void> {
  const { hand, enemies } = getFight(referenceRun);
  await driver.throwCandy(hand[0]!.id, enemies[0]!.id);
  referenceRun.send({ type: 'play', candy: hand[0]!.id, target: enemies[0]!.id });
}

test('the first fight teaches itself, and carries on after a reload', async () => {
  const page = await visit(LAPTOP, '?manual&seed=1');
  const driver = mouse(page);
  await driver.press('[data-item=new]');
  await driver.press('[data-slot=warrior]');
  expect(await page.locator('.notice').count(), 'nothing covers the first map').toBe(0);
  await driver.press('button.house');
  expect(await page.textContent('.coach')).toContain('Pick a candy');
  await driver.press('.hand .unhealthy');
  expect(await page.textContent('.coach')).toContain('Now choose who gets it.');
  await driver.press('.theirs .body');
  const before = await page.evaluate(() => ({ hash: gloam.run!.hash(), fight: gloam.run!.view().fight }));
  expect(before.fight.energy).toBe(2);

  await page.reload();
  await driver.press('[data-item=continue]');
  await page.waitForSelector('.fight');
  expect(await getRunHash(page)).toBe(before.hash);
  expect(await page.textContent('.coach')).toContain('Each candy costs 1 energy');
  expect(await healthShown(page)).toEqual([before.fight.player, ...before.fight.enemies].map(({ hp }) => hp));
  await driver.throwCandy(before.fight.hand[0].id, before.fight.enemies[1].id);
  expect(await page.textContent('.energy')).toBe('1/3');
});

test('all 15 candies in all four sizes are thrown by mouse', { tags: ['long'] }, async () => {
  const page = await visit(LAPTOP, '?manual');
  const driver = mouse(page);
  expect(EVERY_CANDY).toHaveLength(60);
  await stopPainting(page);
  for (let start = 0; start < EVERY_CANDY.length; start += 6) {
    // These two relics deal six on the first turn.
    const referenceRun = await startInFight(['teen'], {
      basket: EVERY_CANDY.slice(start, start + 6),
      relics: ['glow-stick', 'pillowcase'],
    });
    referenceRun.edit((world) => {
      world.get(Piles).energy = 7;
      world.add(world.single(Intent), Fighter({ hp: 1000, maxHp: 1000 }));
    });
    await dropSave(page, referenceRun.save());
    for (let thrown = 0; thrown < 6; thrown++) await throwFirst(driver, referenceRun);
    expect(getFight(referenceRun).discard).toHaveLength(6);
    expect(await getRunHash(page)).toBe(referenceRun.hash());
  }
});

test('aiming previews the result; a drag throws, and Escape puts the candy back', { tags: ['long'] }, async () => {
  const page = await visit(LAPTOP, '?manual');
  const referenceRun = await startInFight(['teen', 'dog', 'cat'], { basket: ['rock:king', 'twix'] });
  await dropSave(page, referenceRun.save());
  const rock = getFight(referenceRun).hand.find(({ kind }) => kind === 'rock')!.id;
  const dog = getFight(referenceRun).enemies[1]!.id;

  await mouse(page).press(card(rock));
  await page.mouse.move(...(await findClickPoint(page, fighter(dog))));
  const shown = ['', '50%: −15, Dazed', '−15, Dazed', '50%: −15, Dazed'];
  await page.waitForSelector(`${fighter(dog)}[data-aim=aimed]`);
  expect(await page.locator('.forecast').allTextContents()).toEqual(shown);
  await page.keyboard.press('Escape');
  expect(await page.locator('.forecast').allTextContents()).toEqual(['', '', '', '']);
  expect(await page.evaluate(() => gloam.paused)).toBe(false);

  await page.mouse.move(...(await findClickPoint(page, card(rock))));
  await page.mouse.down();
  await page.mouse.move(...(await findClickPoint(page, fighter(dog))), { steps: 3 });
  await page.mouse.up();
  referenceRun.send({ type: 'play', candy: rock, target: dog });
  expect(await getRunHash(page)).toBe(referenceRun.hash());
});

test('a fast player never waits: candy can be thrown while the enemies’ turn is still being shown', {
  tags: ['long'],
}, async () => {
  const page = await visit({ ...LAPTOP, reducedMotion: 'no-preference' }, '?manual');
  const referenceRun = await startInFight(['dog', 'dog', 'dog'], { basket: ['twix', 'twix', 'twix', 'twix'] });
  await dropSave(page, referenceRun.save());
  // With timers stopped, anything that waited for an animation would wait for ever.
  await page.evaluate('window.setTimeout = () => 1');
  await page.keyboard.press('e');
  expect(await page.textContent('[data-item=end-turn]')).toBe('Skip ahead');
  for (const key of '111111') await page.keyboard.press(key);
  expect(await page.evaluate(() => gloam.run!.view().fight.round)).toBe(3);
  await page.keyboard.press('Backspace');
  // Two rounds of three KitKats, less the Warrior's 3 Shell; and three Twix.
  expect(await healthShown(page)).toEqual([85, 88, 100, 100]);
});

test('a basket of 200 is shown in stacks, and can be merged and fought with on a phone', {
  tags: ['long'],
}, async () => {
  const page = await visit(PHONE, '?manual');
  const driver = finger(page);
  const referenceRun = await startAtMap({
    basket: Array.from({ length: 200 }, (_, index) => EVERY_CANDY[index % 60]!),
  });
  await dropSave(page, referenceRun.save());
  await driver.press('[data-tool=basket]');
  expect(await page.locator('.basket .card').count()).toBe(60);
  const { kind, size } = referenceRun.view().merges.at(-1)!.from;
  await driver.press(`[data-merge="${kind} ${size}"]`);
  referenceRun.send({ type: 'merge', kind, size });
  await driver.press('[data-item=close]');
  expect(await page.textContent('[data-tool=basket] b')).toBe('199');

  await driver.press('button[data-house="0"]');
  referenceRun.send({ type: 'visit', house: 0 });
  await driver.press('[data-tool=draw]');
  expect(await page.textContent('.gloam-dialog h2')).toBe('Draw pile (195)');
  await driver.press('[data-item=close]');
  await throwFirst(driver, referenceRun);
  expect(await getRunHash(page)).toBe(referenceRun.hash());
});
