import type { StoryReader } from '../content/types.ts';
import { PLAYER } from '../model/components.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { describeContents } from '../play/describe.ts';
import { foldWord, splitFoldedWords, splitWords } from './words.ts';

/**
 * Returns the ids that can currently be named, in tiers of descending precedence: visible things, the room's `scenery`,
 * the room's details, the details of things, global things, and their details.
 */
export function getScope(story: StoryReader): string[][] {
  const { rooms, things, globalThingIds } = getCompiledStory(story);
  const { here, vehicle } = story;
  const room = rooms.get(here)!;
  const isLit = story.isLit();
  const visible = [
    ...story.getVisibleContents(PLAYER),
    ...(isLit ? story.getVisibleContents(here) : vehicle ? [vehicle] : []),
  ];
  const scenery = (room.scenery ?? []).filter((id) => !story.is(id, 'hidden'));
  const parts = [...visible, ...scenery].flatMap((id) => things.get(id)?.detailIds ?? []);
  const globals = globalThingIds.filter((id) => !story.is(id, 'hidden'));
  const isPresent = (id: string): boolean => story.resolveText(things.get(id)!.description!) !== '';
  const details = isLit ? [room.detailIds.filter(isPresent), parts.filter(isPresent)] : [[], []];
  return [visible, scenery, ...details, globals, globals.flatMap((id) => things.get(id)!.detailIds).filter(isPresent)];
}

/** Returns the things, other than actors, that are visible in visited rooms other than the current one. */
export function getDistantThings(story: StoryReader): string[] {
  const { here } = story;
  const rooms = story.rooms.filter((room) => room !== here && story.visited(room));
  return rooms.flatMap((room) => story.getVisibleContents(room)).filter((id) => !story.is(id, 'actor'));
}

/** Returns the folded words of the current LOOK output. The parser never reports these as unknown or absent. */
export function getDisplayedWords(story: StoryReader): Set<string> {
  if (!story.isLit()) return new Set();
  const text = [story.description(), ...describeContents(story, story.here)].join(' ');
  return new Set([...splitWords(text).map(foldWord), ...splitFoldedWords(text)]);
}

/** Returns the nouns and adjectives of the things in scope, in lower case. */
export function getScopeWords(story: StoryReader): string[] {
  const words = getScope(story)
    .flat()
    .flatMap((id) => {
      const { name, nouns, adjectives = [] } = getCompiledThing(story, id);
      return [...nouns, ...adjectives, ...name.split(' ')];
    });
  return [...new Set(words.map((word) => word.toLowerCase()))];
}

/** Returns a phrase that names thing `id` when typed. An adjective is added if one of `rivalIds` has the same name. */
export function getNounPhrase(story: StoryReader, id: string, rivalIds: readonly string[] = []): string {
  const { name, nouns, isDetail } = getCompiledThing(story, id);
  const phrase = isDetail || / (with|in|on|and) /.test(name) ? nouns[0]! : name;
  return [findDistinguishingWord(story, id, rivalIds), phrase].filter(Boolean).join(' ').toLowerCase();
}

/** Returns an adjective of thing `id` that the same-named things among `rivalIds` lack, if there are any of those. */
export function findDistinguishingWord(
  story: StoryReader,
  id: string,
  rivalIds: readonly string[],
): string | undefined {
  const { name, adjectives = [] } = getCompiledThing(story, id);
  const namesakes = rivalIds.filter((rivalId) => rivalId !== id && getCompiledThing(story, rivalId).name === name);
  if (namesakes.length === 0) return undefined;
  return adjectives.find((word) =>
    namesakes.some((rivalId) => !getCompiledThing(story, rivalId).adjectives?.includes(word)),
  );
}
