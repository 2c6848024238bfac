import { game } from '@gloam/harvest-maze';
import { expect, test } from 'vitest';
import { findWaypoints, useGamePages } from './browser/game-page.ts';
import {
  east,
  enterStraightPath,
  figures,
  gather,
  playTo,
  remove,
  resetSanity,
  start,
  teleportPlayer,
  use,
} from './helpers.ts';

const { createProfile, openTab, openTitleScreen, errors } = useGamePages();

test('a visitor walks, finds a Weird Thing, sees a shift, comes to an end, and meets its echo', {
  tags: ['long'],
  timeout: 900_000,
}, async () => {
  const gamePage = await openTab(await createProfile({ timezoneId: 'Asia/Tokyo' }));
  const { page } = gamePage;
  await page.getByText('jump scares').waitFor();
  await gamePage.choose('accept');
  await gamePage.enter('new');
  expect(await gamePage.countColors()).toBeGreaterThan(30);

  const field = await gamePage.run();
  const [thing] = figures(field, 'weird-thing').sort(
    (a, b) => findWaypoints(field, a).length - findWaypoints(field, b).length,
  );
  await gamePage.walkTo(thing);
  expect(await page.textContent('.prompt')).toContain('Pick up the Weird Thing');
  await page.mouse.down();
  await page.mouse.up();
  await gamePage.wait(0.1);
  expect(await page.textContent('.gauges')).toContain('Weird Findings 1/5');

  // Staring down the way back with the light on, until the field has had its way.
  await gamePage.face(findWaypoints(await gamePage.run(), field.view().player)[0]);
  await page.keyboard.press('KeyF');
  await page.evaluate(() => {
    window.shifts = [];
    gloam.scene.onUpdate((events) => shifts.push(...events.filter(({ type }) => type === 'shifted')));
  });
  while (!(await gamePage.view()).ending) await gamePage.wait(40);
  const seen = (await page.evaluate('shifts')).find(({ witnessed }) => witnessed);
  expect((await gamePage.captions()).join('\n')).toContain(seen.text);
  expect((await game.replay(await page.evaluate('gloam.run.recording()'))).hash()).toBe(await gamePage.hash());

  const { ending } = await gamePage.view();
  const [{ at }] = JSON.parse(await page.evaluate(`gloam.stage.document('experiment-log', '').get()`)).runs;
  expect(at).toBeGreaterThan(await page.evaluate('gloam.run.recording().from.options.now'));
  expect(at).toBeLessThanOrEqual(await page.evaluate('Date.now()'));
  const when = new Date(at).toLocaleString('sv', { timeZone: 'Asia/Tokyo' }).slice(0, 16);
  await page.evaluate('gloam.ticks(600)');
  expect(await page.textContent('.epitaph h2')).toBe(ending.title);
  expect(await page.textContent('.callback')).toContain(`Subject logged: ${when}. Outcome: ${ending.outcome}.`);

  await gamePage.choose('quit');
  await gamePage.choose('log');
  expect(await page.textContent('.log .record')).toMatch(new RegExp(`${when}.*${ending.outcome}`));
  await page.keyboard.press('Escape');
  await gamePage.enter('new');
  const next = await gamePage.run();
  await gamePage.walkTo(figures(next, 'note', 'echo')[0]);
  await page.keyboard.press('KeyE');
  expect(await page.textContent('.paper-echo')).toContain(when);
  await page.keyboard.press('KeyE');
  const [effigy] = figures(next, 'effigy');
  await gamePage.walkTo(effigy);
  expect(effigy.label).toContain(when);
});

