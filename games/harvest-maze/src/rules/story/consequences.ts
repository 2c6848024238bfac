import type { WorldReader } from '@gloam/core';
import type { ConsequenceId } from '../../content/memories.ts';
import { Inheritance } from '../state.ts';
import type { RunRecord } from './log.ts';

const MIN_CONSEQUENCE_COUNT = 2;
const CONSEQUENCE_OF_CHOICE = { rob: 'alarm', 'cut-down': 'gift', 'cut-cable': 'regrown-eyes' } as const;
/** These apply when a run did too little to earn `MIN_CONSEQUENCE_COUNT` others. */
const FALLBACK_CONSEQUENCES = ['early-night', 'tame-crows'] as const;

/** The rules that a run inherits from the run before it. */
export function listConsequences({ details }: RunRecord, hasRace: boolean): ConsequenceId[] {
  const earned: ConsequenceId[] = [
    ...(hasRace ? (['race'] as const) : []),
    ...(details.hidingSpot ? ([`checks-${details.hidingSpot}`] as const) : []),
    ...Object.entries(CONSEQUENCE_OF_CHOICE).flatMap(([choice, id]) => (details.choices.includes(choice) ? id : [])),
  ];
  return [...earned, ...FALLBACK_CONSEQUENCES].slice(0, Math.max(earned.length, MIN_CONSEQUENCE_COUNT));
}

export const hasConsequence = (world: WorldReader, id: ConsequenceId): boolean =>
  world.peek(Inheritance).consequences.includes(id);
