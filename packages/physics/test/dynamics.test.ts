import { createRandom, NO_ENTITY, on } from '@gloam/core';
import {
  at,
  EAST,
  Grid,
  generateMaze,
  MazeCell,
  MazeState,
  moveTo,
  Position,
  parseMaze,
  SOUTH,
  shift,
} from '@gloam/maze';
import {
  applyImpulse,
  Body,
  Character,
  Collided,
  CollisionGroup,
  closeDoor,
  Door,
  DynamicsSettings,
  isDoorOpen,
  jump,
  Motion,
  Obstacle,
  openDoor,
  PhysicsSettings,
  physicsPlugin,
  RigidBody,
} from '@gloam/physics';
import { describe, expect, test } from 'vitest';
import { positionAt, startRun } from './helpers.ts';

const GRAVITY = 3.27;

describe('rigid bodies', () => {
  test.each([
    ['box', 0.15],
    ['ball', 0.1],
    ['capsule', 0.1],
  ])('a %s falls at the rate of gravity and rests on the floor', async (shape, centreHeight) => {
    const {
      run,
      entities: prop,
      transformOf,
    } = await startRun((world) => world.spawn(positionAt(5, 5), RigidBody({ shape }), Motion({ z: 2 })));
    run.step(30);
    expect(run.world.peek(prop, Motion).z).toBeCloseTo(2 - (GRAVITY * 0.5 ** 2) / 2, 1);
    run.step(200);
    expect(transformOf(prop).z).toBeCloseTo(centreHeight, 2);
  });

  test('bounce scales the rebound speed, and the impact reports its force, speed and point', async () => {
    const { run, entities: ball } = await startRun((world) =>
      world.spawn(
        positionAt(9, 5),
        RigidBody({ shape: 'ball', mass: 2, bounce: 0.5, gravityScale: 0 }),
        Motion({ z: 1, velocityX: 4 }),
      ),
    );
    expect(run.step(20).filter(Collided.is)).toEqual([
      {
        type: 'collided',
        entity: ball,
        other: NO_ENTITY,
        force: expect.closeTo(2 * 6 * 60, -1),
        speed: expect.closeTo(4),
        x: expect.closeTo(9.95, 1),
        y: expect.closeTo(5),
        z: expect.closeTo(1.1),
      },
    ]);
    expect(run.world.peek(ball, Motion).velocityX).toBeCloseTo(-2);
  });

  test.each([0.2, 0.8])('a box with friction %f stops after v² / 2μg', async (friction) => {
    const {
      run,
      entities: box,
      transformOf,
    } = await startRun((world) =>
      world.spawn(positionAt(1, 5), RigidBody({ friction, sizeZ: 0.1 }), Motion({ velocityX: 2 })),
    );
    expect(run.step(240).filter(Collided.is)).toEqual([]);
    expect(transformOf(box).x - 1).toBeCloseTo(4 / (2 * friction * GRAVITY), 1);
  });

  test('an impulse changes velocity by impulse / mass, and wakes a sleeping body', async () => {
    const { run, entities: ball } = await startRun((world) =>
      world.spawn(positionAt(5, 5), RigidBody({ shape: 'ball', mass: 4 })),
    );
    run.step(300);
    run.edit((world) => applyImpulse(world, ball, { x: 4, z: 8 }));
    run.step(6);
    expect(run.world.peek(ball, Motion)).toMatchObject({
      velocityX: expect.closeTo(1),
      velocityZ: expect.closeTo(2 - GRAVITY / 10),
    });
  });

  test.each(['despawned', 'moved'])('a stack is stable, and falls when its fixed base is %s', async (change) => {
    const {
      run,
      entities: boxes,
      transformOf,
    } = await startRun((world) =>
      [0, 1, 2, 3, 4].map((index) =>
        world.spawn(positionAt(5, 5), RigidBody({ isFixed: index === 0 }), Motion({ z: index * 0.3 })),
      ),
    );
    expect(run.step(400).filter(Collided.is)).toEqual([]);
    expect(transformOf(boxes[4])).toMatchObject({ x: expect.closeTo(5), z: expect.closeTo(1.35, 1) });
    run.edit((world) => (change === 'moved' ? moveTo(world, boxes[0], { x: 2, y: 2 }) : world.despawn(boxes[0])));
    run.step(90);
    expect(transformOf(boxes[1]).z).toBeCloseTo(0.15, 2);
  });

  test('getTransform returns the rotation in scene axes', async () => {
    const {
      run,
      entities: box,
      transformOf,
    } = await startRun((world) =>
      world.spawn(
        positionAt(5, 5),
        RigidBody({ gravityScale: 0, angularDamping: 0 }),
        Motion({ z: 1, angularVelocityZ: Math.PI / 2 }),
      ),
    );
    run.step(60);
    // A quarter turn from east to south is a negative rotation about the scene's y axis.
    expect(transformOf(box)).toMatchObject({
      heading: expect.closeTo(Math.PI / 2),
      rotation: { x: 0, y: expect.closeTo(-Math.SQRT1_2), z: 0, w: expect.closeTo(Math.SQRT1_2) },
    });
  });

  test('a teleport and a change of shape preserve the tilt of a tumbling body', async () => {
    const {
      run,
      entities: box,
      transformOf,
    } = await startRun((world) =>
      world.spawn(
        positionAt(5, 5),
        RigidBody({ gravityScale: 0 }),
        Motion({ z: 1, angularVelocityX: 3, angularVelocityY: 2, angularVelocityZ: 1 }),
      ),
    );
    run.step(50);
    const { rotation } = transformOf(box);
    run.edit((world) => {
      moveTo(world, box, { x: 2, y: 2 });
      world.add(
        box,
        RigidBody({ sizeX: 0.5 }),
        Motion({ angularVelocityX: 0, angularVelocityY: 0, angularVelocityZ: 0 }),
      );
    });
    run.step(5);
    expect(transformOf(box).x).toBe(2);
    for (const [axis, value] of Object.entries(rotation)) expect(transformOf(box).rotation[axis]).toBeCloseTo(value, 4);
  });

  test.each([false, true])('fast props never leave a closed cell with thin walls (isPlanar: %s)', async (isPlanar) => {
    const random = createRandom(3);

    const { run, entities: props } = await startRun(
      (world) => {
        world.get(PhysicsSettings).wallThickness = 0.02;
        return ['box', 'ball', 'capsule'].map((shape, index) =>
          world.spawn(
            positionAt(1.25 + index / 4, 1.5),
            RigidBody({ shape, sizeX: 0.15, sizeY: 0.1, sizeZ: 0.1, radius: 0.04, bounce: 0.8 }),
          ),
        );
      },
      { grid: new Grid(3, 3), isPlanar },
    );
    for (let iteration = 0; iteration < 60; iteration++) {
      const velocity = {
        velocityX: random.between(-60, 60),
        velocityY: random.between(-60, 60),
        velocityZ: random.between(-60, 60),
      };
      run.edit((world) => world.add(random.pick(props), Motion(velocity)));
      run.step(10);
      for (const prop of props)
        expect(run.world.peek(prop, Position)).toMatchObject({ x: expect.closeTo(1.5, 0), y: expect.closeTo(1.5, 0) });
    }
  });

  test('a fast prop hits another prop, and no event names an entity that a handler despawned', async () => {
    const { run, entities } = await startRun(
      (world) => [
        world.spawn(positionAt(1, 5), RigidBody({ shape: 'ball', radius: 0.05 }), Motion({ z: 0.1, velocityX: 80 })),
        ...[4.849, 5.151].map((y) => world.spawn(positionAt(5, y), RigidBody)),
      ],
      { rules: [on(Collided, (world, { entity, other }) => [entity, other].map((party) => world.despawn(party)))] },
    );
    const collisions = run.step(10).filter(Collided.is);
    expect(collisions).toHaveLength(1);
    expect([collisions[0].entity, collisions[0].other]).toContain(entities[0]);
  });

  test('a shift never closes on a prop', async () => {
    const random = createRandom(5);
    const grid = generateMaze({ width: 7, height: 7, random, braid: 1 });
    const { run, entities: props } = await startRun(
      (world) =>
        [1, 3, 5].map((x) => world.spawn(...at({ x, y: 3 }), RigidBody({ sizeX: 0.7, sizeY: 0.1, friction: 0.1 }))),
      { grid },
    );
    let closedCount = 0;
    for (let iteration = 0; iteration < 150; iteration++) {
      run.edit((world) => {
        for (const prop of props) applyImpulse(world, prop, { x: random.between(-15, 15), y: random.between(-15, 15) });
        for (const { x, y, side } of shift(world, { count: 6 }).filter(({ open }) => !open)) {
          closedCount++;
          const from = side === EAST ? { x: x + 1, y } : { x, y: y + 1 };
          for (const { x: propX, y: propY } of props.map((prop) => world.peek(prop, Position))) {
            const gapX = Math.max(0, from.x - propX, propX - x - 1);
            const gapY = Math.max(0, from.y - propY, propY - y - 1);
            expect(Math.hypot(gapX, gapY)).toBeGreaterThan(0.35 + 0.05);
          }
        }
      });
      run.step(5);
    }
    expect(closedCount).toBeGreaterThan(100);
  });
});

