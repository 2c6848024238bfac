import {
  defineCommand,
  defineHook,
  definePlugin,
  type Entity,
  modify,
  on,
  type Plugin,
  type World,
  type WorldReader,
} from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { Combat } from '../fight/combat.ts';
import { FightEnded, FightStarted, FoesTurnStarted, RoundStarted } from '../fight/events.ts';
import { getDamageBonus, resolveAmounts } from '../fight/modifiers.ts';
import type { Effect } from '../fight/move.ts';
import { applyMove, settleFight } from '../fight/resolution.ts';
import { Fight, standing } from '../fight/state.ts';
import { isResisted } from '../fight/status-amounts.ts';
import { refuseTarget } from '../fight/targeting.ts';
import { assertAllowed } from '../validation.ts';
import { type CardMove, checkTargetRule, describeCard } from './card-move.ts';
import {
  type CardModifier,
  CardModifiers,
  createModifierResolver,
  getModifierById,
  getModifiers,
} from './modifiers.ts';
import { DrawEventEmitter, drawCards, Exhausted, exhaustCard, Piles, resetPiles, Temporary } from './piles.ts';

/** The number of cards drawn at the start of `round`. */
export const HandSize = defineHook<number, { round: number }>('hand-size');

/** The energy at the start of `round`. */
export const Energy = defineHook<number, { round: number }>('energy');

/** The options that every kind of deck takes. */
export interface DeckRuleOptions {
  combat: Combat;
  /** The number of cards drawn each round. The default is 4. */
  handSize?: number;
  /** The energy for each round. The default is 3. */
  energy?: number;
  /** The modifiers that single cards can have, keyed by stored id. */
  modifiers?: Readonly<Record<string, CardModifier>>;
}

/** How one kind of deck stores its cards and reports on them. */
export interface DeckAdapter {
  /** The word for a card, in refusals and as a content category. */
  noun: 'card' | 'candy';
  /** The ids of the kinds of card. They are declared in the content category `noun`. */
  kinds: readonly string[];
  listOwned: (world: WorldReader) => readonly Entity[];
  getKind: (world: WorldReader, card: Entity) => string;
  getBaseMove: (world: WorldReader, card: Entity) => CardMove;
  emitDrawn: (world: World, cards: Entity[]) => void;
  emitPlayed: (world: World, card: Entity, target: Entity) => void;
}

/** A card as plain JSON for a view. */
export interface CardView {
  id: Entity;
  kind: string;
  name: string;
  /** The description. During a fight its amounts include every modifier. */
  text: string;
  cost: number;
  modifiers: { id: string; name: string; text: string }[];
  /** The fighters that the card can be played on now, with the default target first. */
  targets: Entity[];
}

/** The functions of a deck, which the first hero plays. */
export interface DeckFunctions {
  /** Returns the move of `card`, after its modifiers. */
  moveOf: (world: WorldReader, card: Entity) => CardMove;
  /** Returns the move of `card` with the amounts that playing it on `target` (or its default target) would apply. */
  resolveMove: (world: WorldReader, card: Entity, target?: Entity) => CardMove;
  /** Returns `card` as a view shows it, with the amounts for `target` (or its default target). */
  getCardView: (world: WorldReader, card: Entity, target?: Entity) => CardView;
  /** Returns `move` after the modifiers with these `ids`, as for showing a card that is not owned yet. */
  applyModifiers: (move: CardMove, ids: readonly string[]) => CardMove;
  /** Returns the definition of the modifier `id`. */
  getModifier: (id: string) => CardModifier;
  /** Adds the modifier `id` to `card`. */
  addModifier: (world: World, card: Entity, id: string) => void;
  /** Returns the reason why `card` cannot be played on `target`, or undefined if it can. */
  refusePlay: (world: WorldReader, card: Entity, target: Entity) => string | undefined;
  /** Plays `card`, and ends the turn if no energy and no free card remain. */
  play: (world: World, card: Entity, target: Entity) => void;
  /** Pays for `card` and applies it, to `targets` if given, without ending the turn or the fight. For lookahead. */
  land: (world: World, card: Entity, target: Entity, targets?: Entity[]) => void;
}

