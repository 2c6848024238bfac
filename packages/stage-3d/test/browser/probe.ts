import {
  Billboard,
  createImageWall,
  MazeView,
  Model,
  modelFile,
  NIGHT,
  QUALITY,
  release,
  Stage3d,
} from '@gloam/stage-3d';
import { Box3, BoxGeometry, Mesh, MeshStandardMaterial, Texture, Vector3 } from 'three';
import { createQuadUrl } from './gltf-fixture.ts';

// Every export runs in the page.

const [WIDTH, HEIGHT] = [160, 90];
const view = new Stage3d();
view.resolution = undefined;
let controller = new AbortController();

/** Ends the previous scene, and returns the root of a new one with the flashlight on and the camera facing north. */
function resetScene(preset = 'low') {
  controller.abort();
  controller = new AbortController();
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = `position: relative; width: ${WIDTH}px; height: ${HEIGHT}px`;
  view.camera.position.set(0, 1.6, 0);
  view.camera.rotation.set(0, 0, 0);
  view.quality = { ...QUALITY[preset], sampleCount: 0 };
  Object.assign(view.atmosphere, { flashlight: 1, look: NIGHT });
  view.atmosphere.flashlightOffset.set(0.26, -0.24, 0);
  const group = view.mount({ root, signal: controller.signal });
  Object.assign(view.effects, { grain: 0, vignette: 0 });
  return group;
}

function renderPixels() {
  view.render(0);
  const context = view.renderer.getContext();
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  context.readPixels(0, 0, WIDTH, HEIGHT, context.RGBA, context.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** Renders a frame, and returns the RGB colour at the screen position of each world point. */
function sampleColors(...points) {
  const pixels = renderPixels();
  return points.map((point) => {
    const { x, y } = new Vector3(...point).project(view.camera);
    const offset = (Math.floor(((y + 1) / 2) * HEIGHT) * WIDTH + Math.floor(((x + 1) / 2) * WIDTH)) * 4;
    return [...pixels.subarray(offset, offset + 3)];
  });
}

const getChangedFraction = (a, b) =>
  a.filter((value, index) => index % 4 === 0 && Math.abs(value - b[index]) > 40).length / (WIDTH * HEIGHT);

const createWall = () =>
  new Mesh(new Model().box([16, 10, 0.2], { at: [0, 1.6, -4], color: 0x808080, grain: 0 }).build(), view.material);

/** Returns a canvas with one pixel for each CSS colour in `rows`. */
function createImage(...rows) {
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length, height: rows.length });
  const context = canvas.getContext('2d');
  for (const [y, row] of rows.entries())
    for (const [x, fillStyle] of row.entries()) Object.assign(context, { fillStyle }).fillRect(x, y, 1, 1);
  return canvas;
}

const loadQuad = (edit) => modelFile(createQuadUrl(edit)).load();

function positionObject(object, x, y, z) {
  object.position.set(x, y, z);
  return object;
}

/** Returns the change in the number of GPU geometries: after `keep`, and after each of three add-and-release cycles. */
export function countGeometries(shouldKeep) {
  const root = resetScene();
  const getCount = () => view.renderer.info.memory.geometries;
  renderPixels();
  const initialCount = getCount();
  const mesh = Object.assign(createWall(), { visible: false });
  if (shouldKeep) view.keep(mesh);
  const result = { isHidden: !mesh.visible, afterKeep: getCount() - initialCount, afterRelease: [] };
  mesh.visible = true;
  for (let cycle = 0; cycle < 3; cycle++) {
    root.add(mesh);
    renderPixels();
    release(mesh);
    result.afterRelease.push(getCount() - initialCount);
  }
  return result;
}

/** Returns the texture coordinates at three corners and the centre of a clone of the ground. */
export function getGroundUvs() {
  const { position, uv } = view.ground().clone().geometry.attributes;
  const getUv = (x, z) => {
    const vertex = Array.from({ length: position.count }).findIndex(
      (_, index) => position.getX(index) === x && position.getZ(index) === z,
    );
    return [uv.getX(vertex), uv.getY(vertex)];
  };
  return [getUv(-32, 32), getUv(0, 0), getUv(32, 32), getUv(32, -32)];
}

