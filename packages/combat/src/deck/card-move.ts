import { AuthorError, type Entity, type WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { describeMove, type Effect, type Move } from '../fight/move.ts';
import { getSide } from '../fight/state.ts';
import { assertNonNegativeInteger } from '../validation.ts';

const TARGET_RULE_NAMES = ['foe', 'all-foes', 'self', 'ally', 'any'] as const;

/** The legal targets of a card: a named rule, or a function that returns a refusal for each illegal target. */
export type TargetRule =
  | (typeof TARGET_RULE_NAMES)[number]
  | ((world: WorldReader, context: { user: Entity; target: Entity }) => string | undefined);

/** The properties that every kind of card has. */
export interface CardProperties {
  name: string;
  effects: readonly Effect[];
  /** The energy cost. The default is 1. */
  cost?: number;
  target?: TargetRule;
  /** True if playing the card removes it from the piles until the fight ends. */
  exhaust?: boolean;
  /** True if the card stays in the hand at the end of the turn. */
  retain?: boolean;
}

/** The move that a card makes, with every card property resolved. */
export interface CardMove extends Move, Required<CardProperties> {
  /** The ids of the modifiers that have been applied. */
  modifiers: readonly string[];
}

/** Validates `properties`, and combines them with the fields of `move`. */
export function createCardMove(
  move: Move,
  { cost = 1, target = 'any', exhaust = false, retain = false }: Partial<CardProperties>,
): CardMove {
  assertNonNegativeInteger(`the cost of "${move.id}"`, cost);
  if (typeof target !== 'function' && !TARGET_RULE_NAMES.includes(target)) {
    throw new AuthorError(
      `Card "${move.id}": expected target to be a function or one of ${TARGET_RULE_NAMES.join(', ')}, received "${target}".`,
    );
  }
  const aim = target === 'all-foes' ? 'allies' : target === 'self' || target === 'ally' ? target : (move.aim ?? 'foe');
  return { ...move, aim, cost, target, exhaust, retain, modifiers: [] };
}

/** Returns the description of the card's move, followed by its keywords. */
export function describeCard(card: CardMove): string {
  const { target, retain, exhaust } = card;
  const sentences = [
    target === 'all-foes' && MESSAGES.allFoes,
    describeMove(card) || MESSAGES.noEffect,
    retain && MESSAGES.retain,
    exhaust && MESSAGES.exhaust,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Returns the reason why `rule` excludes `target`, or undefined if it does not. */
export function checkTargetRule(
  world: WorldReader,
  rule: TargetRule,
  user: Entity,
  target: Entity,
): string | undefined {
  if (rule === 'any') return undefined;
  if (typeof rule === 'function') return rule(world, { user, target });
  if (rule === 'self') return target === user ? undefined : MESSAGES.mustTargetSelf;
  const isAlly = getSide(world, target) === getSide(world, user);
  if (rule === 'ally') return isAlly ? undefined : MESSAGES.mustTargetAlly;
  return isAlly ? MESSAGES.mustTargetFoe : undefined;
}
