import { continuesName, hasCommonThing, isNameWord, type Lexicon, startsNounPhrase } from './lexicon.ts';

/** Returns the number of tokens in the first sentence of `tokens`. */
export function getSentenceLength(lexicon: Lexicon, tokens: readonly string[]): number {
  // In an order, AND joins commands that are all addressed to the actor.
  let isOrder = false;
  const startsWithOrderVerb = lexicon.getEntry(tokens[0])?.patterns?.some(({ verb }) => verb === 'order');
  for (let index = 0; index < tokens.length; index++) {
    const entry = lexicon.getEntry(tokens[index]);
    if (entry?.wordClass === 'stop') return index;
    isOrder ||= isAddress(lexicon, tokens, index) || (startsWithOrderVerb === true && entry?.preposition === 'to');
    if (entry?.wordClass === 'and' && index > 0 && !isOrder && startsCommand(lexicon, tokens, index + 1)) return index;
  }
  return tokens.length;
}

/** Returns whether the tokens before `commaIndex` name an addressee, as in BUTLER, OPEN DOOR. */
export function isAddress(lexicon: Lexicon, tokens: readonly string[], commaIndex: number): boolean {
  if (commaIndex < 1 || tokens[commaIndex] !== ',') return false;
  const entries = tokens.slice(0, commaIndex).map((token) => lexicon.getEntry(token));
  const [first] = entries;
  // A common verb such as COOK or COUNT is more likely to be the addressee's name, if it can be.
  const isCommandWord = first?.direction !== undefined || first?.patterns?.some(({ tier }) => tier !== 'common');
  const isOneName = entries.slice(1).every((entry, index) => continuesName(entries[index], entry));
  return !isCommandWord && entries.every(isNameWord) && isOneName;
}

function startsCommand(lexicon: Lexicon, tokens: readonly string[], index: number): boolean {
  const entry = lexicon.getEntry(tokens[index]);
  if (entry?.wordClass === 'again' || entry?.wordClass === 'stop') return true;
  if (!entry?.patterns && !entry?.direction) return false;
  const next = lexicon.getEntry(tokens[index + 1]);
  const isCommonVerb = entry.patterns?.every(({ tier }) => tier === 'common') ?? false;
  const isModifier =
    hasCommonThing(entry.adjectiveOf, next?.nounOf) || hasCommonThing(entry.adjectiveOf, next?.pluralOf);
  // A noun such as LIGHT or PUMP is a verb only if an object follows it.
  if (entry.nounOf || entry.pluralOf)
    return (startsNounPhrase(next) || next?.preposition === 'up') && !(isCommonVerb && isModifier);
  return !isModifier;
}
