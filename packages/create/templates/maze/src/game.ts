import { defineBehaviour, makeNoise, Quarry, Senses, Walker, walkTowards } from '@gloam/ai';
import {
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  defineIntervalSystem,
  defineSystem,
  on,
  TICKS_PER_SECOND,
  t,
} from '@gloam/core';
import * as maze from '@gloam/maze';

export const SIZE = { width: 13, height: 7 };
export const GATE = { x: 6, y: 3 };
const CORNERS = [0, SIZE.width - 1].flatMap((x) => [0, SIZE.height - 1].map((y) => ({ x, y })));
/** The hero's speed, in cells per second. */
const PACE = 3.2;

/** `dx` and `dy` are the input direction; `goal` is the cell that the hero is moving to. */
export const Hero = defineComponent('hero', { dx: 0, dy: 0, goal: t.struct({ x: 0, y: 0 }) });
export const Pumpkin = defineComponent('pumpkin');
export const Ghost = defineComponent('ghost');
export const Gathered = defineEvent<{ x: number; y: number }>('gathered');

const ghost = defineBehaviour({
  name: 'ghost',
  initial: 'drift',
  states: {
    drift: {
      action: 'patrol',
      speed: 1,
      next: [
        { when: 'sees', to: 'hunt' },
        { when: 'hears', to: 'hunt' },
      ],
    },
    hunt: {
      action: 'chase',
      speed: 1.9,
      next: [
        { when: 'touches', to: 'seize' },
        { when: 'lost', to: 'drift' },
      ],
    },
    seize: { enter: (world) => world.end('lost') },
  },
});

const Steer = defineCommand({
  type: 'steer',
  fields: { dx: t.int(0, { min: -1, max: 1 }), dy: t.int(0, { min: -1, max: 1 }) },
  offer: () => maze.SIDES.map((side) => ({ dx: maze.stepX(side), dy: maze.stepY(side) })),
  run: (world, { dx, dy }) => Object.assign(world.get(world.single(Hero), Hero), { dx, dy }),
});

const moveHero = defineSystem({
  name: 'move-hero',
  phase: 'tick',
  run(world) {
    world.each(Hero, (hero, entity) => {
      if (walkTowards(world, entity, maze.centreOf(hero.goal), PACE / TICKS_PER_SECOND) === 'moving') return;
      const openSides = maze.SIDES.filter((side) => maze.gridOf(world).isOpen(hero.goal.x, hero.goal.y, side));
      const nextSide = openSides.find((side) => maze.stepX(side) * hero.dx + maze.stepY(side) * hero.dy > 0);
      if (nextSide) hero.goal = maze.neighbour(hero.goal, nextSide);
    });
  },
});

const shiftWalls = defineIntervalSystem({
  name: 'shift-walls',
  intervalTicks: 5 * TICKS_PER_SECOND,
  run(world) {
    // A shift keeps the maze connected, and does not change the walls of occupied cells.
    maze.shift(world, { count: 3 });
  },
});

const gatherPumpkins = on(maze.EnteredCell, (world, { entity, x, y }) => {
  if (!world.has(entity, Hero)) return;
  for (const pumpkin of world.query(Pumpkin)) {
    if (maze.distanceBetween(world.peek(pumpkin, maze.MazeCell), { x, y }) > 0) continue;
    world.despawn(pumpkin);
    world.emit(Gathered, { x, y });
    makeNoise(world, { ...maze.centreOf({ x, y }), loudness: 12 });
  }
  if (x === GATE.x && y === GATE.y && world.query(Pumpkin).length === 0) world.end('won');
});

export const game = defineGame({
  name: 'my-game',
  plugins: [maze.fogPlugin, ghost.plugin],
  components: [Hero, Pumpkin, Ghost],
  commands: [Steer],
  systems: [moveHero, shiftWalls],
  rules: [gatherPumpkins],
  start(world) {
    const random = world.random('maze');
    const clearing = { x: GATE.x - 1, y: GATE.y - 1, width: 3, height: 3 };
    maze.setGrid(world, maze.generateMaze({ ...SIZE, random, braid: 1, landmarks: [clearing] }));
    const start = { x: GATE.x, y: GATE.y + 1 };
    world.spawn(...maze.at(start), Hero({ goal: start }), Walker, Quarry, maze.Viewer({ radius: 4 }));
    world.spawn(...maze.at(random.pick(CORNERS)), ...ghost.parts, Ghost, Senses({ sight: 3, reach: 0.4 }));
    for (const corner of CORNERS) world.spawn(...maze.at(corner), Pumpkin);
  },
  view: (world) => ({ gathered: CORNERS.length - world.query(Pumpkin).length, pumpkins: CORNERS.length }),
});
