import type { Game } from '@gloam/core';
import { MESSAGES, resolveText } from '@gloam/core/messages';
import { createMixer, type Mixer } from '../audio/mixer.ts';
import type { StageConfig } from '../config.ts';
import { type Action, Bindings, defineAction } from '../input/bindings.ts';
import { InputState } from '../input/input.ts';
import { applyLanguageSetting, createLanguageSetting } from '../settings/language.ts';
import { createSettings, type Settings } from '../settings/settings.ts';
import { BrowserSlotStorage } from '../storage/browser-slot-storage.ts';
import { openDocument } from '../storage/document.ts';
import { LocalStore, type StorageErrorKind } from '../storage/local-store.ts';
import { addStyles, h } from '../widgets/dom.ts';
import { Dialogs } from './dialogs.ts';
import { Notices } from './notices.ts';
import { SHELL_STYLES } from './styles.ts';
import { applyTheme } from './theme.ts';

/** The elements and services whose lifetime is the page's. */
export interface Shell {
  config: StageConfig;
  game: Game;
  realTime: boolean;
  element: HTMLElement;
  /** The container of everything except dialogs and notices. */
  content: HTMLElement;
  /** The scene's parent, and the target of mouse input and pointer lock. */
  surface: HTMLElement;
  dialogs: Dialogs;
  notices: Notices;
  store: LocalStore;
  slotStorage: BrowserSlotStorage;
  settings: Settings;
  input: InputState;
  audio: Mixer;
  assets: Record<string, unknown>;
  caption(text: string): void;
}

const DEFAULT_PAUSE_ACTION: Action = defineAction(() => MESSAGES.actionPause, ['Escape', 'PadStart']);

const STORAGE_ERROR_KEYS = {
  denied: 'storageDenied',
  full: 'storageFull',
  damaged: 'storageDamaged',
  newer: 'storageNewer',
  'second-tab': 'storageSecondTab',
} as const satisfies Record<StorageErrorKind, string>;

export function createShell(config: StageConfig, showSaves: () => void): Shell {
  const { game } = config;
  addStyles(SHELL_STYLES);
  const { languages = {} } = config;
  // Selects a language before the store can report an error.
  const language = createLanguageSetting(languages);
  const notices = new Notices();
  const store = new LocalStore(config.storageId ?? game.name, (errorKind) => {
    const affectsSaves = errorKind !== 'damaged' && errorKind !== 'newer';
    notices.warn(
      MESSAGES[STORAGE_ERROR_KEYS[errorKind]],
      affectsSaves ? { label: MESSAGES.openSaves, select: showSaves } : undefined,
    );
  });
  const hasLanguages = Object.keys(languages).length > 0;
  const declared = { ...(hasLanguages && { language }), ...config.settings };
  const settings: Settings = createSettings(declared, openDocument(store, 'gloam-settings', {}));
  if (hasLanguages) applyLanguageSetting(settings, languages, config.parent ?? document.documentElement);
  const actions = { ...config.actions, pause: config.actions?.pause ?? DEFAULT_PAUSE_ACTION };
  const bindings = new Bindings(actions, openDocument(store, 'gloam-bindings', {}));
  const surface = h('div', { class: 'gloam-surface' });
  const content = h('div', { class: 'gloam-content' }, surface);
  const dialogs = new Dialogs(content, (code) => bindings.getActions(code));
  const element = h('div', { class: 'gloam', 'data-screen': 'loading' }, content, dialogs.element, notices.element);
  const caption = (text: string): void => {
    if (settings.values.captions) notices.caption(text);
  };

  applyTheme(config.parent ?? document.documentElement, config.theme);
  (config.parent ?? document.body).append(element);
  document.title ||= resolveText(config.title);
  settings.watch(({ reducedMotion, reducedFlashes }) => {
    document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion);
    document.documentElement.toggleAttribute('data-reduced-flashes', reducedFlashes);
  });

  return {
    config,
    game,
    realTime: config.realTime ?? game.realTime,
    element,
    content,
    surface,
    dialogs,
    notices,
    store,
    slotStorage: new BrowserSlotStorage(store),
    settings,
    input: new InputState(bindings),
    audio: createMixer(settings, caption),
    assets: {},
    caption,
  };
}
