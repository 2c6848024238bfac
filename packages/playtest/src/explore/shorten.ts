import type { Run } from '@gloam/core';
import { type Action, applyLegalPart } from './actions.ts';

/** What a shortened path must end in, and the limit on replayed commands. Ten ticks count as one command. */
export interface ShorteningGoal {
  outcome: string;
  maxStepCount: number;
}

/** Removes chunks of `actions`, in decreasing sizes, while the run from `initialRun` still ends in `outcome`. */
export function shortenActions(
  initialRun: Run,
  actions: readonly Action[],
  { outcome, maxStepCount }: ShorteningGoal,
): Action[] {
  let shortest = [...actions];
  let stepCount = 0;

  /** Returns the legal actions of `suffix` up to the end of the run, or undefined if it does not end in `outcome`. */
  function replaySuffix(prefixRun: Run, suffix: readonly Action[]): Action[] | undefined {
    const run = prefixRun.fork();
    const played: Action[] = [];
    try {
      for (const action of suffix) {
        stepCount += 1 + action.ticks / 10;
        const legalAction = applyLegalPart(run, action);
        if (legalAction.command || legalAction.ticks > 0) played.push(legalAction);
        if (run.outcome !== undefined) break;
      }
    } catch {
      return undefined;
    }
    return run.outcome === outcome ? played : undefined;
  }

  for (let previousLength = Infinity; shortest.length < previousLength;) {
    previousLength = shortest.length;
    for (let size = previousLength >> 1; size >= 1; size = size > 4 ? size >> 1 : size - 1) {
      const prefixRun = initialRun.fork();
      for (let start = 0; start + size < shortest.length;) {
        if (stepCount > maxStepCount) return shortest;
        const suffix = replaySuffix(prefixRun, shortest.slice(start + size));
        if (suffix) shortest = [...shortest.slice(0, start), ...suffix];
        else {
          const end = start + (size > 4 ? size : 1);
          for (; start < end; start++) applyLegalPart(prefixRun, shortest[start]!);
        }
      }
    }
  }
  return shortest;
}
