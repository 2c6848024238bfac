import type { WorldReader } from '@gloam/core';
import { completions, DIRECTIONS, type NounView, readStory, type StoryView, visibleNouns } from '@gloam/fiction';
import { type Child, h } from '../widgets/dom.ts';
import type { Linker } from './transcript.ts';
import type { StoryScene } from './types.ts';

const VERBS_BY_TRAIT = { readable: 'read', edible: 'eat', drinkable: 'drink', climbable: 'climb' };

/** Returns a function that links a paragraph's first mention of each visible thing, and every compass exit. */
export function createLinker(world: WorldReader, { exits }: StoryView): Linker {
  const thingIdsByNoun = new Map<string, string>();
  for (const { id, nouns } of visibleNouns(world).toReversed()) for (const noun of nouns) thingIdsByNoun.set(noun, id);
  // Excludes directions such as "up" and "in", which are usually prepositions.
  const compassExits = new Set<string>(
    exits.map(({ direction }) => direction).filter((direction) => /(th|st)$/.test(direction)),
  );

  function createLink(word: string, linkedThingIds: Set<string>): Child {
    const key = word.toLowerCase();
    if (compassExits.has(key)) return h('span', { class: 'story-link', 'data-exit': key }, word);
    const thing = thingIdsByNoun.get(key);
    if (thing === undefined || linkedThingIds.has(thing)) return undefined;
    linkedThingIds.add(thing);
    return h('span', { class: 'story-link', 'data-thing': thing }, word);
  }

  return (text) => {
    const parts: Child[] = [];
    const linkedThingIds = new Set<string>();
    let consumedLength = 0;
    for (const { 0: word, index } of text.matchAll(/\p{L}+(?:-\p{L}+)*/gu)) {
      const link = createLink(word, linkedThingIds);
      if (!link) continue;
      parts.push(text.slice(consumedLength, index), link);
      consumedLength = index + word.length;
    }
    return [...parts, text.slice(consumedLength)];
  };
}

/** Returns the verbs for a thing's menu. `legalLines` are the texts of `run.commands()`. */
export function listVerbs(world: WorldReader, { id, phrase }: NounView, legalLines: readonly string[]): string[] {
  const story = readStory(world);
  const suffix = ` ${phrase}`;
  const legalVerbs = legalLines.filter((line) => line.endsWith(suffix)).map((line) => line.slice(0, -suffix.length));
  const traitVerbs = Object.entries(VERBS_BY_TRAIT).flatMap(([trait, verb]) => (story.is(id, trait) ? [verb] : []));
  // "examine trap door" also ends with "door".
  return ['examine', ...legalVerbs.filter((verb) => /^(turn )?\w+$/.test(verb)), ...traitVerbs];
}

/** Returns completions for `line`: words of legal commands first, and directions last if it has a verb. */
export function getRankedCompletions(run: StoryScene['run'], line: string): string[] {
  const legalWords = new Set(run.commands().flatMap(({ text }) => text.split(' ')));
  const demotedWords = new Set<string>(line.trim().includes(' ') ? DIRECTIONS : []);
  const getRank = (word: string): number => (demotedWords.has(word) ? 2 : legalWords.has(word) ? 0 : 1);
  return completions(run.world, line).toSorted((a, b) => getRank(a) - getRank(b));
}
