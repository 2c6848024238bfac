import {
  AuthorError,
  defineComponent,
  defineEvent,
  defineHook,
  type Entity,
  t,
  type World,
  type WorldReader,
  without,
} from '@gloam/core';
import { distanceBetween, fogOf, MazeCell } from '@gloam/maze';

/** An entity that takes turns and occupies its cell. At `speed` 2 it acts twice as often as at 1; at 0 it never acts. */
export const Actor = defineComponent('roguelike:actor', {
  speed: t.number(1, { min: 0 }),
  /** Scheduler time until the next action. */
  delay: t.int(),
  /** Duration of the current action, as a multiple of a normal one. */
  actionCost: 1,
});

/** Marks the actor that commands control. Adding it also adds `Actor`, `Quarry` and `Viewer`. */
export const Player = defineComponent('roguelike:player');

/** Hook that modifies an actor's speed, for effects such as haste. */
export const ActorSpeed = defineHook<number, { entity: Entity }>('actor-speed');

/** Emitted when an actor other than the player acts, before its behaviour runs. */
export const ActorTurn = defineEvent<{ entity: Entity }>('actor-turn');

/** Sets the duration of the action that `entity` is taking, as a multiple of a normal one. */
export function setActionCost(world: World, entity: Entity, cost: number): void {
  if (!(cost > 0 && cost < Infinity)) {
    throw new AuthorError(`setActionCost: expected a finite cost > 0, received ${cost}.`);
  }
  world.get(entity, Actor).actionCost = cost;
}

/** Returns the player, or undefined if there is none on the grid. */
export function findPlayer(world: WorldReader): Entity | undefined {
  return world.query(Player, MazeCell)[0];
}

/** Returns the other actors on cells that the player sees, nearest first. */
export function listVisibleActors(world: WorldReader): Entity[] {
  const player = findPlayer(world);
  if (player === undefined) return [];
  const getDistance = (actor: Entity): number =>
    distanceBetween(world.peek(actor, MazeCell), world.peek(player, MazeCell));
  return world
    .query(Actor, MazeCell, without(Player))
    .filter((actor) => fogOf(world).state(world.peek(actor, MazeCell).x, world.peek(actor, MazeCell).y) === 'visible')
    .sort((a, b) => getDistance(a) - getDistance(b));
}
