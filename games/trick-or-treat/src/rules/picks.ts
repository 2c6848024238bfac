import { Basket, getNextSize, loseCandy, rollRewards, type SizeOdds, upgradeCandy } from '@gloam/combat';
import type { World, WorldReader } from '@gloam/core';
import { candies } from '../content/candies.ts';
import type { ToppingId } from '../content/toppings.ts';
import { RewardChoices } from './perk.ts';
import {
  addTopping,
  canAddTopping,
  compareToppedPieces,
  findPiece,
  gainPiece,
  isSamePiece,
  listPieces,
  rollToppings,
  type ToppedPiece,
} from './pieces.ts';
import { isAtRichHouse, Night, Offer } from './state.ts';

type Purpose = ReturnType<typeof Offer.schema.create>['purpose'];

/** No Treat or swap can make the basket smaller than this. */
export const MIN_BASKET_SIZE = 4;

/** The probability that a piece in a reward has a topping. */
const TOPPING_CHANCE = { normal: 0.55, rich: 0.7 };

/** A piece to choose. `upgraded` marks a friend's piece that was rolled one size bigger. */
export interface Option extends ToppedPiece {
  upgraded?: boolean;
}

function listOwnedOptions(world: WorldReader): Option[] {
  const { purpose, topping } = world.peek(Offer);
  if (purpose === 'lose' && world.peek(Basket).candies.length <= 1) return [];
  const isEligible = (piece: ToppedPiece): boolean =>
    purpose === 'topping'
      ? canAddTopping(piece, topping as ToppingId)
      : purpose !== 'upgrade' || !!getNextSize(piece.size);
  const pieces = listPieces(world).filter(isEligible).sort(compareToppedPieces);
  return pieces.filter((piece, index) => index === 0 || !isSamePiece(piece, pieces[index - 1]!));
}

/** Returns the current options. Owned pieces are listed on each call, because the player may merge while choosing. */
export function listPickOptions(world: WorldReader): readonly Option[] {
  const { purpose, pieces } = world.peek(Offer);
  return purpose === 'reward' ? pieces : listOwnedOptions(world);
}

export function canSkip(world: WorldReader): boolean {
  const { purpose } = world.peek(Offer);
  return (purpose !== 'lose' && purpose !== 'topping') || listPickOptions(world).length === 0;
}

export function rollOffer(world: World, odds: SizeOdds, kinds: readonly string[] = candies.kinds): Option[] {
  const pieces = rollRewards(world.random('rewards'), kinds, odds, world.modified(RewardChoices, 3));
  return pieces.map((piece) => ({ ...piece, toppings: [] }));
}

/** Starts a pick. Each of `options` gains a random topping with the probability for this house. */
export function openPick(world: World, purpose: Purpose, options: readonly Option[] = []): void {
  const random = world.random('toppings');
  const chance = TOPPING_CHANCE[isAtRichHouse(world) ? 'rich' : 'normal'];
  const pieces = options.map(({ upgraded = false, ...piece }) => ({
    ...rollToppings(random, piece, Number(random.chance(chance))),
    upgraded,
  }));
  Object.assign(world.get(Offer), { purpose, pieces, topping: '' });
  world.get(Night).phase = 'pick';
}

export function takeOption(world: World, option: Option): void {
  const { purpose, topping } = world.peek(Offer);
  if (purpose === 'reward' || purpose === 'duplicate') gainPiece(world, option);
  else if (purpose === 'upgrade') upgradeCandy(world, findPiece(world, option));
  else if (purpose === 'topping') addTopping(world, findPiece(world, option), topping);
  else loseCandy(world, findPiece(world, option));
}
