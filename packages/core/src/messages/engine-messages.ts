import { assertValidTranslation, createLiveTable } from './define-messages.ts';
import { ENGLISH_MESSAGES } from './english.ts';
import { DEFAULT_LANGUAGE, languageState } from './language.ts';

/** Every message that the engine shows a player. */
export type EngineMessages = typeof ENGLISH_MESSAGES;

/** Replacements for some of the engine's messages. The others stay in English. */
export type Translation = Partial<EngineMessages>;

let currentTranslation: Readonly<Record<string, unknown>> = {};

/** The engine's messages in the player's language. */
export const MESSAGES: Readonly<EngineMessages> = createLiveTable(
  DEFAULT_LANGUAGE,
  ENGLISH_MESSAGES,
  (key) => currentTranslation[key],
);

/** Selects the player's language, with the engine's messages for it. A stage calls this for its `languages`. */
export function setLanguage(language: string, translation: Translation = {}): void {
  assertValidTranslation(ENGLISH_MESSAGES, language, translation);
  languageState.selected = language;
  currentTranslation = translation;
}
