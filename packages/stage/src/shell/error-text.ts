import { messageOf, RecordingError, SaveError } from '@gloam/core';
import { ENGLISH_MESSAGES, MESSAGES } from '@gloam/core/messages';
import { type Child, h } from '../widgets/dom.ts';

const SAVE_ERROR_KEYS = {
  'not-a-save': 'saveNotRecognized',
  truncated: 'saveTruncated',
  damaged: 'saveDamaged',
  'too-large': 'saveTooLarge',
  newer: 'saveNewer',
  'other-game': 'saveOtherGame',
  'needs-migration': 'saveIncompatible',
} as const;

const RECORDING_ERROR_KEYS = {
  damaged: 'recordingDamaged',
  'too-large': 'recordingTooLarge',
  newer: 'recordingNewer',
  'other-game': 'recordingOtherGame',
  'other-rules': 'recordingOtherRules',
  diverged: 'recordingDiverged',
} as const;

/** A save that failed to load from a slot, which still holds it. */
export class SlotLoadError extends Error {}

/** Returns an error's own message, which is a diagnostic for the game's author and is not translated. */
export function renderDiagnostic(error: unknown): HTMLElement {
  return h('pre', { lang: 'en', dir: 'ltr', translate: 'no' }, messageOf(error));
}

/** Returns the game's message for the code of a save or recording error, if it overrides that message. */
export function translateError(error: unknown): string | undefined {
  const key =
    (error instanceof SaveError && SAVE_ERROR_KEYS[error.code]) ||
    (error instanceof RecordingError && RECORDING_ERROR_KEYS[error.code]);
  return key && MESSAGES[key] !== ENGLISH_MESSAGES[key] ? MESSAGES[key] : undefined;
}

/** Returns the body of a dialog that reports `error`. */
export function renderError(error: unknown): Child[] {
  if (error instanceof SlotLoadError) return [...renderError(error.cause), MESSAGES.saveKept];
  const translated = translateError(error);
  return translated === undefined ? [messageOf(error)] : [translated, renderDiagnostic(error)];
}
