import type { Screen } from '@gloam/stage';
import { type Canvas, type CanvasOptions, createCanvas } from '@gloam/stage/pixi';
import { Container } from 'pixi.js';
import { Camera } from './camera.ts';
import type { WorldPoint } from './geometry.ts';

/** A scrolling 2D world on a canvas. Its containers are listed from back to front, and use world pixels. */
export interface View2d {
  readonly screen: Screen;
  /** Display objects added to `canvas.root` do not scroll. */
  readonly canvas: Canvas;
  readonly camera: Camera;
  /** Floors, walls and decals. */
  readonly ground: Container;
  /** Its children are sorted by `y` on each frame, so that lower ones are drawn in front. */
  readonly actors: Container;
  /** Roofs and canopies. */
  readonly foreground: Container;
  /** Unaffected by darkness: glowing eyes, sparks and markers. */
  readonly unlit: Container;
  /** The world position under the mouse or the latest touch, for the current camera. Undefined until there is one. */
  readonly pointer: WorldPoint | undefined;
  /** Converts the coordinates of a pointer event to world pixels. */
  toWorld(event: { clientX: number; clientY: number }): WorldPoint;
  /** Converts world pixels to viewport CSS pixels, to position DOM elements. */
  toViewport(point: WorldPoint): { x: number; y: number };
  /** Calls `listener` after the camera has moved and before each render, until `signal` aborts or the screen ends. */
  onBeforeRender(listener: (timeSeconds: number) => unknown, signal?: AbortSignal): void;
}

/** Creates a 2D view. It takes the options of `createCanvas`, but `pixelArt` defaults to true and `background` to black. */
export async function createView2d(screen: Screen, options: CanvasOptions = {}): Promise<View2d> {
  const camera = new Camera(screen.comfort);
  // Sorting the actors rebuilds the draw instructions of their render group, so the ground has its own.
  const ground = new Container({ isRenderGroup: true });
  const actors = new Container({ sortableChildren: true });
  const foreground = new Container();
  const unlit = new Container();
  // As a render group, the camera transform is applied on the GPU instead of to each child.
  const world = new Container({ children: [ground, actors, foreground, unlit], isRenderGroup: true });
  const listeners = new Set<(timeSeconds: number) => unknown>();
  let lastPointerEvent: PointerEvent | undefined;
  let timeSeconds = 0;

  function prepareFrame(deltaSeconds: number): void {
    camera.update(deltaSeconds, canvas);
    const { zoom, visibleRect } = camera;
    world.scale.set(zoom);
    world.position.set(-visibleRect.x * zoom, -visibleRect.y * zoom);
    for (const actor of actors.children) actor.zIndex = actor.y;
    for (const listener of listeners) listener(timeSeconds);
  }

  const onDraw: Screen['onDraw'] = (render) =>
    screen.onDraw((frame) => {
      timeSeconds = frame.time;
      prepareFrame(frame.delta);
      render(frame);
    });
  const canvas = await createCanvas({ ...screen, onDraw }, { pixelArt: true, background: '#000', ...options });
  canvas.root.addChild(world);
  camera.x = canvas.width / 2;
  camera.y = canvas.height / 2;
  canvas.onResize(() => prepareFrame(0));
  for (const type of ['pointermove', 'pointerdown'] as const) {
    const recordPointer = (event: PointerEvent): void => {
      lastPointerEvent = event;
    };
    screen.root.addEventListener(type, recordPointer, { signal: screen.signal });
  }

  function toWorld({ clientX, clientY }: { clientX: number; clientY: number }): WorldPoint {
    const { left, top } = canvas.element.getBoundingClientRect();
    const { x, y } = world.toLocal({ x: clientX - left, y: clientY - top });
    return { x, y };
  }

  return {
    screen,
    canvas,
    camera,
    ground,
    actors,
    foreground,
    unlit,
    get pointer(): WorldPoint | undefined {
      return lastPointerEvent && toWorld(lastPointerEvent);
    },
    toWorld,
    toViewport(point) {
      const { left, top } = canvas.element.getBoundingClientRect();
      const { x, y } = world.toGlobal(point);
      return { x: left + x, y: top + y };
    },
    onBeforeRender(listener, signal): void {
      listeners.add(listener);
      signal?.addEventListener('abort', () => listeners.delete(listener));
    },
  };
}
