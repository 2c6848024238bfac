import type { WorldReader } from '@gloam/core';
import { DIRECTIONS, type Direction } from '../content/directions.ts';
import type { Passage, StoryReader } from '../content/types.ts';
import { Exits, PLAYER, Progress } from '../model/components.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { readStory } from '../model/story-reader.ts';
import { getNounPhrase, getScope, getScopeWords } from '../parser/scope.ts';
import { describeRoom, formatLabel, getListedContents } from '../play/describe.ts';

/** A thing, for display. `phrase` names it in a command, and `nouns` are the words to link in narration. */
export interface NounView {
  id: string;
  name: string;
  phrase: string;
  nouns: string[];
}

/** The view fields that every story has. */
export interface StoryView {
  room: string;
  /** The room title, or "Darkness" if the room is unlit. */
  title: string;
  region: string;
  lit: boolean;
  score: number;
  turn: number;
  /** The ids of the things that the player holds directly. */
  carrying: string[];
  /** The things that INVENTORY lists, each with a label such as "a bottle (holding some water)". */
  inventory: (NounView & { label: string })[];
  /** Empty if the room is unlit. */
  exits: { direction: Direction; open: boolean }[];
  /** The ending id passed to `Story.end`. Undefined until the run ends. */
  ending?: string;
}

/** A visited room. A link has `to` only if the player has used that exit and the room is not a maze. */
export interface MapRoom {
  id: string;
  title: string;
  region: string;
  maze: boolean;
  links: { direction: Direction; to?: string }[];
}

function createNounView(story: StoryReader, id: string, rivalIds: readonly string[]): NounView {
  const nouns = getCompiledThing(story, id).nouns.map((noun) => noun.toLowerCase());
  return { id, name: story.name(id), phrase: getNounPhrase(story, id, rivalIds), nouns };
}

/** Evaluates the `opening` setting. */
export function getOpening(story: StoryReader): string {
  const { opening = '' } = getCompiledStory(story).settings;
  return typeof opening === 'string' ? opening : opening(story.world);
}

/** Returns the standard view fields. Use it as, or spread it into, a game's `view`. */
export function storyView(world: WorldReader): StoryView {
  const story = readStory(world);
  const room = story.here;
  const lit = story.isLit();
  const { ending } = world.peek(Progress);
  return {
    room,
    title: lit ? story.title() : 'Darkness',
    region: story.getRoomDefinition(room).region,
    lit,
    score: story.score,
    turn: world.turn,
    carrying: story.held,
    inventory: getListedContents(story, PLAYER).map((id) => ({
      ...createNounView(story, id, story.held),
      label: formatLabel(story, id),
    })),
    exits: lit ? story.exits().map(({ direction, open }) => ({ direction, open })) : [],
    ...(ending && { ending }),
  };
}

/** Returns the things in scope in order of precedence, excluding those whose `start` is `everywhere`. */
export function visibleNouns(world: WorldReader): NounView[] {
  const story = readStory(world);
  const ids = [...new Set(getScope(story).slice(0, -2).flat())];
  return ids.map((id) => createNounView(story, id, ids));
}

/** Returns the visited rooms and their exits. */
export function storyMap(world: WorldReader): MapRoom[] {
  const story = readStory(world);
  return story.rooms
    .filter((id) => story.visited(id))
    .map((id) => {
      const { walked } = world.peek(story.entity(id), Exits);
      const maze = story.is(id, 'maze');
      const links = story
        .exits(id)
        .map(({ direction }) => ({ direction, ...(!maze && walked[direction] && { to: walked[direction] }) }));
      return { id, title: story.title(id), region: story.getRoomDefinition(id).region, maze, links };
    });
}

/** Returns completions for the last word of `line`: verbs at the start of a sentence, and otherwise words in scope. */
export function completions(world: WorldReader, line: string): string[] {
  const story = readStory(world);
  const words = line
    .toLowerCase()
    .split(/[.;]|\bthen\b/)
    .at(-1)!
    .trimStart()
    .split(/[\s,]+/);
  const candidates = words.length === 1 ? getCompiledStory(story).lexicon.verbWords : getScopeWords(story);
  const stem = words.at(-1)!;
  return [...new Set([...DIRECTIONS, ...candidates])].filter((word) => word.length > 2 && word.startsWith(stem)).sort();
}

/** Returns the passages to show after starting or loading: the opening if no turn has passed, then the room. */
export function recap(world: WorldReader): Passage[] {
  const story = readStory(world);
  const opening = world.turn === 0 ? getOpening(story) : '';
  return [...(opening ? [{ kind: 'story', text: opening } as const] : []), ...describeRoom(story, true)];
}
