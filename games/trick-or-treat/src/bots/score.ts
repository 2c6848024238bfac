import { relics } from '../content/relics.ts';
import type { NightRun } from '../rules/game.ts';
import { Doorstep, getPlayerHealth, Night, RunStats } from '../rules/state.ts';
import { evaluateBasket } from './basket-evaluation.ts';
import { evaluateFight, evaluateHealth, readThreats } from './fight-evaluation.ts';

/** How good any moment of a run is, in points of health, for a bot that tries each command and keeps the best. */
export function scoreRun({ world, outcome }: NightRun): number {
  if (outcome !== undefined) return outcome === 'won' ? 1e6 : -1e6;
  const { phase, steps } = world.peek(Night);
  if (phase === 'character') return 0;
  const { hp, maxHp } = getPlayerHealth(world);
  const basket = evaluateBasket(world);
  const health = phase === 'fight' ? evaluateFight(world, readThreats(world), basket * 2.6) : evaluateHealth(hp);
  const prizes = 18 * relics.list(world).length + 8 * steps.length + 1000 * world.peek(RunStats).adults;
  // The second piece from an unattended basket brings out the adult; any more only make them tougher.
  const daring = -500 * Math.abs(world.peek(Doorstep).taken - 2);
  return health + maxHp + 12 * basket + prizes + daring;
}
