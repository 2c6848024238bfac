import type { Entity, World, WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { Status } from './status.ts';

/** The context of the `Damage` and `Healing` hooks. */
export interface MoveContext {
  user: Entity;
  target: Entity;
  move: Move;
}

/** The context of one application of a move to one target. */
export interface EffectContext extends MoveContext {
  /** The user's damage bonus at the time when the move was chosen. */
  bonus: number;
  /** True when the amounts are computed for an intent, which executes after the heroes' turn has ended. */
  isIntent?: boolean;
}

/** Computes an effect's amount from its base `amount`, without side effects. */
type AmountFunction = (world: WorldReader, context: EffectContext, amount: number) => number;

/** The behaviour and text of one kind of effect. */
export interface EffectKind {
  /** The category that an intent reports when this is its first effect. */
  intent: 'attack' | 'heal' | 'defend' | 'buff' | 'hinder';
  /** Returns the player-facing sentence for an amount. */
  describe: (amount: number) => string;
  /** Returns the amount after modifiers. The default for an `attack` applies every damage modifier. */
  adjust?: AmountFunction;
  /** True to pass the base amount of an `attack` to `apply`, without damage modifiers. */
  ignoresModifiers?: boolean;
  /** Executes the effect with the adjusted `amount`. */
  apply: (world: World, context: EffectContext, amount: number) => void;
  /** Returns the amount to display, where it differs from the result of `adjust`. */
  forecast?: AmountFunction;
  /** The status that the effect applies to the target. */
  leaves?: Status;
  /** The number of hits per application. The default is 1. */
  hits?: number;
  /** True if a multiplier on the move does not scale the amount. */
  fixed?: boolean;
}

/** An effect kind with its base amount. */
export interface Effect {
  kind: EffectKind;
  amount: number;
}

/** A list of effects that a fighter applies to a target. */
export interface Move {
  /** Stored in saves, as part of an intent. */
  id: string;
  name: string;
  /** The target that a foe selects: the first hero (default), itself, the ally missing most health, or all allies. */
  aim?: 'foe' | 'self' | 'ally' | 'allies';
  effects: readonly Effect[];
  /** The number of repeats: on distinct random fighters of the target's side, then on the target again. */
  extraTargets?: number;
  /** Replaces the generated description, for example on a move with no effects. */
  text?: string;
}

/** Returns the description of a move, generated from its effects. */
export function describeMove({ effects, extraTargets = 0, text }: Move): string {
  if (text !== undefined) return text;
  const sentences = effects.map(({ kind, amount }) => kind.describe(amount));
  if (extraTargets > 0) sentences.push(MESSAGES.repeatOnTargets(extraTargets));
  return sentences.join(' ');
}

/** Formats a count with a regular English plural: "1 turn", "2 turns". */
export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
