import { expect, test } from 'vitest';
import { type GamePage, KNOCK_PATH, PHONE, useGamePages, WISPS_PATH } from './game-page.ts';
import { game } from './games/wisps/game.ts';
import { serveProductionBuild } from './test-server.ts';

const { getServer, createGamePage } = useGamePages(serveProductionBuild);

/** Returns the keeper's displacement in cells over 30 ticks. */
async function measureDisplacement(gamePage: GamePage): Promise<[number, number]> {
  const before = await gamePage.getView();
  await gamePage.runTicks(30);
  const after = await gamePage.getView();
  return [Math.round(after.x! - before.x!) + 0, Math.round(after.y! - before.y!) + 0];
}

test('kaplay#1094, gravitle#62: keys, mouse and focus, and their recording gives the same hash in Node', async () => {
  const gamePage = await (await createGamePage()).startGame(WISPS_PATH);
  const { page } = gamePage;

  // A press shorter than one tick is counted exactly once.
  await gamePage.pressKeys('Space');
  await gamePage.runTicks(5);
  await page.mouse.click(300, 300);
  await gamePage.runTicks(5);
  expect((await gamePage.getView()).rings).toBe(2);

  // kaplay#1094: no keyup follows a loss of focus.
  await page.keyboard.down('d');
  expect(await measureDisplacement(gamePage)).toEqual([2, 0]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await gamePage.waitForText('Paused');
  expect(await measureDisplacement(gamePage)).toEqual([0, 0]);
  await gamePage.clickButton('Resume');
  expect(await measureDisplacement(gamePage)).toEqual([0, 0]);

  // gravitle#62: on AZERTY, the physical W key types Z.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  expect(await measureDisplacement(gamePage)).toEqual([0, -2]);
  expect(await page.evaluate(() => handle.stage.input.label('up'))).toBe('Z');

  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Saves');
  expect((await game.replay(await gamePage.downloadFile('Export recording'))).hash()).toBe(await gamePage.getHash());
});

test('gravitle#62: a rebound key works, persists, and can be restored', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Settings');
  await gamePage.clickButton('Knock: K');
  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Knock: K');
  await gamePage.pressKeys('j');
  await gamePage.reloadAndContinue();
  await gamePage.pressKeys('k', 'j', 'j');
  expect(await gamePage.getView()).toEqual({ knocks: 2 });

  await gamePage.pressKeys('Escape');
  await gamePage.clickButton('Settings');
  await gamePage.clickButton('Restore defaults');
  await gamePage.clickButton('Restore');
  await gamePage.pressKeys('Escape', 'Escape', 'k', 'j');
  expect(await gamePage.getView()).toEqual({ knocks: 3 });
});

test("parchment#26: typing, even a phone's bare input events, reaches the text field and not the game", async () => {
  const gamePage = await (await createGamePage(PHONE)).startGame(KNOCK_PATH);
  const textField = gamePage.page.getByLabel('Whisper');
  await textField.tap();
  await gamePage.page.keyboard.insertText('knock ');
  await gamePage.page.keyboard.type('knock');
  expect(await textField.inputValue()).toBe('knock knock');
  await gamePage.page.getByRole('button', { name: 'Knock' }).tap();
  expect(await gamePage.getView()).toEqual({ knocks: 1 });
});

test('drei#1988: a refused pointer lock is no error, the next click locks, and losing it pauses', async () => {
  // Uses a new page, because an init script cannot be removed.
  const gamePage = await createGamePage({});
  const { page } = gamePage;
  await page.addInitScript(() => {
    const request = Element.prototype.requestPointerLock;
    Element.prototype.requestPointerLock = () => {
      Element.prototype.requestPointerLock = request;
      return Promise.reject(new DOMException('Too soon after Escape', 'SecurityError'));
    };
  });
  await gamePage.startGame(`${WISPS_PATH}&lock`);
  await page.evaluate(() => handle.frames(1));
  await gamePage.waitForText('Click to look around');
  await page.mouse.click(300, 300);
  await page.waitForFunction(() => document.pointerLockElement);
  await gamePage.runTicks(1);
  expect((await gamePage.getView()).rings).toBe(0);

  await page.evaluate(() => document.exitPointerLock());
  await gamePage.clickButton('Resume');
  await page.waitForFunction(() => document.pointerLockElement && !handle.paused);
});

test('two fingers walk and ring at once, and a drag looks round', async () => {
  const gamePage = await (await createGamePage(PHONE)).open(WISPS_PATH);
  const { page } = gamePage;
  await page.getByText('New game').tap();
  await gamePage.waitForScreen('playing');
  await page.evaluate(() => handle.frames(1));
  const stick = (await page.locator('.gloam-stick').boundingBox())!;
  const ring = (await page.locator('[data-action=ring]').boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: [number, number][]): Promise<unknown> =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

  await touch('touchStart', [stick.x + stick.width - 9, stick.y + stick.height / 2], [ring.x + 30, ring.y + 30]);
  expect(await measureDisplacement(gamePage)).toEqual([2, 0]);
  await touch('touchEnd');
  expect(await measureDisplacement(gamePage)).toEqual([0, 0]);
  expect((await gamePage.getView()).rings).toBe(1);

  await touch('touchStart', [100, 200]);
  await touch('touchMove', [160, 180]);
  await touch('touchEnd');
  expect(await page.evaluate(() => handle.stage.input.takeLook())).toEqual({ x: 60, y: -20 });
});

