import { defineHook } from '@gloam/core';
import type { Direction, Puzzle, StoryReader } from '@gloam/fiction';

/** A point in a hint at which the haunting may insert a step or a warning. */
export type HintSlot = 'pray' | 'moonrise' | 'maze-turns';

/** Modifies the text of a `{:slot}` placeholder in a hint. The initial value is the empty string. */
export const HintInsertion = defineHook<string, { slot: HintSlot }>('hint-insertion');

/** Titles that take no article. */
const BARE_TITLE = /^((North|South|East|West) of|Behind|Under|On|Up|Inside|Where|Gibbet|Aragain|\w+'s) /;

/** Returns a room's current title as a noun phrase: "the Round Room". */
export function formatRoomName<R extends string, T extends string>(story: StoryReader<R, T>, room: R): string {
  const title = story.title(room);
  return BARE_TITLE.test(title) ? title : `the ${title.replace(/^The /, '')}`;
}

/**
 * Expands a hint's placeholders for the current mode: `{room-id}` to the room's title, `{THING}` to the thing's name in
 * upper case, and `{:slot}` to the result of `HintInsertion`.
 */
export function expandHint<R extends string, T extends string>(story: StoryReader<R, T>, template: string): string {
  return template.replace(/\{(:?)([\w-]+)\}/g, (_, colon: string, key: string) => {
    if (colon) return story.world.modified(HintInsertion, '', { slot: key as HintSlot });
    const id = key.toLowerCase();
    return id === key ? formatRoomName(story, id as R) : story.getThingDefinition(id as T).name.toUpperCase();
  });
}

/** Returns `puzzles` with `expandHint` applied to every hint. */
export function withExpandedHints<R extends string, T extends string>(
  puzzles: Record<string, Puzzle<R, T>> = {},
): Record<string, Puzzle<R, T>> {
  return Object.fromEntries(
    Object.entries(puzzles).map(([id, puzzle]) => {
      const hints = puzzle.hints.map(
        (hint) => (story: StoryReader<R, T>) => expandHint(story, story.resolveText(hint)),
      );
      return [id, { ...puzzle, hints }];
    }),
  );
}

/** Returns the shortest sequence of open exits on land from `from` to any of `goals`, or undefined if there is none. */
export function findDirections<R extends string, T extends string>(
  story: StoryReader<R, T>,
  from: R,
  goals: readonly R[],
): { directions: Direction[]; goal: R } | undefined {
  const routes = new Map<R, Direction[]>([[from, []]]);
  for (const [room, directions] of routes) {
    if (goals.includes(room)) return { directions, goal: room };
    for (const { direction, to, open } of story.exits(room)) {
      if (open && !routes.has(to) && !story.is(to, 'water')) routes.set(to, [...directions, direction]);
    }
  }
  return undefined;
}

/** Formats commands as a hint shows them: "WEST, UP". */
export function formatCommands(commands: readonly string[]): string {
  return commands.join(', ').toUpperCase();
}
