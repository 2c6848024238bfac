import { chooseIntent, type IntentOption, intentMemory } from '@gloam/ai/intents';
import type { Entity, World, WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { getDamageBonus, resolveAmounts } from './modifiers.ts';
import { describeMove, type Effect, type EffectKind, type Move } from './move.ts';
import { getMissingHealth, getSide, Intent, isStanding, standing } from './state.ts';
import { getStatusRegistry } from './status.ts';
import { findDisablingStatus, isHeld, statusOf } from './status-amounts.ts';

/** The argument of a tactic's `when`, `weight` and `move` functions. `self` is the foe. */
export interface TacticContext {
  world: WorldReader;
  self: Entity;
}

/** A weighted move in a tactic. A move that a function returns must be listed in `defineCombat({ moves })`. */
export interface TacticOption extends IntentOption<TacticContext> {
  move: Move | ((context: TacticContext) => Move);
}

/** The options that one kind of foe chooses from. */
export type Tactic = readonly TacticOption[];

/** A foe's planned move, with the amounts that it will apply. */
export interface Forecast {
  /** The first effect's category, `wait` if there is none, or the id of the status that prevents acting. */
  kind: EffectKind['intent'] | 'wait' | (string & {});
  name: string;
  text: string;
  move: Move | undefined;
  target: Entity;
  /** The amount of the first effect. */
  amount: number;
  /** The number of times that `amount` is applied to `target`. */
  times: number;
  /** The ids of the statuses that the move will apply to `target`. */
  leaves: string[];
}

function chooseTarget(world: WorldReader, self: Entity, { aim = 'foe' }: Move): Entity {
  const side = getSide(world, self);
  if (aim === 'foe') return standing(world, side === 'heroes' ? 'foes' : 'heroes')[0] ?? self;
  if (aim !== 'ally') return self;
  return standing(world, side).sort((a, b) => getMissingHealth(world, b) - getMissingHealth(world, a))[0] ?? self;
}

/** Returns the planned target of `self`, or a replacement if that target has been defeated. */
export function getPlannedTarget(world: WorldReader, self: Entity, move: Move): Entity {
  const { target } = world.peek(self, Intent);
  if (isStanding(world, target)) return target;
  return move.aim === 'ally' ? self : chooseTarget(world, self, move);
}

/** Chooses and stores the next move of `self`. The damage bonus is stored too, so later bonuses do not apply. */
export function planMove(world: World, self: Entity, tactic: Tactic): Move | undefined {
  const context = { world, self };
  const option = chooseIntent(world.random('intents'), tactic, world.peek(self, Intent).history, context);
  const move = typeof option?.move === 'function' ? option.move(context) : option?.move;
  const intent = world.get(self, Intent);
  intent.move = move?.id ?? '';
  intent.target = move ? chooseTarget(world, self, move) : self;
  intent.bonus = getDamageBonus(world, self);
  if (option) intent.history.push(option.id);
  if (intent.history.length > intentMemory(tactic)) intent.history.shift();
  return move;
}

function createIdleForecast(self: Entity, kind: Forecast['kind'], name: string, text: string): Forecast {
  return { kind, name, text, move: undefined, target: self, amount: 0, times: 0, leaves: [] };
}

/** Returns the forecast for `move`, the planned move of `self`. */
export function forecastMove(world: WorldReader, self: Entity, move: Move | undefined): Forecast {
  const status = findDisablingStatus(world, self);
  if (status) return createIdleForecast(self, status.id, status.name, MESSAGES.intentDisabled);
  if (!move) return createIdleForecast(self, 'wait', MESSAGES.intentWaiting, MESSAGES.intentIdle);
  const target = getPlannedTarget(world, self, move);
  const { bonus } = world.peek(self, Intent);
  // A hero who is disabled or immune now is still one or the other when the move executes.
  const isImmune = isHeld(world, target) || statusOf(world, target, getStatusRegistry(world).immunity) > 0;
  const isApplicable = ({ kind }: Effect): boolean => !(kind.leaves?.preventsActing && isImmune);
  const resolved = resolveAmounts(world, { user: self, target, move, bonus, isIntent: true });
  const effects = resolved.effects.filter(isApplicable);
  const [firstEffect] = effects;
  if (!firstEffect) {
    return { ...createIdleForecast(self, 'wait', move.name, move.text ?? MESSAGES.intentNoEffect), move, target };
  }
  const { kind, amount } = firstEffect;
  const isOnlyTarget = standing(world, getSide(world, target)).length === 1;
  const times = isOnlyTarget ? (kind.hits ?? 1) * (1 + (move.extraTargets ?? 0)) : 1;
  const text = describeMove({ ...move, effects });
  const leaves = effects.flatMap((effect) => effect.kind.leaves?.id ?? []);
  return { kind: kind.intent, name: move.name, text, move, target, amount, times, leaves };
}
