import { Basket, Candy } from '@gloam/combat';
import { NEIGHBOURHOODS } from '../content/neighbourhoods.ts';
import type { NightRecord, NightRun } from './game.ts';
import { getScore } from './score.ts';
import { Night, Options, RunStats } from './state.ts';

/** The entry for `runLog.add` when a run has ended. `at` is the time, and defaults to when the run began. */
export function runRecord(run: NightRun, at: number = run.world.peek(Options).now): NightRecord {
  const { world } = run;
  const { character, ending, street } = world.peek(Night);
  const { daily, bedtime } = world.peek(Options);
  const basket = world.peek(Basket).candies.map((candy) => ({ ...world.peek(candy, Candy) }));
  return {
    at,
    seed: run.seed,
    outcome: run.outcome ?? 'abandoned',
    cause: ending,
    place: NEIGHBOURHOODS[street]!.name,
    duration: world.peek(RunStats).houses,
    details: { character, ending, score: getScore(world).total, daily, bedtime, basket },
  };
}