describe.each([false, true])('solid bodies (isPlanar: %s)', (isPlanar) => {
  test('a body pushes a light body and a crate, and is blocked by a heavy body and an obstacle', async () => {
    async function getFinalPositions(...parts) {
      const { run, entities, transformOf } = await startRun(
        (world) => [world.spawn(positionAt(1, 5), Body({ velocityX: 1 })), world.spawn(positionAt(2, 5), ...parts)],
        { isPlanar },
      );
      run.step(150);
      return entities.map((entity) => transformOf(entity).x);
    }
    for (const parts of [[Body, Character({ mass: 30 })], [RigidBody({ sizeX: 0.5, sizeY: 0.5, sizeZ: 0.5 })]]) {
      const [pusherX, pushedX] = await getFinalPositions(...parts);
      expect(pusherX).toBeGreaterThan(2.8);
      expect(pushedX - pusherX).toBeGreaterThan(0.23);
    }
    expect((await getFinalPositions(Body({ radius: 0.8 }), Character({ mass: 5000, height: 1 })))[0]).toBeCloseTo(
      2 - 0.92,
      1,
    );
    expect((await getFinalPositions(Obstacle({ width: 1, height: 1 })))[0]).toBeCloseTo(1.38, 2);
  });

  test('a body cannot force a prop through a wall or a latched door', async () => {
    const grid = parseMaze('+-+-+-+\n|   | |\n+-+-+-+').grid;
    for (const [doorParts, limitX] of [
      [[], 1.95],
      [[Door({ x: 0, y: 0, side: 'east' })], 0.98],
    ]) {
      const { run, entities, transformOf } = await startRun(
        (world) => [
          world.spawn(positionAt(0.2, 0.5), Body({ velocityX: 5 })),
          world.spawn(positionAt(0.6, 0.5), RigidBody({ mass: 0.5, sizeX: 0.1, sizeY: 0.6, sizeZ: 0.6 })),
          ...doorParts.map((part) => world.spawn(part)),
        ],
        { grid, isPlanar },
      );
      run.step(200);
      for (const entity of entities.slice(0, 2)) expect(transformOf(entity).x).toBeLessThan(limitX);
    }
  });

  test('collision groups that ignore each other pass through', async () => {
    const {
      run,
      entities: ghost,
      transformOf,
    } = await startRun(
      (world) => {
        world.spawn(positionAt(2, 5), Obstacle({ width: 1, height: 1 }), CollisionGroup({ ignores: ['ghost'] }));
        world.spawn(positionAt(4, 5), RigidBody({ isFixed: true, sizeZ: 1 }));
        return world.spawn(
          positionAt(1, 5),
          Body({ velocityX: 5 }),
          CollisionGroup({ name: 'ghost', ignores: ['prop'] }),
        );
      },
      { isPlanar },
    );
    run.step(150);
    expect(transformOf(ghost).x).toBeCloseTo(10 - 0.05 - 0.12, 2);
    expect(run.world.peek(ghost, MazeCell)).toEqual({ x: 9, y: 5 });
  });

  test.each([2, 1960])('sliding speed is constant past wall junctions, from x = %i', async (startX) => {
    const grid = generateMaze({ width: 2000, height: 3, random: createRandom(1) });
    for (let x = 0; x < 1999; x++) {
      grid.setOpen(x, 1, EAST, true);
      grid.setOpen(x, 1, SOUTH, false);
    }
    const {
      run,
      entities: body,
      transformOf,
    } = await startRun((world) => world.spawn(...at({ x: startX, y: 1 }), Body({ velocityX: 2, velocityY: 1 })), {
      grid,
      isPlanar,
    });
    run.step(60);
    for (let tick = 0; tick < 400; tick++) {
      const previousX = transformOf(body).x;
      run.step();
      expect((transformOf(body).x - previousX) * 60).toBeCloseTo(2, 1);
    }
    expect(transformOf(body)).toMatchObject({ y: expect.closeTo(1.83), z: expect.closeTo(0) });
  });

  const CORRIDOR = parseMaze('+-+-+-+\n|     |\n+-+-+-+').grid;
  const startWithDoor = (options = {}) =>
    startRun(
      (world) => [
        world.spawn(...at({ x: 0, y: 0 }), Body({ velocityX: 1 })),
        world.spawn(Door({ x: 0, y: 0, side: 'east', ...options })),
      ],
      { grid: CORRIDOR, isPlanar },
    );

  test('a latched door blocks a body, opens away from it, and latches again', async () => {
    const {
      run,
      entities: [body, door],
      transformOf,
    } = await startWithDoor();
    expect(run.step(90).filter(Collided.is)).toMatchObject([{ entity: body, other: door }]);
    expect([transformOf(body).x, isDoorOpen(run.world, door)]).toEqual([expect.closeTo(0.86), false]);
    run.edit((world) => openDoor(world, door, world.peek(body, Position)));
    run.step(120);
    expect(isDoorOpen(run.world, door)).toBe(true);
    expect(transformOf(door)).toMatchObject({ x: expect.closeTo(1.45), y: expect.closeTo(0.05, 1) });
    expect(transformOf(body).x).toBeGreaterThan(2.3);
    run.edit((world) => closeDoor(world, door));
    run.step(90);
    expect(run.world.peek(door, Door).angle).toBe(0);
    run.edit((world) => world.add(body, Body({ velocityX: -3 })));
    run.step(90);
    expect(transformOf(body).x).toBeCloseTo(1.14);
  });

  test('a body pushes a freely swinging door open', async () => {
    const {
      run,
      entities: [body, door],
      transformOf,
    } = await startWithDoor({ swingsFreely: true });
    run.step(180);
    expect(transformOf(body).x).toBeGreaterThan(2.3);
    expect(run.world.peek(door, Door).angle).toBeLessThan(-0.8);
  });
});

