import type { StoryReader } from '@gloam/fiction';
import type { Places } from '@gloam/stage/story';
import { getRoomPresentation } from '../rules/rooms.ts';

/** The single cell that all rooms of the bone maze share. */
const MAZE_CELL = [-1, 17] as const;

/** Rows from this one down are underground. */
const FIRST_UNDERGROUND_ROW = 5;

/** Returns the map cell and level of each room of `story` that declares a `mapCell`, and of the maze. */
export function getMapCells(story: StoryReader): Places {
  const cells = story.rooms.map((room) => [room, getRoomPresentation(story, room).mapCell] as const);
  return Object.fromEntries(
    [...cells, ['maze:maze', MAZE_CELL] as const].flatMap(([id, cell]) =>
      cell ? [[id, [...cell, cell[1] < FIRST_UNDERGROUND_ROW ? 'Above ground' : 'Underground']]] : [],
    ),
  );
}
