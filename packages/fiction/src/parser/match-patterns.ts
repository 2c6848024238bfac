import { getPrepositions, type Pattern, type PatternPart, type Slot } from './grammar.ts';
import {
  continuesName,
  type Entries,
  hasCommonThing,
  isNameWord,
  type LexiconEntry,
  startsNounPhrase,
} from './lexicon.ts';

/** A half-open range of token indices. */
export interface Span {
  start: number;
  end: number;
}

/** A noun phrase and the prepositions that precede it. */
interface Clause extends Span {
  prepositions: string[];
}

/** A pattern, with the tokens that fill each of its parts. A missing argument's span is undefined. */
export interface PatternMatch {
  pattern: Pattern;
  spans: (Span | undefined)[];
  /** 0 for an exact match; otherwise a sum of `COSTS`. */
  cost: number;
}

const COSTS = { invalidNoun: 0.25, assumedPreposition: 0.5, missingArgument: 1, ignoredPreposition: 1.75 };

/**
 * Returns the lowest-cost match of `entries` among the first word's patterns. Ties go to the higher tier. A common
 * verb never displaces a match of one of `customVerbs`, however incomplete.
 */
export function matchPatterns(entries: Entries, customVerbs: ReadonlySet<string>): PatternMatch | undefined {
  const readings = getReadings(entries);
  let best: PatternMatch | undefined;
  for (const tier of ['story', 'core', 'common'] as const) {
    const patterns = (entries[0]?.patterns ?? []).filter(
      (pattern) => pattern.tier === tier && (tier !== 'common' || !isDisplacing(pattern, best, customVerbs)),
    );
    const matches = patterns.map((pattern) => matchFreeSlot(pattern, entries));
    for (const { clauses, cost } of readings) {
      for (const pattern of patterns) matches.push(matchClauses(pattern, clauses, entries, cost));
    }
    for (const match of matches) if (match && (!best || isBetterMatch(match, best))) best = match;
    if (best?.cost === 0) break;
  }
  return best;
}

function isBetterMatch(match: PatternMatch, best: PatternMatch): boolean {
  if (match.cost !== best.cost || match.cost < COSTS.missingArgument) return match.cost < best.cost;
  // If the preposition has to be assumed, the core verb's is the likeliest: PUT BOTTLE asks "in what?".
  const isOtherPhrasing = getPrepositions(match.pattern) !== getPrepositions(best.pattern);
  return match.pattern.tier === 'core' && best.pattern.tier === 'story' && isOtherPhrasing;
}

function isDisplacing({ verb }: Pattern, best: PatternMatch | undefined, customVerbs: ReadonlySet<string>): boolean {
  return best?.pattern.tier === 'story' && customVerbs.has(best.pattern.verb) && best.pattern.verb !== verb;
}

/** Returns whether a preposition is part of a name, as ROUND is in "round stone" and WITH in "wall with holes". */
function isPartOfName(entries: Entries, index: number): boolean {
  const [previous, current, next] = [entries[index - 1], entries[index], entries[index + 1]];
  const isInfix = ['with', 'in', 'on'].includes(current?.preposition ?? '');
  return hasCommonThing(current?.adjectiveOf, next?.nounOf, ...(isInfix ? [previous?.nounOf] : []));
}

function splitClauses(entries: Entries): Clause[] {
  const clauses: Clause[] = [];
  for (let index = 1; index < entries.length; index++) {
    const entry = entries[index];
    const last = clauses.at(-1);
    const isLastEmpty = last !== undefined && last.start === last.end;
    const preposition = entry?.preposition && !isPartOfName(entries, index) ? entry.preposition : undefined;
    if (preposition && !isLastEmpty) clauses.push({ prepositions: [preposition], start: index + 1, end: index + 1 });
    else if (isLastEmpty && (preposition || entry?.wordClass === 'of')) {
      if (preposition) last.prepositions.push(preposition);
      last.start = last.end = index + 1;
    } else if (last) last.end = index + 1;
    else if (entry?.wordClass !== 'and') clauses.push({ prepositions: [], start: index, end: index + 1 });
  }
  return clauses;
}

/**
 * Returns the alternative clause structures of a sentence, most likely first: split into two bare objects, as typed,
 * with a trailing particle moved before the object, and with a trailing preposition ignored.
 */
function getReadings(entries: Entries): { clauses: Clause[]; cost: number }[] {
  const clauses = splitClauses(entries);
  const [first, second] = clauses;
  const alternatives = [splitDoubleObject(clauses, entries), clauses];
  if (first && second && first.prepositions.length === 0) {
    const [particle, ...remaining] = second.prepositions;
    const withParticle = { ...first, prepositions: [particle!] };
    if (second.start === second.end) alternatives.push([{ ...first, prepositions: second.prepositions }]);
    else if (remaining.length > 0) alternatives.push([withParticle, { ...second, prepositions: remaining }]);
  }
  const readings = alternatives.flatMap((alternative) => (alternative ? { clauses: alternative, cost: 0 } : []));
  const last = clauses.at(-1);
  if (second && last!.start === last!.end)
    readings.push({ clauses: clauses.slice(0, -1), cost: COSTS.ignoredPreposition });
  return readings;
}

