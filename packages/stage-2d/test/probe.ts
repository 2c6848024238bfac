// Runs in the test page. It starts scenes on a real stage, and reads pixels back.
import { defineCommand, defineComponent, defineGame, defineSystem } from '@gloam/core';
import { createStage } from '@gloam/stage';
import { createView2d } from '@gloam/stage-2d';

export { parseMaze, parseTileMap } from '@gloam/maze';
export { createTransition, sheetFile } from '@gloam/stage';
export { followSprites } from '@gloam/stage/pixi';
export * from '@gloam/stage-2d';

export const Mover = defineComponent('mover', { x: 0, y: 0, speed: 0 });
const game = defineGame({
  name: 'probe',
  components: [Mover],
  commands: [
    defineCommand({
      type: 'spawn',
      fields: { x: 0, y: 0, speed: 0 },
      offer: () => [],
      run: (world, { x, y, speed }) => void world.spawn(Mover({ x, y, speed })),
    }),
    defineCommand({ type: 'despawn', run: (world) => world.despawn(world.query(Mover)[0]) }),
  ],
  systems: [
    defineSystem({
      name: 'move',
      phase: 'tick',
      run: (world) => world.each(Mover, (mover) => Object.assign(mover, { x: mover.x + mover.speed })),
    }),
  ],
  view: () => null,
});

export const stage = createStage({ game, title: 'Probe' });
stage.tools.manual = true;
const opened = stage.open({ scene() {} });

/** Starts a run, and returns its scene with a new view. */
export async function startView(options) {
  await opened;
  await stage.newRun();
  const { scene } = stage.tools;
  return { scene, view: await createView2d(scene, options) };
}

const COLORS = { r: [255, 0, 0], g: [0, 255, 0], b: [0, 0, 255], w: [255, 255, 255], y: [255, 255, 0], '.': [0, 0, 0] };

/** Returns a data URL for an image with one character per pixel. A dot is transparent. */
export function createImageUrl(...rows) {
  const canvas = Object.assign(document.createElement('canvas'), { width: rows[0].length, height: rows.length });
  const context = canvas.getContext('2d');
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      context.fillStyle = `rgb(${COLORS[character]} ${character === '.' ? ', 0' : ''})`;
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL();
}

/** Renders a frame of `milliseconds`, and returns a function that reads the RGB of a world pixel. */
export function renderFrame(view, milliseconds = 0) {
  stage.tools.frames(1, milliseconds);
  const { element } = view.canvas;
  const context = new OffscreenCanvas(element.width, element.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(element, 0, 0);
  return (x, y) => {
    const point = view.toViewport({ x: x + 0.5, y: y + 0.5 });
    return [...context.getImageData(point.x, point.y, 1, 1).data].slice(0, 3);
  };
}

/** Renders a frame, and returns an area of the world in the notation of `createImageUrl`. */
export function renderRows(view, [left, top, width, height], milliseconds = 0) {
  const readPixel = renderFrame(view, milliseconds);
  const toCharacter = (rgb) => Object.keys(COLORS).find((key) => String(COLORS[key]) === String(rgb)) ?? '?';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => toCharacter(readPixel(left + x, top + y))).join(''),
  );
}
