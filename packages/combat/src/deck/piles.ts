import {
  AuthorError,
  defineComponent,
  defineEvent,
  defineHook,
  defineResource,
  type Entity,
  type Part,
  t,
  type World,
} from '@gloam/core';
import { Fight } from '../fight/state.ts';

/** The card piles and energy of the active fight. Cards are drawn from the end of `draw`. */
export const Piles = defineResource('piles', {
  draw: t.list(t.entity()),
  hand: t.list(t.entity()),
  discard: t.list(t.entity()),
  energy: t.int(0),
  maxEnergy: t.int(0),
});

/** The name of a list in `Piles`. */
export type PileName = 'draw' | 'hand' | 'discard';

/** Tags a card that is in no pile until the fight ends. `world.query(Exhausted)` is the exhaust pile. */
export const Exhausted = defineComponent('exhausted', {});

/** Tags a card that is despawned when the fight ends. */
export const Temporary = defineComponent('temporary-card', {});

/** Emitted when the discard pile is shuffled into the draw pile. */
export const Reshuffled = defineEvent('reshuffled');

/** Emitted when a card is exhausted. */
export const CardExhausted = defineEvent<{ card: Entity }>('card-exhausted');

/** Emitted when `createCard` adds a card to `pile`. */
export const CardCreated = defineEvent<{ card: Entity; pile: PileName }>('card-created');

/** The installed deck's function that emits its draw event. */
export const DrawEventEmitter = defineHook<((world: World, cards: Entity[]) => void) | undefined>('draw-event-emitter');

/** Moves up to `count` cards into the hand, shuffling the discard pile into the draw pile when that is empty. */
export function drawCards(world: World, count: number): void {
  const piles = world.get(Piles);
  const cards: Entity[] = [];
  while (cards.length < count && piles.draw.length + piles.discard.length > 0) {
    if (piles.draw.length === 0) {
      piles.draw = world.random('shuffle').shuffle(piles.discard);
      piles.discard = [];
      world.emit(Reshuffled);
    }
    // A `Reshuffled` handler may have drawn the remaining cards.
    const card = piles.draw.pop();
    if (card === undefined) break;
    piles.hand.push(card);
    cards.push(card);
  }
  if (cards.length > 0) world.modified(DrawEventEmitter, undefined)?.(world, cards);
}

/** Spawns a card that exists until the fight ends, such as `Card({ kind })`. In `draw` its index is random. */
export function createCard(world: World, part: Part, pile: PileName = 'hand'): Entity {
  if (!world.peek(Fight).active) throw new AuthorError('createCard requires an active fight.');
  const card = world.spawn(part, Temporary);
  const cards = world.get(Piles)[pile];
  cards.splice(pile === 'draw' ? world.random('shuffle').int(0, cards.length) : cards.length, 0, card);
  world.emit(CardCreated, { card, pile });
  return card;
}

/** Removes `card` from whichever pile contains it, until the fight ends. */
export function exhaustCard(world: World, card: Entity): void {
  if (!world.peek(Fight).active) throw new AuthorError('exhaustCard requires an active fight.');
  if (world.has(card, Exhausted)) return;
  const piles = world.get(Piles);
  for (const name of ['draw', 'hand', 'discard'] as const) piles[name] = piles[name].filter((other) => other !== card);
  world.add(card, Exhausted);
  world.emit(CardExhausted, { card });
}

/** Empties the piles, restores exhausted cards and despawns temporary ones. */
export function resetPiles(world: World): void {
  Object.assign(world.get(Piles), { draw: [], hand: [], discard: [], energy: 0 });
  for (const card of world.query(Exhausted)) world.remove(card, Exhausted);
  for (const card of world.query(Temporary)) world.despawn(card);
}
