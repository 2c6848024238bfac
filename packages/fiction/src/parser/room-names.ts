import type { Direction } from '../content/directions.ts';
import type { StoryReader } from '../content/types.ts';
import { getCompiledStory } from '../model/story-index.ts';
import { getDisplayedWords } from './scope.ts';
import { splitFoldedWords } from './words.ts';

/** Returns how many words of a room's title or closest alias are not in `words`, or Infinity if one does not occur. */
function countUnusedWords(story: StoryReader, room: string, words: readonly string[]): number {
  const { lexicon, rooms } = getCompiledStory(story);
  const { title, aliases = [] } = rooms.get(room)!;
  const counts = [story.title(room), title, ...aliases].map((name) => {
    const nameWords = splitFoldedWords(name).filter((word) => lexicon.getEntry(word)?.wordClass !== 'filler');
    const isInName = (word: string): boolean => nameWords.includes(word) || nameWords.includes(`${word}s`);
    if (nameWords.join('') === words.join('')) return 0;
    return words.every(isInName) ? nameWords.length - words.length : Number.POSITIVE_INFINITY;
  });
  return Math.min(...counts);
}

/** Returns those of `rooms` whose title or alias matches `text` most closely. */
export function findRoomsByName(story: StoryReader, text: string, rooms: readonly string[]): string[] {
  const words = splitFoldedWords(text);
  if (words.length === 0) return [];
  const counts = rooms.map((room) => countUnusedWords(story, room, words));
  const minCount = counts.reduce((left, right) => Math.min(left, right), Number.POSITIVE_INFINITY);
  return Number.isFinite(minCount) ? rooms.filter((_, index) => counts[index] === minCount) : [];
}

/**
 * Returns the direction of an adjacent room that `text` names. The player must be able to know of the room: it has
 * been visited, its exit is open, or the current description mentions it. Mazes have no named neighbours.
 */
export function findDirectionByName(story: StoryReader, text: string): Direction | undefined {
  if (story.is(story.here, 'maze') || !story.isLit()) return undefined;
  const exits = story.exits().filter(({ to }) => to !== story.here);
  const rooms = findRoomsByName(
    story,
    text,
    exits.map(({ to }) => to),
  );
  const isMentioned = (): boolean => splitFoldedWords(text).every((word) => getDisplayedWords(story).has(word));
  return exits.find(({ to, open }) => rooms.includes(to) && (open || story.visited(to) || isMentioned()))?.direction;
}
