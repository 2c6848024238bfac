import { MESSAGES } from '@gloam/core/messages';
import { hurt, restore } from './health.ts';
import { adjustDamage, adjustHealing } from './modifiers.ts';
import type { Effect, EffectContext, EffectKind } from './move.ts';
import { STATUSES } from './standard-statuses.ts';
import { Fight, getMissingHealth, getSide, standing } from './state.ts';
import type { Status } from './status.ts';
import { giveStatus, limitStatusAmount } from './status-amounts.ts';

/** Creates an effect with a base amount, which defaults to 1: `damage(5)`. */
export type EffectFactory = (amount?: number) => Effect;

/** Declares a kind of effect. The amount of an `attack` is adjusted as damage, unless `ignoresModifiers` is set. */
export function defineEffect(definition: EffectKind): EffectFactory {
  const isAdjustedAsDamage = definition.intent === 'attack' && !definition.adjust && !definition.ignoresModifiers;
  const kind = isAdjustedAsDamage ? { ...definition, adjust: adjustDamage } : definition;
  return (amount = 1) => ({ kind, amount });
}

/** Declares an effect that applies `status` to the target. */
export function statusEffect(
  status: Status,
  intent: EffectKind['intent'],
  describe: EffectKind['describe'] = (amount) => MESSAGES.applyStatus(status.name, status.describe(amount)),
): EffectFactory {
  return defineEffect({
    intent,
    describe,
    leaves: status,
    adjust: (world, { target }, amount) => limitStatusAmount(world, target, status, amount),
    apply: (world, { user, target }, amount) => giveStatus(world, target, status, amount, user),
  });
}

/** Hits the target once. */
export const damage = defineEffect({
  intent: 'attack',
  describe: (amount) => MESSAGES.dealDamage(amount),
  apply: (world, { user, target }, amount) => hurt(world, target, amount, user),
});

/** Hits the target now, and for the same damage at the start of the user's next turn. */
export const damageNowAndLater = defineEffect({
  intent: 'attack',
  describe: (amount) => MESSAGES.dealDamageTwice(amount),
  leaves: STATUSES.later,
  apply(world, { user, target }, amount) {
    hurt(world, target, amount, user);
    giveStatus(world, target, STATUSES.later, amount, user);
  },
});

/** Hits the target and the next fighter on its side, or the target twice if there is no other. */
export const damageTwo = defineEffect({
  intent: 'attack',
  hits: 2,
  describe: (amount) => MESSAGES.dealDamageToTwo(amount),
  // Modifiers depend on the target, so `apply` adjusts each hit separately.
  ignoresModifiers: true,
  forecast: adjustDamage,
  apply(world, context, amount) {
    const side = getSide(world, context.target);
    const turnOrder = world.peek(Fight)[side];
    const candidates = standing(world, side);
    const targetIndex = turnOrder.indexOf(context.target);
    const secondTarget = candidates.find((other) => turnOrder.indexOf(other) > targetIndex) ?? candidates[0];
    for (const target of [context.target, secondTarget ?? context.target]) {
      hurt(world, target, adjustDamage(world, { ...context, target }, amount), context.user);
    }
  },
});

/** Restores the target's health, up to `maxHp`. */
export const heal = defineEffect({
  intent: 'heal',
  describe: (amount) => MESSAGES.heal(amount),
  adjust: adjustHealing,
  forecast: (world, context, amount) =>
    Math.min(adjustHealing(world, context, amount), getMissingHealth(world, context.target)),
  apply: (world, { target }, amount) => restore(world, target, amount),
});

/** Prevents the target from acting for one turn. */
export const daze = defineEffect({
  intent: 'hinder',
  fixed: true,
  leaves: STATUSES.dazed,
  describe: () => MESSAGES.daze,
  apply: (world, { target }) => giveStatus(world, target, STATUSES.dazed, 1),
});

/** Prevents the target from acting for `amount` turns. */
export const tieUp = statusEffect(STATUSES.tied, 'hinder', (turns) => MESSAGES.tieUp(turns));

/** Blocks the next `amount` hits on the target, until the user's next turn. */
export const guard = statusEffect(STATUSES.bears, 'defend');

/** Blocks `amount` damage to the target, until the user's next turn. */
export const shell = statusEffect(STATUSES.shell, 'defend');

/** Adds `amount` damage to each of the target's hits, until the fight ends. */
export const strengthen = statusEffect(STATUSES.strength, 'buff');

/** Returns a copy of `effect` that applies to the user of the move instead of its target. */
export function onSelf({ kind, amount }: Effect): Effect {
  const { adjust, forecast, leaves: _leaves, ...shared } = kind;
  const retarget = (context: EffectContext): EffectContext => ({ ...context, target: context.user });
  const selfKind: EffectKind = {
    ...shared,
    describe: (value) => MESSAGES.onSelf(kind.describe(value)),
    adjust: (world, context, value) => adjust?.(world, retarget(context), value) ?? value,
    forecast: (world, context, value) => (forecast ?? adjust)?.(world, retarget(context), value) ?? value,
    apply: (world, context, value) => kind.apply(world, retarget(context), value),
  };
  return { kind: selfKind, amount };
}
