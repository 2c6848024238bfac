import { expect, test } from 'vitest';
// Imported by path: playtest depends on dialogue and so on stage, so a package dependency would be a cycle.
import { definePlaytest, playSeed } from '../../playtest/src/index.ts';
import { type GamePage, useGamePages, WISPS_PATH } from './game-page.ts';
import { game } from './games/wisps/game.ts';
import { serveProductionBuild } from './test-server.ts';

const { createGamePage } = useGamePages(serveProductionBuild);

/** Renders a frame, and returns the canvas as a data URL. */
const renderToDataUrl = ({ page }: GamePage): Promise<string> =>
  page.evaluate(() => {
    handle.ticks(0);
    return document.querySelector('canvas')!.toDataURL();
  });

test('trust#127: the state is the same after a second at 30, 60, 144 and 240 Hz', async () => {
  const gamePage = await (await createGamePage({ viewport: { width: 240, height: 320 } })).startGame(WISPS_PATH);
  const expected = await game.start({ seed: 1 });
  for (const rate of [30, 60, 144, 240]) {
    await gamePage.page.evaluate((hertz) => handle.frames(hertz, 1000 / hertz), rate);
    expected.step(60);
    expect(await gamePage.getHash(), `${rate} Hz`).toBe(expected.hash());
  }

  // Between ticks, a sprite is drawn between its positions.
  await gamePage.page.keyboard.down('d');
  const positions = await gamePage.page.evaluate<number[]>(`handle.frames(2); [0, 1, 2].map(() => {
    handle.frames(1, 1000 / 240);
    return [...drawn.keepers.values()][0].x;
  })`);
  expect(positions[1]! - positions[0]!).toBeCloseTo(0.8);
  expect(positions[2]! - positions[1]!).toBeCloseTo(0.8);
});

test('a dialog opened between frames gets one still frame behind it, and one opened by a frame gets none', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  const drawn = await gamePage.page.evaluate(() => {
    const seconds: number[] = [];
    handle.scene!.onDraw(({ delta }) => seconds.push(delta));
    handle.frames(1, 20);
    const dialog = handle.stage.dialog({ title: 'Between frames' });
    handle.frames(3, 20);
    dialog.close();
    handle.scene!.onFrame(() => handle.stage.dialog({ title: 'From a frame' }));
    handle.frames(3, 10);
    return seconds;
  });
  expect(drawn).toEqual([0.02, 0, 0.01]);
});

test('a tab hidden for ten minutes has saved and paused, and does not simulate the missed time', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  const { page } = gamePage;
  const setHidden = (value: boolean): Promise<unknown> =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await gamePage.pressKeys('Space');
  await gamePage.runTicks(100);
  const hash = await gamePage.getHash();
  await setHidden(true);
  const { save } = JSON.parse(Object.values(await gamePage.readLocalStorage())[0]!);
  expect((await game.load(save)).hash()).toBe(hash);
  await page.waitForFunction(() => handle.stage.audio.context.state === 'suspended');

  await setHidden(false);
  await page.evaluate(() => handle.frames(1, 600_000));
  expect(await gamePage.getHash()).toBe(hash);
  await gamePage.clickButton('Resume');
  await page.evaluate(() => handle.frames(1, 600_000));
  expect(await page.evaluate(() => handle.run!.tick)).toBe(115);
});

test('pixijs#11685: after a lost WebGL context the scene renders identically, whether or not the context is restored', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  await gamePage.runTicks(200);
  const [before, hash] = [await renderToDataUrl(gamePage), await gamePage.getHash()];
  const loseContextScript = `window.contextExtension = drawn.renderer.gl.getExtension('WEBGL_lose_context'); contextExtension.loseContext()`;
  for (const restoreContext of [
    () => gamePage.page.evaluate('contextExtension.restoreContext()'),
    () => gamePage.clickButton('Draw it again'),
  ]) {
    await gamePage.page.evaluate(loseContextScript);
    await gamePage.waitForText('The picture was lost');
    await gamePage.runTicks(10);
    await restoreContext();
    await gamePage.clickButton('Resume');
    expect((await renderToDataUrl(gamePage)) === before).toBe(true);
    expect(await gamePage.getHash()).toBe(hash);
  }
  expect(Object.keys(await gamePage.readLocalStorage())).toEqual([expect.stringMatching(/^gloam:wisps:save:autosave/)]);
});

