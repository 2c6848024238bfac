import type { WorldReader } from '@gloam/core';
import { h } from '../widgets/dom.ts';
import type { Panel } from './panel.ts';

/** Draws in the overlay's own units, such as maze cells, with (0, 0) at the top left. */
export interface Sketch {
  line(fromX: number, fromY: number, toX: number, toY: number, color: string): void;
  /** Fills the unit square whose top left is at `x`, `y`. */
  cell(x: number, y: number, color: string): void;
  dot(x: number, y: number, color: string): void;
}

/** A top-down diagram of world state, such as walls or paths. It uses no DOM, so a rules package can export one. */
export interface Overlay {
  name: string;
  /** The extent of the diagram. All overlays share one canvas, sized to the largest. */
  size(world: WorldReader): { width: number; height: number };
  draw(sketch: Sketch, world: WorldReader): void;
}

const MAP_PIXELS = 700;

function createSketch(context: CanvasRenderingContext2D, scale: number): Sketch {
  context.lineWidth = Math.max(1, scale / 8);
  return {
    line(fromX, fromY, toX, toY, color): void {
      context.strokeStyle = color;
      context.beginPath();
      context.moveTo(fromX * scale, fromY * scale);
      context.lineTo(toX * scale, toY * scale);
      context.stroke();
    },
    cell(x, y, color): void {
      context.fillStyle = color;
      context.fillRect(x * scale, y * scale, scale, scale);
    },
    dot(x, y, color): void {
      context.fillStyle = color;
      context.beginPath();
      context.arc(x * scale, y * scale, Math.max(5, scale / 3), 0, 2 * Math.PI);
      context.fill();
    },
  };
}

export function createOverlaysPanel(overlays: readonly Overlay[]): Panel {
  const canvas = h('canvas', { 'aria-label': 'Overlay map' });
  const checkboxes = overlays.map(() => h('input', { type: 'checkbox', checked: true }));
  const labels = overlays.map(({ name }, index) => h('label', {}, checkboxes[index], `${name} `));
  return {
    title: 'Overlays',
    element: h('div', {}, h('div', {}, ...labels), canvas),
    refresh({ run: { world } }): void {
      const sizes = overlays.map((overlay) => overlay.size(world));
      const width = Math.max(1, ...sizes.map((size) => size.width));
      const height = Math.max(1, ...sizes.map((size) => size.height));
      const scale = MAP_PIXELS / Math.max(width, height);
      Object.assign(canvas, { width: width * scale, height: height * scale });
      const sketch = createSketch(canvas.getContext('2d')!, scale);
      for (const [index, overlay] of overlays.entries()) if (checkboxes[index]!.checked) overlay.draw(sketch, world);
    },
  };
}
