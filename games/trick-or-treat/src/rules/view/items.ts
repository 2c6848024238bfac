import { type CardMove, describeMove, type Piece, type Size } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { type CandyId, candies, SWEETS } from '../../content/candies.ts';
import { getToppingAmount, TOPPINGS, type ToppingId } from '../../content/toppings.ts';
import { deck } from '../combat.ts';
import { compareToppedPieces, readPiece, type ToppedPiece } from '../pieces.ts';
import type { CandyFace, CandyView } from './types.ts';

/** Returns the face of `piece` with the amounts of `move`. */
export function createFace({ kind, size, toppings: ids }: ToppedPiece, move: CardMove): CandyFace {
  const { name: shortName, family, flavour, aim = 'foe' } = SWEETS[kind as CandyId];
  const toppings = (ids as ToppingId[]).map((id) => {
    const { name, text, effect } = TOPPINGS[id];
    const detail = effect?.describe(getToppingAmount(id, kind as CandyId, size));
    return { id, name, text: id === 'glowing' ? `Always in your first hand. ${detail}` : (detail ?? text) };
  });
  const summary = move.effects.length > 0 ? describeMove(move) : 'It would have no effect.';
  return {
    kind: kind as CandyId,
    size,
    name: toppings.length > 0 ? `${move.name} (${toppings.map(({ name }) => name).join(', ')})` : move.name,
    shortName,
    family,
    aim,
    amount: move.effects[0]?.amount ?? 0,
    summary,
    text: [summary, ...toppings.map(({ name, text }) => `${name}: ${text}`)].join(' '),
    toppings,
    flavour,
  };
}

const faceCache = new Map<CardMove, CandyFace>();

/** Returns the face of a piece outside a fight, with its base amounts. The result is shared, and must not be mutated. */
export function getCandyFace(piece: Piece & Partial<ToppedPiece>): CandyFace {
  const { kind, size, toppings = [] } = piece;
  const move = deck.applyModifiers(candies.move(kind as CandyId, size), toppings);
  if (!faceCache.has(move)) faceCache.set(move, createFace({ kind, size, toppings }, move));
  return faceCache.get(move)!;
}

/** Returns everything that is shown of one kind of candy in one size, with no toppings. */
export function candyFace(kind: CandyId, size: Size): CandyFace {
  return { ...getCandyFace({ kind, size }), toppings: [] };
}

/** Returns the pieces of a pile, sorted so that the draw order is not revealed. */
export function createPileView(world: WorldReader, pile: readonly Entity[]): CandyView[] {
  return pile
    .map((id) => ({ id, piece: readPiece(world, id) }))
    .sort((a, b) => compareToppedPieces(a.piece, b.piece) || a.id - b.id)
    .map(({ id, piece }) => ({ id, ...getCandyFace(piece) }));
}
