import { ruleScope } from '../world/rule-scope.ts';

/** The language of the engine's own messages, and of all formatting inside rules. */
export const DEFAULT_LANGUAGE = 'en';

/** `selected` is the player's language. `formatting` overrides it while a message in another language is formatted. */
export const languageState: { selected: string; formatting: string | undefined } = {
  selected: DEFAULT_LANGUAGE,
  formatting: undefined,
};

/** Returns the BCP 47 tag of the player's language. Inside rules it is always `en`, so that no state depends on it. */
export function getLanguage(): string {
  return languageState.formatting ?? (ruleScope.depth > 0 ? DEFAULT_LANGUAGE : languageState.selected);
}
