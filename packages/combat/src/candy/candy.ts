import { AuthorError, defineComponent, t } from '@gloam/core';
import { type CardMove, type CardProperties, createCardMove, describeCard } from '../deck/card-move.ts';
import type { Move } from '../fight/move.ts';

/** The sizes of candy, in ascending order. */
export const SIZES = ['fun', 'regular', 'king', 'party'] as const;

/** The size of a piece of candy. */
export type Size = (typeof SIZES)[number];

/** For each size: its display name, the multiplier of its effect amounts, and its number of extra targets. */
export const SIZE_RULES: Readonly<Record<Size, { name: string; multiplier: number; extraTargets: number }>> = {
  fun: { name: 'Fun Size', multiplier: 1, extraTargets: 0 },
  regular: { name: 'Regular Size', multiplier: 2, extraTargets: 0 },
  king: { name: 'King Size', multiplier: 3, extraTargets: 1 },
  party: { name: 'Party Size', multiplier: 3, extraTargets: 2 },
};

/** One piece of candy: a card whose amounts scale with its `size`. */
export const Candy = defineComponent('candy', { kind: t.id('candy'), size: t.enum(SIZES) });

/** A kind of candy in one size. */
export interface Piece<Kind extends string = string> {
  kind: Kind;
  size: Size;
}

/** A kind of candy, with its effects at Fun Size. `target` defaults to `any`. */
export interface CandyKind extends CardProperties {
  /** The target that a foe selects for it, and the player's default target. The default is `foe`. */
  aim?: 'foe' | 'self';
}

/** The move of a piece of candy. */
interface CandyMove extends CardMove {
  candy: Piece;
}

/** A game's kinds of candy. */
export interface Candies<Kind extends string> {
  kinds: readonly Kind[];
  /** The move of every kind in every size. */
  moves: readonly CardMove[];
  /** Returns the move of a piece. A tactic can use it too. */
  move: (kind: Kind, size: Size) => CardMove;
  /** Returns the generated description of a piece. */
  describe: (kind: Kind, size: Size) => string;
}

/** Returns the next larger size, or undefined for `party`. */
export function getNextSize(size: Size): Size | undefined {
  return SIZES[SIZES.indexOf(size) + 1];
}

/** Returns the piece that makes `move`, or undefined if `defineCandies` did not create it. */
export function getMovePiece(move: Move): Piece | undefined {
  return (move as Partial<CandyMove>).candy;
}

function createCandyMove(kind: string, definition: CandyKind, size: Size): CandyMove {
  const { name: sizeName, multiplier, extraTargets } = SIZE_RULES[size];
  const effects = definition.effects.map((effect) =>
    effect.kind.fixed ? effect : { ...effect, amount: effect.amount * multiplier },
  );
  const name = `${sizeName} ${definition.name}`;
  const move = { id: `${kind}:${size}`, name, aim: definition.aim ?? 'foe', effects, extraTargets };
  return { ...createCardMove(move, definition), candy: { kind, size } };
}

/** Declares the kinds of candy. The keys of `table` are stored in saves. */
export function defineCandies<Kind extends string>(table: Readonly<Record<Kind, CandyKind>>): Candies<Kind> {
  const kinds = Object.keys(table) as Kind[];
  const movesByKind = new Map(
    kinds.map((kind) => [kind, SIZES.map((size) => createCandyMove(kind, table[kind], size))]),
  );

  function getMove(kind: Kind, size: Size): CardMove {
    const move = movesByKind.get(kind)?.[SIZES.indexOf(size)];
    if (move) return move;
    throw new AuthorError(`There is no candy "${kind}" of size "${size}". The kinds are ${kinds.join(', ')}.`);
  }

  return {
    kinds,
    moves: [...movesByKind.values()].flat(),
    move: getMove,
    describe: (kind, size) => describeCard(getMove(kind, size)),
  };
}
