import type { Screen } from '@gloam/stage';
import { Container } from 'pixi.js';
import { acquireOverlay } from './overlay-pool.ts';

/** Padding of the clip rectangle in pixels, for antialiasing and drop shadows, which `getBounds` excludes. */
const CLIP_MARGIN = 16;

/** A pixi.js canvas above the 3D canvas. It is rendered only on frames in which a panel has changed. */
export interface Hud {
  /** Canvas width, in CSS pixels. */
  readonly width: number;
  /** Canvas height, in CSS pixels. */
  readonly height: number;
  /**
   * Adds a container. `read` is called each frame and returns JSON-serializable state, or `undefined` to hide the container.
   * `paint` is called only when that state or the canvas size has changed.
   */
  panel<State>(read: () => State | undefined, paint: (state: State) => void): Container;
}

/** Creates a HUD that is destroyed with `screen`. It does not receive pointer events. */
export async function createHud(screen: Screen): Promise<Hud> {
  const panelUpdaters: (() => void)[] = [];
  let isDirty = true;
  const { canvas, draw } = await acquireOverlay(screen);
  screen.onDraw((frame) => {
    // A reattached canvas is not measured until after this frame.
    if (canvas.width <= 1) return;
    for (const updatePanel of panelUpdaters) updatePanel();
    // `delta` is 0 when the stage forces a redraw, for example after WebGL context loss.
    if (!isDirty && frame.delta > 0) return;
    isDirty = false;
    draw(frame);
    // The browser composites a transparent canvas on every frame; clipping limits the composited area.
    const { left, top, right, bottom } = canvas.root.getBounds().pad(CLIP_MARGIN).ceil();
    canvas.element.style.clipPath = `rect(${top}px ${right}px ${bottom}px ${left}px)`;
  });
  const invalidateCanvas = (): void => {
    isDirty = true;
  };
  canvas.element.addEventListener('webglcontextrestored', invalidateCanvas, { signal: screen.signal });
  return {
    get width(): number {
      return canvas.width;
    },
    get height(): number {
      return canvas.height;
    },
    panel(read, paint): Container {
      const container = new Container();
      if (!screen.signal.aborted) canvas.root.addChild(container);
      let previousKey = '';
      panelUpdaters.push(() => {
        const state = read();
        const key = JSON.stringify([state, canvas.width, canvas.height]);
        if (key === previousKey) return;
        previousKey = key;
        invalidateCanvas();
        container.visible = state !== undefined;
        if (state !== undefined) paint(state);
      });
      return container;
    },
  };
}
