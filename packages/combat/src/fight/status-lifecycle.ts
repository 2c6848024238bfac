import type { Entity, World } from '@gloam/core';
import { Fight, Fighter, type FightSide, isStanding } from './state.ts';
import { getStatusRegistry } from './status.ts';
import { giveStatus, isHeld, listStatuses } from './status-amounts.ts';

type StatusEntry = Readonly<ReturnType<typeof Fighter.schema.create>['statuses'][number]>;

/** Removes the entries of `fighter` that match `isExpired`, and returns them. */
function removeEntries(world: World, fighter: Entity, isExpired: (entry: StatusEntry) => boolean): StatusEntry[] {
  const expired = world.peek(fighter, Fighter).statuses.filter(isExpired);
  if (expired.length === 0) return expired;
  const row = world.get(fighter, Fighter);
  row.statuses = row.statuses.filter((entry) => !isExpired(entry));
  return expired;
}

/** Runs `onExpire` for each removed entry, and grants immunity if `fighter` can now act again. */
function handleExpiry(world: World, fighter: Entity, expired: readonly StatusEntry[]): void {
  if (expired.length === 0) return;
  const { byId, immunity } = getStatusRegistry(world);
  for (const { id, amount } of expired)
    if (isStanding(world, fighter)) byId.get(id)?.onExpire?.(world, fighter, amount);
  const wasDisabled = expired.some(({ id }) => byId.get(id)?.preventsActing);
  if (wasDisabled && !isHeld(world, fighter)) giveStatus(world, fighter, immunity, 1);
}

/** Runs the `onTurnStart` or `onTurnEnd` callback of each status on `fighter`. */
export function runTurnCallbacks(world: World, fighter: Entity, callback: 'onTurnStart' | 'onTurnEnd'): void {
  for (const { status, amount } of listStatuses(world, fighter, callback)) {
    if (isStanding(world, fighter)) status[callback]?.(world, fighter, amount);
  }
}

/** Runs the `onTurnEnd` callbacks of `fighter`, then decrements its `turns` statuses. */
export function endFighterTurn(world: World, fighter: Entity): void {
  if (!world.maybe(fighter, Fighter)?.statuses.length) return;
  runTurnCallbacks(world, fighter, 'onTurnEnd');
  if (!world.maybe(fighter, Fighter)?.statuses.some(({ ends }) => ends === 'countdown')) return;
  const expired = removeEntries(world, fighter, ({ ends, amount }) => ends === 'countdown' && amount <= 1);
  for (const entry of world.get(fighter, Fighter).statuses) if (entry.ends === 'countdown') entry.amount--;
  const { id } = getStatusRegistry(world).immunity;
  const row = world.get(fighter, Fighter);
  // Foes act after a hero's turn has ended, so a hero's immunity extends to the end of the round.
  const isExtended = (entry: StatusEntry): boolean => entry.id === id && row.side === 'heroes';
  if (expired.some(isExtended)) row.statuses.push({ id, amount: 1, ends: 'heroes' });
  handleExpiry(
    world,
    fighter,
    expired.filter((entry) => !isExtended(entry)),
  );
}

function expireFighterStatuses(world: World, fighter: Entity, side: FightSide): void {
  if (!world.maybe(fighter, Fighter)?.statuses.length) return;
  const expired = removeEntries(world, fighter, ({ ends }) => ends === side);
  handleExpiry(world, fighter, expired);
}

/** Expires every `round` status that `side` applied. */
export function expireRoundStatuses(world: World, side: FightSide): void {
  const { heroes, foes } = world.peek(Fight);
  for (const hero of heroes) expireFighterStatuses(world, hero, side);
  for (const foe of foes) expireFighterStatuses(world, foe, side);
}
