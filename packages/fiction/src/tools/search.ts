import {
  type CommandGroup,
  type ContentGroup,
  modify,
  type Rule,
  SearchCommands,
  SearchContent,
  SearchIgnoredState,
  type WorldReader,
} from '@gloam/core';
import type { CompiledStory } from '../content/compiled-story.ts';
import { DIRECTIONS } from '../content/directions.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { StoryReader } from '../content/types.ts';
import { ParserState, PLAYER } from '../model/components.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { readStory } from '../model/story-reader.ts';
import { getPrepositions, getSignature, type Pattern, type Slot } from '../parser/grammar.ts';
import { ORDINALS } from '../parser/inflection.ts';
import { getNounPhrase, getScope } from '../parser/scope.ts';
import { GREETING_TOPIC, getTopicNames } from '../verbs/conversation.ts';
import { REQUEST_WORDS } from '../verbs/system.ts';

/** A pattern to enumerate. If `triggerIds` is defined, the verb has no effect unless it names one of those things. */
interface SearchPattern {
  /** The verb id and the signature. */
  name: string;
  pattern: Pattern;
  verbWord: string;
  triggerIds?: ReadonlySet<string>;
}

/** Verbs that only change the output, or only repeat what other commands do. */
const REDUNDANT_VERBS = new Set(
  'go go-to back exits inventory find topics time brief verbose superbrief help hint version score'.split(' '),
);

/** The verbs that reach an actor's `topics`. */
const SPEECH_VERBS = new Set(['tell', 'ask', 'show', 'consult']);

/** Upper-case words, quoted words and numbers: how a story shows a password or a combination. */
const KEYWORD = /\b[A-Z]{3,}\b|\b\d+\b|(?<=["“])[\p{L} ]{2,24}(?=[.,!]?["”])/gu;

const patternsByStory = new WeakMap<CompiledStory, SearchPattern[]>();

function findTriggerIds(compiled: CompiledStory, verb: string): Set<string> | undefined {
  const hasRule = ({ rules }: { rules: RuleSet }): boolean => rules.getVerbIds().includes(verb);
  const { run, check } = compiled.verbs.get(verb)!;
  const isGeneral =
    typeof run === 'function' || typeof check === 'function' || [compiled, ...compiled.rooms.values()].some(hasRule);
  return isGeneral ? undefined : new Set([...compiled.things].flatMap(([id, thing]) => (hasRule(thing) ? id : [])));
}

/** Selects one pattern for each verb and signature. Verbs that have only a constant response and no rule are omitted. */
function selectPatterns(compiled: CompiledStory): SearchPattern[] {
  const selected = new Map<string, SearchPattern>();
  for (const [verb, patterns] of Map.groupBy(compiled.patterns, ({ verb }) => verb)) {
    if (REDUNDANT_VERBS.has(verb) || verb in REQUEST_WORDS) continue;
    const triggerIds = findTriggerIds(compiled, verb);
    if (triggerIds?.size === 0) continue;
    for (const pattern of patterns) {
      const key = `${verb} ${getSignature(pattern)}`.trim();
      // The word must select this verb, not another verb of higher precedence that has the same phrasing.
      const isShadowed = (word: string): boolean => {
        const rivals = compiled.lexicon
          .getEntry(word)!
          .patterns!.filter(
            (rival) =>
              getPrepositions(rival) === getPrepositions(pattern) && getSignature(rival) === getSignature(pattern),
          );
        return (rivals.find(({ tier }) => tier === 'story') ?? rivals[0]!).verb !== verb;
      };
      const verbWord = pattern.words.find((word) => !isShadowed(word));
      if (verbWord && !selected.has(key)) selected.set(key, { name: key, pattern, verbWord, triggerIds });
    }
  }
  return [...selected.values()];
}

function getKeywords(story: StoryReader, ids: readonly string[]): string[] {
  const texts = [
    story.description(),
    ...ids.flatMap((id) => [story.getThingText(id, 'text'), story.getThingText(id, 'description')]),
  ];
  const shown = texts.flatMap((text) => text.match(KEYWORD) ?? []).map((keyword) => keyword.toLowerCase());
  const nouns = ids.flatMap((id) => (story.is(id, 'takeable') ? getCompiledThing(story, id).nouns.slice(0, 1) : []));
  return [...new Set([GREETING_TOPIC, ...ids.flatMap((id) => getTopicNames(story, id)), ...shown, ...nouns])];
}

