import type { Size } from '@gloam/combat';
import type { CandyId } from '../candies.ts';
import type { CurseId } from '../curses.ts';

/** Who answers the door at a Treat. */
export type HostId = 'granny' | 'dad' | 'witch-lady' | 'scientist' | 'teenager' | 'butler' | 'scarecrow' | 'nobody';

/** A gain or a cost, as it is at a normal house. A rich house doubles it, or makes it a size bigger. */
export type Outcome =
  | { type: 'health' | 'max-health'; amount: number }
  | { type: 'candy'; kind: CandyId; size: Size }
  | { type: 'curse'; curse: CurseId }
  | { type: 'upgrade' | 'duplicate' | 'lose' | 'lose-biggest' | 'reward' | 'relic' | 'cure' | 'fight' };

/** What a choice leads to, and the words for it. */
export interface Result {
  outcomes: Outcome[];
  text: string;
}

/** One answer. With `otherwise`, it is a coin toss between the two results. */
export interface Answer extends Result {
  label: string;
  otherwise?: Result;
}

/** A doorstep scene. `richText` replaces `text` at a rich house. */
export interface Treat {
  title: string;
  host: HostId;
  text: string;
  richText: string;
  answers: Answer[];
}

export const health = (amount: number): Outcome => ({ type: 'health', amount });
export const maxHealth = (amount: number): Outcome => ({ type: 'max-health', amount });
export const candy = (kind: CandyId, size: Size): Outcome => ({ type: 'candy', kind, size });
export const curse = (id: CurseId): Outcome => ({ type: 'curse', curse: id });
export const upgrade: Outcome = { type: 'upgrade' };
export const duplicate: Outcome = { type: 'duplicate' };
export const lose: Outcome = { type: 'lose' };
export const loseBiggest: Outcome = { type: 'lose-biggest' };
export const reward: Outcome = { type: 'reward' };
export const relic: Outcome = { type: 'relic' };
export const cure: Outcome = { type: 'cure' };
export const fight: Outcome = { type: 'fight' };

export function answer(label: string, outcomes: Outcome[], text: string, otherwise?: Result): Answer {
  return otherwise ? { label, outcomes, text, otherwise } : { label, outcomes, text };
}
