import {
  AuthorError,
  defineComponent,
  defineEvent,
  defineResource,
  type Entity,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import type { Move } from '../fight/move.ts';
import { Fight } from '../fight/state.ts';
import { type CardMove, type CardProperties, createCardMove, describeCard } from './card-move.ts';

/** One card. `level` is the number of upgrades applied to it. */
export const Card = defineComponent('card', { kind: t.id('card'), level: t.int(0, { min: 0 }) });

/** The cards that the player owns. */
export const Collection = defineResource('collection', { cards: t.list(t.entity()) });

/** Emitted when a card is added to the collection. */
export const CardGained = defineEvent<{ card: Entity; kind: string }>('card-gained');

/** Emitted when a card is removed from the collection. */
export const CardLost = defineEvent<{ kind: string }>('card-lost');

/** Emitted when a card reaches `level`. */
export const CardUpgraded = defineEvent<{ card: Entity; kind: string; level: number }>('card-upgraded');

type LevelProperties = CardProperties & Pick<Move, 'extraTargets' | 'text'>;

/** A kind of card at level 0. `target` defaults to `foe`. */
export interface CardKind extends LevelProperties {
  /** The properties that each upgrade replaces, in order. Without a `name`, an upgrade appends "+". */
  upgrades?: readonly Partial<LevelProperties>[];
}

/** A game's kinds of card, and the functions that change the collection. */
export interface Cards<Kind extends string> {
  kinds: readonly Kind[];
  /** Returns the move of a kind at a level (0 by default). A tactic can use it too. */
  move: (kind: Kind, level?: number) => CardMove;
  /** Returns the generated description of a kind at a level (0 by default). */
  describe: (kind: Kind, level?: number) => string;
  /** Adds a card to the collection. During a fight, it is first dealt in the next fight. */
  gain: (world: World, kind: Kind, level?: number) => Entity;
  /** Removes a card from the collection and despawns it. Throws during a fight. */
  lose: (world: World, card: Entity) => void;
  /** Returns whether `card` is below its last level. */
  canUpgrade: (world: WorldReader, card: Entity) => boolean;
  /** Applies the next upgrade to `card`. Returns false if it has none. */
  upgrade: (world: World, card: Entity) => boolean;
}

function createLevelMoves(kind: string, { upgrades = [], ...base }: CardKind): CardMove[] {
  const levels: LevelProperties[] = [{ target: 'foe', ...base }];
  for (const upgrade of upgrades) levels.push({ ...levels.at(-1)!, name: `${levels.at(-1)!.name}+`, ...upgrade });
  return levels.map((properties, level) => createCardMove({ ...properties, id: `${kind}:${level}` }, properties));
}

/** Declares the kinds of card. The keys of `table` are stored in saves. */
export function defineCards<Kind extends string>(table: Readonly<Record<Kind, CardKind>>): Cards<Kind> {
  const kinds = Object.keys(table) as Kind[];
  const movesByKind = new Map<string, CardMove[]>(kinds.map((kind) => [kind, createLevelMoves(kind, table[kind])]));

  function getMove(kind: Kind, level = 0): CardMove {
    const move = movesByKind.get(kind)?.[level];
    if (move) return move;
    throw new AuthorError(`There is no card "${kind}" at level ${level}. The kinds are ${kinds.join(', ')}.`);
  }

  function canUpgrade(world: WorldReader, card: Entity): boolean {
    const { kind, level } = world.peek(card, Card);
    return level + 1 < movesByKind.get(kind)!.length;
  }

  return {
    kinds,
    move: getMove,
    describe: (kind, level) => describeCard(getMove(kind, level)),
    canUpgrade,
    gain(world, kind, level = 0) {
      getMove(kind, level);
      const card = world.spawn(Card({ kind, level }));
      world.get(Collection).cards.push(card);
      world.emit(CardGained, { card, kind });
      return card;
    },
    lose(world, card) {
      if (world.peek(Fight).active) throw new AuthorError('cards.lose cannot run during a fight. Use exhaustCard.');
      const { kind } = world.peek(card, Card);
      const collection = world.get(Collection);
      collection.cards = collection.cards.filter((other) => other !== card);
      world.despawn(card);
      world.emit(CardLost, { kind });
    },
    upgrade(world, card) {
      if (!canUpgrade(world, card)) return false;
      const row = world.get(card, Card);
      row.level++;
      world.emit(CardUpgraded, { card, kind: row.kind, level: row.level });
      return true;
    },
  };
}
