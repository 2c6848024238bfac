import type { Plugin } from '@gloam/core';
import { type Action, type Chapter, defineChapter, type Story, type StoryReader } from '@gloam/fiction';
import type { RoomId, ThingId } from '../ids.ts';
import type { ZorkRoom } from '../rooms.ts';
import { withExpandedHints } from './hints.ts';

/** `Story`, typed with Classic's ids. */
export type ZorkStory = Story<RoomId, ThingId>;

/** `StoryReader`, typed with Classic's ids. */
export type ZorkReader = StoryReader<RoomId, ThingId>;

export type ZorkAction = Action<ThingId>;

export interface ClassicChapter extends Chapter<RoomId, ThingId> {
  rooms?: { [Id in RoomId]?: ZorkRoom };
}

/** Defines a chapter that exists in every mode. The plugin exposes `rooms`, for applying their haunted text. */
export function defineClassicChapter(definition: ClassicChapter): Plugin & Pick<ClassicChapter, 'rooms'> {
  return {
    ...defineChapter<RoomId, ThingId>({ ...definition, puzzles: withExpandedHints(definition.puzzles) }),
    rooms: definition.rooms,
  };
}
