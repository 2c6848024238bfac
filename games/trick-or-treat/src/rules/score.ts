import { tallyBasket } from '@gloam/combat';
import type { WorldReader } from '@gloam/core';
import { relics } from '../content/relics.ts';
import { getPlayerHealth, Night, Options, RunStats } from './state.ts';
import type { ScoreView } from './view/types.ts';

/** Each size is worth two of the one before, so merging never costs points. */
const HAUL = { fun: 2, regular: 4, king: 8, party: 16 };

export function getScore(world: WorldReader): ScoreView {
  const { houses, tricks, elites, adults, loot } = world.peek(RunStats);
  const { ending } = world.peek(Night);
  const { bedtime } = world.peek(Options);
  const relicCount = relics.list(world).length;
  const won = world.outcome === 'won';
  const lines = [
    { label: `Houses called at (${houses})`, points: houses * 10 },
    { label: `Tricks won (${tricks})`, points: tricks * 20 },
    { label: `Elite Tricks won (${elites})`, points: elites * 50 },
    { label: `Adults beaten (${adults})`, points: adults * 300 },
    { label: `Extra pieces got away with (${loot})`, points: loot * 50 },
    { label: `Relics (${relicCount})`, points: relicCount * 15 },
    { label: 'Candy haul', points: tallyBasket(world).reduce((sum, { size, count }) => sum + HAUL[size] * count, 0) },
    { label: 'Home safe', points: won ? 500 : 0 },
    { label: 'Health to spare', points: won ? getPlayerHealth(world).hp * 2 : 0 },
    { label: `Later Bedtime ${bedtime}`, points: won ? bedtime * 150 : 0 },
    { label: 'Every adult beaten', points: ending === 'legend' ? 1000 : 0 },
  ].filter(({ points }) => points > 0);
  return { total: lines.reduce((sum, { points }) => sum + points, 0), lines };
}
