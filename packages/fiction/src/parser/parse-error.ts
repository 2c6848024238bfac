import type { Span } from './match-patterns.ts';

/** The range of `tokens` that the player's next line may fill or replace. */
export interface PendingInput extends Span {
  waitingFor: 'object' | 'choice' | 'oops';
  tokens: readonly string[];
}

/** A sentence that cannot be executed. With `pending`, `text` is a question or a correctable error. */
export class ParseError {
  readonly text: string;
  readonly pending?: PendingInput;

  constructor(text: string, pending?: PendingInput) {
    this.text = text;
    this.pending = pending;
  }
}

/** The response to an ALL that selects nothing. */
export const EMPTY_SELECTION_MESSAGE = 'There is nothing here for that to apply to.';

/** Returns the response to a `phrase` that is in the room's description but names no thing. */
export function formatSceneryMessage(phrase: string): string {
  return `That ("${phrase}") is only part of the scenery, and needs nothing from you.`;
}