test.each([
  ['north', 5.5, 5],
  ['east', 6, 5.5],
  ['south', 5.5, 6],
  ['west', 5, 5.5],
])('a door on the %s side is centred on that edge, and opens away from the opener', async (side, x, y) => {
  const { run, entities: door, transformOf } = await startRun((world) => world.spawn(Door({ x: 5, y: 5, side })));
  expect(transformOf(door)).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y), z: 0.4 });
  run.edit((world) => openDoor(world, door, { x: 2 * x - 5.5, y: 2 * y - 5.5 }));
  run.step(60);
  expect(isDoorOpen(run.world, door)).toBe(true);
  expect(Math.hypot(transformOf(door).x - 5.5, transformOf(door).y - 5.5)).toBeLessThan(0.5);
});

test('a body jumps only when grounded, and lands on a platform', async () => {
  const {
    run,
    entities: body,
    transformOf,
  } = await startRun((world) => {
    world.spawn(positionAt(3.5, 5), RigidBody({ isFixed: true, sizeX: 4, sizeY: 2, sizeZ: 0.25 }));
    return world.spawn(positionAt(1, 5), Body({ velocityX: 1 }));
  });
  const results = [];
  for (const ticks of [0, 10, 90]) {
    run.step(ticks);
    if (ticks === 90) expect(transformOf(body).z).toBeCloseTo(0.25, 2);
    run.edit((world) => results.push(jump(world, body)));
  }
  expect(results).toEqual([true, false, true]);
});

