import {
  type AnyComponent,
  defineCommand,
  defineComponent,
  defineGame,
  defineSystem,
  type Game,
  type World,
} from '@gloam/core';

export const Position = defineComponent('position', { x: 0, y: 0 });
export const Velocity = defineComponent('velocity', { x: 0, y: 0 });
export const Health = defineComponent('health', { hp: 0 });

export function repeat(count: number, work: (index: number) => void): void {
  for (let index = 0; index < count; index++) work(index);
}

/** Defines a game with one tick system. */
export function defineBenchGame(
  start: (world: World) => void,
  tick: (world: World) => void = () => {},
  extraComponents: readonly AnyComponent[] = [],
): Game {
  return defineGame({
    name: 'bench',
    components: [Position, Velocity, Health, ...extraComponents],
    commands: [defineCommand({ type: 'wait', run() {} })],
    systems: [defineSystem({ name: 'work', phase: 'tick', run: tick })],
    start,
    view: () => null,
  });
}

/** Returns the x, y, x velocity, y velocity and hp of the entity at `index`. */
export function getInitialValues(index: number): [number, number, number, number, number] {
  return [index * 0.37, index * -1.1, index / 7, 0.5, index % 100];
}

/** Defines a game of `entityCount` entities, all of which move on each tick. */
export function defineMovementGame(entityCount: number): Game {
  return defineBenchGame(
    (world) =>
      repeat(entityCount, (index) => {
        const [x, y, velocityX, velocityY, hp] = getInitialValues(index);
        world.spawn(Position({ x, y }), Velocity({ x: velocityX, y: velocityY }), Health({ hp }));
      }),
    (world) =>
      world.each(Position, Velocity, (position, velocity) => {
        position.x += velocity.x;
        position.y += velocity.y;
      }),
  );
}
