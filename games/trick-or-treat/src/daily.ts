import { seedFrom } from '@gloam/core';

/** What to give `game.start` for the day's run, which is the same for everyone. `now` is in milliseconds; days are UTC. */
export function dailyRun(now: number): { seed: number; options: { now: number; daily: string; bedtime: number } } {
  const daily = new Date(now).toISOString().slice(0, 10);
  return { seed: seedFrom(`daily ${daily}`), options: { now, daily, bedtime: 0 } };
}
