import type { Recording } from '@gloam/core';
import type { Failure } from '../checks.ts';
import type { BotCheck } from './bot-oracle.ts';
import type { Coverage } from './coverage.ts';
import type { Softlock } from './softlocks.ts';

/** The result of `explore`, and the content of explore.json. */
export interface ExploreReport {
  gloamExplore: 1;
  game: string;
  rulesVersion: string;
  seed: number;
  /** The number of commands tried. Giving it as `steps`, with the same seed, repeats the search. */
  stepCount: number;
  /** Why the search ended. With `exhausted`, it had long found nothing new. */
  stopReason: 'seconds' | 'steps' | 'exhausted' | 'interrupted' | 'failures';
  /** A shortened recording of each outcome reached, by its name. */
  outcomes: Record<string, Recording>;
  /** A transcript of each outcome's recording, for a turn-based game. */
  walkthroughs: Record<string, string>;
  /** The highest `score` of the view, if it has one, and a recording that reaches it. */
  best?: { score: number; recording: Recording };
  /** Softlocks from which the search was exhaustive. */
  softlocks: Softlock[];
  suspectedSoftlocks: Softlock[];
  /** `complete` means that every command from every winnable state was checked. Without a win there is no check. */
  softlockCheck: 'complete' | 'partial' | 'no-win';
  /** With `bots`, the number of commands that were sampled for softlocks, and the number after which a bot still won. */
  botCheck?: BotCheck;
  coverage: Coverage[];
  /** Each distinct crash, timeout or dead end. */
  crashes: Failure[];
}
