import { DIRECTIONS } from '../content/directions.ts';
import type { Action, StoryReader } from '../content/types.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { capitalise } from '../play/format.ts';
import type { Slot } from './grammar.ts';
import {
  type Entries,
  findClosestWord,
  isNameWord,
  isNameWordOf,
  type LexiconEntry,
  startsNounPhrase,
} from './lexicon.ts';
import { matchPatterns, type PatternMatch } from './match-patterns.ts';
import { EMPTY_SELECTION_MESSAGE, formatSceneryMessage, ParseError } from './parse-error.ts';
import { type NounReference, NounResolver } from './resolve.ts';
import { findDirectionByName, findRoomsByName } from './room-names.ts';
import { getDisplayedWords, getScope, getScopeWords } from './scope.ts';
import { isAddress } from './split-sentences.ts';
import { expandQuotations, foldWord, isQuotation, splitWords } from './words.ts';

/** A parsed sentence. The action is performed once for each of `objects`, or once if there are none. */
export interface ParsedCommand {
  action: Action;
  objects: NounReference[];
  target?: NounReference;
  slots: { object?: Slot; target?: Slot };
  /** Whether each response is prefixed with its object's name. */
  isItemized: boolean;
  /** A notice for each inferred argument, such as "(with the sword)". */
  inferenceNotices: string[];
}

const VERB_ABBREVIATIONS: Record<string, string> = { x: 'examine', l: 'look' };
const MAX_QUOTED_WORD_LENGTH = 40;

function createCommand(action: Action): ParsedCommand {
  return { action, objects: [], slots: {}, isItemized: false, inferenceNotices: [] };
}

/** Parses one sentence of normalized tokens. */
export function parseSentence(story: StoryReader, tokens: readonly string[]): ParsedCommand | ParseError {
  const { lexicon, customVerbs } = getCompiledStory(story);
  const commaIndex = tokens.indexOf(',');
  if (isAddress(lexicon, tokens, commaIndex)) {
    return parseSentence(story, ['tell', ...tokens.slice(0, commaIndex), 'to', ...tokens.slice(commaIndex + 1)]);
  }
  if (isQuotation(tokens[0])) return parseSentence(story, ['say', ...tokens]);
  const entries = tokens.map((token) => lexicon.getEntry(token));
  const [first] = entries;
  if (first?.direction && tokens.length === 1) return createCommand({ verb: 'go', direction: first.direction });
  const match = matchPatterns(entries, customVerbs);
  const roomAction = parseRoomReference(story, tokens, entries, match);
  if (roomAction) return createCommand(roomAction);

  const textSpan = match?.spans.find((_, index) => match.pattern.parts[index]!.slot?.kind === 'text');
  const invalidIndex = entries.findIndex((entry, index) => {
    const isText = textSpan !== undefined && index >= textSpan.start && index < textSpan.end;
    return !isText && (!entry || (index > 0 && isCommonVerbOnly(entry)));
  });
  if (isQuotation(tokens[invalidIndex])) {
    return parseSentence(story, tokens.toSpliced(invalidIndex, 1, ...expandQuotations([tokens[invalidIndex]!])));
  }
  if (invalidIndex >= 0) return handleUnknownWord(story, tokens, invalidIndex);
  if (!first?.patterns) return new ParseError('Start with something to do, such as LOOK, TAKE or a direction.');
  if (!match) return new ParseError(`I follow "${tokens[0]}", but not the way the rest is put together.`);
  return resolveArguments(story, tokens, entries, match);
}

/** Returns whether a word's only role is to start a common verb, so that it is as good as unknown in a noun phrase. */
function isCommonVerbOnly(entry: LexiconEntry): boolean {
  const hasOtherRole = startsNounPhrase(entry) || entry.wordClass || entry.direction || entry.preposition;
  return !hasOtherRole && entry.patterns!.every(({ tier }) => tier === 'common');
}

