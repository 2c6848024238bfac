import { findControl, isTextField } from '../widgets/dom.ts';
import { createGamepadReader } from './gamepad.ts';
import { isNavigationBinding, navigateWithGamepad } from './gamepad-navigation.ts';
import type { GestureGuard } from './gesture-guard.ts';
import { type InputState, PRESS_THRESHOLD } from './input.ts';

/** The state that input devices read and write. */
export interface DeviceContext {
  input: InputState;
  gestures: GestureGuard;
  /** The element that contains the scene. */
  surface: HTMLElement;
  /** Whether a run is receiving input: it is on screen, and no dialog is open. */
  isInPlay(): boolean;
  hasRunEnded(): boolean;
}

/** Whether the key is text entry, activates the focused control, or is part of a browser shortcut. */
function isReservedKey(event: KeyboardEvent, input: InputState): boolean {
  const isBound = (modifier: string): boolean => input.bindings.getActions(`${modifier}Left`).length > 0;
  if (event.metaKey || (event.ctrlKey && !isBound('Control')) || (event.altKey && !isBound('Alt'))) return true;
  if (isTextField(event.target)) return !/^(Escape|F\d+)$/.test(event.code);
  return !!findControl(event.target) && (event.key === 'Enter' || event.key === ' ');
}

/** Forwards keyboard events to `input` during play. */
export function connectKeyboard({ input, gestures, isInPlay }: DeviceContext): void {
  function captureKey(event: KeyboardEvent): void {
    // `code` is empty for gamepad navigation and for virtual keyboards.
    if (!event.code) return;
    if (!isTextField(event.target)) input.device = 'keyboard';
    input.bindings.recordKeyLabel(event);
    if (!input.capture || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    if (!gestures.isDoublePress) input.capture(event.code);
  }

  function pressKey(event: KeyboardEvent): void {
    if (!isInPlay() || event.defaultPrevented || isReservedKey(event, input)) return;
    if (input.bindings.getActions(event.code).length === 0) return;
    event.preventDefault();
    if (event.repeat) input.restoreBinding(event.code);
    else input.setBinding(event.code, 1);
  }

  function releaseKey(event: KeyboardEvent): void {
    // macOS dispatches no keyup for keys that are released while Command is down.
    if (event.key === 'Meta') input.releaseAll();
    else input.setBinding(event.code, 0);
  }

  addEventListener('keydown', captureKey, { capture: true });
  addEventListener('keydown', pressKey);
  addEventListener('keyup', releaseKey, { capture: true });
}

/** Forwards mouse buttons that are pressed on `surface` to `input` during play. */
export function connectMouse({ input, surface, isInPlay }: DeviceContext): void {
  addEventListener(
    'pointerdown',
    (event) => {
      input.device = event.pointerType === 'touch' ? 'touch' : 'keyboard';
    },
    { capture: true },
  );
  surface.addEventListener('mousedown', (event) => {
    if (isInPlay() && !findControl(event.target)) input.setBinding(`Mouse${event.button}`, 1);
  });
  addEventListener('mouseup', (event) => input.setBinding(`Mouse${event.button}`, 0), { capture: true });
  surface.addEventListener('contextmenu', (event) => {
    if (input.bindings.getActions('Mouse2').length > 0) event.preventDefault();
  });
}

/** Returns a function to call on each frame, which forwards gamepad state to `input` or to the focused control. */
export function createGamepadPoller({ input, gestures, surface, isInPlay, hasRunEnded }: DeviceContext): () => void {
  const readGamepads = createGamepadReader();
  let previousValues = new Map<string, number>();
  /** Bindings that were pressed in a menu. They trigger no action until they are released. */
  const consumedBindings = new Set<string>();

  /** As with Enter and the arrow keys, a focused menu takes precedence over actions; so does an ending screen. */
  function isRoutedToAction(binding: string): boolean {
    if (!isInPlay() || input.bindings.getActions(binding).length === 0) return false;
    return !isNavigationBinding(binding) || !(hasRunEnded() || document.activeElement?.closest('.gloam-menu'));
  }

  return () => {
    const values = readGamepads();
    for (const binding of previousValues.keys()) {
      if (values.has(binding)) continue;
      consumedBindings.delete(binding);
      input.setBinding(binding, 0);
      gestures.endPress();
    }
    for (const [binding, value] of values) {
      const isNewPress = value >= PRESS_THRESHOLD && (previousValues.get(binding) ?? 0) < PRESS_THRESHOLD;
      if (isNewPress) {
        input.device = 'gamepad';
        gestures.beginPress(binding, performance.now());
      }
      if (isRoutedToAction(binding)) {
        if (consumedBindings.has(binding)) continue;
        if (isNewPress) input.setBinding(binding, value);
        else input.restoreBinding(binding, value);
      } else if (isNewPress) {
        consumedBindings.add(binding);
        if (!input.capture) navigateWithGamepad(binding, surface);
        else if (!gestures.isDoublePress) input.capture(binding);
      }
    }
    previousValues = values;
  };
}