test('bitECS#99: sprites, particles and elements return to baseline after churn and restarts', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  const { page } = gamePage;
  const getObjectCounts = (): Promise<number[]> =>
    page.evaluate(`[drawn.root.children.length - handle.run.view().wisps, drawn.wisps.size - handle.run.view().wisps,
      drawn.particles.count, document.querySelectorAll('*').length]`);
  const baseline = await getObjectCounts();
  const initialImage = await renderToDataUrl(gamePage);
  for (let restart = 0; restart < 3; restart++) {
    await gamePage.runTicks(2000);
    await gamePage.pressKeys('Space');
    await gamePage.runTicks(1);
    expect((await getObjectCounts())[2]).toBeGreaterThan(0);
    await gamePage.runTicks(120);
    expect(await getObjectCounts()).toEqual(baseline);
    await page.evaluate('window.old = drawn; handle.stage.newRun()');
    await page.waitForFunction('old.root.destroyed && old.wisps.size === 0');
  }
  expect(await getObjectCounts()).toEqual(baseline);
  expect((await renderToDataUrl(gamePage)) === initialImage).toBe(true);
});

test('the canvas follows the window at its pixel density', async () => {
  const { page } = await (await createGamePage({ deviceScaleFactor: 2 })).startGame(WISPS_PATH);
  await page.setViewportSize({ width: 480, height: 400 });
  await page.waitForFunction(() => document.querySelector('canvas')!.width === 960);
  expect(await page.evaluate('({ ...drawn.root.toGlobal({ x: 480, y: 288 }) })')).toEqual({ x: 240, y: 200 });
});

test('a crash offers its recording, which shows the same crash when dropped on the game', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  const expectCrash = async (): Promise<void> => {
    await gamePage.runTicks(100);
    await gamePage.waitForText('the bell has cracked');
    expect(gamePage.errors.splice(0)).toEqual([expect.stringContaining('tick 51')]);
  };
  await gamePage.runTicks(50);
  await gamePage.page.evaluate(() => handle.send({ type: 'crack' }));
  await expectCrash();
  const recording = await gamePage.downloadFile('Download recording');
  await expect(game.replay(recording)).rejects.toThrow('the bell has cracked');
  await gamePage.dropFile(recording);
  await gamePage.waitForScreen('playing');
  await expectCrash();
});

test("a playtest's failure file shows its crash, and a long one can be skipped to its last moments", async () => {
  const playtest = definePlaytest({
    game,
    bots: { delayedCrash: () => (run) => (run.tick < 36_000 ? 6000 : [{ type: 'crack' as const }, 1]) },
  });
  const { failure } = await playSeed(playtest, 'delayedCrash', 3);
  const gamePage = await (await createGamePage()).open(WISPS_PATH);
  await gamePage.dropFile(JSON.stringify(failure!.recording));
  await gamePage.clickButton('Skip to the end');
  await gamePage.page.waitForFunction(() => handle.screen === 'playing' && handle.run!.tick === 35_701);
  await gamePage.runTicks(300);
  await gamePage.waitForText(failure!.message);
  expect(gamePage.errors.splice(0)).toEqual([failure!.message]);
  expect(await gamePage.readLocalStorage()).toEqual({});
});

test('a dropped recording replays to the same state, ignoring input and leaving saves alone', async () => {
  const run = await game.start({ seed: 5 });
  run.send({ type: 'walk', dx: -1, dy: 0 });
  run.step(50);
  run.send({ type: 'ring' });
  run.step(40);
  const gamePage = await (await createGamePage()).open(WISPS_PATH);
  await gamePage.dropFile(JSON.stringify(run.recording()));
  await gamePage.waitForScreen('playing');
  await gamePage.pressKeys('Space');
  await gamePage.clickButton('Speed 1×');
  await gamePage.page.evaluate(() => handle.frames(3, 250));
  await gamePage.waitForText('Replay finished');
  expect(await gamePage.getHash()).toBe(run.hash());
  await gamePage.clickButton('Leave');
  expect(await gamePage.readLocalStorage()).toEqual({});

  await gamePage.dropFile(JSON.stringify({ ...run.recording(), hash: 'another' }));
  await gamePage.waitForScreen('playing');
  await gamePage.page.evaluate(() => handle.frames(6, 250));
  await gamePage.waitForText('The replay went astray');
  expect(gamePage.errors.splice(0)).toEqual([expect.stringContaining('did not end in the recorded state')]);
});
