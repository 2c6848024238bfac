import type { Screen } from '@gloam/stage';
import { type Canvas, createCanvas, destroyTree } from '@gloam/stage/pixi';

/** A transparent canvas that is rendered only when `draw` is called. */
interface Overlay {
  canvas: Canvas;
  draw: Parameters<Screen['onDraw']>[0];
}

interface PooledOverlay extends Overlay {
  wrapper: HTMLElement;
  controller: AbortController;
}

// pixi.js recompiles its shaders for each renderer and never frees their source, so renderers are pooled across scenes.
const pool: PooledOverlay[] = [];

async function createOverlay(screen: Screen): Promise<PooledOverlay> {
  const wrapper = screen.root.appendChild(document.createElement('div'));
  wrapper.style.cssText = 'position: absolute; inset: 0; pointer-events: none';
  const controller = new AbortController();
  let draw!: Overlay['draw'];
  const onDraw: Screen['onDraw'] = (listener) => {
    draw = listener;
    return () => controller.abort();
  };
  const canvas = await createCanvas({ root: wrapper, signal: controller.signal, onDraw }, { overlay: true });
  return { canvas, draw, wrapper, controller };
}

/** Attaches an empty overlay to `screen`, and returns it to the pool when `screen.signal` aborts. */
export async function acquireOverlay(screen: Screen): Promise<Overlay> {
  while (pool.at(-1)?.canvas.renderer.gl.isContextLost()) pool.pop()!.controller.abort();
  const overlay = pool.pop() ?? (await createOverlay(screen));
  function releaseOverlay(): void {
    overlay.wrapper.remove();
    const children = overlay.canvas.root.removeChildren();
    overlay.canvas.renderer.render(overlay.canvas.root);
    // Deferred until after the scene's other abort listeners, which may still access these containers.
    setTimeout(() => {
      for (const child of children) destroyTree(child);
    });
    pool.push(overlay);
  }
  screen.root.append(overlay.wrapper);
  if (screen.signal.aborted) releaseOverlay();
  else screen.signal.addEventListener('abort', releaseOverlay);
  return overlay;
}
