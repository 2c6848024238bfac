import { isTextField } from './dom.ts';
import { centreOf } from './dom-animations.ts';

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The cost of lateral distance relative to forward distance. */
const LATERAL_WEIGHT = 3;

/**
 * A `keydown` listener that moves the focus to the nearest control in the arrow key's direction,
 * for two-dimensional layouts such as a map or a grid of cards.
 */
export function steerFocus(container: Element, event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.defaultPrevented || isTextField(event.target)) return;
  const [dx, dy] = direction;
  const origin = centreOf(document.activeElement ?? container);
  let nearestControl: HTMLElement | undefined;
  let minCost = Number.POSITIVE_INFINITY;
  for (const control of container.querySelectorAll<HTMLElement>('button:enabled, [tabindex="0"]')) {
    if (!control.checkVisibility() || control.closest('[inert]')) continue;
    const { x, y } = centreOf(control);
    const forwardDistance = (x - origin.x) * dx + (y - origin.y) * dy;
    const lateralDistance = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    const cost = forwardDistance + lateralDistance * LATERAL_WEIGHT;
    if (forwardDistance > lateralDistance / 4 && cost < minCost) [nearestControl, minCost] = [control, cost];
  }
  if (!nearestControl) return;
  nearestControl.focus();
  event.preventDefault();
}