/** Parses a sentence such as GO KITCHEN, ENTER KITCHEN or EXAMINE CELLAR, whose noun phrase names a room. */
function parseRoomReference(
  story: StoryReader,
  tokens: readonly string[],
  entries: Entries,
  match: PatternMatch | undefined,
): Action | undefined {
  const hasVerb = (...verbs: string[]): boolean =>
    entries[0]?.patterns?.some(({ verb }) => verbs.includes(verb)) ?? false;
  const isMovement = hasVerb('go', 'go-through', 'exit');
  if (!isMovement && !hasVerb('examine')) return undefined;
  const prefixes = isMovement ? ['in', 'back', 'with', 'over'] : ['at', 'around', 'in', 'to'];
  const start = entries.findIndex((entry, index) => index > 0 && !prefixes.includes(entry?.preposition ?? ''));
  const last = entries.at(-1);
  const hasFreeSlot = match?.pattern.parts.some(({ slot }) => slot && slot.kind !== 'thing');
  if (start < 0 || hasFreeSlot || last?.direction || last?.wordClass || last?.preposition) return undefined;

  const text = tokens.slice(start).join(' ');
  const [visible = [], scenery = [], ...remainingTiers] = getScope(story);
  const isNamed = (id: string): boolean =>
    entries.slice(start).every((entry) => entry?.wordClass || isNameWordOf(entry, id));
  const hasNamedThing = (ids: string[]): boolean => ids.some((id) => isNamed(id) || last?.nounOf?.has(id));
  if (hasNamedThing([...visible, ...scenery])) return undefined;
  const isMinorThing = hasNamedThing(remainingTiers.flat());
  if (hasVerb('exit') && !isMinorThing && findRoomsByName(story, text, [story.here]).length > 0)
    return { verb: 'exit' };
  if (isMovement) {
    const isRoom = isMinorThing
      ? findDirectionByName(story, text)
      : findRoomsByName(story, text, story.rooms).length > 0;
    return isRoom ? { verb: 'go-to', text } : undefined;
  }
  if (isMinorThing) return undefined;
  if (findRoomsByName(story, text, [story.here]).length > 0) return { verb: 'look' };
  const direction = findDirectionByName(story, text);
  return direction && { verb: 'look-toward', direction };
}

/** Skips or excuses a word that the room's description uses, and otherwise reports it with a spelling suggestion. */
function handleUnknownWord(story: StoryReader, tokens: readonly string[], index: number): ParsedCommand | ParseError {
  const { lexicon } = getCompiledStory(story);
  const word = tokens[index]!;
  const pending = { start: index, end: index + 1, waitingFor: 'oops', tokens } as const;
  const displayedWords = index > 0 ? getDisplayedWords(story) : undefined;
  if (displayedWords?.has(foldWord(word))) {
    const next = tokens[index + 1];
    const nextEntry = lexicon.getEntry(next);
    // In "row of jars", the noun after OF is the thing.
    if (nextEntry?.wordClass === 'of' && tokens.slice(index + 2).some((token) => isNameWord(lexicon.getEntry(token))))
      return parseSentence(story, tokens.toSpliced(index, 2));
    const isNextUnknown = next !== undefined && (!nextEntry || isCommonVerbOnly(nextEntry));
    const isModifier = isNextUnknown ? displayedWords.has(foldWord(next)) : isNameWord(nextEntry);
    return isModifier
      ? parseSentence(story, tokens.toSpliced(index, 1))
      : new ParseError(formatSceneryMessage(word), pending);
  }
  const suggestion = findClosestWord(word, [
    ...(index === 0 ? lexicon.verbWords : getScopeWords(story)),
    ...DIRECTIONS,
  ]);
  const advice = suggestion ? ` Did you mean "${suggestion}"?` : index === 0 ? ' HELP lists some that it does.' : '';
  if (lexicon.getEntry(word)) return new ParseError(`You see no ${word} here.${advice}`, pending);
  const quoted = word.length > MAX_QUOTED_WORD_LENGTH ? `${word.slice(0, MAX_QUOTED_WORD_LENGTH)}…` : word;
  return new ParseError(`"${quoted}" isn't a word this story uses.${advice}`, pending);
}

