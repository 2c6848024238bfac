import type { StoryReader } from '../content/types.ts';
import { ParserState, PLAYER } from '../model/components.ts';
import { getCompiledThing } from '../model/story-index.ts';
import { formatList } from '../play/format.ts';
import type { Slot } from './grammar.ts';
import { CARDINALS } from './inflection.ts';
import { type Entries, isNameWordOf, type LexiconEntry } from './lexicon.ts';
import type { Span } from './match-patterns.ts';
import { ParseError } from './parse-error.ts';
import { findDistinguishingWord, getDistantThings, getNounPhrase, getScope } from './scope.ts';
import { splitWords, type WordClass } from './words.ts';

const PERSONAL_PRONOUNS = ['him', 'her'];

/** A resolved noun phrase: a thing id, or the phrase itself if nothing in scope matches it. */
export type NounReference = { id: string } | { absent: string };

/** The things that match a noun phrase, and whether its head noun was plural. */
interface Candidates {
  ids: string[];
  isPlural: boolean;
}

/** Resolves the noun phrases of one sentence to things. */
export class NounResolver {
  readonly #story: StoryReader;
  readonly #tokens: readonly string[];
  readonly #entries: Entries;
  #cachedScope?: string[][];
  /** True once a phrase has used ALL. Each object's response is then prefixed with its name, even if there is one. */
  hasUsedAll = false;

  constructor(story: StoryReader, tokens: readonly string[], entries: Entries) {
    this.#story = story;
    this.#tokens = tokens;
    this.#entries = entries;
  }

