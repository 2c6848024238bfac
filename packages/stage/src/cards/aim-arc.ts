import { addStyles } from '../widgets/dom.ts';
import { centreOf } from '../widgets/dom-animations.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const ARC_HEIGHT_PIXELS = 60;

const STYLES = `
.gloam-aim-arc { position: absolute; inset: 0; z-index: 3; width: 100%; height: 100%; overflow: visible;
  pointer-events: none; fill: none; stroke: var(--gloam-accent); stroke-width: .4em; stroke-linecap: round;
  stroke-dasharray: 0 .9em; }`;

/** An SVG overlay that draws a curve between two elements. */
export interface AimArc {
  element: SVGSVGElement;
  /** Draws the curve from the top edge of `from` to the centre of `to`, or clears it if either is undefined. */
  draw(from: Element | undefined, to: Element | undefined): void;
}

/** Creates the overlay, which fills its nearest positioned ancestor. */
export function createAimArc(): AimArc {
  addStyles(STYLES);
  const element = document.createElementNS(SVG_NAMESPACE, 'svg');
  const path = element.appendChild(document.createElementNS(SVG_NAMESPACE, 'path'));
  element.classList.add('gloam-aim-arc');
  element.ariaHidden = 'true';

  function draw(from: Element | undefined, to: Element | undefined): void {
    if (!from || !to) {
      path.removeAttribute('d');
      return;
    }
    const { left, top } = element.getBoundingClientRect();
    const [start, end] = [{ x: centreOf(from).x, y: from.getBoundingClientRect().top }, centreOf(to)];
    const [startX, endY] = [start.x - left, end.y - top];
    path.setAttribute('d', `M${startX} ${start.y - top}Q${startX} ${endY - ARC_HEIGHT_PIXELS} ${end.x - left} ${endY}`);
  }

  return { element, draw };
}
