import { defineEvent, defineResource, type EventType, t } from '@gloam/core';
import type { InkValue } from './script.ts';

/** A choice on offer. */
export interface DialogueChoice {
  readonly text: string;
  readonly tags: readonly string[];
}

/** One line of a conversation. */
export interface Line {
  /** The speaker's name, or '' for narration. */
  readonly speaker: string;
  readonly text: string;
  /** The line's ink tags, without the `#`. */
  readonly tags: readonly string[];
}

/** The current line and choices of an open conversation. */
export interface DialogueView extends Line {
  /** If it is empty, the next command is `dialogue-continue`. */
  readonly choices: readonly DialogueChoice[];
}

/** Emitted for each line as it is reached. */
export const DialogueLine: EventType<Line> = defineEvent('dialogue-line');

/** Emitted when a conversation closes. `knot` is the argument that `startDialogue` received, or ''. */
export const DialogueEnded: EventType<{ knot: string }> = defineEvent('dialogue-ended');

/** The state of the script, and what the player currently sees of it. */
export const Conversation = defineResource('dialogue', {
  /** inkjs's serialised state, or '' before the first conversation. */
  inkState: '',
  isOpen: false,
  knot: '',
  speaker: '',
  text: '',
  tags: t.list(t.string()),
  choices: t.list(t.struct({ text: '', tags: t.list(t.string()), path: '' })),
  /** The number of lines reached in this run. */
  lineCount: t.int(0),
});

/** The result of one call to an `EXTERNAL` function. */
export type ExternalResult = [name: string, result: InkValue | null];

/** The data that resumes a saved conversation in an edited script. */
export const Checkpoint = defineResource(
  'dialogue-checkpoint',
  {
    /** The `digest` of the script that the state refers to. */
    digest: '',
    /** The `containerKeys` of that script, as JSON. */
    containerKeys: '',
    /** inkjs's state just after the latest choice, or at the start of the conversation. */
    inkState: '',
    /** `Conversation.lineCount` at that time. */
    lineCount: t.int(0),
    /** The calls to `functions` since that time. */
    results: t.json<ExternalResult[]>([]),
  },
  { hashed: false },
);
