import type { HauntedReader } from '../rules/haunting/haunted.ts';
import type { HauntedRoomId, HauntedThingId } from '../rules/ids.ts';
import { type BotCommand, fetchThings, sendInRoom } from './navigation.ts';

/** One of a bot's goals. It is worked out afresh from the story each turn, so no mishap or UNDO can derail it. */
export interface Goal {
  done(story: HauntedReader): boolean;
  /** Until this holds, the bot gets on with something else. */
  ready?(story: HauntedReader): boolean;
  /** What it needs in hand at some point. The bot makes room for these, and does not throw them away. */
  carries?: readonly HauntedThingId[];
  /** While this holds, the bot sees the errand through, whatever its state of mind or its load. */
  isExclusive?(story: HauntedReader): boolean;
  step(story: HauntedReader): BotCommand;
}

/** An errand that is one line, typed in one room, with some things in hand. */
export function createCommandGoal(
  room: HauntedRoomId,
  line: string,
  done: Goal['done'],
  { carries = [], ready }: Pick<Goal, 'carries' | 'ready'> = {},
): Goal {
  return { done, ready, carries, step: (story) => fetchThings(story, ...carries) ?? sendInRoom(story, room, line) };
}

/** Whether a thing is in the thief's bag or his lair, while he lives. */
export function isStolen(story: HauntedReader, id: HauntedThingId): boolean {
  if (!story.placeOf('thief') || story.carries(id)) return false;
  return story.isWithin(id, 'thief') || story.roomOf(id) === 'treasure-room';
}
