import { getNextSize, SIZE_RULES } from '@gloam/combat';
import type { WorldReader } from '@gloam/core';
import { type CandyId, SWEETS } from '../content/candies.ts';
import { getToppingAmount, type ToppingId } from '../content/toppings.ts';
import { isSamePiece, listPieces, type ToppedPiece } from '../rules/pieces.ts';
import { Night } from '../rules/state.ts';
import { type BuildId, getPreference } from './builds.ts';

/** The value of Special candy: `each` scales with size, and `flat` does not. */
const SPECIAL_VALUES: Partial<Record<CandyId, { each: number; flat: number }>> = {
  rock: { each: 5, flat: 4 },
  'now-and-later': { each: 7, flat: 0 },
  'swedish-fish': { each: 5.5, flat: 0 },
  'gummy-bears': { each: 3, flat: 5 },
  'nerds-rope': { each: 2.5, flat: 4 },
};

/** The value that a topping adds, given the plain piece's `value`, the topping's `amount` and the piece's hit count. */
const TOPPING_VALUES: Record<ToppingId, (value: number, amount: number, hitCount: number) => number> = {
  sticky: (value) => value * 0.25,
  sour: () => 5,
  glowing: () => 7,
  fizzy: (value) => value * 0.3 + 3,
  sprinkled: () => 10,
  minty: (_value, _amount, hitCount) => 5 * hitCount,
  caramel: (_value, amount) => amount * 1.4,
  fried: (value) => value * 0.4,
  stale: (_value, amount) => amount * 0.7,
  spicy: (_value, amount) => amount * 0.45,
  popping: (_value, amount) => amount * 0.08,
  'sugar-free': (_value, amount) => amount * 0.7,
  malted: () => 12,
};

/** Returns the value of a piece to `character`, in points of damage. */
function evaluatePiece(character: string, { kind, size, toppings }: ToppedPiece, build?: BuildId): number {
  const { family, effects } = SWEETS[kind as CandyId];
  const { multiplier, extraTargets } = SIZE_RULES[size];
  const scale = multiplier * (1 + extraTargets);
  const { each, flat } = SPECIAL_VALUES[kind as CandyId] ?? { each: effects[0]!.amount, flat: 0 };
  const isFavourite = character === (family === 'special' ? 'wizard' : 'warrior');
  const plainValue =
    family === 'healthy'
      ? each * scale * (character === 'witch' ? 1.25 : 0.95)
      : each * scale + flat + (isFavourite ? 2 : 0);
  let value = plainValue;
  for (const id of toppings as ToppingId[]) {
    const amount = getToppingAmount(id, kind as CandyId, size);
    value += TOPPING_VALUES[id](plainValue, amount, 1 + extraTargets) * getPreference(build, id, 0.4);
  }
  return value;
}

/** Returns the mean value of `pieces`. A basket smaller than a hand counts each missing piece as 0. */
export function evaluateBasket(
  world: WorldReader,
  pieces: readonly ToppedPiece[] = listPieces(world),
  build?: BuildId,
): number {
  const { character } = world.peek(Night);
  let total = 0;
  for (const piece of pieces) total += evaluatePiece(character, piece, build);
  return total / Math.max(4, pieces.length);
}

export function removePiece(pieces: readonly ToppedPiece[], piece: ToppedPiece): ToppedPiece[] {
  const index = pieces.findIndex((other) => isSamePiece(other, piece));
  return pieces.filter((_, otherIndex) => otherIndex !== index);
}

/** Returns `pieces` with `piece` added and merged as many times as possible. */
export function addPiece(pieces: readonly ToppedPiece[], piece: ToppedPiece): ToppedPiece[] {
  const match = pieces.find(({ kind, size }) => kind === piece.kind && size === piece.size);
  const size = getNextSize(piece.size);
  if (!match || !size) return [...pieces, piece];
  return addPiece(removePiece(pieces, match), {
    kind: piece.kind,
    size,
    toppings: [...match.toppings, ...piece.toppings],
  });
}
