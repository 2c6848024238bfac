import type { RoomDefinition, StoryReader } from '@gloam/fiction';
import type { RoomId, ThingId } from './ids.ts';

/** A room's text in Haunted and Nightmare. `{exits}` is replaced by a sentence that lists the current exits. */
export interface HauntedText {
  title: string;
  description: string;
  /** Replaces `description` below 50 sanity. */
  disturbed: string;
  /** Added to the room's `details`. */
  details: Readonly<Record<string, string>>;
}

/** The fields that this game adds to every room definition. */
export interface RoomPresentation {
  haunted: HauntedText;
  /** The name of an export in `view/art/pictures/`. */
  picture: string;
  /** The position on the map, as `[column, row]`. Rooms with the trait `maze` have none. */
  mapCell?: readonly [column: number, row: number];
}

/** A room definition with its haunted text, picture and map position. */
export interface ZorkRoom<R extends string = RoomId, T extends string = ThingId>
  extends RoomDefinition<R, T>,
    RoomPresentation {}

/** Returns the game-specific fields of a room's definition. */
export function getRoomPresentation<R extends string, T extends string>(
  story: StoryReader<R, T>,
  room: R,
): RoomPresentation {
  return story.getRoomDefinition(room) as unknown as RoomPresentation;
}
