import { distance } from 'fastest-levenshtein';
import { DIRECTIONS, type Direction, getSpellings } from '../content/directions.ts';
import type { ThingDefinition } from '../content/types.ts';
import type { Pattern } from './grammar.ts';
import { CARDINALS, ORDINALS, pluralize, singularize } from './inflection.ts';
import {
  FUNCTION_WORDS,
  foldWord,
  PREPOSITION_SYNONYMS,
  splitFoldedWords,
  splitWords,
  TITLE_ABBREVIATIONS,
  tokenize,
  type WordClass,
} from './words.ts';

/** Every role that one word can have. */
export interface LexiconEntry {
  spelling: string;
  wordClass?: WordClass;
  direction?: Direction;
  preposition?: string;
  /** The patterns that the word can start. */
  patterns?: Pattern[];
  /** The value of a cardinal number. */
  count?: number;
  /** The zero-based position that an ordinal selects, or -1 for the last. */
  ordinal?: number;
  /** The ids of the things for which the word is a noun. */
  nounOf?: Set<string>;
  /** The ids of the things for which the word is an adjective. */
  adjectiveOf?: Set<string>;
  /** The ids of the things for which the word is a plural noun. */
  pluralOf?: Set<string>;
}

/** The lexicon entry of each token of a sentence, or undefined for an unknown word. */
export type Entries = readonly (LexiconEntry | undefined)[];

type NameRole = 'nounOf' | 'adjectiveOf' | 'pluralOf';
type NameFields = Pick<ThingDefinition, 'name' | 'nouns' | 'adjectives' | 'plural'>;

/** Maps each title abbreviation to its full form, and each full form to its abbreviation. */
const TITLE_FORMS = new Map(
  [...TITLE_ABBREVIATIONS].flatMap(([short, full]) => [
    [short, full],
    [full, short],
  ]),
);

const RELATIVE_ORDINALS = { former: 0, latter: -1, last: -1, other: -1 };

/** The vocabulary of a story. Lookups ignore diacritics and any letters beyond `significantLetters`. */
export class Lexicon {
  readonly #entries = new Map<string, LexiconEntry>();
  readonly #significantLetters: number;
  /** The canonical tokens of each name fragment that contains a hyphen, an apostrophe or AND, by its letters alone. */
  readonly compounds = new Map<string, string[]>();
  /** Each pair of folded words that a full stop separates in a name or title, joined by a space. */
  readonly abbreviationPairs = new Set<string>();
  /** Every word that can start a command. */
  readonly verbWords: string[];

  constructor(
    things: ReadonlyMap<string, NameFields>,
    roomTitles: readonly string[],
    patterns: readonly Pattern[],
    significantLetters: number,
  ) {
    this.#significantLetters = significantLetters;
    this.#addFunctionWords();
    for (const pattern of patterns) this.#addPattern(pattern);
    this.verbWords = [...new Set(patterns.flatMap((pattern) => pattern.words))];
    for (const [id, thing] of things) this.#addThing(id, thing);
    for (const title of roomTitles) this.#addAbbreviations(title);
  }

  /** Returns the entry of `word`, or undefined if it is unknown. */
  getEntry(word: string | undefined): LexiconEntry | undefined {
    if (word === undefined) return undefined;
    const entry = this.#entries.get(this.getStem(word));
    const number = /^(\d+)(st|nd|rd|th)?$/.exec(word);
    if (!number) return entry;
    const value = Number(number[1]);
    return { spelling: word, ...entry, ...(number[2] ? { ordinal: value - 1 } : { count: value }) };
  }

