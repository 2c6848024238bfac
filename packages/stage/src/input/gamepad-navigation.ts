import { getControls, moveFocusByArrows } from '../widgets/menu.ts';

const getDirection = (binding: string): string | undefined =>
  /^(?:Pad|LeftStick)(Up|Down|Left|Right)$/.exec(binding)?.[1];

/** Whether `binding` moves the focus or activates the focused control. */
export const isNavigationBinding = (binding: string): boolean => binding === 'PadA' || !!getDirection(binding);

/** Changes a slider or a select by `step`. Returns false for any other element. */
function stepValue(control: HTMLElement, step: number): boolean {
  if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else return false;
  control.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/**
 * Translates a gamepad press to its keyboard equivalent on the focused element; other buttons are dispatched with the
 * binding as `key`. If no listener handles a direction, the focus moves among the controls of `container`.
 */
export function navigateWithGamepad(binding: string, container: Element): void {
  const focused = (document.activeElement ?? document.body) as HTMLElement;
  if (binding === 'PadA') {
    if (focused === document.body) getControls(container)[0]?.focus();
    else focused.click();
    return;
  }
  const direction = getDirection(binding);
  if ((direction === 'Left' || direction === 'Right') && stepValue(focused, direction === 'Left' ? -1 : 1)) return;
  const key = direction ? `Arrow${direction}` : binding === 'PadB' || binding === 'PadStart' ? 'Escape' : binding;
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  focused.dispatchEvent(event);
  if (document.activeElement === focused) moveFocusByArrows(container, event);
}