test('a gamepad alone operates the title, settings, play and pause', async () => {
  const gamePage = await createGamePage();
  const { page } = gamePage;
  await gamePage.open(KNOCK_PATH);
  const BUTTONS = { A: 0, B: 1, X: 2, Start: 9, Up: 12, Down: 13, Left: 14 };
  async function pressButtons(...names: (keyof typeof BUTTONS)[]): Promise<void> {
    for (const buttonIndex of names.flatMap((name) => [BUTTONS[name], -1])) {
      await page.evaluate((index) => {
        const buttons = Array.from({ length: 16 }, (_, otherIndex) => ({ value: Number(otherIndex === index) }));
        navigator.getGamepads = () => [{ buttons, axes: [] } as never];
        handle.frames(1);
      }, buttonIndex);
    }
  }
  await pressButtons('Up', 'A', 'Left', 'Left', 'B');
  expect(await page.evaluate(() => handle.stage.settings.values.masterVolume)).toBe(0.7);
  await pressButtons('Down', 'A');
  await gamePage.waitForScreen('playing');
  await pressButtons('X', 'Start', 'X', 'Start', 'X');
  expect(await gamePage.getView()).toEqual({ knocks: 2 });
  expect(await page.evaluate(() => handle.stage.input.label('knock'))).toBe('Pad X');
});

test('phaser#5390: the next gesture resumes interrupted audio, and music makes sound without clipping', async () => {
  const gamePage = await (await createGamePage()).startGame(`${KNOCK_PATH}&music`);
  const { page } = gamePage;
  const waitUntilRunning = (): Promise<unknown> =>
    page.waitForFunction(() => handle.stage.audio.context.state === 'running');
  await waitUntilRunning();
  await page.evaluate(() => handle.stage.audio.context.suspend());
  await gamePage.pressKeys('k');
  await waitUntilRunning();
  const { peak, rms } = await page.evaluate<{ peak: number; rms: number }>('measureDirge()');
  expect(peak).toBeLessThan(1);
  expect(rms).toBeGreaterThan(0.005);
});

/** Presses a key at each offset, in milliseconds. The events carry these timestamps, whatever the machine's load. */
async function pressKeyAt(page, code, key, offsets) {
  const session = await page.context().newCDPSession(page);
  const startMs = Date.now();
  for (const offset of offsets) {
    const event = { code, key, timestamp: (startMs + offset) / 1000 };
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key === 'Enter' ? '\r' : key });
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  }
}

/** Clicks or taps the centre of `locator` twice, 100 ms apart by the events' timestamps. */
async function doubleClick(locator, device = 'mouse') {
  const box = await locator.boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await locator.page().context().newCDPSession(locator.page());
  const startMs = Date.now();
  for (const clickCount of [1, 2]) {
    const timestamp = (startMs + clickCount * 100) / 1000;
    if (device === 'touch') {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      continue;
    }
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { ...point, type, button: 'left', clickCount, timestamp });
    }
  }
}

const getKnockCount = async (gamePage) => (await gamePage.getView()).knocks;

function pressGamepadButton(page, buttonIndex) {
  return page.evaluate((pressedIndex) => {
    for (const index of [pressedIndex, -1]) {
      const buttons = Array.from({ length: 16 }, (_, other) => ({ value: Number(other === index) }));
      navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes: [] }];
      handle.frames(1);
    }
  }, buttonIndex);
}

test('a double click or key press activates a replaced control once, and a persistent control twice', async () => {
  const gamePage = await (await createGamePage()).startGame(`${KNOCK_PATH}&redraw`);
  const { page } = gamePage;
  await doubleClick(page.getByRole('button', { name: 'Redrawn' }));
  expect(await getKnockCount(gamePage)).toBe(1);
  await pressKeyAt(page, 'Enter', 'Enter', [0, 150]);
  expect(await getKnockCount(gamePage)).toBe(2);
  // The shortcut calls `click()`. The third press is outside the first one's interval.
  await pressKeyAt(page, 'KeyR', 'r', [0, 200, 400]);
  expect(await getKnockCount(gamePage)).toBe(4);

  await doubleClick(page.getByRole('button', { name: 'Knock' }));
  await pressKeyAt(page, 'Space', ' ', [0, 50]);
  expect(await getKnockCount(gamePage)).toBe(8);
});

