import { defineHook } from '@gloam/core';
import type { Direction } from '../content/directions.ts';
import type { Action, Exit, PassageKind } from '../content/types.ts';

/** Modifies each passage before it is emitted. Returning the empty string suppresses the passage. */
export const Narration = defineHook<string, { kind: PassageKind }>('narration');

/** Modifies a room's title. */
export const RoomTitle = defineHook<string, { room: string }>('room-title');

/** Modifies a room's description. */
export const RoomText = defineHook<string, { room: string }>('room-text');

/** Modifies whether BRIEF mode omits a room's description. The initial value is `visited(room)`. */
export const Familiar = defineHook<boolean, { room: string }>('familiar');

/** Modifies a thing's name, without its article. */
export const ThingName = defineHook<string, { thing: string }>('thing-name');

/** Modifies a thing's `description`, `text` or `listing`. The initial value is empty if the field is undefined. */
export const ThingText = defineHook<string, { thing: string; part: 'description' | 'text' | 'listing' }>('thing-text');

/** Modifies the thing ids that are listed as the contents of `holder`. */
export const Listed = defineHook<readonly string[], { holder: string }>('listed');

/** Modifies the exit from `room` in `direction`. Undefined means no exit. */
export const ExitFrom = defineHook<Exit | undefined, { room: string; direction: Direction }>('exit-from');

/** Modifies whether `room` is lit. */
export const Lit = defineHook<boolean, { room: string }>('lit');

/** Modifies the maximum weight that the player can carry. The initial value is 100. */
export const CarryLimit = defineHook<number>('carry-limit');

/** Modifies a parsed action before its rules run. Not called for free verbs. */
export const Intended = defineHook<Action>('intended');

/** Modifies the output of HELP. */
export const HelpText = defineHook<string>('help-text');
