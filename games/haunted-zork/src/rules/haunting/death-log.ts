import type { GameEvent, Run } from '@gloam/core';
import { defineRunLog, type RecordOf } from '@gloam/haunt';
import { Died } from '../classic/events.ts';

/** Where and how earlier runs died. A front end keeps its text, and starts runs with `log: deathLog.read(text).runs`. */
export const deathLog = defineRunLog({ game: 'haunted-zork', details: {} });

/** Returns a `deathLog` record for each death in `events`. `at` is in milliseconds since 1970. */
export function createDeathRecords(
  run: Pick<Run, 'seed' | 'world'>,
  events: readonly GameEvent[],
  at: number,
): Partial<RecordOf<typeof deathLog>>[] {
  return events
    .filter(Died.is)
    .map(({ cause, room }) => ({ at, seed: run.seed, outcome: 'died', duration: run.world.turn, cause, place: room }));
}
