import { centreOf, type Point, towards } from '@gloam/maze';
import type { Camera } from './camera.ts';

const TEXT_SECONDS = 0.9;
const PROJECTILE_SECONDS = 0.35;

interface Effect {
  age: number;
  duration: number;
  /** `progress` runs from 0 to 1. */
  draw(context: CanvasRenderingContext2D, camera: Camera, progress: number): void;
}

/** Adds light in `color` around `centre`. `centre` and `radius` are in canvas pixels. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  color: string,
  opacity: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, '#0000');
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = Math.max(0, opacity);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  context.restore();
}

/** Short animations over the map. */
export class EffectLayer {
  private effects: Effect[] = [];

  /** Shows `text` rising from `cell`. */
  addText(cell: Point, text: string, color: string): void {
    const { x, y } = centreOf(cell);
    // Stagger simultaneous texts, so that two on one cell do not overlap.
    const delay = Math.min(3, this.effects.filter(({ age }) => age <= 0).length) * 0.14;
    const draw: Effect['draw'] = (context, camera, progress) => {
      const { left, top } = camera.toPixels({ x, y: y - 0.4 - Math.sqrt(progress) * 0.7 });
      context.font = `900 ${Math.round(camera.cellSize * 0.46)}px system-ui, sans-serif`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = camera.cellSize / 9;
      context.globalAlpha = Math.min(1, 3 - 3 * progress);
      context.strokeStyle = '#000';
      context.strokeText(text, left, top);
      context.fillStyle = color;
      context.fillText(text, left, top);
    };
    this.effects.push({ age: -delay, duration: TEXT_SECONDS, draw });
  }

  /** Shows a light that flies from one cell to another, and bursts there. */
  addProjectile(from: Point, to: Point, color: string): void {
    const [start, end] = [centreOf(from), centreOf(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const draw: Effect['draw'] = (context, camera, progress) => {
      const { left, top } = camera.toPixels(towards(start, end, length * progress * 2));
      const radius = camera.cellSize * (0.6 + Math.max(0, progress - 0.5) * 3);
      drawGlow(context, { x: left, y: top }, radius, color, Math.min(1, 2 - 2 * progress));
    };
    this.effects.push({ age: 0, duration: PROJECTILE_SECONDS, draw });
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, delta: number): void {
    for (const effect of this.effects) effect.age += delta;
    this.effects = this.effects.filter(({ age, duration }) => age < duration);
    for (const { age, duration, draw } of this.effects) {
      context.save();
      if (age >= 0) draw(context, camera, age / duration);
      context.restore();
    }
  }
}
