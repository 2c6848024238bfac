import type { Entity, World, WorldReader } from '@gloam/core';
import { StatusGained, StatusResisted } from './events.ts';
import { Fighter, getSide } from './state.ts';
import { getStatusRegistry, resolveStatus, type Status } from './status.ts';

/** A status with its total amount on one fighter. */
export interface ActiveStatus {
  status: Status;
  amount: number;
}

/** Returns the total amount of `status` on `fighter`, or 0. */
export function statusOf(world: WorldReader, fighter: Entity, status: Status): number {
  let total = 0;
  for (const entry of world.peek(fighter, Fighter).statuses) if (entry.id === status.id) total += entry.amount;
  return total;
}

/** Returns the registered statuses on `fighter`, in declaration order. With `key`, only those that define that property. */
export function listStatuses(world: WorldReader, fighter: Entity, key: keyof Status = 'id'): ActiveStatus[] {
  const active: ActiveStatus[] = [];
  const { statuses } = world.peek(fighter, Fighter);
  if (statuses.length === 0) return active;
  for (const status of getStatusRegistry(world).byKey.get(key) ?? []) {
    let amount = 0;
    for (const entry of statuses) if (entry.id === status.id) amount += entry.amount;
    if (amount > 0) active.push({ status, amount });
  }
  return active;
}

/** Returns the status that prevents `fighter` from acting, or undefined. */
export function findDisablingStatus(world: WorldReader, fighter: Entity): Status | undefined {
  const { statuses } = world.peek(fighter, Fighter);
  if (statuses.length === 0) return undefined;
  const { byId } = getStatusRegistry(world);
  for (const { id } of statuses) {
    const status = byId.get(id);
    if (status?.preventsActing) return status;
  }
  return undefined;
}

/** Returns whether a status prevents `fighter` from acting. */
export function isHeld(world: WorldReader, fighter: Entity): boolean {
  return findDisablingStatus(world, fighter) !== undefined;
}

/** Returns whether a status on `target` rejects `incoming`. */
export function isResisted(world: WorldReader, target: Entity, incoming: Status): boolean {
  const { byId } = getStatusRegistry(world);
  return world.peek(target, Fighter).statuses.some(({ id }) => {
    const status = byId.get(id);
    return (status?.preventsActing && incoming.preventsActing) || status?.resists?.(incoming);
  });
}

/** Returns `amount`, limited to 1 if `status` prevents acting and `target` is steadfast. */
export function limitStatusAmount(world: WorldReader, target: Entity, status: Status, amount: number): number {
  return status.preventsActing && world.peek(target, Fighter).steadfast ? Math.min(1, amount) : amount;
}

/** Applies `amount` of a status to `target`. The side of `source` determines when a `round` status expires. */
export function giveStatus(
  world: World,
  target: Entity,
  status: Status,
  amount: number,
  source: Entity = target,
): void {
  if (amount <= 0 || world.peek(target, Fighter).hp === 0) return;
  const definition = resolveStatus(world, status);
  const { id, lasts, stacking = 'add' } = definition;
  if (isResisted(world, target, definition)) {
    world.emit(StatusResisted, { target, status: id });
    return;
  }
  const applied = limitStatusAmount(world, target, definition, amount);
  const ends = lasts === 'round' ? getSide(world, source) : lasts === 'turns' ? 'countdown' : 'with-fight';
  const { statuses } = world.get(target, Fighter);
  const existing = statuses.find((entry) => entry.id === id && entry.ends === ends);
  if (!existing || stacking === 'separate') statuses.push({ id, amount: applied, ends });
  else existing.amount = stacking === 'max' ? Math.max(existing.amount, applied) : existing.amount + applied;
  world.emit(StatusGained, { target, status: id, amount: applied });
}

/** Removes up to `amount` of a status (all of it by default), and returns the amount removed. */
export function spendStatus(
  world: World,
  fighter: Entity,
  status: Status,
  amount: number = Number.POSITIVE_INFINITY,
): number {
  const spent = Math.min(amount, statusOf(world, fighter, status));
  if (spent <= 0) return 0;
  const row = world.get(fighter, Fighter);
  let remaining = spent;
  for (const entry of row.statuses) {
    const decrement = entry.id === status.id ? Math.min(remaining, entry.amount) : 0;
    entry.amount -= decrement;
    remaining -= decrement;
  }
  row.statuses = row.statuses.filter((entry) => entry.amount > 0);
  return spent;
}
