import { Basket, Fight, possibleMerges } from '@gloam/combat';
import type { Bot } from '@gloam/playtest';
import type { NightRun } from '../rules/game.ts';
import { Night, RunStats } from '../rules/state.ts';
import type { Command, View } from '../rules/view/types.ts';
import type { BuildId } from './builds.ts';
import { chooseAnswer, chooseHouse, choosePiece, choosePurchase } from './choices.ts';
import { type SearchLimits, searchTurn } from './turn-search.ts';

/** A line is near-best if it scores within this much health of the best line. */
const NEAR_BEST_HEALTH = 2;

const SEARCH_LIMITS: SearchLimits = { beamWidth: 1, branchCount: 3 };
/** An audit searches more, since it measures against the best line. */
const AUDIT_SEARCH_LIMITS: SearchLimits = { beamWidth: 4, branchCount: Number.POSITIVE_INFINITY };

export interface SensibleBotOptions {
  /** The number of pieces taken from each unattended basket: 1 is the polite path, and 2 or more fights every adult. */
  pieceCount: number;
  /** The toppings and relics to collect. Without it, the bot takes whatever it values most. */
  build?: BuildId;
  /** True to compare each turn's best line with the trivial line, for `getTrivialLineShare`. */
  audit?: boolean;
}

const auditCounts = new WeakMap<NightRun, { turnCount: number; nearBestCount: number }>();

/** Returns the percentage of the run's audited turns on which the trivial line was near-best, or undefined. */
export function getTrivialLineShare(run: NightRun): number | undefined {
  const counts = auditCounts.get(run);
  return counts && (100 * counts.nearBestCount) / counts.turnCount;
}

/** Creates a bot that plans a turn at a time, from what a player can see. */
export function createSensibleBot({ pieceCount, build, audit = false }: SensibleBotOptions): Bot<Command, View> {
  return ({ random }) => {
    let plan: Command[] = [];
    let lastAuditedTurn = '';

    function planTurn(run: NightRun): Command[] {
      const { commands, measureTrivialLoss } = searchTurn(run, random, audit ? AUDIT_SEARCH_LIMITS : SEARCH_LIMITS);
      const turn = `${run.world.peek(RunStats).houses}:${run.world.peek(Fight).round}`;
      if (audit && turn !== lastAuditedTurn) {
        lastAuditedTurn = turn;
        const { turnCount, nearBestCount } = auditCounts.get(run) ?? { turnCount: 0, nearBestCount: 0 };
        const isNearBest = measureTrivialLoss() <= NEAR_BEST_HEALTH;
        auditCounts.set(run, { turnCount: turnCount + 1, nearBestCount: nearBestCount + Number(isNearBest) });
      }
      return commands;
    }

    return (run) => {
      const { world } = run;
      const { phase } = world.peek(Night);
      if (phase === 'fight') {
        if (plan.length === 0) plan = planTurn(run);
        return plan.shift()!;
      }
      plan = [];
      const [pair] = world.peek(Basket).candies.length > 4 ? possibleMerges(world) : [];
      if (pair) return { type: 'merge', ...pair } as Command;
      if (phase === 'map') return chooseHouse(world);
      if (phase === 'scene') return chooseAnswer(world, random, pieceCount, build);
      if (phase === 'shop') return choosePurchase(world, build);
      return phase === 'pick' ? choosePiece(world, build) : random.pick(run.commands());
    };
  };
}