  get #scope(): string[][] {
    this.#cachedScope ??= getScope(this.#story);
    return this.#cachedScope;
  }

  /** Resolves a list of noun phrases. `otherId` is the sentence's other argument, which ALL excludes or takes from. */
  resolveList(span: Span, slot: Slot, otherId?: string): NounReference[] | ParseError {
    const references = new Map<string, NounReference>();
    let isExclusion = false;
    let start = span.start;
    for (let end = start; end <= span.end; end++) {
      const wordClass = end < span.end ? this.#entries[end]?.wordClass : 'and';
      if (wordClass !== 'and' && wordClass !== 'except') continue;
      const resolved = end > start ? this.#resolvePhrase({ start, end }, slot, otherId, isExclusion) : [];
      if (resolved instanceof ParseError) return resolved;
      for (const reference of resolved) {
        const key = 'id' in reference ? reference.id : ` ${reference.absent}`;
        if (isExclusion) references.delete(key);
        else references.set(key, reference);
      }
      isExclusion ||= wordClass === 'except';
      start = end + 1;
    }
    return [...references.values()];
  }

  /** Returns the best candidates for an omitted argument, counting identical things once. */
  findDefaults(slot: Slot, otherId?: string): string[] {
    const story = this.#story;
    const isEligible = (id: string): boolean =>
      id !== otherId &&
      id !== 'me' &&
      !(slot.loose && story.holds(id)) &&
      story.is(id, slot.defaultTrait!) &&
      (!slot.held || slot.take || story.carries(id) || story.is(id, 'body'));
    const tiers = slot.defaultTrait ? this.#scope.map((tier) => tier.filter(isEligible)) : [];
    const preferred = this.#applyPreferences(tiers.find((tier) => tier.length > 0) ?? [], slot, otherId);
    return this.#removeIdentical(preferred);
  }

  #resolvePhrase(
    span: Span,
    slot: Slot,
    otherId: string | undefined,
    isExclusion: boolean,
  ): NounReference[] | ParseError {
    const entries = this.#entries.slice(span.start, span.end);
    const hasClass = (wordClass: WordClass): boolean => entries.some((entry) => entry?.wordClass === wordClass);
    const toReferences = (ids: string[]): NounReference[] => ids.map((id) => ({ id }));
    const isFunctionWordsOnly = entries.every((entry) => entry?.wordClass);
    // HER is a determiner, not a pronoun, in "her hat".
    if (entries.at(-1)?.wordClass === 'pronoun' && !hasClass('all'))
      return this.#resolvePronoun(this.#tokens[span.end - 1]!, slot);
    this.hasUsedAll ||= hasClass('all');
    if (isFunctionWordsOnly) {
      if (!hasClass('all') && !hasClass('one')) return new ParseError('That sentence is short of a noun.');
      return toReferences(this.#expandAll(slot, otherId).slice(0, hasClass('all') ? undefined : 1));
    }
    // A number is a quantifier unless it is part of a name in scope, as in "first aid kit".
    const isNumber = (entry: LexiconEntry | undefined): boolean => (entry?.count ?? entry?.ordinal) !== undefined;
    const quantifier =
      entries.some(isNumber) && this.#matchWords(entries, slot).ids.length === 0 ? entries.find(isNumber) : undefined;
    const nameEntries = quantifier ? entries.filter((entry) => entry !== quantifier) : entries;
    const { ids: matches, isPlural } = this.#matchPhrase(nameEntries, slot);
    if (matches.length === 0) return [{ absent: this.#tokens.slice(span.start, span.end).join(' ') }];
    const ids = isExclusion ? matches : this.#applyPreferences(matches, slot, otherId);
    if (quantifier) {
      // An ordinal counts the alternatives that a question would list, unless they are all identical.
      const distinctIds = this.#removeIdentical(ids);
      const selected =
        selectByNumber(quantifier.ordinal !== undefined && distinctIds.length > 1 ? distinctIds : ids, quantifier) ??
        selectByNumber(matches, quantifier);
      const total = CARDINALS[matches.length] ?? matches.length;
      return selected
        ? toReferences(selected)
        : new ParseError(`There ${matches.length === 1 ? 'is' : 'are'} only ${total} here.`);
    }
    if (hasClass('one')) return toReferences(ids.slice(0, 1));
    if (isExclusion || hasClass('all') || (isPlural && slot.many)) return toReferences(ids);
    return this.#disambiguate(ids, span);
  }

  #resolvePronoun(pronoun: string, slot: Slot): NounReference[] | ParseError {
    const story = this.#story;
    const { it } = story.world.peek(ParserState);
    const actors = this.#scope[0]!.filter((id) => story.is(id, 'actor'));
    if (PERSONAL_PRONOUNS.includes(pronoun) && actors.length === 1) return [{ id: actors[0]! }];
    const tier = this.#scope.find((ids) => ids.includes(it));
    if (!tier) return new ParseError(`It isn't clear what "${pronoun}" stands for here. Try its name.`);
    if (pronoun !== 'them' || !slot.many) return [{ id: it }];
    const isSibling = (id: string): boolean => story.placeOf(id) === story.placeOf(it) && areIdentical(story, id, it);
    return tier.filter(isSibling).map((id) => ({ id }));
  }

  /** Selects one of `ids`, or returns the question that asks the player to. */
  #disambiguate(ids: string[], span: Span): NounReference[] | ParseError {
    const story = this.#story;
    const distinctIds = this.#removeIdentical(ids);
    const words = this.#tokens.slice(span.start, span.end);
    // An answer is inserted before the ambiguous noun, so answering with the noun itself repeats it.
    const isRepeated = new Set(words).size < words.length;
    const exactIds = distinctIds.filter((id) =>
      splitWords(getNounPhrase(story, id, distinctIds)).every((word) => words.includes(word)),
    );
    const choices = isRepeated && exactIds.length === 1 ? exactIds : distinctIds;
    if (choices.length === 1) return [{ id: choices[0]! }];
    const labels = choices.map((id) => {
      const adjective = findDistinguishingWord(story, id, choices);
      return adjective ? `the ${adjective} ${story.name(id)}` : story.the(id);
    });
    const ofIndex = this.#entries.slice(span.start, span.end).findLastIndex((entry) => entry?.wordClass === 'of');
    const pending = {
      start: span.start + ofIndex + 1,
      end: span.end,
      waitingFor: 'choice',
      tokens: this.#tokens,
    } as const;
    return new ParseError(`Do you mean ${formatList(labels, 'or')}?`, pending);
  }

  #removeIdentical(ids: string[]): string[] {
    const distinctIds: string[] = [];
    for (const id of ids) if (!distinctIds.some((other) => areIdentical(this.#story, id, other))) distinctIds.push(id);
    return distinctIds;
  }

  /** Matches a phrase that may contain OF. In "pot of gold" the last part is primary; the first breaks ties. */
  #matchPhrase(entries: Entries, slot: Slot): Candidates {
    const ofIndex = entries.findLastIndex((entry) => entry?.wordClass === 'of');
    const tail = this.#matchWords(entries.slice(ofIndex + 1), slot);
    if (tail.ids.length === 1 || ofIndex < 1) return tail;
    const head = this.#matchWords(entries.slice(0, ofIndex), slot);
    const commonIds = tail.ids.filter((id) => head.ids.includes(id));
    if (commonIds.length > 0) return { ids: commonIds, isPlural: head.isPlural };
    return tail.ids.length === 0 ? head : tail;
  }

  /** Returns the things of the first scope tier that match every word. A noun as the last word beats an adjective. */
  #matchWords(phrase: Entries, slot: Slot): Candidates {
    const entries = phrase.filter((entry) => !entry?.wordClass);
    const last = entries.at(-1);
    const tiers = slot.distant ? [...this.#scope, getDistantThings(this.#story)] : this.#scope;
    for (const roles of [['nounOf', 'pluralOf'], ['adjectiveOf']] as const) {
      for (const tier of tiers) {
        for (const role of roles) {
          const ids = tier.filter((id) => last?.[role]?.has(id) && entries.every((entry) => isNameWordOf(entry, id)));
          if (ids.length > 0) return { ids: this.#keepLatestDetails([...new Set(ids)]), isPlural: role === 'pluralOf' };
        }
      }
    }
    return { ids: [], isPlural: false };
  }

  /** Drops details that a later amendment shadows by declaring the same words. */
  #keepLatestDetails(ids: string[]): string[] {
    const layers = ids.map((id) => getCompiledThing(this.#story, id).detailLayer ?? 0);
    const latestLayer = layers.reduce((left, right) => Math.max(left, right));
    return ids.filter((_, index) => layers[index] === latestLayer);
  }

  #applyPreferences(ids: string[], slot: Slot, otherId: string | undefined): string[] {
    const story = this.#story;
    const predicates: ((id: string) => boolean)[] = [];
    if (slot.held || slot.take) predicates.push((id) => story.carries(id));
    if (slot.held) predicates.push((id) => story.holds(id));
    if (slot.loose) predicates.push((id) => (otherId ? story.isWithin(id, otherId) : !story.carries(id)));
    if (slot.loose) predicates.push((id) => !story.holds(id));
    return predicates.reduce(
      (remaining, predicate) => (remaining.some(predicate) ? remaining.filter(predicate) : remaining),
      ids,
    );
  }

  #expandAll(slot: Slot, otherId: string | undefined): string[] {
    const story = this.#story;
    const visibleIds = this.#scope[0]!;
    const isSelectable = (id: string): boolean => id !== otherId && id !== story.vehicle && visibleIds.includes(id);
    if (slot.held) {
      const selectsWorn = slot.defaultTrait === 'worn';
      return story.held.filter((id) => isSelectable(id) && story.is(id, 'worn') === selectsWorn).reverse();
    }
    if (slot.loose && otherId) return story.contents(otherId).filter(isSelectable).reverse();
    const isUncontained = (id: string): boolean => {
      const parentId = story.placeOf(id);
      const isCarriedCandidate = !slot.loose && parentId === PLAYER;
      return (
        parentId === story.here || parentId === story.vehicle || story.is(parentId, 'surface') || isCarriedCandidate
      );
    };
    const isTakeAllCandidate = (id: string): boolean =>
      story.is(id, 'takeable') || (story.is(id, 'no-implicit-take') && !story.is(id, 'actor'));
    return visibleIds
      .filter((id) => isSelectable(id) && isUncontained(id) && (!slot.loose || isTakeAllCandidate(id)))
      .reverse();
  }
}

/** Returns the subset of `ids` that a cardinal or ordinal selects, or undefined if there are too few. */
function selectByNumber(ids: string[], { count, ordinal }: LexiconEntry): string[] | undefined {
  if (count !== undefined) return count <= ids.length ? ids.slice(0, count) : undefined;
  const id = ids.at(ordinal!);
  return id === undefined ? undefined : [id];
}

/** Returns whether two things have the same name and vocabulary, so that no phrase distinguishes them. */
function areIdentical(story: StoryReader, leftId: string, rightId: string): boolean {
  const [left, right] = [leftId, rightId].map((id) => {
    const { name, nouns, adjectives } = getCompiledThing(story, id);
    return `${name}|${nouns}|${adjectives}`;
  });
  return left === right;
}