/** Returns a phrase for each of `ids`. Things that share a phrase are told apart by ordinals. */
function getUniquePhrases(story: StoryReader, ids: readonly string[]): Map<string, string> {
  const phrases = new Map<string, string>();
  const idsByName = Map.groupBy(ids, (id) => getCompiledThing(story, id).name);
  const getPhrase = (id: string): string => getNounPhrase(story, id, idsByName.get(getCompiledThing(story, id).name));
  for (const [phrase, group] of Map.groupBy(ids, getPhrase)) {
    const isAmbiguous = group.length > 1 && !getCompiledThing(story, group[0]!).isDetail;
    for (const [index, id] of group.entries())
      phrases.set(id, isAmbiguous && index > 0 ? `${ORDINALS[index] ?? 'last'} ${phrase}` : phrase);
  }
  return phrases;
}

const NO_ARGUMENT = [''];

/** The commands that one pattern forms from each combination of its argument lists. */
class PatternGroup implements CommandGroup {
  readonly name: string;
  readonly count: number;
  readonly role: CommandGroup['role'];
  readonly #searchPattern: SearchPattern;
  readonly #lists: readonly (readonly string[])[];
  readonly #phrases: ReadonlyMap<string, string>;

  constructor(
    name: string,
    searchPattern: SearchPattern,
    lists: readonly (readonly string[])[],
    phrases: ReadonlyMap<string, string>,
    role?: CommandGroup['role'],
  ) {
    this.name = name;
    this.role = role;
    this.count = (lists[0]?.length ?? 1) * (lists[1]?.length ?? 1);
    this.#searchPattern = searchPattern;
    this.#lists = lists;
    this.#phrases = phrases;
  }

