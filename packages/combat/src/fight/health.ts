import { type Entity, NO_ENTITY, type World } from '@gloam/core';
import { assertNonNegativeInteger } from '../validation.ts';
import { Defeated, Healed, Hit, Survived } from './events.ts';
import { LastGasp } from './hooks.ts';
import { Fighter } from './state.ts';
import { listStatuses, spendStatus } from './status-amounts.ts';

function subtractHealth(world: World, target: Entity, damage: number, blocked: number, source: Entity): number {
  const row = world.get(target, Fighter);
  const amount = Math.min(row.hp, damage);
  row.hp -= amount;
  const isLethal = row.hp === 0;
  if (isLethal) row.hp = Math.min(row.maxHp, world.modified(LastGasp, 0, { target }));
  const { hp } = row;
  if (hp === 0) row.statuses = [];
  world.emit(Hit, { source, target, amount, blocked, hp });
  if (hp === 0) world.emit(Defeated, { fighter: target });
  else if (isLethal) world.emit(Survived, { fighter: target, hp });
  return amount;
}

/** Passes `damage` through each absorbing status of `target`, in declaration order. Returns the total blocked. */
function absorbDamage(world: World, target: Entity, damage: number): number {
  let remaining = damage;
  for (const { status, amount } of listStatuses(world, target, 'absorb')) {
    if (!status.absorb || remaining === 0) continue;
    const { blocked, spent } = status.absorb(remaining, amount);
    remaining -= Math.max(0, Math.min(remaining, Math.floor(blocked)));
    spendStatus(world, target, status, spent);
  }
  return damage - remaining;
}

/** Applies one hit of `amount` damage, which statuses may absorb. Returns the health lost. */
export function hurt(world: World, target: Entity, amount: number, source: Entity = NO_ENTITY): number {
  assertNonNegativeInteger('the damage', amount);
  const { hp, statuses } = world.peek(target, Fighter);
  if (hp === 0) return 0;
  const blocked = statuses.length > 0 ? absorbDamage(world, target, amount) : 0;
  return subtractHealth(world, target, amount - blocked, blocked, source);
}

/** Subtracts `amount` health, bypassing absorbing statuses. Returns the health lost. */
export function loseHealth(world: World, target: Entity, amount: number): number {
  assertNonNegativeInteger('the health loss', amount);
  return world.peek(target, Fighter).hp === 0 ? 0 : subtractHealth(world, target, amount, 0, NO_ENTITY);
}

/** Adds up to `maxAmount` health, limited by `maxHp`. It has no effect at 0 `hp`. Returns the health gained. */
export function restore(world: World, target: Entity, maxAmount: number): number {
  assertNonNegativeInteger('the healing', maxAmount);
  const { hp, maxHp } = world.peek(target, Fighter);
  if (hp === 0) return 0;
  const amount = Math.min(maxAmount, maxHp - hp);
  if (amount > 0) world.get(target, Fighter).hp += amount;
  world.emit(Healed, { target, amount, wasted: maxAmount - amount, hp: hp + amount });
  return amount;
}
