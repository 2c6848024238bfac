import { getLanguage } from './language.ts';

/** Integers below this have their results memoised, because views format the same small numbers after every command. */
const MEMOIZED_INTEGER_LIMIT = 1000;

/** The text for each of a language's plural categories. `#` stands for the number. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Returns a function of a number in the current language, which calls `createFormatter` once per language. */
function memoizeByLanguage<Result>(
  createFormatter: (language: string) => (value: number) => Result,
): (value: number) => Result {
  const formatters = new Map<string, { format: (value: number) => Result; results: Result[] }>();
  return (value) => {
    const language = getLanguage();
    if (!formatters.has(language)) formatters.set(language, { format: createFormatter(language), results: [] });
    const { format, results } = formatters.get(language)!;
    if (!Number.isInteger(value) || value < 0 || value >= MEMOIZED_INTEGER_LIMIT) return format(value);
    // `Math.abs` converts -0, which `Intl` formats with a sign.
    results[value] ??= format(Math.abs(value));
    return results[value];
  };
}

const formatNumber = memoizeByLanguage((language) => new Intl.NumberFormat(language).format);
const getPluralCategory = memoizeByLanguage((language) => {
  const rules = new Intl.PluralRules(language);
  return (count) => rules.select(count);
});

/** A template tag that formats each number in the current language. */
export function formatMessage(strings: TemplateStringsArray, ...values: (string | number)[]): string {
  return values.reduce<string>(
    (text, value, index) => text + (typeof value === 'number' ? formatNumber(value) : value) + strings[index + 1],
    strings[0]!,
  );
}

/** Returns the form that the current language uses for `count`, or else `other`, with `count` in place of each `#`. */
export function formatPlural(count: number, forms: PluralForms): string {
  return (forms[getPluralCategory(count)] ?? forms.other).replaceAll('#', formatNumber(count));
}
