import { addStyles, type Child, h } from './dom.ts';

/** A position in the viewport, in CSS pixels. */
export interface ViewportPoint {
  x: number;
  y: number;
}

const STYLES = `.gloam-flourish { position: absolute; z-index: 5; pointer-events: none; translate: -50% -50%; }`;
const ARC_STEPS = 12;

/** Returns the centre of `element`. */
export function centreOf(element: Element): ViewportPoint {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

const isMotionReduced = (): boolean => document.documentElement.hasAttribute('data-reduced-motion');

function animateTemporaryElement(
  layer: HTMLElement,
  content: Child,
  position: ViewportPoint,
  keyframes: Keyframe[],
  seconds: number,
): void {
  addStyles(STYLES);
  const { left, top } = layer.getBoundingClientRect();
  const style = `left:${position.x - left}px;top:${position.y - top}px`;
  const element = layer.appendChild(h('div', { class: 'gloam-flourish', 'aria-hidden': true, style }, content));
  element.animate(keyframes, { duration: seconds * 1000, fill: 'forwards' }).onfinish = () => element.remove();
}

/** Animates `content` upwards from `position` while fading it out. `layer` is any positioned element. */
export function pop(layer: HTMLElement, content: Child, position: ViewportPoint, seconds = 1): void {
  const keyframes = [
    { transform: 'scale(.3)', opacity: 0, easing: 'ease-out' },
    { transform: 'translateY(-1em) scale(1.25)', opacity: 1, offset: 0.12 / seconds },
    { transform: 'translateY(-1.2em)', opacity: 1, offset: 0.24 / seconds },
    { transform: 'translateY(-1.8em)', opacity: 1, offset: 0.8 },
    { transform: 'translateY(-2.6em)', opacity: 0 },
  ];
  animateTemporaryElement(
    layer,
    content,
    position,
    isMotionReduced() ? keyframes.map(({ transform: _, ...fade }) => fade) : keyframes,
    seconds,
  );
}

/** Animates `content` along an arc between two points, rotating it. Does nothing with reduced motion. */
export function fly(layer: HTMLElement, content: Child, from: ViewportPoint, to: ViewportPoint, seconds = 0.3): void {
  if (isMotionReduced()) return;
  const [deltaX, deltaY] = [to.x - from.x, to.y - from.y];
  const height = Math.max(60, Math.abs(deltaX) / 4);
  const keyframes = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const progress = step / ARC_STEPS;
    const arcOffset = 4 * height * progress * (1 - progress);
    return {
      transform: `translate(${deltaX * progress}px, ${deltaY * progress - arcOffset}px) rotate(${progress * Math.sign(deltaX)}turn)`,
    };
  });
  animateTemporaryElement(layer, content, from, keyframes, seconds);
}
