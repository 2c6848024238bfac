import type { Entity, World, WorldReader } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { Move } from './move.ts';
import { Fight, getSide, isStanding, standing } from './state.ts';
import { findDisablingStatus } from './status-amounts.ts';

/** Returns the reason why `user` cannot use a move on `target` now, or undefined if it can. */
export function refuseTarget(world: WorldReader, user: Entity, target: Entity): string | undefined {
  const { active, heroes, foes } = world.peek(Fight);
  if (!active) return MESSAGES.noFight;
  if (!foes.includes(target) && !heroes.includes(target)) return MESSAGES.targetNotInFight;
  if (!isStanding(world, target)) return MESSAGES.targetBeaten;
  const status = target === user ? undefined : findDisablingStatus(world, user);
  return status && `${status.name}: you can only reach yourself.`;
}

function listAllies(world: WorldReader, fighter: Entity): Entity[] {
  return standing(world, getSide(world, fighter)).filter((other) => other !== fighter);
}

/** Returns the target of each application of `move`, drawing extra targets from the `targets` random stream. */
export function selectTargets(world: World, move: Move, target: Entity): Entity[] {
  if (move.aim === 'allies') return standing(world, getSide(world, target));
  const extraCount = move.extraTargets ?? 0;
  if (extraCount === 0) return [target];
  const allies = listAllies(world, target);
  const targets = [target];
  // Only membership is random, not order, so the result is deterministic when every ally is included.
  while (allies.length > extraCount) allies.splice(world.random('targets').int(0, allies.length - 1), 1);
  for (let index = 0; index < extraCount; index++) targets.push(allies[index] ?? target);
  return targets;
}

function listCombinations(items: Entity[], size: number): Entity[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    listCombinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Returns every target list that using `move` on `target` can produce, all equally likely. It draws no random number. */
export function possibleTargets(world: WorldReader, move: Move, target: Entity): Entity[][] {
  if (move.aim === 'allies') return [standing(world, getSide(world, target))];
  const extraCount = move.extraTargets ?? 0;
  const allies = listAllies(world, target);
  if (allies.length > extraCount) return listCombinations(allies, extraCount).map((others) => [target, ...others]);
  return [[target, ...allies, ...Array<Entity>(extraCount - allies.length).fill(target)]];
}
