import { h } from '@gloam/stage';
import { SLOTS, stage } from '../stage.ts';

function getKeyLabel(index: number): string {
  const action = SLOTS[index];
  // On a touch screen `label` returns the action's description instead of a key.
  return action && stage.input.device !== 'touch' ? stage.input.label(action) : '';
}

/** Renders the key that is bound to the candy, house or choice at `index`. */
export function renderKeyLabel(index: number): HTMLElement {
  return h('kbd', { 'aria-hidden': true, 'data-key-index': index }, getKeyLabel(index));
}

/** Updates each key label under `root` whose binding or input device has changed. */
export function refreshKeyLabels(root: Element): void {
  for (const element of root.querySelectorAll<HTMLElement>('kbd[data-key-index]')) {
    const label = getKeyLabel(Number(element.dataset.keyIndex));
    if (element.textContent !== label) element.textContent = label;
  }
}