test('in a planar level a struck crate spins, stays in the plane and stops', async () => {
  const { run, entities: crate } = await startRun(
    (world) => {
      world.spawn(positionAt(4, 5.2), RigidBody({ shape: 'ball', friction: 0 }), Motion({ velocityX: 6 }));
      return world.spawn(positionAt(5, 5), RigidBody({ sizeX: 0.6, sizeY: 0.6 }));
    },
    { isPlanar: true },
  );
  run.step(120);
  expect(run.world.peek(crate, Position).heading).toBeLessThan(-0.1);
  expect(run.world.peek(crate, Motion)).toMatchObject({ z: 0, tiltX: 0, tiltY: 0, velocityX: expect.closeTo(0) });
});

test('a change of gravity or of the walls takes effect on the next tick', async () => {
  const {
    run,
    entities: ball,
    transformOf,
  } = await startRun((world) => world.spawn(...at({ x: 0, y: 0 }), RigidBody({ shape: 'ball', bounce: 0 })), {
    grid: parseMaze('+-+-+\n|   |\n+-+-+').grid,
  });
  run.step(200);
  run.edit((world) => {
    world.get(MazeState).grid.setOpen(0, 0, EAST, false);
    applyImpulse(world, ball, { x: 30 });
  });
  run.step(30);
  expect(transformOf(ball).x).toBeLessThan(0.86);
  run.edit((world) => Object.assign(world.get(DynamicsSettings), { gravity: -5, ceilingHeight: 1 }));
  run.step(90);
  expect(transformOf(ball).z).toBeCloseTo(0.9, 2);
});

