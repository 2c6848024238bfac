import { getNextSize, type ShopItem } from '@gloam/combat';
import type { Random, WorldReader } from '@gloam/core';
import { curses } from '../content/curses.ts';
import { relics } from '../content/relics.ts';
import type { ToppingId } from '../content/toppings.ts';
import { TREATS } from '../content/treats/index.ts';
import type { Outcome, Result } from '../content/treats/treat.ts';
import { canSkip, listPickOptions } from '../rules/picks.ts';
import { canAddTopping, listPieces, type ToppedPiece } from '../rules/pieces.ts';
import { getCurrentScene } from '../rules/scenes/door.ts';
import { Doorstep, getPlayer, getPlayerHealth, isAtRichHouse, Offer, Street } from '../rules/state.ts';
import { listNextHouses } from '../rules/street.ts';
import { getItemPiece, shop } from '../rules/swap-meet.ts';
import type { Command } from '../rules/view/types.ts';
import { addPiece, evaluateBasket, removePiece } from './basket-evaluation.ts';
import { type BuildId, getPreference } from './builds.ts';
import { evaluateHealth } from './fight-evaluation.ts';

/** The value of each kind of outcome, in points of health. */
const VALUES = { upgrade: 14, duplicate: 14, lose: 7, 'lose-biggest': -16, reward: 6, relic: 18, fight: -6, curse: -9 };

const MIN_VALUE_PER_WRAPPER = 0.08;

function findBestIndex<T>(items: readonly T[], evaluate: (item: T, index: number) => number): number {
  const scores = items.map(evaluate);
  return scores.indexOf(Math.max(...scores));
}

function getHealthFraction(world: WorldReader): number {
  const { hp, maxHp } = getPlayerHealth(world);
  return hp / maxHp;
}

/** Heads for the route with most rich houses while healthy, and for friends while hurt. */
export function chooseHouse(world: WorldReader): Command {
  const { houses } = world.peek(Street);
  const share = getHealthFraction(world);
  const appeal = {
    normal: 0,
    rich: (share - 0.7) * 4,
    friend: 1.8 - share * 1.5,
    swap: shop.getCoins(world) / 50 - 0.4,
    boss: 0,
  };
  const evaluate = (id: number): number => {
    const { kind, next } = houses[id]!;
    return appeal[kind] + (next.length > 0 ? 0.6 * Math.max(...next.map(evaluate)) : 0);
  };
  const open = listNextHouses(world);
  return { type: 'visit', house: open[findBestIndex(open, evaluate)]! };
}

function addToppingTo(pieces: readonly ToppedPiece[], piece: ToppedPiece, topping: string): ToppedPiece[] {
  return [...removePiece(pieces, piece), { ...piece, toppings: [...piece.toppings, topping] }];
}

export function choosePiece(world: WorldReader, build?: BuildId): Command {
  const { purpose, topping } = world.peek(Offer);
  const pieces = listPieces(world);
  const getResult = (piece: ToppedPiece): ToppedPiece[] => {
    if (purpose === 'reward' || purpose === 'duplicate') return addPiece(pieces, piece);
    if (purpose === 'topping') return addToppingTo(pieces, piece, topping);
    const rest = removePiece(pieces, piece);
    return purpose === 'lose' ? rest : addPiece(rest, { ...piece, size: getNextSize(piece.size)! });
  };
  const scores = listPickOptions(world).map((piece) => evaluateBasket(world, getResult(piece), build));
  const best = Math.max(...scores);
  // A piece slightly below the mean is accepted, because it can be merged later.
  const shouldSkip = canSkip(world) && best < evaluateBasket(world, pieces, build) * 0.985;
  return shouldSkip ? { type: 'skip' } : { type: 'pick', option: scores.indexOf(best) };
}

/** Buys the affordable item with the best value per wrapper, or leaves if none is worth its price. */
export function choosePurchase(world: WorldReader, build?: BuildId): Command {
  const pieces = listPieces(world);
  const currentValue = evaluateBasket(world, pieces, build);
  const getGain = (baskets: ToppedPiece[][]): number =>
    100 * (Math.max(...baskets.map((basket) => evaluateBasket(world, basket, build))) / currentValue - 1);
  const evaluateItem = (ware: string, item: ShopItem): number => {
    const { id } = item;
    if (ware === 'relic') return VALUES.relic * 0.6 * getPreference(build, id, 0.6);
    if (ware === 'candy') return getGain([addPiece(pieces, getItemPiece(item))]);
    if (ware === 'removal') return getGain(pieces.map((piece) => removePiece(pieces, piece)));
    const eligible = pieces.filter((piece) => canAddTopping(piece, id as ToppingId));
    return getGain(eligible.map((piece) => addToppingTo(pieces, piece, id)));
  };
  const items = shop.getView(world).items.filter(({ refusal }) => !refusal);
  const ratios = items.map((item) => evaluateItem(item.ware, item) / item.price);
  const best = Math.max(...ratios);
  return best > MIN_VALUE_PER_WRAPPER
    ? { type: 'buy', item: items[ratios.indexOf(best)]!.item }
    : { type: 'leave-shop' };
}

function evaluateOutcome(world: WorldReader, outcome: Outcome): number {
  const rich = isAtRichHouse(world);
  const times = rich ? 2 : 1;
  const { hp, maxHp } = getPlayerHealth(world);
  switch (outcome.type) {
    case 'health':
      return evaluateHealth(Math.min(maxHp, hp + outcome.amount * times)) - evaluateHealth(hp);
    case 'max-health':
      return outcome.amount * times * 1.7;
    case 'candy': {
      const size = (rich && getNextSize(outcome.size)) || outcome.size;
      return (
        100 *
        (evaluateBasket(world, addPiece(listPieces(world), { kind: outcome.kind, size, toppings: [] })) /
          evaluateBasket(world) -
          1)
      );
    }
    case 'cure':
      return curses.list(world, getPlayer(world)).length * -VALUES.curse;
    default:
      return VALUES[outcome.type] * times;
  }
}

function answerTreat(world: WorldReader): number {
  const { answers } = TREATS[world.peek(Doorstep).id]!;
  const evaluate = ({ outcomes }: Result): number =>
    outcomes.reduce((sum, each) => sum + evaluateOutcome(world, each), 0);
  return findBestIndex(getCurrentScene(world)!.choices, ({ refusal }, index) => {
    const answer = answers[index];
    if (refusal) return Number.NEGATIVE_INFINITY;
    return answer ? (evaluate(answer) + evaluate(answer.otherwise ?? answer)) / 2 : 0;
  });
}

/** Answers at a door, taking `pieceCount` pieces from an unattended basket. */
export function chooseAnswer(world: WorldReader, random: Random, pieceCount: number, build?: BuildId): Command {
  const { kind, choices } = getCurrentScene(world)!;
  const last = choices.length - 1;
  if (last === 0) return { type: 'choose', choice: 0 };
  if (kind === 'trophy') {
    // The bot has no estimate of a relic beyond its build, so ties are broken at random.
    const choice = findBestIndex(choices, ({ relic }) => getPreference(build, relic!, 1) + random.float() / 100);
    return { type: 'choose', choice };
  }
  if (kind === 'treat') return { type: 'choose', choice: answerTreat(world) };
  const shouldRest = getHealthFraction(world) < 0.72 && !relics.has(world, 'walkie-talkie');
  const first = kind === 'basket' ? world.peek(Doorstep).taken < pieceCount : shouldRest;
  return { type: 'choose', choice: first ? 0 : last };
}