  /** Returns the key by which `word` is compared. A hyphenated word is not truncated, since its parts may differ late. */
  getStem(word: string): string {
    const folded = foldWord(word);
    return folded.includes('-') ? folded : folded.slice(0, this.#significantLetters);
  }

  #addFunctionWords(): void {
    for (const [wordClass, words] of Object.entries(FUNCTION_WORDS)) {
      for (const word of words) this.#getOrCreateEntry(word).wordClass = wordClass as WordClass;
    }
    for (const direction of DIRECTIONS) {
      for (const word of getSpellings(direction)) this.#getOrCreateEntry(word).direction = direction;
    }
    for (const [preposition, synonyms] of Object.entries(PREPOSITION_SYNONYMS)) {
      for (const word of [preposition, ...synonyms]) this.#getOrCreateEntry(word).preposition = preposition;
    }
    for (const [count, word] of CARDINALS.entries()) if (count > 1) this.#getOrCreateEntry(word).count = count;
    this.#getOrCreateEntry('couple').count = 2;
    for (const [ordinal, word] of ORDINALS.entries()) this.#getOrCreateEntry(word).ordinal = ordinal;
    for (const [word, ordinal] of Object.entries(RELATIVE_ORDINALS)) this.#getOrCreateEntry(word).ordinal = ordinal;
  }

  #addPattern(pattern: Pattern): void {
    for (const word of pattern.words) {
      const entry = this.#getOrCreateEntry(word);
      entry.patterns ??= [];
      entry.patterns.push(pattern);
      entry.wordClass = entry.wordClass === 'filler' ? undefined : entry.wordClass;
    }
    for (const { preposition } of pattern.parts) {
      if (preposition) this.#getOrCreateEntry(preposition).preposition ??= preposition;
    }
  }

  #addThing(id: string, { name, nouns = [], adjectives = [], plural }: NameFields): void {
    for (const noun of splitWords(nouns.join(' '))) {
      const head = noun.slice(noun.lastIndexOf('-') + 1);
      this.#addNameWord(id, 'nounOf', noun);
      this.#addDerivedWord(id, 'pluralOf', pluralize(noun));
      if (head !== noun) this.#addDerivedWord(id, 'nounOf', head);
      if (noun.endsWith('s')) this.#addDerivedWord(id, 'adjectiveOf', singularize(noun));
    }
    for (const word of plural ? splitWords(plural) : []) {
      this.#addDerivedWord(id, splitWords(name).includes(word) ? 'adjectiveOf' : 'pluralOf', word);
    }
    for (const word of splitWords(`${adjectives.join(' ')} ${name}`)) {
      this.#addNameWord(id, 'adjectiveOf', word);
      const otherForm = TITLE_FORMS.get(word);
      if (otherForm) this.#addDerivedWord(id, 'adjectiveOf', otherForm);
    }
    if (name.includes(' of '))
      this.#addDerivedWord(id, 'pluralOf', pluralize(splitWords(name.split(' of ')[0]!).at(-1) ?? ''));
    for (const text of [name, ...nouns, ...adjectives])
      if (/[^\w ]| and /.test(text)) this.#addPunctuatedName(id, text);
  }

  /** Indexes the alternative spellings of a name that contains punctuation or AND. */
  #addPunctuatedName(id: string, text: string): void {
    this.#addAbbreviations(text);
    for (const chunk of text.toLowerCase().split(' ')) {
      const words = splitWords(chunk);
      const key = splitFoldedWords(chunk).join('');
      if (words.length > 1) this.#addDerivedWord(id, 'adjectiveOf', key);
      else if (/[^\p{L}.]/u.test(chunk) && key) this.compounds.set(key, words);
      for (const part of splitWords(chunk.replace(/['’]s?\b|-/g, ' '))) this.#addDerivedWord(id, 'adjectiveOf', part);
    }
    const tokens = tokenize(text);
    for (const [index, token] of tokens.entries()) {
      const pair = [tokens[index - 1], tokens[index + 1]].filter((word) => word !== undefined);
      if ((token !== 'and' && token !== ',') || pair.length < 2) continue;
      for (const separator of ['and', ','])
        this.compounds.set(splitFoldedWords(pair[0]!).join('') + separator + splitFoldedWords(pair[1]!).join(''), pair);
    }
  }

  #addAbbreviations(text: string): void {
    if (!text.includes('.')) return;
    const tokens = tokenize(text).map(foldWord);
    for (const [index, token] of tokens.entries()) {
      if (token === '.')
        for (const next of tokens.slice(index + 1)) this.abbreviationPairs.add(`${tokens[index - 1]} ${next}`);
    }
  }

  #addNameWord(id: string, role: NameRole, word: string): void {
    addRole(this.#getOrCreateEntry(word), role, id);
  }

  /** Like `#addNameWord`, for a generated form, which must not make a preposition or direction ambiguous. */
  #addDerivedWord(id: string, role: NameRole, word: string): void {
    if (word.length < 2) return;
    const entry = this.#getOrCreateEntry(word);
    if (!entry.preposition && !entry.direction) addRole(entry, role, id);
  }

  #getOrCreateEntry(spelling: string): LexiconEntry {
    // Fast path: most words are their own stem, and are added many times.
    const existing = this.#entries.get(spelling);
    if (existing) return existing;
    const stem = this.getStem(spelling);
    let entry = this.#entries.get(stem);
    if (!entry) {
      entry = { spelling };
      this.#entries.set(stem, entry);
    }
    return entry;
  }
}

