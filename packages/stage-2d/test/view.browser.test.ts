import { readLevels } from '@gloam/level/node';
import type { Browser, Page } from '@gloam/tooling/browser';
import { openModule } from '@gloam/tooling/module-page';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

let browser: Browser;
let page: Page;
const errors = [];
beforeAll(async () => {
  ({ browser, page } = await openModule(new URL('./probe.ts', import.meta.url)));
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.setViewportSize({ width: 200, height: 140 });
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => browser.close());

test('trimmed and rotated frames are restored, animations follow the scene clock, and actors are sorted by y', async () => {
  const frames = await page.evaluate(async () => {
    const { scene, view } = await probe.startView({ width: 40, height: 28 });
    const trim = { spriteSourceSize: { x: 1, y: 1 }, sourceSize: { w: 4, h: 3 } };
    // The frame 'rgb' over 'wy.', stored upright and then rotated clockwise.
    const atlas = await probe
      .atlasFile(probe.createImageUrl('rgbwrb', 'wy.yg.', '....b.'), {
        frames: [
          { filename: 'upright', frame: { x: 0, y: 0, w: 3, h: 2 }, duration: 100, ...trim },
          { filename: 'rotated', frame: { x: 3, y: 0, w: 3, h: 2 }, rotated: true, duration: 200, ...trim },
          { filename: 'dot', frame: { x: 5, y: 0, w: 1, h: 1 }, duration: 100 },
        ],
        meta: { frameTags: [{ name: 'all', from: 0, to: 2 }] },
      })
      .load();
    const createSprite = (options) =>
      view.actors.addChild(new probe.AtlasSprite(scene, atlas, { anchor: 0, ...options }));
    const dot = createSprite({ frame: 'dot', x: 1, y: 1 });
    createSprite({ animation: 'all' });
    const area = [0, 0, 4, 3];
    const results = [probe.renderRows(view, area)];
    dot.destroy();
    results.push(probe.renderRows(view, area, 100));
    const dialog = probe.stage.dialog({ title: 'Paused' });
    probe.stage.tools.frames(5, 200);
    dialog.close();
    return [...results, probe.renderRows(view, area, 190), probe.renderRows(view, area, 10)];
  });
  expect(frames).toEqual([
    ['....', '.bgb', '.wy.'],
    ['....', '.rgb', '.wy.'],
    ['....', '.rgb', '.wy.'],
    ['b...', '....', '....'],
  ]);
});

test('a sheet is cut at its margin and spacing, and one that does not divide into frames is refused', async () => {
  const [origins, message] = await page.evaluate(async () => {
    const url = probe.createImageUrl('.......', '.rr.gg.', '.rr.gg.', '.......');
    const { frames } = await probe.sheetFile(url, { width: 2, height: 2, margin: 1, spacing: 1 }).load();
    const error = await probe.sheetFile(url, { width: 4, height: 4 }).load().catch(String);
    return [frames.map(({ x, y }) => [x, y]), error];
  });
  expect(origins).toEqual([
    [1, 1],
    [4, 1],
  ]);
  expect(message).toContain('7×4 pixels do not divide into frames of width = 4');
});

test('a tile layer reads only the cells near the camera, animates, refreshes and is clipped to the view', async () => {
  const result = await page.evaluate(async () => {
    const { view } = await probe.startView({ width: 16, height: 8, pixelPerfect: true });
    const animations = { blink: { frames: [1, 2], fps: 10 } };
    const atlas = await probe
      .gridAtlasFile(probe.createImageUrl('rrggbb', 'rrggbb'), { width: 2, height: 2, animations })
      .load();
    const pattern = [0, 'blink', undefined];
    let readCount = 0;
    const getTile = (column) => ++readCount && pattern[column % 3];
    const layer = probe.createTileLayer(view, { atlas, columns: 1e6, rows: 1e6, getTile });
    Object.assign(view.camera, { x: 60_008, y: 60_004 });
    const area = [60_000, 60_000, 8, 1];
    const rows = probe.renderRows(view, area);
    const firstReadCount = readCount;
    rows.push(...probe.renderRows(view, area, 100));
    pattern[0] = 1;
    layer.refresh();
    rows.push(...probe.renderRows(view, area), ...probe.renderRows(view, [60_001, 59_999, 1, 2]));
    return { rows, firstReadCount, pixelScale: view.canvas.pixelScale };
  });
  expect(result.rows).toEqual(['rrgg..rr', 'rrbb..rr', 'ggbb..gg', '.', 'g']);
  expect(result.firstReadCount).toBeLessThan(100);
  expect(result.pixelScale).toBe(12);
});

test("a Tiled map's flips, animation, parallax, layer order and transparent colour are drawn", async () => {
  const [level] = await readLevels(new URL('./fixtures/layers.tmx', import.meta.url));
  const result = await page.evaluate(async (json) => {
    const { view } = await probe.startView({ width: 16, height: 6, pixelPerfect: true });
    const level = JSON.parse(json);
    for (const image of level.images) image.url = probe.createImageUrl('rgyw', 'bwww');
    const drawn = probe.drawLevel(view, level, { images: await probe.levelImageFiles([level]).load() });
    view.actors.addChild(drawn.createSprite('1')).position.set(7, 3);
    const rows = [probe.renderRows(view, [0, 0, 16, 6]), probe.renderRows(view, [0, 2, 2, 2], 100)];
    drawn.destroy();
    return [...rows, probe.renderRows(view, [0, 0, 2, 2])];
  }, JSON.stringify(level));
  expect(result).toEqual([
    [
      'rggrb..brbbrg..g',
      'b..brggrg..grbbr',
      'y.....y.........',
      '......rb........',
      '........rg......',
      '........b.......',
    ],
    ['rg', 'b.'],
    ['..', '..'],
  ]);
});

test('a level with no tiles is drawn in its IntGrid colours, at the scale of each layer', async () => {
  const [level] = await readLevels(new URL('./fixtures/layers.tmx', import.meta.url));
  const rows = await page.evaluate(async (json) => {
    const { view } = await probe.startView({ width: 8, height: 4 });
    const level = { ...JSON.parse(json), width: 4, height: 2, parallaxOriginX: 0, parallaxOriginY: 0 };
    const grid = {
      offsetX: 0,
      offsetY: 0,
      width: 2,
      height: 1,
      planes: [],
      values: [1, 2],
      valueColors: { 1: '#f00', 2: '#00f' },
    };
    const layer = { ...level.layers.find(({ kind }) => kind === 'tiles'), ...grid };
    level.layers = [
      { ...layer, scale: 2 },
      { ...layer, values: [0, 2] },
    ];
    probe.drawLevel(view, level, { images: new Map() });
    return probe.renderRows(view, [0, 0, 8, 4]);
  }, JSON.stringify(level));
  expect(rows).toEqual(['rrbbbbbb', 'rrbbbbbb', 'rrrrbbbb', 'rrrrbbbb']);
});

test('the pointer maps to the world through the letterbox, the zoom and later camera movement', async () => {
  await page.evaluate(async () => {
    window.view = (await probe.startView({ width: 100, height: 50 })).view;
    Object.assign(view.camera, { x: 500, y: 300, zoom: 2 });
  });
  await page.mouse.move(140, 110);
  const points = await page.evaluate(() =>
    [500, 510].map((x) => {
      view.camera.x = x;
      probe.renderFrame(view);
      return view.pointer;
    }),
  );
  expect(points).toEqual([
    { x: 510, y: 310 },
    { x: 520, y: 310 },
  ]);
});

test('a sprite batch interpolates, sorts by depth, animates and drops despawned entities', async () => {
  const rows = await page.evaluate(async () => {
    const { scene, view } = await probe.startView({ width: 20, height: 14 });
    const animations = { blink: { frames: [1, 2], fps: 10 } };
    const atlas = await probe
      .gridAtlasFile(probe.createImageUrl('rrggbb', 'rrggbb'), { width: 2, height: 2, animations })
      .load();
    scene.send({ type: 'spawn', x: 1, y: 2, speed: 0 });
    scene.send({ type: 'spawn', x: 1, y: 1, speed: 2 });
    probe.followSpriteBatch(scene, view.ground, [probe.Mover], {
      atlas,
      sortByDepth: true,
      position: (entity, world) => world.peek(entity, probe.Mover),
      update: (sprite, entity, world) => world.peek(entity, probe.Mover).speed === 0 && sprite.play('blink'),
    });
    const results = [probe.renderRows(view, [0, 1, 4, 1], 25), probe.renderRows(view, [0, 1, 4, 1], 100)];
    scene.send({ type: 'despawn' });
    return [...results, probe.renderRows(view, [0, 1, 4, 1])].flat();
  });
  expect(rows).toEqual(['ggr.', 'bb..', '....']);
});

test('lights are coloured and limited to their cone, and walls and occluders cast soft shadows', async () => {
  const samples = await page.evaluate(async () => {
    const { scene, view } = await probe.startView({ width: 200, height: 140 });
    const atlas = await probe.gridAtlasFile(probe.createImageUrl('w'), { width: 1, height: 1 }).load();
    view.ground.addChild(new probe.AtlasSprite(scene, atlas, { scale: 999 }));
    view.unlit.addChild(new probe.AtlasSprite(scene, atlas, { x: 2, y: 2, scale: 4 }));
    const { grid } = probe.parseTileMap(
      Array.from({ length: 7 }, (_, row) => (row === 3 ? '......#...' : '..........')).join('\n'),
    );
    const lighting = probe.createLighting(view, { ambient: '#000020', grid: () => grid, cellSize: 20 });
    const light = lighting.addLight({ x: 90, y: 70, radius: 400, color: '#ff0000', softness: 4 });
    const occluder = lighting.addOccluder({ x: 60, y: 70 }, { radius: 8 });
    const read = probe.renderFrame(view);
    const results = {
      open: read(90, 30),
      unlit: read(1, 1),
      wallFace: read(122, 70)[0],
      behindWall: read(170, 70),
      behindOccluder: read(20, 70)[0],
      penumbra: Array.from({ length: 40 }, (_, offset) => read(170, 80 + offset)[0]),
    };
    occluder.remove();
    Object.assign(light, { angle: Math.PI, spread: 1 });
    const readCone = probe.renderFrame(view);
    return { ...results, insideCone: readCone(20, 70)[0], outsideCone: readCone(90, 30)[0] };
  });
  expect(samples.open).toEqual([expect.closeTo(250, -1), 0, 32]);
  expect([samples.unlit, samples.behindWall]).toEqual([
    [255, 255, 255],
    [0, 0, 32],
  ]);
  expect([samples.behindOccluder, samples.outsideCone]).toEqual([0, 0]);
  expect(Math.min(samples.wallFace, samples.insideCone)).toBeGreaterThan(200);
  expect(samples.penumbra.filter((red) => red > 20 && red < 200).length).toBeGreaterThan(4);
});

test('a transition covers and reveals on the scene clock', async () => {
  const states = await page.evaluate(async () => {
    const { scene } = await probe.startView({ width: 20, height: 14 });
    const transition = probe.createTransition(scene);
    const element = document.querySelector('.gloam-transition');
    const getStateAfter = (milliseconds) => {
      probe.stage.tools.frames(1, milliseconds);
      return element.hidden ? 'hidden' : getComputedStyle(element).opacity;
    };
    const revealed = transition.reveal(0.25);
    const results = [0, 125, 125].map(getStateAfter);
    await revealed;
    transition.cover(0.25);
    return [...results, getStateAfter(250)];
  });
  expect(states).toEqual(['1', '0.5', 'hidden', '1']);
});
