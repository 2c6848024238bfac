import { updateBehaviour } from '@gloam/ai';
import { AuthorError, type Entity, type World, type WorldReader, without } from '@gloam/core';
import { Dormant } from '@gloam/maze';
import { Actor, ActorSpeed, ActorTurn, findPlayer, Player } from './actors.ts';
import { GRID_LOCOMOTION } from './grid-locomotion.ts';

/** Duration of a normal action at speed 1. It is divisible by 1 to 16, so common speeds accumulate no rounding error. */
const ACTION_DURATION = 720_720;
/** Limit on one actor's actions during one action of the player. */
const MAX_ACTIONS_PER_TURN = 1000;

function getSpeed(world: WorldReader, entity: Entity): number {
  const speed = world.modified(ActorSpeed, world.peek(entity, Actor).speed, { entity });
  if (!(speed >= 0 && speed < Infinity)) {
    throw new AuthorError(`An actor's speed must be a finite number >= 0, received ${speed} for entity ${entity}.`);
  }
  return speed;
}

/** Returns the duration of the action that `entity` has just taken, and resets its `actionCost`. */
function finishAction(world: World, entity: Entity): number {
  const { actionCost } = world.peek(entity, Actor);
  if (actionCost !== 1) world.get(entity, Actor).actionCost = 1;
  // Only the player acts at speed 0, since commands are the game's to refuse. That action has the normal duration.
  return Math.max(1, Math.round((ACTION_DURATION * actionCost) / (getSpeed(world, entity) || 1)));
}

function isActive(world: WorldReader, entity: Entity): boolean {
  return world.outcome === undefined && world.has(entity, Actor) && !world.has(entity, Dormant);
}

interface ScheduledAction {
  entity: Entity;
  time: number;
  actionCount: number;
}

/** Inserts `action` into the sorted `queue` after every entry with the same or an earlier time. */
function insertAction(queue: ScheduledAction[], action: ScheduledAction): void {
  queue.splice(queue.findLastIndex(({ time }) => time <= action.time) + 1, 0, action);
}

/** Runs, in time order, every action that the other actors take while the player's last action lasts. */
export function runOtherActors(world: World): void {
  const player = findPlayer(world);
  const elapsed = player === undefined ? ACTION_DURATION : finishAction(world, player);
  const queue: ScheduledAction[] = [];
  for (const entity of world.query(Actor, without(Player), without(Dormant))) {
    const actor = world.get(entity, Actor);
    if (actor.delay < elapsed) queue.push({ entity, time: actor.delay, actionCount: 0 });
    actor.delay = Math.max(0, actor.delay - elapsed);
  }
  queue.sort((a, b) => a.time - b.time);
  for (let head = 0; head < queue.length; head++) {
    const { entity, time, actionCount } = queue[head]!;
    if (!isActive(world, entity) || getSpeed(world, entity) === 0) continue;
    if (actionCount === MAX_ACTIONS_PER_TURN) {
      throw new AuthorError(`Entity ${entity} exceeded ${MAX_ACTIONS_PER_TURN} actions in one turn. Lower its speed.`);
    }
    world.emit(ActorTurn, { entity });
    if (isActive(world, entity)) updateBehaviour(world, entity, GRID_LOCOMOTION);
    if (!world.has(entity, Actor)) continue;
    const nextTime = time + finishAction(world, entity);
    if (nextTime < elapsed) insertAction(queue, { entity, time: nextTime, actionCount: actionCount + 1 });
    else world.get(entity, Actor).delay = nextTime - elapsed;
  }
}
