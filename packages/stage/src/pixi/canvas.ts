import { MESSAGES } from '@gloam/core/messages';
import { Container, Graphics, TextureSource, WebGLRenderer } from 'pixi.js';
import { Listeners, onAbort } from '../scene/listeners.ts';
import type { Screen } from '../scene/screen.ts';
import { destroyTree } from './destroy-tree.ts';

/** Options for `createCanvas`. */
export interface CanvasOptions {
  /** The logical size of `root`, which is centred, scaled to fit and clipped. Defaults to the parent's CSS size. */
  width?: number;
  height?: number;
  /** Treats `width` and `height` as minimums, and extends `root` to fill the parent instead of letterboxing. */
  expand?: boolean;
  /** Restricts the scale to a whole number of device pixels per unit, so that all texels have the same size. */
  pixelPerfect?: boolean;
  /** Background colour. The canvas is transparent when it is undefined. */
  background?: string | number;
  /** Uses nearest-neighbour texture filtering, and rounds positions to device pixels. */
  pixelArt?: boolean;
  /** Passes pointer events to the elements below. */
  overlay?: boolean;
  /** A positioned element to fill. Defaults to the screen's root. */
  parent?: HTMLElement;
}

/** A pixi.js canvas that fills its parent at any device pixel ratio. */
export interface Canvas {
  /** The container to add display objects to. */
  readonly root: Container;
  readonly renderer: WebGLRenderer;
  readonly element: HTMLCanvasElement;
  /** The visible size, in the units of `root`. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels per unit of `root`. */
  readonly pixelScale: number;
  /** Calls `listener` immediately, and whenever the size changes. */
  onResize(listener: (width: number, height: number) => unknown): () => void;
}

/** A higher resolution costs much more fill rate for little visible gain. */
const MAX_RESOLUTION = 2;

/** Creates a canvas that is rendered on each frame, and destroyed with its contents when the screen ends. */
export async function createCanvas(
  screen: Pick<Screen, 'root' | 'signal' | 'onDraw'>,
  options: CanvasOptions = {},
): Promise<Canvas> {
  const { background, pixelArt = false, pixelPerfect, expand, overlay, parent = screen.root } = options;
  if (pixelArt) TextureSource.defaultOptions.scaleMode = 'nearest';
  const renderer = new WebGLRenderer();
  await renderer
    .init({
      background,
      backgroundAlpha: background === undefined ? 0 : 1,
      antialias: !pixelArt,
      roundPixels: pixelArt,
    })
    .catch((cause: unknown) => {
      throw new Error(MESSAGES.webglMissing, { cause });
    });
  const element = renderer.canvas;
  const root = new Container();
  const clipMask = new Graphics();
  const viewport = new Container({ children: [root] });
  const rootGroup = new Container({ children: [viewport, clipMask] });
  const resizeListeners = new Listeners<[number, number]>();
  const canvas = {
    root,
    renderer,
    element,
    width: 0,
    height: 0,
    pixelScale: 1,
    onResize(listener: (width: number, height: number) => unknown): () => void {
      listener(canvas.width, canvas.height);
      return resizeListeners.add(listener, screen.signal);
    },
  };
  let lastPixelRatio = 0;
  let wasEmpty = true;

  function updateLayout(): void {
    const [cssWidth, cssHeight] = [Math.max(1, parent.clientWidth), Math.max(1, parent.clientHeight)];
    const resolution = pixelPerfect ? devicePixelRatio : Math.min(devicePixelRatio, MAX_RESOLUTION);
    const { width: minWidth = cssWidth, height: minHeight = cssHeight } = options;
    lastPixelRatio = devicePixelRatio;
    renderer.resize(cssWidth, cssHeight, resolution);

    const fittedScale = Math.min(element.width / minWidth, element.height / minHeight);
    const pixelScale = pixelPerfect && fittedScale >= 1 ? Math.floor(fittedScale) : fittedScale;
    const scale = pixelScale / resolution;
    const width = expand ? element.width / pixelScale : minWidth;
    const height = expand ? element.height / pixelScale : minHeight;
    const left = Math.round((element.width - width * pixelScale) / 2) / resolution;
    const top = Math.round((element.height - height * pixelScale) / 2) / resolution;
    viewport.scale.set(scale);
    viewport.position.set(left, top);
    const isLetterboxed = left > 0 || top > 0;
    clipMask.clear();
    if (isLetterboxed) clipMask.rect(left, top, width * scale, height * scale).fill();
    viewport.mask = isLetterboxed ? clipMask : null;
    Object.assign(canvas, { width, height, pixelScale });
    resizeListeners.emit(width, height);
  }

  function render(): void {
    // Moving the window to another monitor changes `devicePixelRatio` without a resize.
    if (devicePixelRatio !== lastPixelRatio) updateLayout();
    // Skip rendering while a transparent canvas stays empty.
    const isEmpty = root.children.every((child) => !child.visible);
    if (!(isEmpty && wasEmpty && background === undefined)) renderer.render(rootGroup);
    wasEmpty = isEmpty;
  }

  element.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
  if (overlay) element.style.pointerEvents = 'none';
  element.ariaHidden = 'true';
  parent.append(element);
  updateLayout();
  // A resize clears the canvas after the frame's render call, so it must be rendered again before the browser paints.
  const observer = new ResizeObserver(() => {
    updateLayout();
    render();
  });
  observer.observe(parent);
  screen.onDraw(render);
  onAbort(screen.signal, () => {
    observer.disconnect();
    element.remove();
    // Deferred, because the scene's own abort listeners may still access its display objects.
    setTimeout(() => {
      destroyTree(rootGroup);
      renderer.destroy();
    });
  });
  return canvas;
}
