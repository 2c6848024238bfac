import {
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  sin,
} from '@gloam/core';

export const YARD = { width: 20, height: 12 };
export const GRAVES = [3, 7, 12, 16].flatMap((x) => [2, 6, 9].map((y) => ({ x: x + (y % 2), y })));

export const Position = defineComponent('position', { x: 0, y: 0 });
export const Keeper = defineComponent('keeper', { dx: 0, dy: 0, speed: 4, reach: 3 });
export const Wisp = defineComponent('wisp', { age: 0, life: 600 });
export const Night = defineResource('night', { caught: 0, rings: 0, brittle: false });
export const Caught = defineEvent<{ x: number; y: number }>('caught');

const walk = defineCommand({
  type: 'walk',
  fields: { dx: 0, dy: 0 },
  offer: () => [{ dx: 1, dy: 0 }],
  run: (world, { dx, dy }) => void Object.assign(world.get(world.single(Keeper), Keeper), { dx, dy }),
});

const ring = defineCommand({
  type: 'ring',
  run(world) {
    const { x, y } = world.peek(world.single(Keeper), Position);
    const { reach } = world.peek(world.single(Keeper), Keeper);
    world.get(Night).rings++;
    world.each(Wisp, Position, (_, at, wisp) => {
      if (Math.abs(at.x - x) + Math.abs(at.y - y) > reach) return;
      world.get(Night).caught++;
      world.emit(Caught, { x: at.x, y: at.y });
      world.despawn(wisp);
    });
  },
});

/** Makes the next tick throw. */
const crack = defineCommand({ type: 'crack', run: (world) => void Object.assign(world.get(Night), { brittle: true }) });

const move = defineSystem({
  name: 'walk',
  phase: 'tick',
  run(world) {
    if (world.peek(Night).brittle) throw new Error('the bell has cracked');
    world.each(Keeper, Position, ({ dx, dy, speed }, at) => {
      at.x = Math.min(YARD.width, Math.max(0, at.x + (dx * speed) / 60));
      at.y = Math.min(YARD.height, Math.max(0, at.y + (dy * speed) / 60));
    });
  },
});

const drift = defineSystem({
  name: 'drift',
  phase: 'tick',
  run(world) {
    world.each(Wisp, Position, (wisp, at, entity) => {
      at.x += sin(wisp.age / 50 + entity) / 60;
      at.y += sin(wisp.age / 70 + 2 * entity) / 90;
      if (++wisp.age > wisp.life) world.despawn(entity);
    });
  },
});

const rise = defineSystem({
  name: 'rise',
  phase: 'tick',
  run(world) {
    if (world.tick % 45 === 0) world.spawn(Wisp, Position(world.random('graves').pick(GRAVES)));
  },
});

/** A real-time game for the stage's tests. */
export const game = defineGame({
  name: 'wisps',
  components: [Position, Keeper, Wisp],
  resources: [Night],
  commands: [walk, ring, crack],
  systems: [move, drift, rise],
  start: (world) => void world.spawn(Keeper, Position({ x: 10, y: 6 })),
  view: (world) => ({
    ...world.peek(world.single(Keeper), Position),
    ...world.peek(Night),
    wisps: world.query(Wisp).length,
  }),
});