/** Returns the index after the first noun phrase of `span`, if the phrase ends in a noun or pronoun before `span.end`. */
function findPhraseEnd({ start, end }: Span, entries: Entries): number | undefined {
  for (let index = start; index < end - 1; index++) {
    const [entry, next] = [entries[index], entries[index + 1]];
    const isHead = entry?.nounOf || entry?.pluralOf || entry?.wordClass === 'pronoun';
    const isJoined = ['of', 'and', 'except'].includes(next?.wordClass ?? '');
    if (isHead && !isJoined && !continuesName(entry, next)) return index + 1;
  }
  return undefined;
}

/** Splits a single clause such as the one in GIVE DOG BONE after its first noun phrase. */
function splitDoubleObject([clause, second]: Clause[], entries: Entries): Clause[] | undefined {
  const boundary = clause && !second ? findPhraseEnd(clause, entries) : undefined;
  if (boundary === undefined || !startsNounPhrase(entries[boundary])) return undefined;
  return [
    { ...clause!, end: boundary },
    { prepositions: [], start: boundary, end: clause!.end },
  ];
}

function acceptsClause(part: PatternPart, { prepositions }: Clause): boolean {
  return part.preposition === undefined ? prepositions.length === 0 : prepositions.includes(part.preposition);
}

/** Matches a pattern whose slots all take things. Parts without a clause are missing arguments. */
function matchClauses(
  pattern: Pattern,
  clauses: Clause[],
  entries: Entries,
  baseCost: number,
): PatternMatch | undefined {
  const { parts } = pattern;
  if (parts.some(({ slot }) => slot && slot.kind !== 'thing')) return undefined;
  const skipsFirstPart =
    parts.length === 2 && clauses.length === 1 && !acceptsClause(parts[0]!, clauses[0]!) && !parts[0]!.preposition;
  const aligned = skipsFirstPart ? [undefined, clauses[0]] : clauses;
  if (aligned.length > parts.length) return undefined;
  const spans: (Span | undefined)[] = [];
  let cost = baseCost;
  for (const [index, part] of parts.entries()) {
    const clause = aligned[index];
    const isFilled = clause !== undefined && clause.start < clause.end;
    if (clause ? !acceptsClause(part, clause) || (isFilled && !part.slot) : !part.slot) return undefined;
    spans.push(isFilled ? clause : undefined);
    if (isFilled) {
      const head = entries[clause.end - 1];
      const isBareDirection = head?.direction !== undefined && clause.end === clause.start + 1;
      if (isBareDirection || (!isNameWord(head) && !head?.wordClass)) cost += COSTS.invalidNoun;
    } else if (part.slot)
      cost += COSTS.missingArgument + (index === 0 && part.preposition ? COSTS.assumedPreposition : 0);
  }
  return { pattern, spans, cost };
}

/** Matches a pattern that has a `text` or `direction` slot. The words of a `text` slot need not be known. */
function matchFreeSlot(pattern: Pattern, entries: Entries): PatternMatch | undefined {
  const [first, second] = pattern.parts;
  if (!first?.slot || pattern.parts.every(({ slot }) => slot?.kind === 'thing')) return undefined;
  if (first.preposition && entries[1]?.preposition !== first.preposition) return undefined;
  const rest = { start: first.preposition ? 2 : 1, end: entries.length };
  const spans = second ? splitArguments(first.slot, second, rest, entries) : [rest];
  const isValid = spans?.every(({ start, end }, index) => {
    const isDirectionSlot = pattern.parts[index]!.slot!.kind === 'direction';
    return !isDirectionSlot || (end === start + 1 && entries[start]?.direction !== undefined);
  });
  return spans && isValid ? { pattern, spans, cost: 0 } : undefined;
}

/** Divides `span` between the two slots of a pattern, at least one of which does not take a thing. */
function splitArguments(firstSlot: Slot, second: PatternPart, span: Span, entries: Entries): Span[] | undefined {
  const { start, end } = span;
  if (!second.preposition) {
    const boundary = firstSlot.kind === 'thing' ? findPhraseEnd(span, entries) : undefined;
    if (boundary === undefined || (second.slot!.kind === 'text' && entries[boundary]?.preposition)) return undefined;
    const isPlainPhrase = !entries.slice(start, boundary).some((entry) => entry?.preposition && !isNameWord(entry));
    return isPlainPhrase
      ? [
          { start, end: boundary },
          { start: boundary, end },
        ]
      : undefined;
  }
  const isSeparator = (entry: LexiconEntry | undefined, index: number): boolean =>
    index >= start && entry?.preposition === second.preposition;
  // Free text may contain the preposition itself, so the separator is the occurrence nearest to the thing.
  const isTextFirst = firstSlot.kind === 'text';
  const separator = isTextFirst ? entries.findLastIndex(isSeparator) : entries.findIndex(isSeparator);
  if (separator <= start) return undefined;
  const thingEntries = isTextFirst ? entries.slice(separator + 1) : entries.slice(start, separator);
  const isNounPhrase = isTextFirst
    ? startsNounPhrase(thingEntries.at(-1))
    : !thingEntries.some((entry) => entry?.preposition && !isNameWord(entry));
  return isNounPhrase
    ? [
        { start, end: separator },
        { start: separator + 1, end },
      ]
    : undefined;
}
