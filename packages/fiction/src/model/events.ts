import { defineEvent } from '@gloam/core';
import type { Direction } from '../content/directions.ts';
import type { PassageKind } from '../content/types.ts';

/** An operation on the run that the front end must perform. */
export type RequestKind = 'save' | 'restore' | 'saves' | 'undo' | 'restart' | 'quit' | 'script' | 'unscript';

/** Emitted for each passage of output. */
export const Narrated = defineEvent<{ kind: PassageKind; text: string }>('narrated');

/** Emitted after each action. `done` is true if the verb's `run` succeeded, and false if a rule or check ended it. */
export const Acted = defineEvent<{ verb: string; object?: string; target?: string; implicit?: boolean; done: boolean }>(
  'acted',
);

/** Emitted when the player enters a room, before it is described. `direction` is set if an exit was used. */
export const Entered = defineEvent<{
  room: string;
  from: string;
  fromLit: boolean;
  first: boolean;
  direction?: Direction;
}>('entered');

/** Emitted when the player has entered a room and it has been described. */
export const Arrived = defineEvent<{ room: string; from: string; first: boolean }>('arrived');

/** Emitted when the score changes by `points`. */
export const Scored = defineEvent<{ points: number; score: number }>('scored');

/** Emitted once for each puzzle, at the end of the first turn in which its `solved` returns true. */
export const Solved = defineEvent<{ puzzle: string }>('solved');

/** Emitted for SAVE, UNDO and similar commands. `text` is a fallback for front ends that do not handle `request`. */
export const Requested = defineEvent<{ request: RequestKind; name: string; text: string }>('requested');
