import { getLanguage, MESSAGES, setLanguage, type Translation } from '@gloam/core/messages';
import { Listeners } from '../scene/listeners.ts';
import { type ChoiceSetting, choice } from './setting.ts';
import type { Settings } from './settings.ts';

/** The engine's messages for each language that a game offers, by BCP 47 tag. */
export type Languages = Readonly<Record<string, Translation>>;

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** Emits after the player's language has changed. */
export const languageChanges = new Listeners<[]>();

/** Calls `render` now and after each change of language, and returns `element`. For elements that outlive a scene. */
export function bindToLanguage<E extends Element>(element: E, render: (element: E) => unknown): E {
  render(element);
  languageChanges.add(() => render(element));
  return element;
}

/** Whether two tags have the same language and script, whatever their regions. */
function isSameLanguage(tag: string, otherTag: string): boolean {
  const [locale, other] = [new Intl.Locale(tag).maximize(), new Intl.Locale(otherTag).maximize()];
  return locale.language === other.language && locale.script === other.script;
}

/** Returns the browser's languages, in order of preference. Some systems report tags that `Intl` rejects. */
function listBrowserLanguages(): string[] {
  return navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag));
}

/** Returns the locale for dates: the current language, in the browser's regional variant if it has one. */
export function getDateLocale(): string {
  return listBrowserLanguages().find((tag) => isSameLanguage(tag, getLanguage())) ?? getLanguage();
}

function getNativeName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Declares the `language` setting. Its default is the browser's best match, or else the first of `languages`. */
export function createLanguageSetting(languages: Languages): ChoiceSetting {
  const tags = Object.keys(languages);
  // Validates every translation, so that a mistake does not wait for a player to select its language.
  for (const tag of tags.toReversed()) setLanguage(tag, languages[tag]);
  const matches = listBrowserLanguages().flatMap((preferred) => [
    ...tags.filter((tag) => tag.toLowerCase() === preferred.toLowerCase()),
    ...tags.filter((tag) => isSameLanguage(tag, preferred)),
  ]);
  const initial = matches[0] ?? tags[0] ?? getLanguage();
  setLanguage(initial, languages[initial]);
  return choice(() => MESSAGES.language, initial, Object.fromEntries(tags.map((tag) => [tag, getNativeName(tag)])));
}

/** Applies the `language` setting to the messages, and to the `lang` and `dir` of `root`, whenever it changes. */
export function applyLanguageSetting(settings: Settings, languages: Languages, root: HTMLElement): void {
  let appliedTag: string | undefined;
  settings.watch(({ language: tag }) => {
    if (tag === undefined || tag === appliedTag) return;
    appliedTag = tag;
    setLanguage(tag, languages[tag]);
    root.lang = tag;
    root.dir = RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';
    languageChanges.emit();
  });
}
