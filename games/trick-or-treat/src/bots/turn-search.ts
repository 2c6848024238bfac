import { Candy, type CardMove, Fighter, isHeld, Piles, possibleTargets, SIZES, standing } from '@gloam/combat';
import type { Entity, Random, WorldReader } from '@gloam/core';
import { TOPPINGS, type ToppingId } from '../content/toppings.ts';
import { deck } from '../rules/combat.ts';
import type { NightRun } from '../rules/game.ts';
import { getPlayer, Night } from '../rules/state.ts';
import type { Command } from '../rules/view/types.ts';
import { evaluateBasket } from './basket-evaluation.ts';
import { evaluateFight, readThreats } from './fight-evaluation.ts';

/** The score, in health, that ranks a partial line for each unspent energy and for drawing first. */
const ENERGY_RANK_BONUS = 2;
const DRAW_RANK_BONUS = 2;

interface Play {
  candy: Entity;
  target: Entity;
  move: CardMove;
}

/** A sequence of plays, applied to a fork of the run. */
interface Line {
  run: NightRun;
  plays: Command[];
  /** The number of plays up to and including the first with a random result. */
  certainCount: number;
  score: number;
  /** Added to `score` when choosing among lines, for the value of cards that are drawn but not yet seen. */
  bonus: number;
  /** The score that orders lines of the same length, which also counts unspent energy. */
  rank: number;
  /** The lines that extend the same parent, this one included, in descending order of `rank`. */
  siblings: Line[];
  lastPlay: Play | undefined;
}

/** The size of a search. */
export interface SearchLimits {
  /** The number of partial lines of each length that are extended. */
  beamWidth: number;
  /** The number of plays tried after each of them. Every first play is tried. */
  branchCount: number;
}

/** Returns each distinct piece of `knownHand` that is still in the hand, with each target that can benefit the player. */
function listCandidatePlays(world: WorldReader, knownHand: readonly Entity[]): Play[] {
  const foes = standing(world, 'foes');
  const player = getPlayer(world);
  const plays: Play[] = [];
  if (foes.length === 0) return plays;
  const reachableFoes = isHeld(world, player) ? [] : foes;
  for (const candy of world.peek(Piles).hand) {
    const move = deck.moveOf(world, candy);
    if (!knownHand.includes(candy) || plays.some((play) => play.move === move)) continue;
    const isRewarded = (side: string): boolean =>
      move.modifiers.some((id) => TOPPINGS[id as ToppingId].effect?.target === side);
    const isToughLove = move.effects[0]!.kind.intent === 'heal' && world.peek(Night).character === 'witch';
    const targets = [
      ...(move.aim === 'self' || isRewarded('self') ? [player] : []),
      ...(move.aim !== 'self' || isRewarded('foe') ? reachableFoes : isToughLove ? reachableFoes.slice(0, 1) : []),
    ];
    for (const target of targets) if (!deck.refusePlay(world, candy, target)) plays.push({ candy, target, move });
  }
  return plays;
}

const compareRanks = (a: Line, b: Line): number => b.rank - a.rank;

/** Returns the `count` most promising `plays`, by the rank that each had in place of the line's last play. */
function selectPlays({ siblings, lastPlay }: Line, plays: Play[], count: number): Play[] {
  if (!lastPlay || plays.length <= count) return plays;
  const getPriority = ({ move, target }: Play): number => {
    const sibling = siblings.find((line) => line.lastPlay!.move === move && line.lastPlay!.target === target);
    return sibling?.rank ?? siblings[0]!.rank;
  };
  const sorted = plays.sort((a, b) => getPriority(b) - getPriority(a));
  // A piece's best target comes before any piece's other targets.
  const bestPlays = sorted.filter((play) => play === sorted.find(({ move }) => move === play.move));
  return bestPlays.concat(sorted.filter((play) => !bestPlays.includes(play))).slice(0, count);
}