test.each([
  ['has a Body but no Position', [Body]],
  ['has a RigidBody but no Position', [RigidBody]],
  ['is at (-1, 5), outside the 10×10 grid', [positionAt(-1, 5), Body]],
  ['is at (5, 10), outside the 10×10 grid', [positionAt(5, 10), RigidBody]],
  ['more than one of Body, RigidBody and Door', [positionAt(5, 5), Body, RigidBody]],
  ['RigidBody.mass: expected a number from 0.001', [positionAt(5, 5), RigidBody({ mass: 0 })]],
  ['RigidBody size or diameter', [positionAt(5, 5), RigidBody({ sizeZ: -1 })]],
  ['Motion.z', [positionAt(5, 5), RigidBody, Motion({ z: 20 })]],
  ['Body speed in cells per second', [positionAt(5, 5), Body({ velocityX: 101 })]],
  ['must be between two cells', [Door({ x: 0, y: 0, side: 'west' })]],
  ['exceeds the limit of 15 groups', [positionAt(5, 5), Body, CollisionGroup({ ignores: [...'abcdefghijklmnop'] })]],
])('invalid input throws: %s', async (message, parts) => {
  await expect(startRun((world) => world.spawn(...parts)).then(({ run }) => run.step())).rejects.toThrow(message);
});

test.each([
  ['RigidBody requires dynamicsPlugin', [positionAt(5, 5), RigidBody]],
  ['has a Body but no Position', [Body]],
  ['outside the 10×10 grid', [positionAt(11, 5), Body]],
])('with physicsPlugin alone, invalid input throws: %s', async (message, parts) => {
  const result = startRun((world) => world.spawn(...parts), { plugins: [physicsPlugin] });
  await expect(result.then(({ run }) => run.step())).rejects.toThrow(message);
});