  get(index: number): { type: 'say'; text: string } {
    const { pattern, verbWord } = this.#searchPattern;
    const words = pattern.parts.flatMap(({ preposition, slot }, partIndex) => {
      const list = this.#lists[partIndex]!;
      const value = list[(partIndex === 0 ? index : Math.floor(index / this.#lists[0]!.length)) % list.length]!;
      return [preposition, slot?.kind === 'thing' ? this.#phrases.get(value) : value];
    });
    return { type: 'say', text: [verbWord, ...words].filter(Boolean).join(' ') };
  }
}

/** Returns every command that the story's grammar and the current scope allow, as one lazy group for each pattern. */
function getCommandGroups(world: WorldReader): CommandGroup[] {
  const story = readStory(world);
  const compiled = getCompiledStory(story);
  if (!patternsByStory.has(compiled)) patternsByStory.set(compiled, selectPatterns(compiled));
  const scopeIds = [...new Set(getScope(story).flat())];
  // A detail has no state or rules, so only a rule of the room or a chapter can react to it.
  const thingIds = scopeIds.filter((id) => !getCompiledThing(story, id).isDetail);
  const carriedIds = thingIds.filter((id) => story.carries(id) || story.is(id, 'body'));
  const actorIds = thingIds.filter(
    (id) => id !== 'me' && (story.is(id, 'actor') || getTopicNames(story, id).length > 0),
  );
  const phrases = getUniquePhrases(story, scopeIds);
  const keywords = getKeywords(
    story,
    scopeIds.filter((id) => !compiled.globalThingIds.includes(id) || getTopicNames(story, id).length > 0),
  );

  function getArguments(slot: Slot, pattern: Pattern): readonly string[] {
    if (slot.kind === 'direction') return DIRECTIONS;
    if (slot.kind === 'text') return keywords;
    if (slot.held && !slot.take) return carriedIds;
    if (slot.defaultTrait === 'actor' && pattern.parts.some((part) => part.slot?.kind === 'text')) return actorIds;
    return pattern.verb === 'examine' ? scopeIds : thingIds;
  }

  const roomRules = compiled.rooms.get(story.here)!.rules;
  const isLocal = (id: string): boolean => getCompiledThing(story, id).start !== 'everywhere';

  /** Returns whether naming `id` in `slot` runs code that was written for that thing, or for its kind. */
  function isLikelyArgument(id: string, slot: Slot, { verb, parts }: Pattern): boolean {
    const { defaultTrait } = slot;
    if (defaultTrait && (parts.length === 1 || defaultTrait === 'actor') && story.is(id, defaultTrait)) return true;
    if (getCompiledThing(story, id).rules.hasFunctionRule(verb, slot.role)) return true;
    if (verb === 'put' && slot.role === 'target')
      return !story.carries(id) && (story.is(id, 'surface') || (story.is(id, 'container') && story.is(id, 'open')));
    if (verb === 'unlock') return slot.role === 'object' && story.is(id, 'locked');
    return SPEECH_VERBS.has(verb) && actorIds.includes(id) && (verb !== 'show' || slot.role === 'target');
  }

  const groups: CommandGroup[] = [];
  for (const searchPattern of patternsByStory.get(compiled)!) {
    const { name, pattern, triggerIds } = searchPattern;
    const { verb, parts } = pattern;
    const lists = parts.map(({ slot }) => (slot ? getArguments(slot, pattern) : NO_ARGUMENT));
    const addGroup = (suffix: string, argumentLists: typeof lists, role?: CommandGroup['role']): void => {
      if (argumentLists.every(({ length }) => length > 0))
        groups.push(new PatternGroup(name + suffix, searchPattern, argumentLists, phrases, role));
    };
    const filterArguments = (index: number, predicate: (id: string) => boolean): typeof lists =>
      lists.with(index, lists[index]!.filter(predicate));

    const hasArguments = parts.some(({ slot }) => slot);
    if (roomRules.hasFunctionRule(verb, 'object')) {
      // A room's rule can react to a detail too.
      addGroup(
        ' (room rule)',
        lists.map((list) => (list === thingIds && lists.length === 1 ? scopeIds : list)),
        'likely',
      );
    } else if (!triggerIds) {
      const isLikely = compiled.customVerbs.has(verb) && !parts.some(({ slot }) => slot?.kind === 'thing');
      addGroup('', lists, isLikely || (verb === 'wait' && !hasArguments) ? 'likely' : undefined);
    }
    for (const [index, { slot }] of parts.entries()) {
      if (slot?.kind !== 'thing') continue;
      if (triggerIds)
        addGroup(
          ` (${slot.role})`,
          filterArguments(index, (id) => triggerIds.has(id)),
        );
      else if (slot.defaultTrait && parts.length > 1)
        addGroup(
          ` (${slot.defaultTrait})`,
          filterArguments(index, (id) => story.is(id, slot.defaultTrait!)),
        );
      const likelyIds = lists[index]!.filter((id) => isLocal(id) && isLikelyArgument(id, slot, pattern));
      // A carried thing is used on anything, and any other thing is used with a carried one.
      for (const [isCarried, ids] of Map.groupBy(likelyIds, (id) => story.carries(id))) {
        const isPartner = isCarried ? isLocal : (id: string): boolean => story.carries(id);
        const likelyLists = lists.map((list, partIndex) =>
          partIndex === index ? ids : parts[partIndex]!.slot?.kind === 'thing' ? list.filter(isPartner) : list,
        );
        const usesItem = !isCarried && parts.length === 2 && parts.every((part) => part.slot?.kind === 'thing');
        addGroup(` (${isCarried ? 'carried ' : ''}${slot.role} rule)`, likelyLists, usesItem ? 'apply' : 'likely');
      }
    }
  }

  const createGroup = (name: string, role: CommandGroup['role'], texts: readonly string[]): CommandGroup => ({
    name,
    role,
    count: texts.length,
    get: (index) => ({ type: 'say', text: texts[index]! }),
  });
  const directions = Map.groupBy(DIRECTIONS, (direction) => story.exit(direction)?.to !== undefined);
  const looseIds = thingIds.filter((id) => story.is(id, 'takeable') && !story.holds(id));
  return [
    createGroup('go direction', 'move', directions.get(true) ?? []),
    createGroup(
      'take loose',
      'take',
      looseIds.map((id) => `take ${phrases.get(id)}`),
    ),
    createGroup(
      'drop held',
      'drop',
      story.held.flatMap((id) => (phrases.has(id) ? `drop ${phrases.get(id)}` : [])),
    ),
    createGroup('look idle', 'idle', ['look']),
    createGroup(
      'go blocked',
      roomRules.hasFunctionRule('go', 'object') ? 'likely' : undefined,
      directions.get(false) ?? [],
    ),
    ...groups,
  ].filter(({ count }) => count > 0);
}

function getContentGroups(world: WorldReader): ContentGroup[] {
  const story = readStory(world);
  const isReported = (id: string): boolean => id !== PLAYER && !getCompiledThing(story, id).isDetail;
  return [
    { kind: 'room', ids: story.rooms, present: [story.here] },
    // An unlit room is no location, so that a search learns that reaching a room takes a light.
    { kind: 'location', ids: [], present: story.isLit() ? [story.here] : [], isLocation: true },
    {
      kind: 'thing',
      get ids() {
        return story.things.filter(isReported);
      },
      present: getScope(story).flat().filter(isReported),
    },
  ];
}

/** The rules through which `gloam explore` enumerates a story's commands and content. */
export const searchRules: readonly Rule[] = [
  modify(SearchCommands, (world, groups) => [...groups, ...getCommandGroups(world)]),
  modify(SearchContent, (world, groups) => [...groups, ...getContentGroups(world)]),
  modify(SearchIgnoredState, (_, ignored) => [...ignored, ParserState]),
];
