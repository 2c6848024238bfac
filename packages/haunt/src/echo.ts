import { defineComponent, type Random, t } from '@gloam/core';

/** Links an entity to an earlier run. `run` is an index into the `log` start option; `kind` is a game-defined label. */
export const Echo = defineComponent('echo', { run: t.int(0, { min: 0 }), kind: t.string() });

/** Options for `chooseEchoes`. */
export interface EchoOptions {
  /** Probability, 0 to 1, that each run is selected. Default 0.8. */
  chance?: number;
  /** Maximum number of runs selected. Default 3. */
  max?: number;
  /** Minimum number of runs selected; the newest runs fill any shortfall. Default 1. */
  min?: number;
}

/** Selects earlier runs at random. Returns indexes into `log`, newest first. */
export function chooseEchoes(
  random: Random,
  log: readonly unknown[],
  { chance = 0.8, max = 3, min = 1 }: EchoOptions = {},
): number[] {
  const newestFirst = log.map((_, index) => log.length - 1 - index);
  const chosen = new Set(newestFirst.filter(() => random.chance(chance)));
  for (const index of newestFirst) if (chosen.size < min) chosen.add(index);
  return newestFirst.filter((index) => chosen.has(index)).slice(0, max);
}
