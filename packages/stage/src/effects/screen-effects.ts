import { onAbort } from '../scene/listeners.ts';
import type { Screen } from '../scene/screen.ts';
import { addStyles, h } from '../widgets/dom.ts';

/** Persistent visual filters. */
export interface ScreenFilter {
  /** Opacity, from 0 to 1. */
  vignette: number;
  /** A translucent CSS colour. */
  tint: string;
  /** Radius in pixels. */
  blur: number;
  /** 0 is greyscale and 1 is unchanged. */
  saturation: number;
  /** Hue rotation in degrees. */
  hue: number;
}

/** Effects that apply on top of any renderer. */
export interface ScreenEffects {
  /** `strength` is the amplitude in pixels. Does nothing with reduced motion. */
  shake(strength?: number): void;
  /** Limited to three per second; slower and fainter with reduced flashes. */
  flash(color?: string): void;
  /** Sets the given filters, and leaves the others unchanged. */
  set(filter: Partial<ScreenFilter>): void;
}

const STYLES = `
.gloam-effects, .gloam-effects > * { position: absolute; inset: 0; pointer-events: none; }
.gloam-effects { z-index: 10; transition: background-color .8s; }
.gloam-vignette { opacity: 0; transition: opacity .8s; background: radial-gradient(ellipse, transparent 30%, #000 95%); }
.gloam-flash { opacity: 0; }`;

const SHAKE_SECONDS = 0.35;
const SECONDS_BETWEEN_FLASHES = 1 / 3;

/** Creates shake, flash and filter effects for `element`, which defaults to the whole scene. */
export function screenEffects(screen: Screen, element: HTMLElement = screen.root): ScreenEffects {
  addStyles(STYLES);
  const vignette = h('div', { class: 'gloam-vignette' });
  const flashOverlay = h('div', { class: 'gloam-flash' });
  const overlay = h('div', { class: 'gloam-effects' }, vignette, flashOverlay);
  const filter: ScreenFilter = { vignette: 0, tint: 'transparent', blur: 0, saturation: 1, hue: 0 };
  let shakeStrength = 0;
  let remainingShakeSeconds = 0;
  let secondsSinceFlash = Infinity;

  onAbort(screen.signal, () => overlay.remove());
  screen.onFrame(({ delta, time }) => {
    secondsSinceFlash += delta;
    if (remainingShakeSeconds <= 0) return;
    remainingShakeSeconds -= delta;
    const amplitude = shakeStrength * (remainingShakeSeconds / SHAKE_SECONDS) ** 2;
    element.style.translate =
      remainingShakeSeconds > 0 ? `${amplitude * Math.sin(time * 91)}px ${amplitude * Math.cos(time * 73)}px` : '';
  });
  // Attached lazily, because a scene may replace its root's children at any time.
  const attachOverlay = (): unknown => overlay.isConnected || screen.root.append(overlay);

  return {
    shake(strength = 10): void {
      if (screen.comfort.reducedMotion) return;
      shakeStrength = remainingShakeSeconds > 0 ? Math.max(strength, shakeStrength) : strength;
      remainingShakeSeconds = SHAKE_SECONDS;
    },
    flash(color = '#fff'): void {
      if (secondsSinceFlash < SECONDS_BETWEEN_FLASHES) return;
      secondsSinceFlash = 0;
      attachOverlay();
      flashOverlay.style.background = color;
      if (screen.comfort.reducedFlashes) flashOverlay.animate({ opacity: [0, 0.12, 0] }, 900);
      else flashOverlay.animate({ opacity: [0.7, 0] }, { duration: 320, easing: 'ease-out' });
    },
    set(changes: Partial<ScreenFilter>): void {
      const { blur, saturation, hue } = Object.assign(filter, changes);
      attachOverlay();
      vignette.style.opacity = String(filter.vignette);
      overlay.style.backgroundColor = filter.tint;
      const isIdentity = blur === 0 && saturation === 1 && hue === 0;
      element.style.filter = isIdentity ? '' : `blur(${blur}px) saturate(${saturation}) hue-rotate(${hue}deg)`;
    },
  };
}
