import { AuthorError } from '../errors.ts';
import { ruleScope } from '../world/rule-scope.ts';
import { languageState } from './language.ts';

type MessageFunction = (...args: never[]) => string;

/** Messages by key. A message is a string, or a function of its parameters. */
export type MessageTable = Readonly<Record<string, string | MessageFunction>>;

/** A fixed string, or a function that returns one in the current language. */
export type LocalizedText = string | (() => string);

/** Returns the current value of `text`. */
export function resolveText(text: LocalizedText): string {
  return typeof text === 'function' ? text() : text;
}

/** Throws if `translation` has a key that `source` lacks, or a message of another type than that in `source`. */
export function assertValidTranslation(source: MessageTable, language: string, translation: object): void {
  try {
    Intl.getCanonicalLocales(language);
  } catch {
    throw new AuthorError(`Expected a BCP 47 language tag such as "fr" or "pt-BR", received "${language}".`);
  }
  for (const [key, message] of Object.entries(translation)) {
    if (!Object.hasOwn(source, key)) throw new AuthorError(`The "${language}" messages have the unknown key "${key}".`);
    if (message === undefined || typeof message === typeof source[key]) continue;
    throw new AuthorError(
      `The "${language}" message "${key}" must be a ${typeof source[key]}, not a ${typeof message}.`,
    );
  }
}

/** Binds `message` to `language`, so that an untranslated message keeps its own language's plurals and numbers. */
function bindLanguage(message: MessageFunction, language: string): MessageFunction {
  return (...args) => {
    const previous = languageState.formatting;
    languageState.formatting = language;
    try {
      return message(...args);
    } finally {
      languageState.formatting = previous;
    }
  };
}

/** Returns an object whose properties are the results of `findTranslation`, or else those of `source`. */
export function createLiveTable<Table extends MessageTable>(
  sourceLanguage: string,
  source: Table,
  findTranslation: (key: string) => unknown,
): Readonly<Table> {
  const table = {};
  for (const [key, message] of Object.entries(source)) {
    const fallback = typeof message === 'function' ? bindLanguage(message, sourceLanguage) : message;
    const get = (): unknown => (ruleScope.depth > 0 ? fallback : (findTranslation(key) ?? fallback));
    Object.defineProperty(table, key, { enumerable: true, get });
  }
  return table as Table;
}

/**
 * Declares a game's messages: `source` in `sourceLanguage`, and `translations` by language tag. Each property of the
 * result is in the player's language when it is read, except inside rules, where it is always that of `source`.
 */
export function defineMessages<Table extends MessageTable>(
  sourceLanguage: string,
  source: Table,
  translations: Readonly<Record<string, Partial<NoInfer<Table>>>> = {},
): Readonly<Table> {
  for (const [language, translation] of Object.entries({ [sourceLanguage]: {}, ...translations })) {
    assertValidTranslation(source, language, translation);
  }
  return createLiveTable(sourceLanguage, source, (key) => {
    const { selected } = languageState;
    return translations[selected]?.[key] ?? translations[selected.split('-')[0]!]?.[key];
  });
}
