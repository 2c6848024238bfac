import { continuesName, type Lexicon } from './lexicon.ts';
import { foldWord, isQuotation, TITLE_ABBREVIATIONS, tokenizeInput } from './words.ts';

/** The maximum number of tokens that one compound can be typed as. */
const MAX_COMPOUND_TOKENS = 5;

/** Converts an input line to the tokens that the parser reads: names respelled as declared, and filler words removed. */
export function normalizeLine(lexicon: Lexicon, line: string): string[] {
  const tokens = tokenizeInput(line).filter((_, index, all) => !isAbbreviationStop(lexicon, all, index));
  return joinCompounds(lexicon, tokens)
    .flatMap((token) => splitUnknownCompound(lexicon, token))
    .filter((token) => lexicon.getEntry(token)?.wordClass !== 'filler');
}

/** Returns whether `tokens[index]` is a full stop inside a name, as in "Dr. West". */
function isAbbreviationStop(lexicon: Lexicon, tokens: readonly string[], index: number): boolean {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  if (tokens[index] !== '.' || previous === undefined || next === undefined) return false;
  const entry = lexicon.getEntry(previous);
  const isCommandWord = entry?.direction !== undefined || entry?.patterns !== undefined;
  const isDeclaredPair = (left: string | undefined, right: string): boolean =>
    lexicon.abbreviationPairs.has(`${foldWord(left ?? '')} ${foldWord(right)}`);
  // "U. S." at the start of a sentence is two moves. After a verb it is the start of "U.S. flag".
  const startsSentence = (start: number): boolean =>
    start === 0 ||
    tokens[start - 1] === 'then' ||
    (tokens[start - 1] === '.' && !isAbbreviationStop(lexicon, tokens, start - 1));
  if (isDeclaredPair(previous, next)) return !isCommandWord || !startsSentence(index - 1);
  const isShortForm = TITLE_ABBREVIATIONS.has(previous) || (previous.length === 1 && !isCommandWord);
  const nextEntry = lexicon.getEntry(next);
  return isShortForm && (continuesName(entry, nextEntry) || (TITLE_ABBREVIATIONS.has(previous) && !nextEntry));
}

/** Replaces each run of tokens that spells a declared compound, such as "jack in the box", with its canonical form. */
function joinCompounds(lexicon: Lexicon, tokens: readonly string[]): string[] {
  const result: string[] = [];
  const foldedTokens = tokens.map((token) => foldWord(token).replaceAll('-', ''));
  for (let start = 0; start < tokens.length;) {
    let match = { length: 1, tokens: [tokens[start]!] };
    let key = '';
    for (let length = 1; length <= MAX_COMPOUND_TOKENS && start + length <= tokens.length; length++) {
      key += foldedTokens[start + length - 1];
      const compound = lexicon.compounds.get(key);
      if (compound && !isPlainName(lexicon, tokens.slice(start, start + length))) match = { length, tokens: compound };
    }
    result.push(...match.tokens);
    start += match.length;
  }
  return result;
}

/** Returns whether `tokens` already parse as consecutive words of one name. */
function isPlainName(lexicon: Lexicon, tokens: readonly string[]): boolean {
  const entries = tokens.map((token) => lexicon.getEntry(token));
  if (entries.length === 1) return entries[0] !== undefined;
  return entries.slice(1).every((entry, index) => continuesName(entries[index], entry));
}

/** Splits an unknown word such as "trap-door" or "trapdoor" if its parts are consecutive words of one name. */
function splitUnknownCompound(lexicon: Lexicon, token: string): string[] {
  if (lexicon.getEntry(token) || isQuotation(token)) return [token];
  const parts = token.split('-');
  if (parts.length > 1) {
    const nameParts = parts.filter((part) => !lexicon.getEntry(part)?.wordClass);
    return nameParts.length > 1 && isPlainName(lexicon, nameParts) ? parts : [token];
  }
  for (let index = 2; index < token.length - 1; index++) {
    const halves = [token.slice(0, index), token.slice(index)];
    if (isPlainName(lexicon, halves)) return halves;
  }
  return [token];
}
