import { Basket, Candy, comparePieces, findCandy, gainCandy, getModifiers, type Piece } from '@gloam/combat';
import type { Entity, Random, World, WorldReader } from '@gloam/core';
import { type CandyId, SWEETS } from '../content/candies.ts';
import { TOPPING_IDS, TOPPINGS, type ToppingId } from '../content/toppings.ts';
import { deck } from './combat.ts';
import { ToppingAdded } from './events.ts';

/** A kind and size of candy with its topping ids, which may repeat. */
export interface ToppedPiece extends Piece {
  toppings: readonly string[];
}

export function readPiece(world: WorldReader, candy: Entity): ToppedPiece {
  const { kind, size } = world.peek(candy, Candy);
  return { kind, size, toppings: getModifiers(world, candy) };
}

export function listPieces(world: WorldReader): ToppedPiece[] {
  return world.peek(Basket).candies.map((candy) => readPiece(world, candy));
}

function compareToppings(a: readonly string[], b: readonly string[]): number {
  for (let index = 0; index < a.length && index < b.length; index++) {
    if (a[index] !== b[index]) return a[index]! < b[index]! ? -1 : 1;
  }
  return a.length - b.length;
}

export function isSamePiece(a: ToppedPiece, b: ToppedPiece): boolean {
  return a.kind === b.kind && a.size === b.size && compareToppings(a.toppings, b.toppings) === 0;
}

export function compareToppedPieces(a: ToppedPiece, b: ToppedPiece): number {
  return comparePieces(a, b) || compareToppings(a.toppings, b.toppings);
}

/** Returns the first piece in the basket that equals `piece`. */
export function findPiece(world: WorldReader, piece: ToppedPiece): Entity {
  return findCandy(world, piece).find((candy) => isSamePiece(readPiece(world, candy), piece))!;
}

/** Returns whether `topping` suits the family of `piece` and is not on it yet. */
export function canAddTopping({ kind, toppings }: ToppedPiece, topping: ToppingId): boolean {
  const { family = SWEETS[kind as CandyId].family } = TOPPINGS[topping];
  return family === SWEETS[kind as CandyId].family && !toppings.includes(topping);
}

export function addTopping(world: World, candy: Entity, topping: string): void {
  deck.addModifier(world, candy, topping);
  const { kind, size } = world.peek(candy, Candy);
  world.emit(ToppingAdded, { kind, size, topping });
}

export function gainPiece(world: World, piece: ToppedPiece): void {
  const candy = gainCandy(world, piece);
  for (const topping of piece.toppings) addTopping(world, candy, topping);
}

/** The weight of a topping that suits one family, relative to one that suits all three, so that both turn up as often. */
const FAMILY_TOPPING_WEIGHT = 3;

/** Returns `piece` with `count` distinct random toppings that suit it. */
export function rollToppings(
  random: Random,
  { kind, size }: Piece,
  count: number,
): ToppedPiece & { toppings: string[] } {
  const candidates = TOPPING_IDS.filter((topping) => canAddTopping({ kind, size, toppings: [] }, topping));
  const toppings: string[] = [];
  while (toppings.length < count) {
    const topping = random.weighted(candidates, (id) => (TOPPINGS[id].family ? FAMILY_TOPPING_WEIGHT : 1));
    toppings.push(...candidates.splice(candidates.indexOf(topping), 1));
  }
  return { kind, size, toppings };
}