function addRole(entry: LexiconEntry, role: NameRole, id: string): void {
  if (entry.wordClass) return;
  entry[role] ??= new Set();
  entry[role].add(id);
}

/** Returns the candidate with the smallest edit distance from a mistyped `word`, if one is within 2 edits. */
export function findClosestWord(word: string, candidates: Iterable<string>): string | undefined {
  let closest: string | undefined;
  let minCost = word.length > 4 ? 3 : 2;
  const sortedLetters = [...word].sort().join('');
  for (const candidate of candidates) {
    if (candidate.length < 3 || Math.abs(candidate.length - word.length) > 2) continue;
    const editCount = distance(word, candidate);
    const isTransposition = editCount === 2 && [...candidate].sort().join('') === sortedLetters;
    const cost = isTransposition ? 0.5 : editCount;
    if (cost < minCost) [closest, minCost] = [candidate, cost];
  }
  return closest;
}

/** Returns whether the sets intersect. Only the smallest is iterated, since a common word can name thousands of things. */
export function hasCommonThing(...sets: (ReadonlySet<string> | undefined)[]): boolean {
  if (!sets.every((set) => set !== undefined)) return false;
  const smallest = sets.reduce((left, right) => (right.size < left.size ? right : left));
  for (const id of smallest) if (sets.every((set) => set.has(id))) return true;
  return false;
}

/** Returns whether a word can be part of some thing's name. */
export function isNameWord(entry: LexiconEntry | undefined): boolean {
  return (entry?.nounOf ?? entry?.adjectiveOf ?? entry?.pluralOf) !== undefined;
}

/** Returns whether a word can be part of the name of thing `id`. */
export function isNameWordOf(entry: LexiconEntry | undefined, id: string): boolean {
  return Boolean(entry?.adjectiveOf?.has(id) || entry?.nounOf?.has(id) || entry?.pluralOf?.has(id));
}

/** Returns whether two consecutive words can belong to the name of one thing. */
export function continuesName(first: LexiconEntry | undefined, second: LexiconEntry | undefined): boolean {
  return [first?.nounOf, first?.adjectiveOf].some((ids) =>
    [second?.nounOf, second?.adjectiveOf, second?.pluralOf].some((nextIds) => hasCommonThing(ids, nextIds)),
  );
}

/** Returns whether a word can start a noun phrase. */
export function startsNounPhrase(entry: LexiconEntry | undefined): boolean {
  const isQuantifier = (entry?.count ?? entry?.ordinal) !== undefined;
  return isNameWord(entry) || isQuantifier || ['pronoun', 'all', 'one'].includes(entry?.wordClass ?? '');
}