/** The parts from which each kind of deck is assembled. */
export interface DeckRules {
  plugin: Plugin<{ type: 'end-turn' }>;
  functions: DeckFunctions;
  /** `play` without validation, for a command whose `refuse` has already run. */
  playValidated: DeckFunctions['play'];
}

const getPlayer = (world: WorldReader): Entity => world.peek(Fight).heroes[0]!;

/** Returns the result of `createPlay` for each pair of a card in the hand and a standing fighter. */
export function listPlayCandidates<Play>(
  world: WorldReader,
  createPlay: (card: Entity, target: Entity) => Play,
): Play[] {
  const plays: Play[] = [];
  if (!world.peek(Fight).active) return plays;
  const targets = standing(world, 'foes').concat(standing(world, 'heroes'));
  for (const card of world.peek(Piles).hand) for (const target of targets) plays.push(createPlay(card, target));
  return plays;
}

/** Creates the rules that are common to every kind of deck: drawing, costs, targets, playing and discarding. */
export function createDeckRules(
  { combat, handSize = 4, energy = 3, modifiers = {} }: DeckRuleOptions,
  adapter: DeckAdapter,
): DeckRules {
  const applyModifiers = createModifierResolver(modifiers);

  function moveOf(world: WorldReader, card: Entity): CardMove {
    return applyModifiers(adapter.getBaseMove(world, card), getModifiers(world, card));
  }

  function addModifier(world: World, card: Entity, id: string): void {
    const ids = [...getModifiers(world, card), id];
    applyModifiers(adapter.getBaseMove(world, card), ids);
    world.add(card, CardModifiers({ ids }));
  }

  function refusePlay(world: WorldReader, card: Entity, target: Entity): string | undefined {
    const player = getPlayer(world);
    const refusal = refuseTarget(world, player, target);
    if (refusal !== undefined) return refusal;
    const piles = world.peek(Piles);
    if (!piles.hand.includes(card)) return MESSAGES.notInHand(adapter.noun);
    const move = moveOf(world, card);
    if (move.cost > piles.energy) return MESSAGES.notEnoughEnergy(move.cost, piles.energy, adapter.noun);
    return checkTargetRule(world, move.target, player, target);
  }

  /** Returns the standing fighters, starting with the side that `move` is intended for. */
  function listTargetsByPriority(world: WorldReader, { aim }: CardMove): Entity[] {
    const [heroes, foes] = [standing(world, 'heroes'), standing(world, 'foes')];
    return aim === 'self' || aim === 'ally' ? [...heroes, ...foes] : [...foes, ...heroes];
  }

  function resolveMove(world: WorldReader, card: Entity, target?: Entity): CardMove {
    const move = moveOf(world, card);
    if (!world.peek(Fight).active) return move;
    const user = getPlayer(world);
    const bonus = getDamageBonus(world, user);
    const context = { user, target: target ?? listTargetsByPriority(world, move)[0] ?? user, move, bonus };
    const isApplicable = ({ kind }: Effect): boolean => !kind.leaves || !isResisted(world, context.target, kind.leaves);
    return { ...move, effects: resolveAmounts(world, context).effects.filter(isApplicable) };
  }

  function getCardView(world: WorldReader, card: Entity, target?: Entity): CardView {
    const move = resolveMove(world, card, target);
    return {
      id: card,
      kind: adapter.getKind(world, card),
      name: move.name,
      text: describeCard(move),
      cost: move.cost,
      modifiers: move.modifiers.map((id) => ({ id, name: modifiers[id]!.name, text: modifiers[id]!.text })),
      targets: listTargetsByPriority(world, move).filter((fighter) => !refusePlay(world, card, fighter)),
    };
  }

  function land(world: World, card: Entity, target: Entity, targets?: Entity[]): void {
    const move = moveOf(world, card);
    const piles = world.get(Piles);
    const { hand } = piles;
    for (let index = hand.indexOf(card) + 1; index < hand.length; index++) hand[index - 1] = hand[index]!;
    hand.pop();
    piles.energy -= move.cost;
    applyMove(world, getPlayer(world), move, target, targets && { targets });
    // An effect that ends the fight also despawns temporary cards.
    if (world.alive(card)) adapter.emitPlayed(world, card, target);
    if (!world.peek(Fight).active || world.has(card, Exhausted)) return;
    // The card is discarded after its effects, so that it cannot draw itself.
    if (move.exhaust) exhaustCard(world, card);
    else world.get(Piles).discard.push(card);
  }

  function playValidated(world: World, card: Entity, target: Entity): void {
    land(world, card, target);
    if (settleFight(world)) return;
    const piles = world.peek(Piles);
    if (piles.energy === 0 && !piles.hand.some((other) => moveOf(world, other).cost === 0)) combat.endTurn(world);
  }

  function play(world: World, card: Entity, target: Entity): void {
    assertAllowed(refusePlay(world, card, target));
    playValidated(world, card, target);
  }

  function shuffleDrawPile(world: World): void {
    world.get(Piles).draw = world.random('shuffle').shuffle(adapter.listOwned(world));
  }

  function dealHand(world: World, { round }: { round: number }): void {
    const piles = world.get(Piles);
    piles.maxEnergy = Math.max(0, world.modified(Energy, energy, { round }));
    piles.energy = piles.maxEnergy;
    drawCards(world, world.modified(HandSize, handSize, { round }));
  }

  function discardHand(world: World): void {
    const { hand, discard } = world.get(Piles);
    for (let index = hand.length - 1; index >= 0; index--) {
      if (!moveOf(world, hand[index]!).retain) discard.push(hand.splice(index, 1)[0]!);
    }
  }

  const EndTurn = defineCommand({
    type: 'end-turn',
    fields: {},
    refuse: (world) => (world.peek(Fight).active ? undefined : MESSAGES.noFight),
    run: (world) => combat.endTurn(world),
  });

  const plugin = definePlugin({
    name: 'deck',
    requires: [combat.plugin],
    components: [CardModifiers, Exhausted, Temporary],
    resources: [Piles],
    content: { [adapter.noun]: adapter.kinds, 'card-modifier': Object.keys(modifiers) },
    // The id of a card's move starts with its kind, so a foe's intent follows a renamed kind.
    renamed: { move: (id, resolve) => id.replace(/^.+(?=:)/, (kind) => resolve(adapter.noun, kind)) },
    commands: [EndTurn],
    rules: [
      modify(DrawEventEmitter, () => adapter.emitDrawn),
      on(FightStarted, shuffleDrawPile),
      on(RoundStarted, dealHand),
      on(FoesTurnStarted, discardHand),
      on(FightEnded, resetPiles),
    ],
  });

  return {
    plugin,
    playValidated,
    functions: {
      moveOf,
      resolveMove,
      getCardView,
      applyModifiers,
      getModifier: (id) => getModifierById(modifiers, id),
      addModifier,
      refusePlay,
      play,
      land,
    },
  };
}

/** Returns the deck's plugin, extended with the data and commands of one kind of deck. */
export function extendDeckPlugin<Command extends { type: string }>(
  { plugin }: DeckRules,
  { components = [], resources = [], commands = [] }: Pick<Plugin, 'components' | 'resources' | 'commands'>,
): Plugin<Command> {
  const [playCommand, ...otherCommands] = commands;
  return {
    ...plugin,
    components: [...plugin.components!, ...components],
    resources: [...plugin.resources!, ...resources],
    // `run.commands()` lists commands in this order, so its first entry is a play whenever one is legal.
    commands: [playCommand!, ...plugin.commands!, ...otherCommands],
  } as Plugin<Command>;
}
