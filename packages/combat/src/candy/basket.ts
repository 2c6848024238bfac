import { defineEvent, defineResource, type Entity, type Random, t, type World, type WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { CardModifiers, getModifiers } from '../deck/modifiers.ts';
import { Fight } from '../fight/state.ts';
import { assertAllowed } from '../validation.ts';
import { Candy, getNextSize, type Piece, SIZES, type Size } from './candy.ts';

/** The pieces of candy that the player owns. */
export const Basket = defineResource('basket', { candies: t.list(t.entity()) });

/** Emitted when a piece is added to the basket. */
export const CandyGained = defineEvent<Piece>('candy-gained');

/** Emitted when a piece is removed from the basket. */
export const CandyLost = defineEvent<Piece>('candy-lost');

/** Emitted when a piece is upgraded. `size` is its new size. */
export const CandyUpgraded = defineEvent<Piece>('candy-upgraded');

/** Emitted when two pieces are merged. `size` is the size of the result. */
export const CandyMerged = defineEvent<Piece>('candy-merged');

function refuseDuringFight(world: WorldReader): string | undefined {
  return world.peek(Fight).active ? MESSAGES.basketLocked : undefined;
}

function removeFromBasket(world: World, candy: Entity): void {
  const basket = world.get(Basket);
  basket.candies = basket.candies.filter((other) => other !== candy);
  world.despawn(candy);
}

/** Adds a piece to the basket. During a fight, it is first dealt in the next fight. */
export function gainCandy(world: World, { kind, size }: Piece): Entity {
  const candy = world.spawn(Candy({ kind, size }));
  world.get(Basket).candies.push(candy);
  world.emit(CandyGained, { kind, size });
  return candy;
}

/** Removes a piece from the basket and despawns it. Throws during a fight. */
export function loseCandy(world: World, candy: Entity): void {
  assertAllowed(refuseDuringFight(world));
  const { kind, size } = world.peek(candy, Candy);
  removeFromBasket(world, candy);
  world.emit(CandyLost, { kind, size });
}

/** Increases a piece's size by one step. Returns false if its size is already `party`. */
export function upgradeCandy(world: World, candy: Entity): boolean {
  const { kind, size: previousSize } = world.peek(candy, Candy);
  const size = getNextSize(previousSize);
  if (!size) return false;
  world.get(candy, Candy).size = size;
  world.emit(CandyUpgraded, { kind, size });
  return true;
}

/** Returns the pieces in the basket that have this kind and size, in descending order of modifier count. */
export function findCandy(world: WorldReader, { kind, size }: Piece): Entity[] {
  const matches = world.peek(Basket).candies.filter((candy) => {
    const piece = world.peek(candy, Candy);
    return piece.kind === kind && piece.size === size;
  });
  return matches.sort((a, b) => getModifiers(world, b).length - getModifiers(world, a).length);
}

/** Returns each distinct kind and size in the basket with its `count`, sorted by `comparePieces`. */
export function tallyBasket(world: WorldReader): (Piece & { count: number })[] {
  const countsByKind = new Map<string, number[]>();
  for (const candy of world.peek(Basket).candies) {
    const { kind, size } = world.peek(candy, Candy);
    if (!countsByKind.has(kind)) countsByKind.set(kind, [0, 0, 0, 0]);
    countsByKind.get(kind)![SIZES.indexOf(size)]!++;
  }
  const groups: (Piece & { count: number })[] = [];
  for (const [kind, counts] of countsByKind) {
    for (let index = 0; index < SIZES.length; index++) {
      if (counts[index]! > 0) groups.push({ kind, size: SIZES[index]!, count: counts[index]! });
    }
  }
  return groups.sort(comparePieces);
}

/** Compares pieces by kind, then by size. */
export function comparePieces(a: Piece, b: Piece): number {
  if (a.kind === b.kind) return SIZES.indexOf(a.size) - SIZES.indexOf(b.size);
  return a.kind < b.kind ? -1 : 1;
}

/** Returns each kind and size of which two pieces can be merged now. */
export function possibleMerges(world: WorldReader): Piece[] {
  if (world.peek(Fight).active) return [];
  return tallyBasket(world)
    .filter(({ size, count }) => count >= 2 && getNextSize(size))
    .map(({ kind, size }) => ({ kind, size }));
}

function hasPair(world: WorldReader, { kind, size }: Piece): boolean {
  let count = 0;
  return world.peek(Basket).candies.some((candy) => {
    const piece = world.peek(candy, Candy);
    return piece.kind === kind && piece.size === size && ++count === 2;
  });
}

/** Returns the reason why two of `piece` cannot be merged now, or undefined if they can. */
export function refuseMerge(world: WorldReader, piece: Piece): string | undefined {
  if (!getNextSize(piece.size)) return MESSAGES.largestCandy;
  return refuseDuringFight(world) ?? (hasPair(world, piece) ? undefined : MESSAGES.mergeNeedsPair);
}

/** Merges the first two results of `findCandy` into one piece of the next size, which has the modifiers of both. */
export function mergeCandy(world: World, piece: Piece): void {
  assertAllowed(refuseMerge(world, piece));
  const [retained, removed] = findCandy(world, piece) as [Entity, Entity];
  const size = getNextSize(piece.size)!;
  const ids = [...getModifiers(world, retained), ...getModifiers(world, removed)];
  removeFromBasket(world, removed);
  world.get(retained, Candy).size = size;
  if (ids.length > 0) world.add(retained, CardModifiers({ ids }));
  world.emit(CandyMerged, { kind: piece.kind, size });
}

/** The weight of each size in a reward. An omitted size has weight 0. */
export type SizeOdds = Readonly<Partial<Record<Size, number>>>;

/** Draws up to `count` distinct `kinds`, each with a size drawn by `odds`. */
export function rollRewards<Kind extends string>(
  random: Random,
  kinds: readonly Kind[],
  odds: SizeOdds,
  count: number = 3,
): Piece<Kind>[] {
  return random
    .shuffle(kinds)
    .slice(0, count)
    .map((kind) => ({ kind, size: random.weighted(SIZES, (size) => odds[size] ?? 0) }));
}
