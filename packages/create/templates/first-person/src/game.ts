import { defineBehaviour, makeNoise, Quarry, Senses } from '@gloam/ai';
import {
  cos,
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  type Entity,
  on,
  sin,
  t,
  type WorldReader,
} from '@gloam/core';
import * as maze from '@gloam/maze';
import * as physics from '@gloam/physics';
import { Body, Door, Motion, Obstacle, RigidBody, Sensor } from '@gloam/physics';

// Lengths are in cells, speeds in cells a second, and headings in radians from east.
const SIZE = 7;
const SPEED = { walk: 1, sprint: 1.5, patrol: 0.45, search: 0.8, chase: 1.15, skull: 3 };
const CORNERS = [0, SIZE - 1].flatMap((x) => [0, SIZE - 1].map((y) => ({ x, y })));
// The player starts here. Its door swings into the short passage at the top, where it blocks no other path.
const CRYPT = `
+-+ +-+
| | | |
+ + + +
|     |
+ + + +
|     |
+-+-+-+`;

export const Player = defineComponent('player', { skullCount: 3 });
export const Skull = defineComponent('skull');
export const Brazier = defineComponent('brazier', { lit: false });
export const Kindled = defineEvent('kindled');

const startChase = { when: 'sees', to: 'chase' } as const;
const startSearch = { when: 'hears', to: 'search' } as const;
export const ghoul = defineBehaviour({
  name: 'ghoul',
  initial: 'patrol',
  states: {
    patrol: { action: 'patrol', speed: SPEED.patrol, next: [startChase, startSearch] },
    search: { action: 'search', speed: SPEED.search, next: [startChase, startSearch, { after: 10, to: 'patrol' }] },
    chase: {
      action: 'chase',
      speed: SPEED.chase,
      next: [
        { when: 'touches', to: 'attack' },
        { when: 'lost', to: 'search' },
      ],
    },
    attack: { enter: (world) => world.end('lost') },
  },
});

const getPlayerPosition = (world: WorldReader) => world.peek(world.single(Player), maze.Position);

/** Returns the nearest door or skull that the player can use. */
export function findUsable(world: WorldReader): Entity | undefined {
  const player = getPlayerPosition(world);
  const getDistance = (entity: Entity): number => maze.distanceBetween(player, world.peek(entity, maze.Position));
  const isVisible = (skull: Entity): boolean =>
    maze.lineOfSight(maze.getSightGrid(world), player, world.peek(skull, maze.Position));
  return [...world.query(Door), ...world.query(Skull).filter(isVisible)]
    .filter((entity) => getDistance(entity) < 1.2)
    .sort((a, b) => getDistance(a) - getDistance(b))[0];
}

const axis = t.number(0, { min: -1, max: 1 });
const Walk = defineCommand({
  type: 'walk',
  fields: { forward: axis, strafe: axis, sprint: false, heading: 0 },
  offer: () => [0, 90, 180, 270].map((heading) => ({ forward: 1, strafe: 0, sprint: false, heading })),
  run(world, { forward, strafe, sprint, heading }) {
    const player = world.single(Player);
    // The command's heading is the camera's, in compass degrees.
    world.get(player, maze.Position).heading = maze.compassToHeading(heading);
    physics.stride(world, player, { forward, strafe, speed: sprint ? SPEED.sprint : SPEED.walk });
  },
});

const Use = defineCommand({
  type: 'use',
  refuse: (world) => (findUsable(world) === undefined ? 'Nothing is in reach.' : undefined),
  run(world) {
    const entity = findUsable(world)!;
    if (world.has(entity, Skull)) {
      world.despawn(entity);
      world.get(world.single(Player), Player).skullCount++;
    } else if (world.peek(entity, Door).targetAngle === 0) physics.openDoor(world, entity, getPlayerPosition(world));
    else physics.closeDoor(world, entity);
  },
});

const Throw = defineCommand({
  type: 'throw',
  fields: { pitch: t.number(0, { min: -90, max: 90 }) },
  offer: () => [{ pitch: 0 }],
  refuse: (world) =>
    world.peek(world.single(Player), Player).skullCount === 0 ? 'You have nothing to throw.' : undefined,
  run(world, { pitch }) {
    world.get(world.single(Player), Player).skullCount--;
    const { x, y, heading } = getPlayerPosition(world);
    const elevation = maze.toRadians(pitch + 15);
    const [directionX, directionY] = [cos(heading), sin(heading)];
    world.spawn(
      Skull,
      maze.Position({ x, y, heading }),
      RigidBody({ sizeX: 0.08, sizeY: 0.06, sizeZ: 0.07, mass: 1, bounce: 0.35 }),
      // It starts inside the player, so it must not collide with bodies.
      physics.CollisionGroup({ name: 'skull', ignores: ['body'] }),
      Motion({
        z: 0.4,
        velocityX: SPEED.skull * cos(elevation) * directionX,
        velocityY: SPEED.skull * cos(elevation) * directionY,
        velocityZ: SPEED.skull * sin(elevation),
        angularVelocityX: 9,
      }),
    );
  },
});

const makeImpactNoise = on(physics.Collided, (world, { entity, speed }) => {
  if (world.has(entity, Skull) && speed > 0.4) makeNoise(world, { ...world.peek(entity, maze.Position), loudness: 12 });
});

const kindleBrazier = on(physics.SensorEntered, (world, { sensor, body }) => {
  if (!world.has(body, Player) || world.maybe(sensor, Brazier)?.lit !== false) return;
  world.get(sensor, Brazier).lit = true;
  world.emit(Kindled);
  maze.shift(world, { count: 6 });
  if (world.query(Brazier).every((brazier) => world.peek(brazier, Brazier).lit)) world.end('won');
});

export const game = defineGame({
  name: 'my-game',
  plugins: [physics.dynamicsPlugin, ghoul.plugin],
  components: [Player, Skull, Brazier],
  commands: [Walk, Use, Throw],
  rules: [makeImpactNoise, kindleBrazier],
  start(world) {
    const landmarks = [{ x: 2, y: 2, layout: CRYPT }];
    maze.setGrid(
      world,
      maze.generateMaze({ width: SIZE, height: SIZE, random: world.random('maze'), braid: 1, landmarks }),
    );
    world.get(physics.PhysicsSettings).wallThickness = 0.17;
    world.spawn(Door({ x: 3, y: 3, side: 'north' }));
    world.spawn(...maze.at({ x: 3, y: 4 }, -Math.PI / 2), Player, Body, Quarry);
    world.spawn(...maze.at({ x: 0, y: 3 }), ...ghoul.parts, Body, Senses({ sight: 4, halfAngle: 1.1, reach: 0.4 }));
    for (const corner of CORNERS) world.spawn(...maze.at(corner), Brazier, Obstacle, Sensor({ radius: 0.45 }));
  },
  view: (world) => ({
    player: { ...getPlayerPosition(world), ...world.peek(world.single(Player), Player) },
    ghouls: ghoul.entities(world).map((entity) => ({ ...world.peek(entity, maze.Position) })),
    braziers: world
      .query(Brazier)
      .map((entity) => ({ ...world.peek(entity, maze.Position), ...world.peek(entity, Brazier) })),
  }),
});
