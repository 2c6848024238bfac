import { MESSAGES } from '@gloam/core/messages';
import { Listeners } from '../scene/listeners.ts';
import type { StoredDocument } from '../storage/document.ts';
import { isValidValue, type Setting, slider, toggle } from './setting.ts';

/** The settings that every game has. */
export interface StandardSettings {
  masterVolume: number;
  musicVolume: number;
  effectsVolume: number;
  ambienceVolume: number;
  captions: boolean;
  reducedMotion: boolean;
  reducedFlashes: boolean;
  /** The tag of the player's language, if the stage has `languages`. */
  language?: string;
}

/** The values of a game's declared settings, with the standard ones. */
export type SettingValues<Declared extends Record<string, Setting>> = StandardSettings & {
  [Name in keyof Declared]: Declared[Name]['initial'];
};

/** The player's settings. Only changed values are stored, so the others follow each release's defaults. */
export interface Settings<Values = StandardSettings> {
  /** A single object that is updated in place. */
  readonly values: Readonly<Values>;
  readonly declared: Readonly<Record<string, Setting>>;
  set<Name extends keyof Values>(name: Name, value: Values[Name]): void;
  reset(): void;
  /** Calls `listener` immediately and after each change. Returns a function that unsubscribes. */
  watch(listener: (values: Readonly<Values>) => unknown, signal?: AbortSignal): () => void;
}

export function createStandardSettings(
  prefersReducedMotion: boolean,
): Record<Exclude<keyof StandardSettings, 'language'>, Setting> {
  return {
    masterVolume: slider(() => MESSAGES.masterVolume, 0.8),
    musicVolume: slider(() => MESSAGES.musicVolume, 0.8),
    effectsVolume: slider(() => MESSAGES.effectsVolume, 1),
    ambienceVolume: slider(() => MESSAGES.ambienceVolume, 1),
    captions: toggle(() => MESSAGES.captions, false),
    reducedMotion: toggle(() => MESSAGES.reducedMotion, prefersReducedMotion),
    reducedFlashes: toggle(() => MESSAGES.reducedFlashes, prefersReducedMotion),
  };
}

export function createSettings<Values>(
  gameSettings: Record<string, Setting>,
  stored: StoredDocument<Record<string, unknown>>,
): Settings<Values> {
  const reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  const declared: Record<string, Setting> = {};
  const currentValues: Record<string, unknown> = {};
  const values = currentValues as Values;
  const listeners = new Listeners<[Values]>();

  function reloadValues(): void {
    Object.assign(declared, createStandardSettings(reducedMotionQuery.matches), gameSettings);
    const overrides = stored.get();
    const previousJson = JSON.stringify(currentValues);
    for (const [name, setting] of Object.entries(declared)) {
      currentValues[name] = isValidValue(setting, overrides[name]) ? overrides[name] : setting.initial;
    }
    if (JSON.stringify(currentValues) !== previousJson) listeners.emit(values);
  }

  reloadValues();
  reducedMotionQuery.addEventListener('change', reloadValues);
  addEventListener('storage', reloadValues);
  return {
    values,
    declared,
    set(name, value): void {
      const setting = declared[name as string];
      if (!setting)
        throw new Error(`Unknown setting "${String(name)}". Declare it in the settings option of createStage.`);
      if (!isValidValue(setting, value))
        throw new RangeError(`Invalid value for the ${setting.kind} setting "${String(name)}": ${value}.`);
      stored.update((overrides) => ({ ...overrides, [name]: value }));
      reloadValues();
    },
    reset(): void {
      stored.set({});
      reloadValues();
    },
    watch(listener, signal): () => void {
      listener(values);
      return listeners.add(listener, signal);
    },
  };
}
