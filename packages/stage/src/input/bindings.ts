import { type LocalizedText, MESSAGES, resolveText } from '@gloam/core/messages';
import type { StoredDocument } from '../storage/document.ts';

/** A player action and its default bindings. */
export interface Action {
  label: string;
  /** Physical key codes such as `KeyW`, `Mouse0` to `Mouse4`, gamepad buttons such as `PadA`, or `LeftStickUp` and so on. */
  bindings: readonly string[];
}

export const isGamepadBinding = (binding: string): boolean => /^(Pad|(Left|Right)Stick)/.test(binding);

const ARROW_SYMBOLS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** Declares an action whose label can depend on the player's language. */
export function defineAction(label: LocalizedText, bindings: readonly string[]): Action {
  return {
    bindings,
    get label() {
      return resolveText(label);
    },
  };
}

/** Returns the name of `binding`, without regard to the keyboard layout. */
function formatBinding(binding: string): string {
  const message = MESSAGES[`key${binding}` as keyof typeof MESSAGES];
  if (typeof message === 'string') return message;
  const [, group, rawName = ''] = /^(Key|Digit|Numpad|Arrow|Pad|LeftStick|RightStick)?(.*)$/.exec(binding) ?? [];
  const name = rawName.replace(/([a-z])([A-Z\d])/g, '$1 $2');
  const arrow = ARROW_SYMBOLS[name];
  switch (group) {
    case 'Numpad':
      return MESSAGES.numpadKey(name);
    case 'Pad':
      return arrow ? MESSAGES.padDirection(arrow) : MESSAGES.padButton(name);
    case 'LeftStick':
      return MESSAGES.leftStick(arrow ?? name);
    case 'RightStick':
      return MESSAGES.rightStick(arrow ?? name);
    default:
      return group ? (arrow ?? name) : MESSAGES.otherKey(name);
  }
}

type KeyboardWithLayout = { getLayoutMap?(): Promise<Map<string, string>> };

/** Maps actions to keys and buttons. Only the actions that the player has rebound are stored. */
export class Bindings {
  readonly actions: Readonly<Record<string, Action>>;
  readonly #overrides: StoredDocument<Record<string, unknown>>;
  /** The character of each physical key code in the current keyboard layout, where known. */
  readonly #keyLabels = new Map<string, string>();
  #bindingsByAction: Record<string, readonly string[]> = {};

  constructor(actions: Record<string, Action>, overrides: StoredDocument<Record<string, unknown>>) {
    this.actions = actions;
    this.#overrides = overrides;
    this.#loadBindings();
    // Only top-level Chromium pages expose the layout; elsewhere `recordKeyLabel` infers it from key events.
    (navigator as { keyboard?: KeyboardWithLayout }).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((label, code) => void this.#keyLabels.set(code, label)),
      () => {},
    );
  }

  /** Throws if `action` is not declared. */
  getBindings(action: string): readonly string[] {
    const bindings = this.#bindingsByAction[action];
    if (!bindings) throw new Error(`Unknown action "${action}". Declare it in the actions option of createStage.`);
    return bindings;
  }

  getActions(binding: string): string[] {
    return Object.keys(this.actions).filter((action) => this.getBindings(action).includes(binding));
  }

  /**
   * Adds `binding` to `action`. If `oldBinding` is on the same device it is replaced, and moves to any action that had
   * `binding`. If an action would be left with no binding on that device, changes nothing and returns that action.
   */
  rebind(action: string, binding: string, oldBinding?: string): string | undefined {
    const isOnSameDevice = (other: string): boolean => isGamepadBinding(other) === isGamepadBinding(binding);
    if (this.getBindings(action).includes(binding) && (oldBinding === undefined || oldBinding === binding))
      return undefined;
    const replaced = oldBinding !== undefined && isOnSameDevice(oldBinding) ? oldBinding : undefined;
    const changes: Record<string, string[]> = {};
    for (const otherAction of this.getActions(binding).filter((name) => name !== action)) {
      const remaining = this.getBindings(otherAction).flatMap((other) =>
        other === binding ? (replaced ?? []) : other,
      );
      if (!remaining.some(isOnSameDevice)) return otherAction;
      changes[otherAction] = [...new Set(remaining)];
    }
    changes[action] = [
      ...new Set([...this.getBindings(action).map((other) => (other === replaced ? binding : other)), binding]),
    ];
    this.#overrides.update((overrides) => ({ ...overrides, ...changes }));
    this.#loadBindings();
    return undefined;
  }

  reset(): void {
    this.#overrides.set({});
    this.#loadBindings();
  }

  recordKeyLabel({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (/^\S$/.test(key) && !shiftKey && !altKey && !code.startsWith('Numpad')) this.#keyLabels.set(code, key);
  }

  /** Returns the display name of `binding`. */
  getDisplayName(binding: string): string {
    const keyLabel = binding.startsWith('Digit') ? undefined : this.#keyLabels.get(binding)?.toUpperCase();
    return keyLabel ?? formatBinding(binding);
  }

  #loadBindings(): void {
    const overrides = this.#overrides.get();
    const entries = Object.entries(this.actions).map(([name, { bindings }]) => {
      const override = overrides[name];
      const isValid = Array.isArray(override) && override.every((binding) => typeof binding === 'string');
      return [name, isValid ? override : bindings];
    });
    this.#bindingsByAction = Object.fromEntries(entries);
  }
}