/** Returns the play that uses the biggest piece: on the foe with least health, or on the player if that is its aim. */
function findTrivialPlay(world: WorldReader, knownHand: readonly Entity[]): Play | undefined {
  const [weakestFoe] = standing(world, 'foes').sort((a, b) => world.peek(a, Fighter).hp - world.peek(b, Fighter).hp);
  if (weakestFoe === undefined) return undefined;
  const getRank = ({ candy, move }: Play): number =>
    SIZES.indexOf(world.peek(candy, Candy).size) * 100 + move.effects[0]!.amount;
  return knownHand
    .map((candy) => ({ candy, move: deck.moveOf(world, candy) }))
    .map(({ candy, move }) => ({ candy, move, target: move.aim === 'self' ? getPlayer(world) : weakestFoe }))
    .filter(({ candy, target }) => !deck.refusePlay(world, candy, target))
    .sort((a, b) => getRank(b) - getRank(a))[0];
}

/** The results of searching one turn. */
export interface TurnSearch {
  /** The best plays, up to and including the first with a random result. */
  commands: Command[];
  /** Returns by how much health the best line beats throwing the biggest piece at the weakest foe. */
  measureTrivialLoss(): number;
}

/**
 * Searches the plays of this turn. It uses only the pieces already in the hand, and samples random targets from
 * `random`, so it has no information that a player lacks.
 */
export function searchTurn(run: NightRun, random: Random, { beamWidth, branchCount }: SearchLimits): TurnSearch {
  const threats = readThreats(run.world);
  const damagePerTurn = evaluateBasket(run.world) * 2.6;
  const knownHand = [...run.world.peek(Piles).hand];

  function extendLine(line: Line, play: Play, siblings: Line[] = []): Line {
    const { candy, target, move } = play;
    const targetLists = move.extraTargets ? possibleTargets(line.run.world, move, target) : [[target]];
    const fork = line.run.fork({ checked: false });
    fork.edit((world) => deck.land(world, candy, target, random.pick(targetLists)));
    const plays: Command[] = [...line.plays, { type: 'play', candy, target }];
    const draws = move.modifiers.includes('sprinkled');
    const certainCount =
      targetLists.length > 1 || draws ? Math.min(line.certainCount, plays.length) : line.certainCount;
    const { energy } = fork.world.peek(Piles);
    const bonus = line.bonus + (draws ? DRAW_RANK_BONUS * energy : 0);
    const score = evaluateFight(fork.world, threats, damagePerTurn);
    const rank = score + bonus + ENERGY_RANK_BONUS * energy;
    return { run: fork, plays, certainCount, score, bonus, rank, siblings, lastPlay: play };
  }

  function expandLine(line: Line): Line[] {
    const children: Line[] = [];
    for (const play of selectPlays(line, listCandidatePlays(line.run.world, knownHand), branchCount)) {
      children.push(extendLine(line, play, children));
    }
    return children.sort(compareRanks);
  }

  const score = evaluateFight(run.world, threats, damagePerTurn);
  const certainCount = Number.POSITIVE_INFINITY;
  const emptyLine: Line = { run, plays: [], certainCount, score, bonus: 0, rank: 0, siblings: [], lastPlay: undefined };
  let best = emptyLine;
  for (let lines = [best]; lines.length > 0;) {
    const children = ([] as Line[]).concat(...lines.map(expandLine)).sort(compareRanks);
    for (const line of children) if (line.score + line.bonus > best.score + best.bonus) best = line;
    // Permutations of the same plays usually have equal scores, and only one of them is kept.
    lines = children.filter((line, index) => line.score !== children[index - 1]?.score).slice(0, beamWidth);
  }

  return {
    commands: best.plays.length > 0 ? best.plays.slice(0, best.certainCount) : [{ type: 'end-turn' }],
    measureTrivialLoss() {
      let line = emptyLine;
      for (let play = findTrivialPlay(run.world, knownHand); play; play = findTrivialPlay(line.run.world, knownHand)) {
        line = extendLine(line, play);
      }
      return best.score - line.score;
    },
  };
}
