import { MESSAGES } from '@gloam/core/messages';
import { onAbort } from '../scene/listeners.ts';
import { h } from '../widgets/dom.ts';
import { button, getControls } from '../widgets/menu.ts';
import type { Shell } from './shell.ts';

/** Creates one row per action. Selecting a binding captures the next key or button as its replacement. */
export function createControlsPanel(
  { input, notices }: Pick<Shell, 'input' | 'notices'>,
  signal: AbortSignal,
): { element: HTMLElement; render(): void } {
  const { bindings } = input;
  const element = h('section');
  const getLabel = (action: string): string => bindings.actions[action]!.label;
  const stopCapture = (): void => {
    input.capture = undefined;
  };

  function applyBinding(action: string, binding: string, oldBinding: string | undefined): void {
    // Escape cancels the capture, unless it is being restored to an action that has it by default.
    const isDefault = bindings.actions[action]!.bindings.includes(binding);
    if (binding === 'Escape' && (!isDefault || bindings.getBindings(action).includes(binding))) return;
    const previousAction = bindings.getActions(binding).find((other) => other !== action);
    const blockingAction = bindings.rebind(action, binding, oldBinding);
    const name = bindings.getDisplayName(binding);
    if (blockingAction) notices.toast(MESSAGES.onlyBinding(getLabel(blockingAction), name));
    else if (previousAction) notices.toast(MESSAGES.bindingTaken(getLabel(previousAction), name));
  }

  function startCapture(bindingButton: HTMLElement, action: string, oldBinding: string | undefined): void {
    if (input.capture) return;
    const controlIndex = getControls(element).indexOf(bindingButton);
    const originalText = bindingButton.textContent;
    bindingButton.textContent = MESSAGES.pressKey;
    bindingButton.focus();
    bindingButton.onblur = (): void => {
      bindingButton.textContent = originalText;
      stopCapture();
    };
    bindingButton.onmousedown = (event): void => {
      if (!input.capture) return;
      event.preventDefault();
      // Neither the second half of a double click nor a touch is a choice of mouse button.
      if (event.detail < 2 && input.device !== 'touch') input.capture(`Mouse${event.button}`);
    };
    input.capture = (binding): void => {
      stopCapture();
      applyBinding(action, binding, oldBinding);
      render();
      getControls(element)[controlIndex]?.focus();
    };
  }

  function createRow(action: string): HTMLElement {
    const label = getLabel(action);
    const buttons = [...bindings.getBindings(action), undefined].map((binding) => {
      const name = binding && bindings.getDisplayName(binding);
      const bindingButton: HTMLElement = button(name ?? '+', () => startCapture(bindingButton, action, binding), {
        class: 'gloam-button gloam-small gloam-key',
        'aria-label': name ? `${label}: ${name}` : MESSAGES.addBinding(label),
      });
      return bindingButton;
    });
    return h('div', { class: 'gloam-row' }, h('span', {}, label), h('div', { class: 'gloam-row-buttons' }, ...buttons));
  }

  function render(): void {
    element.replaceChildren(h('h3', {}, MESSAGES.controlsSection), ...Object.keys(bindings.actions).map(createRow));
  }

  onAbort(signal, stopCapture);
  render();
  return { element, render };
}
