import { h } from '../widgets/dom.ts';
import { button, type MenuItem, moveFocusByArrows } from '../widgets/menu.ts';

const MARGIN_PIXELS = 6;

/** Creates the popover that lists verbs. `show` positions it next to `anchor`. */
export function createVerbMenu(): {
  element: HTMLElement;
  show(anchor: Element, name: string, items: MenuItem[]): void;
} {
  const element = h('div', { class: 'story-verbs', popover: 'auto', role: 'group' });
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return moveFocusByArrows(element, event);
    // Prevents the same key press from opening the pause menu.
    event.preventDefault();
    element.hidePopover();
  });

  function show(anchor: Element, name: string, items: MenuItem[]): void {
    const buttons = items.map(({ label, select }) => {
      const selectItem = (): void => {
        element.hidePopover();
        select();
      };
      return button(label, selectItem, { class: 'story-chip' });
    });
    element.ariaLabel = name;
    element.replaceChildren(...buttons);
    element.togglePopover(true);
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = element;
    const topIfAbove = top - offsetHeight - MARGIN_PIXELS;
    element.style.left = `${Math.max(MARGIN_PIXELS, Math.min(left, innerWidth - offsetWidth - MARGIN_PIXELS))}px`;
    element.style.top = `${topIfAbove > 0 ? topIfAbove : bottom + MARGIN_PIXELS}px`;
    buttons[0]?.focus({ preventScroll: true });
  }

  return { element, show };
}
