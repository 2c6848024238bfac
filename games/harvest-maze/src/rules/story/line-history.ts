import type { World, WorldReader } from '@gloam/core';
import { Narrative } from '../state.ts';

/** The weight of a use in a logged run. Ten of them must count for less than one use in this run. */
const LOGGED_USE_WEIGHT = 1 / 16;

/** Counts the lines that earlier runs met, so that `pickText` returns others first. */
export function seedLineHistory(world: World, lineIdsByRun: readonly (readonly string[])[]): void {
  const counts = new Map<string, number>();
  // A valid id has the form `topic:index`.
  for (const id of lineIdsByRun.flatMap((ids) => [...new Set(ids)]).filter((candidate) => candidate.includes(':')))
    counts.set(id, (counts.get(id) ?? 0) + LOGGED_USE_WEIGHT);
  world.get(Narrative).useCounts = Object.fromEntries(counts);
}

/** The ids of the lines that this run has met, for the run log. */
export function listUsedLineIds(world: WorldReader): string[] {
  return Object.entries(world.peek(Narrative).useCounts)
    .flatMap(([id, count]) => (count >= 1 ? id : []))
    .sort();
}