test('closing the tab loses nothing, and a lost picture comes back', { tags: ['long'] }, async () => {
  const first = await openTitleScreen();
  await first.enter('new');
  await first.page.keyboard.press('KeyF');
  await first.hold('KeyW', 2);
  const hash = await first.hash();
  await first.page.close({ runBeforeUnload: true });
  await expect.poll(() => first.page.isClosed(), { timeout: 60_000 }).toBe(true);

  const second = await openTab(first.page.context());
  const { page } = second;
  await second.enter('continue');
  expect(await second.hash()).toBe(hash);

  await page.evaluate(() => {
    const canvases = [...document.querySelectorAll('.gloam-scene canvas')];
    window.switches = canvases.map((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
    for (const power of switches) power.loseContext();
  });
  await page.getByText('The picture was lost').waitFor();
  await page.evaluate(() => switches.map((power) => power.restoreContext()));
  await second.choose('resume');
  expect(await second.hash()).toBe(hash);
  expect(await second.countColors()).toBeGreaterThan(30);
  expect(await page.locator('.gloam-scene canvas').count()).toBe(2);
});

test('the false exit and both endings at the gate are played out, and fit a small screen', {
  tags: ['long'],
}, async () => {
  const gamePage = await openTitleScreen();
  const { page } = gamePage;
  const run = await start();
  async function decide(landmark, choice) {
    remove(run, 'stalker', 'watcher');
    resetSanity(run);
    teleportPlayer(run, east(figures(run, 'station', landmark)[0], 0.2));
    await gamePage.load(run);
    await page.keyboard.press('KeyE');
    await gamePage.wait(0.1);
    await gamePage.wait(1.1);
    await page.click(`[data-choice=${choice}]`);
    for (const iteration of [0.1, 0.6]) await gamePage.wait(iteration);
  }

  await decide('false-exit', 'open');
  expect(await page.textContent('.verdict')).toContain('SUBJECT TERMINATED');

  gather(run, 5);
  playTo(run, 'tunnel');
  for (const [choice, outcome] of [
    ['walk-through', 'harvested'],
    ['give-ticket', 'exchanged'],
  ]) {
    await decide('gate', choice);
    expect(await page.locator('.epitaph').count()).toBe(0);
    await gamePage.wait(10);
    expect(await page.getAttribute('.epitaph', 'data-outcome')).toBe(outcome);
    const { y, height } = await page.locator('[data-item=new]').boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  }
});

test('a phone walks by stick, looks by dragging and works the buttons', { tags: ['long'] }, async () => {
  const gamePage = await openTitleScreen({ viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true });
  const { page } = gamePage;
  await page.tap('[data-item=new]');
  await page.waitForSelector('.gloam[data-screen=playing]');
  await page.evaluate('gloam.frames(1)');
  const before = (await gamePage.view()).player;
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
  const stick = await page.locator('.gloam-stick').boundingBox();
  await touch('touchStart', { x: stick.x + stick.width / 2, y: stick.y + 10 });
  await gamePage.wait(1);
  await touch('touchEnd');
  expect(await page.isVisible('.gloam-drag-hint')).toBe(true);
  await touch('touchStart', { x: 60, y: 220 });
  await touch('touchMove', { x: 260, y: 220 });
  await touch('touchEnd');
  await page.tap('[data-action=flashlight]');
  await page.evaluate('gloam.ticks(0); gloam.ticks(6)');
  const { player, flashlight } = await gamePage.view();
  expect(before.z - player.z).toBeGreaterThan(2);
  expect(player.heading - before.heading).toBeGreaterThan(90);
  expect(flashlight).toBe(true);
  expect(await page.isVisible('.gloam-drag-hint')).toBe(false);

  // The thumb that holds Run also steers.
  const { x, y } = await page.locator('[data-action=sprint]').boundingBox();
  await touch('touchStart', { x: x + 20, y: y + 20 });
  await touch('touchMove', { x: x - 80, y: y + 20 });
  await page.evaluate('gloam.ticks(0); gloam.ticks(6)');
  expect(await page.evaluate(`gloam.stage.input.held('sprint')`)).toBe(true);
  expect(player.heading - (await gamePage.view()).player.heading).toBeGreaterThan(40);
  await touch('touchEnd');

  // Tapping Hide in a corridor enters the corn, and Throw uses a toy.
  const run = await start();
  use(run, figures(run, 'toy')[0]);
  enterStraightPath(run);
  await gamePage.load(run);
  for (const action of ['crouch', 'hide', 'throw']) {
    await page.tap(`[data-action=${action}]`);
    await gamePage.wait(0.1);
  }
  expect(await gamePage.view()).toMatchObject({
    player: { crouching: true },
    hideout: { spot: 'corn' },
    figures: expect.arrayContaining([expect.objectContaining({ kind: 'toy', state: 'flying' })]),
  });
  expect(await page.textContent('.stance')).toContain('Come out of the corn');

  // Escape closes the map, and pauses only when pressed again.
  const getOverlayCounts = () =>
    Promise.all(['.map-open', '.gloam-dialog'].map((selector) => page.locator(selector).count()));
  await page.tap('[data-action=map]');
  expect(await getOverlayCounts()).toEqual([1, 0]);
  await page.keyboard.press('Escape');
  expect(await getOverlayCounts()).toEqual([0, 0]);
  await page.keyboard.press('Escape');
  expect(await getOverlayCounts()).toEqual([0, 1]);
});

test('music and effects share one reverb, which falls silent with their volumes', async () => {
  const profile = await createProfile();
  await profile.addInitScript(() => {
    window.reverbs = [];
    window.ConvolverNode = class extends ConvolverNode {
      constructor(context, options) {
        super(context, options);
        reverbs.push(this.connect(new AnalyserNode(context)));
      }
    };
    window.loudness = () => {
      const samples = new Float32Array(512);
      reverbs[0].getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
  });
  const gamePage = await openTab(profile);
  const { page } = gamePage;
  await gamePage.choose('accept');
  await page.evaluate(`void gloam.stage.audio.loop({ bus: 'effects', reverb: 1, layers: [{ wave: 'noise' }] })`);
  await page.waitForFunction('loudness() > 0.001');
  await page.evaluate(`for (const bus of ['music', 'effects']) gloam.stage.settings.set(bus + 'Volume', 0)`);
  await page.waitForFunction('loudness() < 0.00001');
  expect(await page.evaluate('reverbs.length')).toBe(1);
});

test('without WebGL the page says what is missing and what to do', async () => {
  const profile = await createProfile();
  await profile.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  const { page } = await openTab(profile);
  const message = await page.getByRole('alert').textContent();
  expect(message).toMatch(/needs WebGL 2.*graphics acceleration/);
  await expect.poll(() => errors, { timeout: 60_000 }).toEqual([message]);
  errors.length = 0;
});
