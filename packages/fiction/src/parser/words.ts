/** The maximum length of an input line, in UTF-16 code units. */
export const MAX_LINE_LENGTH = 1000;

/** The first character of a token that holds a whole quotation. */
const QUOTATION_MARKER = '"';

// Fast path: most input lines and most names need no normalization.
const PLAIN_TEXT = /^[a-z ]*$/;
const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:[-#_]|(?<=\d)[.:](?=\d))[\p{L}\p{N}\p{M}]+)*|[.;!?\n,&]/gu;
const APOSTROPHE = /['‘’`´ʼ]/g;
const HYPHEN = /[‐‑–]/g;
// An unclosed double quote extends to the end of the line. A single quote must be closed, or it is an apostrophe.
const QUOTATION = /(?<!\d)["“”„«]([^"“”«»]*)(?:["“”»]|$)|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/gsu;

/** Transliterations of the letters that Unicode does not decompose into a base letter and a mark. */
const TRANSLITERATIONS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th' };

/** Splits `text` into lower-case words without apostrophes. Sentence terminators become `.` and list separators `,`. */
export function tokenize(text: string): string[] {
  if (PLAIN_TEXT.test(text)) return text.split(' ').filter(Boolean);
  const normalized = text.replace(APOSTROPHE, '').normalize('NFKC').toLowerCase().replace(HYPHEN, '-');
  return (normalized.match(TOKEN) ?? []).map((token) => (/^[;!?\n]$/.test(token) ? '.' : token === '&' ? ',' : token));
}

/** Like `tokenize`, without the punctuation tokens. */
export function splitWords(text: string): string[] {
  if (PLAIN_TEXT.test(text)) return text.match(/[a-z]+/g) ?? [];
  return tokenize(text).filter((token) => token !== '.' && token !== ',');
}

/** Tokenizes an input line. Each quotation becomes a single token, so its punctuation cannot start a command. */
export function tokenizeInput(line: string): string[] {
  if (PLAIN_TEXT.test(line)) return tokenize(line);
  const tokens: string[] = [];
  let offset = 0;
  for (const match of line.matchAll(QUOTATION)) {
    const quoted = match[1] ?? match[2]!;
    // A line that is one quoted sentence is a command copied from the help text, with its quotation marks.
    const isCopiedCommand = match[0] === line.trim() && !/[.,;!?&\n]\s*\S|\b(then|and)\b/i.test(quoted);
    if (isCopiedCommand) return tokenize(line);
    const words = splitWords(quoted);
    tokens.push(...tokenize(line.slice(offset, match.index)));
    if (words.length > 0) tokens.push(QUOTATION_MARKER + words.join(' '));
    offset = match.index + match[0].length;
  }
  return [...tokens, ...tokenize(line.slice(offset))];
}

/** Returns whether `token` is a quotation from `tokenizeInput`. */
export function isQuotation(token: string | undefined): boolean {
  return token?.startsWith(QUOTATION_MARKER) ?? false;
}

/** Replaces each quotation token with its words, dropping articles. */
export function expandQuotations(tokens: readonly string[]): string[] {
  return tokens.flatMap((token) =>
    isQuotation(token)
      ? token
          .slice(1)
          .replace(/\b(the|an?) /g, '')
          .split(' ')
      : token,
  );
}

/** Removes diacritics from a lower-case word, for comparison. */
export function foldWord(word: string): string {
  if (PLAIN_TEXT.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþ]/g, (letter) => TRANSLITERATIONS[letter]!);
}

/** Returns the folded words of `text`, splitting at hyphens too. */
export function splitFoldedWords(text: string): string[] {
  return splitWords(text).flatMap((word) => foldWord(word).split('-'));
}

/** Function words by word class. */
export const FUNCTION_WORDS = {
  filler: [
    ...['the', 'a', 'an', 'is', 'my', 'some', 'this', 'that', 'those', 'these', 'your', 'his'],
    ...['please', 'now', 'here', 'there', 'more', 'aside', 'carefully', 'closely', 'gently', 'quickly', 'slowly'],
    ...['quietly', 'softly', 'firmly', 'thoroughly', 'aloud', 'its', 'their'],
  ],
  stop: ['then', '.'],
  and: ['and', ','],
  all: ['all', 'everything', 'both', 'every', 'each'],
  except: ['except', 'but'],
  one: ['one', 'any', 'either', 'another'],
  of: ['of'],
  pronoun: ['it', 'them', 'him', 'her'],
  again: ['again', 'g'],
  oops: ['oops'],
} as const;

export type WordClass = keyof typeof FUNCTION_WORDS;

/** Synonyms by the canonical preposition that grammar patterns use. */
export const PREPOSITION_SYNONYMS: Record<string, readonly string[]> = {
  with: ['using', 'through', 'thru'],
  in: ['inside', 'into'],
  on: ['onto', 'upon', 'atop'],
  under: ['underneath', 'beneath', 'below'],
  around: ['round'],
  to: ['toward', 'towards'],
  about: ['regarding', 'concerning'],
};

/** Full forms by abbreviation, for the titles that are commonly typed with or without a full stop. */
export const TITLE_ABBREVIATIONS: ReadonlyMap<string, string> = new Map([
  ['dr', 'doctor'],
  ['mr', 'mister'],
  ['mrs', 'missus'],
  ['ms', 'miss'],
  ['st', 'saint'],
  ['mt', 'mount'],
  ['prof', 'professor'],
  ['rev', 'reverend'],
  ['capt', 'captain'],
  ['sgt', 'sergeant'],
  ['lt', 'lieutenant'],
  ['col', 'colonel'],
]);
