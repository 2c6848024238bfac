import { type Attributes, h, isTextField } from './dom.ts';

/** One entry of a menu or of a dialog footer. */
export interface MenuItem {
  /** Becomes `data-item`, for styles and tests. */
  id?: string;
  label: string;
  /** A smaller second line. */
  hint?: string;
  select(): unknown;
}

/** Creates a button in the shell's theme. */
export function button(label: string, select: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return h('button', { type: 'button', class: 'gloam-button', onclick: () => select(), ...attributes }, label);
}

/** Creates a column of buttons, operable by pointer, arrow keys and gamepad. */
export function menu(items: readonly MenuItem[]): HTMLElement {
  const buttons = items.map(({ id, label, hint, select }) => {
    const element = button(label, select, { 'data-item': id });
    if (hint) element.append(' ', h('small', {}, hint));
    return element;
  });
  const element = h('div', { class: 'gloam-menu' }, ...buttons);
  element.addEventListener('keydown', (event) => {
    // In a dialog or on the title screen, the arrow keys also reach the controls outside the menu.
    moveFocusByArrows(element.closest('.gloam-dialog, .gloam-title') ?? element, event);
  });
  return element;
}

/** Returns the visible, enabled controls in `container`, in document order. */
export function getControls(container: Element): HTMLElement[] {
  const controls = container.querySelectorAll<HTMLElement>('button, input, select, textarea, summary, a[href]');
  return [...controls].filter((control) => !control.matches(':disabled') && control.getClientRects().length > 0);
}

const FOCUS_STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Moves the focus to the next or previous control, wrapping around. Sliders and selects keep the horizontal arrows. */
export function moveFocusByArrows(container: Element, event: KeyboardEvent): void {
  const step = FOCUS_STEPS[event.key];
  if (!step || event.defaultPrevented || isTextField(event.target)) return;
  const isHorizontal = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
  if (isHorizontal && (event.target as Element).matches('input[type=range], select')) return;
  const controls = getControls(container);
  const currentIndex = controls.indexOf(document.activeElement as HTMLElement);
  controls.at(currentIndex < 0 ? 0 : (currentIndex + step) % controls.length)?.focus();
  event.preventDefault();
}
