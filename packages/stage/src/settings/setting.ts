import { type LocalizedText, resolveText } from '@gloam/core/messages';

/** A number in a range. */
export interface SliderSetting {
  kind: 'slider';
  label: string;
  initial: number;
  min: number;
  max: number;
  step: number;
}

/** A boolean. */
export interface ToggleSetting {
  kind: 'toggle';
  label: string;
  initial: boolean;
}

/** One of a set of ids, each with a label. */
export interface ChoiceSetting<Id extends string = string> {
  kind: 'choice';
  label: string;
  initial: Id;
  choices: Record<Id, string>;
}

/** Any setting that the settings dialog can display. */
export type Setting = SliderSetting | ToggleSetting | ChoiceSetting;

/** Declares a slider. With the default range of 0 to 1, its value is displayed as a percentage. */
export function slider(
  label: LocalizedText,
  initial: number,
  { min = 0, max = 1, step = (max - min) / 20 }: { min?: number; max?: number; step?: number } = {},
): SliderSetting {
  return {
    kind: 'slider',
    initial,
    min,
    max,
    step,
    get label() {
      return resolveText(label);
    },
  };
}

/** Declares a boolean setting. */
export function toggle(label: LocalizedText, initial: boolean): ToggleSetting {
  return {
    kind: 'toggle',
    initial,
    get label() {
      return resolveText(label);
    },
  };
}

/** Declares an enumerated setting. The ids are stored, so keep them stable. */
export function choice<Id extends string>(
  label: LocalizedText,
  initial: NoInfer<Id>,
  choices: Record<Id, LocalizedText>,
): ChoiceSetting<Id> {
  return {
    kind: 'choice',
    initial,
    get choices() {
      const entries = Object.entries<LocalizedText>(choices).map(([id, choiceLabel]) => [id, resolveText(choiceLabel)]);
      return Object.fromEntries(entries);
    },
    get label() {
      return resolveText(label);
    },
  };
}

export function isValidValue(setting: Setting, value: unknown): boolean {
  if (setting.kind === 'toggle') return typeof value === 'boolean';
  if (setting.kind === 'choice') return typeof value === 'string' && Object.hasOwn(setting.choices, value);
  return typeof value === 'number' && value >= setting.min && value <= setting.max;
}