/** Returns the red that the flashlight adds to a wall in its hotspot, its ring and its spill. */
export function measureBeam(preset) {
  resetScene(preset).add(createWall());
  const points = [0, 1.67, 3.04].map((x) => [x, 1.6, -3.9]);
  const lit = sampleColors(...points);
  view.atmosphere.flashlight = 0;
  return sampleColors(...points).map(([red], index) => lit[index][0] - red);
}

/** Compares lamps that are added in the order of `distances` with no lamps, and with only the nearest in sorted order. */
export function compareLampOrder(distances) {
  resetScene().add(createWall());
  view.atmosphere.flashlight = 0;
  const renderLamps = (list) => {
    for (const x of list) view.atmosphere.lamp({ x: x % 2 ? x : -x, y: 1.6, z: -3 }, 0xff0000, 9);
    return renderPixels();
  };
  const expected = renderLamps(distances.toSorted((a, b) => a - b).slice(0, QUALITY.low.maxLampCount + 1));
  return {
    lit: getChangedFraction(expected, renderLamps([])),
    changed: getChangedFraction(expected, renderLamps(distances)),
  };
}

/** Each adds a caster that covers x = 0.35 to 0.65 at z = −2, and returns it. */
const CASTERS = {
  mesh: (root) => root.add(new Mesh(new Model().box([0.3, 1, 0.02], { at: [0.5, 1.6, -2] }).build(), view.material)),
  piece(root) {
    const maze = new MazeView(view, root, { cellSize: 3, hasWall: () => false, wall: () => [] });
    const geometry = new Model().box([0.3, 1, 0.02], { at: [0, 1.6, 0] }).build();
    maze.place({ piece: { layers: [{ geometry }] }, x: 0.5, z: -2 });
    maze.update(0);
  },
  // Only the clip moves it into the path of the light.
  skinned: async (root) =>
    root.add(positionObject((await loadQuad()).create({ height: 0.3 }).play('right'), 0.2, 1.45, -2)),
  billboard: (root) => root.add(positionObject(new Billboard(createImage(['red']), { height: 0.3 }), 0.5, 1.45, -2)),
  transparent: (root) =>
    root.add(positionObject(new Billboard(createImage(['#0000']), { height: 0.3 }), 0.5, 1.45, -2)),
};

/** Returns the brightness of a visible wall point behind a caster, as a fraction of its brightness with no caster. */
export async function measureShadow(casterName, preset) {
  const root = resetScene(preset).add(createWall());
  view.atmosphere.flashlightOffset.set(1, 0, 0);
  const [[unshadowed]] = sampleColors([0, 1.6, -3.9]);
  await CASTERS[casterName](root);
  return sampleColors([0, 1.6, -3.9])[0][0] / unshadowed;
}

/** Returns the dominant channel at the centre of four texels of a tiled 2 × 2 image, on the wall that `yaw` faces. */
export function sampleTiledWall(yaw, useClampedTexture) {
  const root = resetScene();
  const image = createImage(['red', 'lime'], ['blue', 'red']);
  const map = useClampedTexture ? Object.assign(new Texture(image), { needsUpdate: true }) : image;
  const piece = createImageWall({ length: 4, map, tiling: 1 });
  view.camera.position.set(2, 1.5, 2);
  view.camera.rotation.y = yaw;
  new MazeView(view, root, { cellSize: 4, hasWall: () => true, wall: () => [{ piece }] }).update(0);
  const points = [0.25, -0.25].flatMap((y) =>
    [0.25, 0.75].map((x) => view.camera.localToWorld(new Vector3(x, y, -1.75))),
  );
  return sampleColors(...points)
    .map((color) => 'rgb'[color.indexOf(Math.max(...color))])
    .join('');
}