function resolveArguments(
  story: StoryReader,
  tokens: readonly string[],
  entries: Entries,
  match: PatternMatch,
): ParsedCommand | ParseError {
  const { pattern, spans } = match;
  const command = createCommand({ verb: pattern.verb, verbWord: entries[0]!.spelling });
  const resolver = new NounResolver(story, tokens, entries);
  const getId = (reference: NounReference | undefined): string | undefined =>
    reference && 'id' in reference ? reference.id : undefined;
  // Typed arguments are resolved before inferred ones, and the target before the objects, which may depend on it.
  const getRank = (index: number): number =>
    spans[index] ? (pattern.parts[index]!.slot?.role === 'target' ? 0 : 1) : 2;
  for (const index of [...pattern.parts.keys()].sort((left, right) => getRank(left) - getRank(right))) {
    const { slot, preposition } = pattern.parts[index]!;
    const span = spans[index];
    if (slot?.kind === 'direction') command.action.direction = entries[span!.start]!.direction;
    if (slot?.kind === 'text') command.action.text = expandQuotations(tokens.slice(span!.start, span!.end)).join(' ');
    if (slot?.kind !== 'thing') continue;
    const otherId = getId(slot.role === 'object' ? command.target : command.objects[0]);
    let references: NounReference[] | ParseError;
    if (span) references = resolver.resolveList(span, slot, otherId);
    else {
      // If the other argument is absent, the command fails whatever this one is.
      if ([command.target, command.objects[0]].some((reference) => reference && 'absent' in reference)) continue;
      const defaultIds = resolver.findDefaults(slot, otherId);
      if (defaultIds.length === 0 && slot.optional) continue;
      if (defaultIds.length !== 1) return askForArgument(story, tokens, match, index, otherId);
      const id = defaultIds[0]!;
      command.inferenceNotices.push(`(${preposition && index > 0 ? `${preposition} ` : ''}${story.the(id)})`);
      references = [{ id }];
    }
    if (references instanceof ParseError) return references;
    if (references.length > 1 && !slot.many)
      return new ParseError(`"${capitalise(tokens[0]!)}" works on one thing at a time.`);
    if (references.length === 0 && slot.role === 'target') return new ParseError(EMPTY_SELECTION_MESSAGE);
    command.slots[slot.role] = slot;
    if (slot.role === 'target') command.target = references[0];
    else command.objects = references;
  }
  command.isItemized = command.objects.length > 1 || resolver.hasUsedAll;
  return command;
}

/** Returns the question for the missing argument `partIndex`, with the sentence into which the answer is inserted. */
function askForArgument(
  story: StoryReader,
  tokens: readonly string[],
  { pattern, spans }: PatternMatch,
  partIndex: number,
  otherId: string | undefined,
): ParseError {
  const getPreposition = (index: number): string[] => [pattern.parts[index]?.preposition ?? []].flat();
  const getPartTokens = (index: number): string[] => {
    const span = spans[index];
    if (span) return [...getPreposition(index), ...tokens.slice(span.start, span.end)];
    if (index > partIndex) return [];
    // The first argument was inferred, so it is spelled out for the next parse.
    const { nouns, adjectives = [] } = getCompiledThing(story, otherId!);
    return [...getPreposition(index), ...splitWords([...adjectives.slice(0, 1), nouns[0]].join(' '))];
  };
  const isFirst = partIndex === 0;
  const prefix = [tokens[0]!, ...(isFirst ? [] : getPartTokens(0)), ...getPreposition(partIndex)];
  const verbWord = VERB_ABBREVIATIONS[tokens[0]!] ?? getCompiledStory(story).lexicon.getEntry(tokens[0])!.spelling;
  const firstArgument = isFirst ? [] : [...getPreposition(0), otherId ? story.the(otherId) : 'that'];
  const pronoun = pattern.parts[partIndex]!.slot!.defaultTrait === 'actor' ? 'whom' : 'what';
  const question = `${capitalise([verbWord, ...firstArgument, ...getPreposition(partIndex), pronoun].join(' '))}?`;
  const sentence = [...prefix, ...(isFirst ? getPartTokens(1) : [])];
  return new ParseError(question, { start: prefix.length, end: prefix.length, waitingFor: 'object', tokens: sentence });
}
