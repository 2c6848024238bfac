import type { Entity, WorldReader } from '@gloam/core';
import { Damage, FoeDamageBonus, Healing, HealingScale } from './hooks.ts';
import type { EffectContext, Move } from './move.ts';
import { Fighter } from './state.ts';
import { getStatusRegistry } from './status.ts';
import { listStatuses } from './status-amounts.ts';

/** Returns the damage that statuses and plugins add to each hit of `fighter`. */
export function getDamageBonus(world: WorldReader, fighter: Entity): number {
  const { side, statuses } = world.peek(fighter, Fighter);
  let bonus = 0;
  if (statuses.length > 0) {
    const { byId } = getStatusRegistry(world);
    for (const { id, amount } of statuses) bonus += byId.get(id)?.getDamageBonus?.(amount) ?? 0;
  }
  return side === 'foes' ? world.modified(FoeDamageBonus, bonus) : bonus;
}

/** Returns how much of status `statusId` on `fighter` expires between now and the foes' first move. */
function getExpiringAmount(world: WorldReader, fighter: Entity, statusId: string): number {
  const { side, statuses } = world.peek(fighter, Fighter);
  let total = 0;
  for (const { id, amount, ends } of statuses) {
    if (id === statusId) total += ends === 'foes' ? amount : Number(ends === 'countdown' && side === 'heroes');
  }
  return total;
}

function applyStatusModifiers(
  world: WorldReader,
  fighter: Entity,
  modifier: 'modifyDamageDealt' | 'modifyDamageTaken',
  baseDamage: number,
  isIntent = false,
): number {
  let damage = baseDamage;
  for (const { status, amount } of listStatuses(world, fighter, modifier)) {
    const effectiveAmount = isIntent ? amount - getExpiringAmount(world, fighter, status.id) : amount;
    if (effectiveAmount > 0) damage = status[modifier]?.(damage, effectiveAmount) ?? damage;
  }
  return damage;
}

/** Returns `amount` after the user's bonus, both fighters' statuses and the `Damage` hook, rounded down. */
export function adjustDamage(world: WorldReader, context: EffectContext, amount: number): number {
  const { user, target, bonus, isIntent } = context;
  const dealt = applyStatusModifiers(world, user, 'modifyDamageDealt', amount + bonus, isIntent);
  const taken = applyStatusModifiers(world, target, 'modifyDamageTaken', dealt, isIntent);
  return Math.max(0, Math.floor(world.modified(Damage, taken, context)));
}

/** Returns `amount` after the `Healing` hook and escalation, rounded down. */
export function adjustHealing(world: WorldReader, context: EffectContext, amount: number): number {
  return Math.max(0, Math.floor(world.modified(Healing, amount, context) * world.modified(HealingScale, 1)));
}

/** Returns a copy of `context.move` whose amounts are those that applying it in `context` would use. */
export function resolveAmounts(world: WorldReader, context: EffectContext): Move {
  const effects = context.move.effects.map(({ kind, amount }) => ({
    kind,
    amount: (kind.forecast ?? kind.adjust)?.(world, context, amount) ?? amount,
  }));
  return { ...context.move, effects };
}