const LIT_OBJECTS = {
  gltf: async () => (await loadQuad()).create(),
  builtInMaterial: () => new Mesh(new BoxGeometry(2, 4, 0.1), new MeshStandardMaterial({ color: 0xffff00 })),
  builtInGeometry: () => new Mesh(new BoxGeometry(2, 4, 0.1), view.surface({ tint: 0xffff00 })),
  billboard: () =>
    new Billboard(
      { image: createImage(['blue', 'yellow']), frames: [1, 0].map((x) => ({ x, y: 0, width: 1, height: 1 })) },
      { height: 2 },
    ),
};

/** Returns the colour of a yellow object under the flashlight, in ambient light, under a lamp, and in dense blue fog. */
export async function measureLighting(objectName) {
  const root = resetScene();
  root.add(positionObject(await LIT_OBJECTS[objectName](), 0, 0, -3));
  const sampleCenter = () => sampleColors([0, 1.6, -3])[0];
  const flashlight = sampleCenter();
  view.atmosphere.flashlight = 0;
  const ambient = sampleCenter();
  view.atmosphere.lamp({ x: 0, y: 1.6, z: -1 }, 0xffffff, 9);
  const lamp = sampleCenter();
  view.atmosphere.look = { ...NIGHT, fog: 2, horizon: 0x0000ff, zenith: 0x0000ff };
  return { flashlight, ambient, lamp, fog: sampleCenter() };
}

const getBounds = (model) => new Box3().setFromObject(model, true);

/** Runs `[clipName, options, seconds]` steps on one of two instances. Returns the x and y offsets of both after each step. */
export async function runClips(steps) {
  const asset = await loadQuad();
  const models = [asset.create(), asset.create()];
  resetScene().add(...models);
  view.render(0.01);
  return steps.map(([name, options, seconds]) => {
    if (name) models[0].play(name, options);
    else models[0].stop(options.fade);
    view.render(seconds);
    const [{ min }, other] = models.map(getBounds);
    return { x: min.x + 1, y: min.y, otherOffset: other.min.x + 1 + other.min.y, isFinished: models[0].isFinished };
  });
}

/** Returns the bounds of a scaled instance with `wide` set, and of another instance. */
export async function measureMorph() {
  const asset = await loadQuad();
  const models = [
    asset.create({ height: 1 }).setMorph('wide', 1),
    asset.create({ height: 4, origin: 'center' }).clone(),
  ];
  resetScene().add(...models);
  view.render(0);
  return models.map(getBounds).map(({ min, max }) => [min.x, max.x, min.y, max.y]);
}

/** Returns the messages of the errors for invalid files and names. */
export async function collectErrors() {
  const getMessage = (promise) =>
    promise.then(
      () => 'no error',
      (error) => `${error.name}: ${error.message}`,
    );
  const requireExtension = (name) => (json) =>
    Object.assign(json, { extensionsUsed: [name], extensionsRequired: [name] });
  const edits = {
    texture(json) {
      Object.assign(json, { images: [{ uri: 'data:image/png;base64,AAAA' }], textures: [{ source: 0 }] });
      json.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
    },
    buffer: (json) => json.buffers[0].byteLength++,
    draco: requireExtension('KHR_draco_mesh_compression'),
    ktx2: requireExtension('KHR_texture_basisu'),
    unknown: requireExtension('EXT_unknown'),
  };
  const messages = {};
  for (const [name, edit] of Object.entries(edits)) messages[name] = await getMessage(loadQuad(edit));
  messages.html = await getMessage(modelFile('data:text/html,<html></html>').load());
  messages.clip = await getMessage(loadQuad().then((asset) => asset.create().play('Run')));
  messages.morph = await getMessage(loadQuad().then((asset) => asset.create().setMorph('tall', 1)));
  return messages;
}

/** Returns the GPU resource counts after each of four scenes that draw a model and a billboard with shadows. */
export async function countResources() {
  const [asset, image] = [await loadQuad(), createImage(['red'])];
  return [0, 1, 2, 3].map(() => {
    resetScene('medium').add(positionObject(asset.create(), 0, 0, -3), positionObject(new Billboard(image), 0, 1, -2));
    view.render(0);
    const { memory, programs } = view.renderer.info;
    return `${memory.geometries} ${memory.textures} ${programs.map(({ id }) => id)}`;
  });
}
