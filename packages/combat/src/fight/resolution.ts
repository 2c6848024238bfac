import type { Entity, World, WorldReader } from '@gloam/core';
import { emitMoveUsed } from '../move-used.ts';
import { FightEnded } from './events.ts';
import { getDamageBonus } from './modifiers.ts';
import type { Move } from './move.ts';
import { Fight, Fighter, isStanding } from './state.ts';
import { selectTargets } from './targeting.ts';

/** Values that replace those that `applyMove` would draw or compute. */
interface MoveOverrides {
  targets?: Entity[] | undefined;
  bonus?: number;
}

/** Applies a move without checking whether it ends the fight. `useMove` also performs that check. */
export function applyMove(
  world: World,
  user: Entity,
  move: Move,
  primaryTarget: Entity,
  overrides?: MoveOverrides,
): void {
  const targets = overrides?.targets ?? selectTargets(world, move, primaryTarget);
  const bonus = overrides?.bonus ?? getDamageBonus(world, user);
  emitMoveUsed(world, user, targets, move);
  for (const target of targets) {
    const context = { user, target, move, bonus };
    for (const { kind, amount } of move.effects) {
      kind.apply(world, context, kind.adjust ? kind.adjust(world, context, amount) : amount);
    }
  }
}

function isAnyStanding(world: WorldReader, fighters: readonly Entity[]): boolean {
  for (const fighter of fighters) if (isStanding(world, fighter)) return true;
  return false;
}

/** Ends the active fight, if there is one, and clears all statuses. */
export function endFight(world: World, won: boolean): void {
  if (!world.peek(Fight).active) return;
  const fight = world.get(Fight);
  fight.active = false;
  fight.rush = 0;
  for (const fighter of [...fight.heroes, ...fight.foes]) {
    if (world.maybe(fighter, Fighter)?.statuses.length) world.get(fighter, Fighter).statuses = [];
  }
  world.emit(FightEnded, { won });
}

/** Ends the fight if a side is defeated, and returns whether it has ended. Call it after changing health directly. */
export function settleFight(world: World): boolean {
  const { active, heroes, foes } = world.peek(Fight);
  if (!active) return true;
  const isHeroStanding = isAnyStanding(world, heroes);
  if (isHeroStanding && isAnyStanding(world, foes)) return false;
  endFight(world, isHeroStanding);
  return true;
}

/** Applies a move, and ends the fight if a side is defeated. Validate `target` with `refuseTarget` first. */
export function useMove(world: World, user: Entity, move: Move, target: Entity): void {
  applyMove(world, user, move, target);
  settleFight(world);
}
