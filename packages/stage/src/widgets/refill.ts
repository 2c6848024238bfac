import { type Child, h } from './dom.ts';
import { getControls } from './menu.ts';

/** Replaces the children of `element`. If it contained the focus, the control at the same index is focused. */
export function refill(element: Element, ...children: Child[]): void {
  const focusedIndex = getControls(element).indexOf(document.activeElement as HTMLElement);
  element.replaceChildren(...h('div', {}, ...children).childNodes);
  if (focusedIndex < 0) return;
  const controls = getControls(element);
  (controls[focusedIndex] ?? controls.at(-1))?.focus({ preventScroll: true });
}
