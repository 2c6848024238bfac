const IRREGULAR_PLURALS = new Map([
  ['child', 'children'],
  ['foot', 'feet'],
  ['tooth', 'teeth'],
  ['goose', 'geese'],
  ['mouse', 'mice'],
  ['person', 'people'],
  ['die', 'dice'],
  ['human', 'humans'],
  ['talisman', 'talismans'],
  ['sheep', 'sheep'],
  ['fish', 'fish'],
  ['deer', 'deer'],
]);

const PLURAL_RULES: readonly (readonly [suffix: RegExp, replacement: string])[] = [
  [/(s|x|z|ch|sh|tato|mato|hero|echo)$/, '$1es'],
  [/([^aeiou])y$/, '$1ies'],
  [/(l|ea|oa|ar|ie)f$|(i)fe$/, '$1$2ves'],
  [/man$/, 'men'],
];

const SINGULAR_RULES: readonly (readonly [suffix: RegExp, replacement: string])[] = [
  [/(ss|x|ch|sh)es$/, '$1'],
  [/(..)ies$/, '$1y'],
  [/(l|ea|oa)ves$/, '$1f'],
  [/(..[^sui])s$/, '$1'],
];

/** Cardinal number words. The index is the value. */
export const CARDINALS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Ordinal number words. The index is the zero-based position. */
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Returns the English plural of `noun`. */
export function pluralize(noun: string): string {
  const irregular = IRREGULAR_PLURALS.get(noun);
  if (irregular) return irregular;
  // Fast path: every rule's suffix ends in one of these letters.
  const rule = 'sxzhoyfen'.includes(noun.at(-1) ?? '') && PLURAL_RULES.find(([suffix]) => suffix.test(noun));
  return rule ? noun.replace(rule[0], rule[1]) : `${noun}s`;
}

/** Returns the singular of a regular English plural, or `noun` unchanged if it has no plural suffix. */
export function singularize(noun: string): string {
  const rule = SINGULAR_RULES.find(([suffix]) => suffix.test(noun));
  return rule ? noun.replace(...rule) : noun;
}

/** Pluralizes the head noun of a name: "vial of ink" becomes "vials of ink". */
export function pluralizeName(name: string): string {
  return name.replace(/\S+(?= of |$)/, pluralize);
}
