import { Listeners } from '../scene/listeners.ts';
import { type Bindings, isGamepadBinding } from './bindings.ts';

/** The most recently used input device. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

/** The state of the declared actions, independent of their bindings. All read as released while a dialog is open. */
export interface Input<Name extends string = string> {
  readonly device: Device;
  held(action: Name): boolean;
  /** From 0 to 1; sticks and triggers produce intermediate values. */
  value(action: Name): number;
  /** From −1 to 1. */
  axis(negative: Name, positive: Name): number;
  /** Whether the action was pressed since the last tick (the last frame in a turn-based game), however briefly. */
  pressed(action: Name): boolean;
  /** Returns the pixels of pointer-locked mouse movement or touch drag since the last call. */
  takeLook(): { x: number; y: number };
  /** Returns the name of the action's binding on the current device, for prompts. */
  label(action: Name): string;
  /** Sets the action's value from a custom control; an `amount` of 0 releases it. */
  hold(action: Name, amount: number): void;
}

/** The minimum stick or trigger value that counts as a press. */
export const PRESS_THRESHOLD = 0.4;

/** The implementation of `Input`, which the device listeners write to. */
export class InputState implements Input {
  device: Device = 'keyboard';
  readonly bindings: Bindings;
  readonly presses = new Listeners<[action: string]>();
  readonly look = { x: 0, y: 0 };
  /** While defined, it receives the next key or button press instead of the actions. */
  capture: ((binding: string) => void) | undefined;
  readonly #bindingValues = new Map<string, number>();
  readonly #actionValues = new Map<string, number>();
  readonly #pressed = new Set<string>();

  constructor(bindings: Bindings) {
    this.bindings = bindings;
  }

  value(action: string): number {
    let maxValue = this.#actionValues.get(action) ?? 0;
    for (const binding of this.bindings.getBindings(action))
      maxValue = Math.max(maxValue, this.#bindingValues.get(binding) ?? 0);
    return maxValue;
  }

  held(action: string): boolean {
    return this.value(action) >= PRESS_THRESHOLD;
  }

  axis(negative: string, positive: string): number {
    return this.value(positive) - this.value(negative);
  }

  pressed(action: string): boolean {
    return this.#pressed.has(action);
  }

  takeLook(): { x: number; y: number } {
    const delta = { ...this.look };
    this.look.x = this.look.y = 0;
    return delta;
  }

  label(action: string): string {
    const bindings = this.bindings.getBindings(action);
    const binding =
      bindings.find((candidate) => isGamepadBinding(candidate) === (this.device === 'gamepad')) ?? bindings[0];
    if (this.device === 'touch' || !binding) return this.bindings.actions[action]!.label;
    return this.bindings.getDisplayName(binding);
  }

  hold(action: string, amount: number): void {
    this.#applyChange([action], () => this.#actionValues.set(action, amount));
  }

  setBinding(binding: string, amount: number): void {
    this.#applyChange(this.bindings.getActions(binding), () => this.#bindingValues.set(binding, amount));
  }

  /** Sets the value of a binding that was already down, without reporting a new press. */
  restoreBinding(binding: string, amount = 1): void {
    this.#bindingValues.set(binding, amount);
  }

  clearPresses(): void {
    this.#pressed.clear();
  }

  releaseAll(): void {
    this.#bindingValues.clear();
    this.#actionValues.clear();
    this.clearPresses();
    this.takeLook();
  }

  #applyChange(actions: string[], apply: () => void): void {
    const releasedActions = actions.filter((action) => !this.held(action));
    apply();
    for (const action of releasedActions.filter((candidate) => this.held(candidate))) {
      this.#pressed.add(action);
      this.presses.emit(action);
    }
  }
}
