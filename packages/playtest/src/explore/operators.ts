// A learned action model. A fact is the key of a feature by which a state differs from the initial state.
import type { Command } from '@gloam/core';
import { combineHashes, hashText } from './hash.ts';

/** A command that has had an effect at a location, with what it requires and what it does. */
export interface Operator {
  key: number;
  command: Command;
  location: string;
  /** The location afterwards. */
  destination: string;
  /** `take` adds an item to the inventory, `use-up` removes one, and `move` changes the location. */
  kind: 'move' | 'take' | 'use-up' | 'other';
  /** Whether it raised the progress. */
  isProgress: boolean;
  /** Whether it had its effect only on being repeated, as an attack may. */
  isRepeated: boolean;
  /** Distinguishes a second, different effect of the same command at the same location. */
  variant?: number;
  /** The facts that it made true. */
  effects: number[];
  /** The facts that held at every success. They include the true preconditions, and coincidences drop out over time. */
  preconditions: number[];
  /** For the facts of the first success, the number of sampled successes at which each held. */
  factCounts: Map<number, number>;
  sampleCount: number;
  attemptCount: number;
  successCount: number;
}

type OperatorStatistics = Pick<
  Operator,
  'preconditions' | 'factCounts' | 'sampleCount' | 'attemptCount' | 'successCount'
>;

export type OperatorDraft = Omit<Operator, 'key' | keyof OperatorStatistics>;

const NEARBY_DISTANCE = 2;

/** The known operators. Every list is in order of discovery. */
export interface OperatorIndex {
  byKey: Map<number, Operator>;
  movesByLocation: Map<string, Operator[]>;
  /** For each fact, the operators other than moves that make it true. */
  achievers: Map<number, Operator[]>;
  progress: Operator[];
  nonMoves: Operator[];
}

export function createOperatorIndex(): OperatorIndex {
  return { byKey: new Map(), movesByLocation: new Map(), achievers: new Map(), progress: [], nonMoves: [] };
}

/** A move is identified by its end points, so that synonyms are one operator. Other operators include their command. */
export function getOperatorKey({
  command,
  location,
  destination,
  isProgress,
  isRepeated,
  variant = 0,
}: OperatorDraft): number {
  const identity = destination === location ? `${isRepeated} ${JSON.stringify(command)}` : destination;
  return combineHashes(hashText(location) + variant, hashText(identity) + Number(isProgress));
}

/** Returns the locations within `NEARBY_DISTANCE` moves of `origin`, in which one command is likely to enable another. */
export function findNeighbourhood({ movesByLocation }: OperatorIndex, origin: string): Set<string> {
  const locations = new Set([origin]);
  for (let distance = 0; distance < NEARBY_DISTANCE; distance++) {
    for (const location of [...locations])
      for (const { destination } of movesByLocation.get(location) ?? []) locations.add(destination);
  }
  return locations;
}

/** Adds the attempts of `update` to `operator`, and keeps the preconditions that they have in common. */
export function refineOperator(operator: Operator, update: Operator): void {
  operator.attemptCount += update.attemptCount;
  operator.successCount += update.successCount;
  if (update.sampleCount === 0) return;
  if (operator.sampleCount === 0) operator.factCounts = new Map([...update.factCounts.keys()].map((fact) => [fact, 0]));
  const sampleCount = operator.sampleCount + update.sampleCount;
  const counts = [...operator.factCounts].map(
    ([fact, count]) => [fact, count + (update.factCounts.get(fact) ?? 0)] as const,
  );
  operator.sampleCount = sampleCount;
  operator.factCounts = new Map(counts.filter(([, count]) => sampleCount - count <= 4 + 3 * count));
  operator.preconditions = counts.flatMap(([fact, count]) => (count === sampleCount ? fact : []));
}

/** Returns the facts that held at most successes. They cover a command that can be enabled in several ways. */
export function listUsualPreconditions({ factCounts, sampleCount }: Operator): number[] {
  return [...factCounts].flatMap(([fact, count]) => (2 * count >= sampleCount ? fact : []));
}

/** Returns the fields of an operator that has had one attempt. `facts` are those of a sampled success. */
export function createAttempt(isSuccess: boolean, facts?: number[]): OperatorStatistics {
  const factCounts = new Map(facts?.map((fact) => [fact, 1]));
  return {
    preconditions: facts ?? [],
    factCounts,
    sampleCount: facts ? 1 : 0,
    attemptCount: 1,
    successCount: Number(isSuccess),
  };
}

export function mergeOperator(index: OperatorIndex, update: Operator): void {
  const existing = index.byKey.get(update.key);
  if (existing) {
    refineOperator(existing, update);
    return;
  }
  const operator = { ...update };
  index.byKey.set(operator.key, operator);
  if (operator.isProgress) index.progress.push(operator);
  else if (operator.kind === 'move') index.movesByLocation.getOrInsert(operator.location, []).push(operator);
  if (operator.kind === 'move') return;
  index.nonMoves.push(operator);
  for (const fact of operator.effects) index.achievers.getOrInsert(fact, []).push(operator);
}

/** Returns an estimate, between 0 and 1, of the chance that an attempt succeeds. */
export function getSuccessRate({ successCount, attemptCount }: Operator): number {
  return successCount / attemptCount;
}
