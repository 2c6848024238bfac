import { defineSystem, type Entity, type Plugin, type Rule, type World, type WorldReader } from '@gloam/core';
import { type Chapter, defineChapter, readStory, type Story, type StoryReader, storyOf } from '@gloam/fiction';
import { isGhost } from '../classic/death.ts';
import { withExpandedHints } from '../classic/hints.ts';
import type { ZorkStory } from '../classic/zork.ts';
import type { HauntedRoomId, HauntedThingId, RoomId, ThingId } from '../ids.ts';
import type { ZorkRoom } from '../rooms.ts';
import { isEnabled, type Mechanic } from './options.ts';

/** The story with the haunting's rooms and things in it, as rules get it. */
export type HauntedStory = Story<HauntedRoomId, HauntedThingId>;

export type HauntedReader = StoryReader<HauntedRoomId, HauntedThingId>;

export type HauntedChapter = Chapter<HauntedRoomId, HauntedThingId>;

/** The story of a world, to change. */
export const getHauntedStory = (world: World): HauntedStory => storyOf(world);

/** The story of a world, to read. */
export const readHauntedStory = (world: WorldReader): HauntedReader => readStory(world);

/** The same story, typed for Classic's functions. */
export const toClassicStory = ({ world }: HauntedStory): ZorkStory => storyOf<RoomId, ThingId>(world);

/** The entity that bears the player's sanity and curses. */
export const getPlayerEntity = (world: WorldReader): Entity => readStory(world).entity('player');

type HauntedRoom = ZorkRoom<HauntedRoomId, HauntedThingId>;

/** Defines a room that Classic lacks. Its `title` and `description` come from `haunted`. */
export function defineHauntedRoom(room: Omit<HauntedRoom, 'title' | 'description'>): HauntedRoom {
  const { title, description, details } = room.haunted;
  return { ...room, title, description, details };
}

interface HauntedChapterOptions extends HauntedChapter {
  /** The mechanic that it belongs to. Left out, it is there in every haunted run. */
  mechanic?: Mechanic;
  /** Runs after each of a living player's turns. Unlike `eachTurn`, what it says does not cut WAIT or GO TO short. */
  afterTurn?(story: HauntedStory): void;
  rooms?: { [Id in HauntedRoomId]?: HauntedRoom };
}

/** A chapter of the haunting. None of it, hooks and reactions included, acts unless its mechanic is on. */
export function defineHauntedChapter({
  mechanic,
  afterTurn,
  start,
  rules = [],
  ...chapter
}: HauntedChapterOptions): Plugin {
  const when = (world: WorldReader): boolean => isEnabled(world, mechanic);
  const gateRule = (rule: Rule): Rule => ({
    ...rule,
    apply: (world, value, context) => (when(world) ? rule.apply(world, value, context) : value),
  });
  function runAfterTurn(world: World): void {
    if (!when(world) || world.outcome !== undefined) return;
    const story = getHauntedStory(world);
    if (!isGhost(toClassicStory(story))) afterTurn?.(story);
  }
  return defineChapter<HauntedRoomId, HauntedThingId>({
    ...chapter,
    when,
    puzzles: withExpandedHints(chapter.puzzles),
    rules: rules.map(gateRule),
    systems: afterTurn ? [defineSystem({ name: `${chapter.name}-turn`, phase: 'turn', run: runAfterTurn })] : [],
    start: start && ((world) => when(world) && start(world)),
  });
}

type ValueOf<Table> = NonNullable<Table[keyof Table]>;

/** The entries of a content table, with their ids' type kept. */
export function getEntries<Table extends object>(table: Table): [keyof Table, ValueOf<Table>][] {
  return Object.entries(table) as [keyof Table, ValueOf<Table>][];
}

/** A table with the same ids, and a new value made from each. */
export function mapValues<Table extends object, Made>(
  table: Table,
  make: (value: ValueOf<Table>, id: keyof Table) => Made,
): Record<keyof Table, Made> {
  return Object.fromEntries(getEntries(table).map(([id, value]) => [id, make(value, id)])) as Record<keyof Table, Made>;
}

/** Whether a thing is in the player's room, and there is light to see it by. */
export function isInSight(story: HauntedReader, id: HauntedThingId): boolean {
  return story.placeOf(id) === story.here && !story.is(id, 'hidden') && story.isLit();
}

/** A thing's name as a sound mind has it. */
export function getDeclaredName(story: HauntedReader, id: HauntedThingId): string {
  return story.getThingDefinition(id).name;
}
