import type { Voice } from '../../rules/events.ts';
import { stage } from '../stage.ts';
import { synthesizeSpeech } from './synthesize-speech.ts';

/** Voices a line, unless it is the narrator's. */
export function speak({ voice, text }: { voice: Voice; text: string }, signal: AbortSignal): void {
  if (voice !== 'narrator') stage.audio.play(synthesizeSpeech(voice, text), { signal });
}