test('a tap that opens a dialog does not also close it, and a double tap acts once', async () => {
  const gamePage = await (await createGamePage(PHONE)).startGame(`${KNOCK_PATH}&redraw`);
  const { page } = gamePage;
  await doubleClick(page.getByRole('button', { name: 'Redrawn' }), 'touch');
  await page.evaluate(() => handle.frames(1));
  await page.addStyleTag({ content: '[data-item=close] { position: fixed; inset: 0 } .gloam * { animation: none }' });
  await page.evaluate(() => {
    window.hasTouchEnded = new Promise((resolve) => addEventListener('touchend', () => setTimeout(resolve, 50)));
  });
  await page.locator('[data-action=notes]').tap();
  await page.evaluate('hasTouchEnded');
  expect([await getKnockCount(gamePage), await page.evaluate(() => handle.paused)]).toEqual([1, true]);
});

test('key auto-repeat neither reopens a dialog nor activates its button', async () => {
  const gamePage = await (await createGamePage()).startGame(`${KNOCK_PATH}&redraw`);
  const { page } = gamePage;
  const isPaused = () => page.evaluate(() => handle.paused);
  async function holdKey(key) {
    for (let count = 0; count < 3; count++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await holdKey('n');
  expect(await isPaused()).toBe(true);
  await holdKey('n');
  expect(await isPaused()).toBe(false);
  await holdKey('Space');
  expect(await isPaused()).toBe(true);
});

test('rebinding ignores a double click, leaves every action a key, and can restore Esc to Pause', async () => {
  const gamePage = await (await createGamePage()).startGame(KNOCK_PATH);
  const { page } = gamePage;
  const getLabels = () => page.evaluate(() => ['knock', 'pause'].map((action) => handle.stage.input.label(action)));
  await page.evaluate(() => handle.stage.showSettings());
  await page.getByLabel('Knock: K').scrollIntoViewIfNeeded();
  await doubleClick(page.getByLabel('Knock: K'));
  await gamePage.pressKeys('j');
  await gamePage.clickButton('Pause: add a key or button');
  await gamePage.pressKeys('j');
  await gamePage.waitForText('Knock has only J');
  await gamePage.clickButton('Pause: Esc');
  await gamePage.pressKeys('p');
  expect(await getLabels()).toEqual(['J', 'P']);
  await gamePage.clickButton('Pause: P');
  await gamePage.pressKeys('Escape');
  expect(await getLabels()).toEqual(['J', 'Esc']);
});

test("a gamepad closes a dialog with the button that opened it, and A operates an ending's buttons", async () => {
  const gamePage = await (await createGamePage()).startGame(`${KNOCK_PATH}&redraw`);
  const { page } = gamePage;
  for (const expected of [true, false]) {
    await pressGamepadButton(page, 8);
    expect(await page.evaluate(() => handle.paused)).toBe(expected);
  }
  await gamePage.pressKeys(...Array(9).fill('k'));
  await page.evaluate(() => document.querySelector('button').addEventListener('click', () => handle.stage.showTitle()));
  // A is bound to an action. With the run over, it focuses the first control and then activates it.
  await pressGamepadButton(page, 0);
  await pressGamepadButton(page, 0);
  await gamePage.waitForScreen('title');
});

test('in an iframe, keys and the wheel scroll the game but never the host page', async () => {
  const { page } = await createGamePage();
  const body = `<body style="height: 300vh"><iframe width="600" height="300" src="${KNOCK_PATH}"></iframe>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${getServer().url}host.html`);
  const frame = page.frames()[1];
  await frame.getByRole('button', { name: 'New game' }).click();
  await frame.waitForSelector('[data-screen=playing]');
  await frame.evaluate(() => {
    window.events = [];
    for (const type of ['keydown', 'wheel']) addEventListener(type, (event) => events.push(event), true);
  });
  for (const key of ['Space', 'ArrowDown', 'PageDown', 'End']) await page.keyboard.press(key);
  await page.mouse.wheel(0, 200);
  await frame.waitForFunction('events.length === 5');
  expect(await frame.evaluate('events.every((event) => event.defaultPrevented)')).toBe(true);

  await frame.evaluate(() => void handle.stage.showSettings());
  await frame.getByText('Music').hover();
  await page.mouse.wheel(0, 100);
  await frame.waitForFunction(() => document.querySelector('.gloam-dialog-body').scrollTop > 0);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('a script that fails to download offers a retry, which reloads once the server is reachable', async () => {
  const gamePage = await createGamePage();
  const { page } = gamePage;
  await gamePage.open(WISPS_PATH);
  await page.route('**/*', (route) => route.abort());
  await gamePage.clickButton('New game');
  await gamePage.clickButton('Try again');
  await gamePage.waitForText('still cannot be reached');
  await page.unrouteAll();
  gamePage.errors.splice(0);
  await gamePage.clickButton('Try again');
  await gamePage.clickButton('New game');
  await gamePage.waitForScreen('playing');
});
