import {
  Awareness,
  alert,
  Brain,
  defineBehaviour,
  makeNoise,
  Patrol,
  Quarry,
  Senses,
  StateChanged,
  Walker,
} from '@gloam/ai';
import { createRandom, defineCommand, defineGame, on } from '@gloam/core';
import {
  at,
  Blocker,
  centreOf,
  distanceBetween,
  EAST,
  EnteredCell,
  findPath,
  generateMaze,
  gridOf,
  lineOfSight,
  MazeCell,
  moveTo,
  Position,
  parseMaze,
  parseTileMap,
  setGrid,
  shift,
} from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const U_SHAPED_MAZE = `
  +-+-+-+-+-+
  |m     q  |
  +-+-+-+-+ +
  |h        |
  +-+-+-+-+-+`;

const HUNTER_STATES = {
  roam: {
    action: 'patrol',
    next: [
      { when: 'sees', to: 'hunt' },
      { when: 'hears', to: 'look' },
    ],
  },
  hunt: {
    action: 'chase',
    speed: 2,
    next: [
      { when: 'touches', to: 'feed' },
      { when: 'lost', to: 'look' },
    ],
  },
  look: {
    action: 'search',
    next: [
      { when: 'sees', to: 'hunt' },
      { after: 5, to: 'roam' },
    ],
  },
  feed: { next: [{ when: 'unseen', to: 'roam' }] },
};

async function startRun({ level = parseMaze(U_SHAPED_MAZE), states, parts = [], clock, rules, checked }) {
  const behaviour = defineBehaviour({ name: 'ghoul', initial: Object.keys(states)[0], states, clock });
  const game = defineGame({
    name: 'hunt',
    plugins: [behaviour.plugin],
    commands: [defineCommand({ type: 'wait', fields: {}, takesTurn: true, run() {} })],
    rules,
    start(world) {
      setGrid(world, level.grid);
      world.spawn(...at(level.marks.m[0]), ...behaviour.parts, ...parts);
      world.spawn(...at(level.marks.q[0]), Quarry);
    },
    view: () => ({}),
  });
  const run = await game.start({ seed: 1, checked });
  const [monster, quarry] = [run.world.single(Brain), run.world.single(Quarry)];
  const readMonster = (component) => ({ ...run.world.peek(monster, component) });
  const hideQuarry = () => run.edit((world) => moveTo(world, quarry, centreOf(level.marks.h[0])));
  return { game, run, monster, quarry, readMonster, hideQuarry, behaviour };
}

const listEnteredStates = (events) => events.filter(StateChanged.is).map(({ to }) => to);

function createRandomLevel(seed) {
  const random = createRandom(seed);
  const cell = () => [{ x: random.int(0, 8), y: random.int(0, 8) }];
  const grid = generateMaze({
    width: 9,
    height: 9,
    random,
    braid: 0.5,
    landmarks: [{ x: 3, y: 3, width: 3, height: 3 }],
  });
  return { grid, marks: { m: cell(), q: cell(), h: cell() } };
}

test.each([
  ['in range', {}, 0, 1, true],
  ['too far', { sight: 2 }, 0, 1, false],
  ['far but brightly lit', { sight: 2 }, 0, 2, true],
  ['hidden', {}, 0, 0, false],
  ['ahead', { halfAngle: 1 }, 0.9, 1, true],
  ['off to the side', { halfAngle: 1 }, 1.1, 1, false],
])('a quarry %s', async (_, senses, heading, visibility, sees) => {
  const { run, quarry, readMonster } = await startRun({
    states: { idle: {} },
    parts: [Senses(senses), Position({ heading })],
  });
  run.edit((world) => world.add(quarry, Quarry({ visibility })));
  run.step();
  expect(readMonster(Awareness).sees).toBe(sees);
});

test('the last known position stays where the quarry was, and ages', async () => {
  const { run, readMonster, hideQuarry, quarry } = await startRun({ states: { idle: {} } });
  run.step();
  hideQuarry();
  run.step(120);
  expect(readMonster(Awareness)).toMatchObject({
    target: quarry,
    sees: false,
    known: true,
    x: 3.5,
    y: 0.5,
    age: expect.closeTo(2),
  });
});

test('sound goes round walls, not through them, and is heard once', async () => {
  const { run, readMonster, hideQuarry, monster } = await startRun({
    states: { idle: {} },
    parts: [Senses({ hearing: 2 })],
  });
  hideQuarry();
  run.edit((world) => expect(makeNoise(world, { x: 0.5, y: 1.5, loudness: 4 })).toEqual([]));
  run.edit((world) => expect(makeNoise(world, { x: 0.5, y: 1.5, loudness: 4.5 })).toEqual([monster]));
  expect([1, 2].map(() => run.step() && readMonster(Awareness).heard)).toEqual([true, false]);
});

test('a hunter catches what stays in sight, and gives up on what hides', async () => {
  expect(listEnteredStates((await startRun({ states: HUNTER_STATES })).run.step(200))).toEqual(['hunt', 'feed']);
  const { run, hideQuarry, quarry, readMonster } = await startRun({ states: HUNTER_STATES });
  run.step();
  hideQuarry();
  run.edit((world) => world.add(quarry, Quarry({ visibility: 0 })));
  expect(listEnteredStates(run.step(90))).toEqual(['look']);
  expect(readMonster(Position)).toMatchObject({ x: expect.closeTo(3.5, 1), y: 0.5 });
  expect(listEnteredStates(run.step(299))).toEqual([]);
  expect(listEnteredStates(run.step(1))).toEqual(['roam']);
});

test('a patrol visits its points in a loop', async () => {
  const { run } = await startRun({
    states: { walk: { action: 'patrol', speed: 2 } },
    parts: [
      Patrol({
        points: [
          { x: 2, y: 0 },
          { x: 0, y: 0 },
        ],
      }),
    ],
  });
  expect(
    run
      .step(240)
      .filter(EnteredCell.is)
      .map(({ x }) => x),
  ).toEqual([1, 2, 1, 0, 1, 2, 1, 0]);
});

test('fleeing ends in the far corner, and a goal out of range counts as lost', async () => {
  const level = parseMaze(U_SHAPED_MAZE.replace('m     q', 'q m    '));
  const fleeing = await startRun({
    level,
    states: { run: { action: 'flee', speed: 4 } },
    parts: [Senses({ sight: 1 })],
  });
  fleeing.run.step(1);
  fleeing.run.edit((world) => world.despawn(fleeing.quarry));
  fleeing.run.step(300);
  expect(fleeing.readMonster(MazeCell)).toEqual({ x: 0, y: 1 });

  const { run, hideQuarry, monster } = await startRun({
    states: { hunt: HUNTER_STATES.hunt, ...HUNTER_STATES },
    parts: [Walker({ range: 3 })],
  });
  hideQuarry();
  run.edit((world) => alert(world, monster, { x: 0.5, y: 1.5 }));
  expect(listEnteredStates(run.step(2))).toEqual(['look']);
});

test('on the turn clock, a chaser crosses a tile map one tile a turn', async () => {
  const level = parseTileMap('m..\n##.\nq..');
  const { run, readMonster, monster } = await startRun({
    level,
    clock: 'turn',
    states: { hunt: { action: 'chase' } },
    parts: [Senses({ reach: 1 })],
  });
  run.edit((world) => alert(world, monster, { x: 0.5, y: 2.5 }));
  run.step(100);
  const positions = Array.from(
    { length: 6 },
    () => run.send({ type: 'wait' }) && `${readMonster(Position).x},${readMonster(Position).y}`,
  );
  expect(positions).toEqual(['1.5,0.5', '2.5,0.5', '2.5,1.5', '2.5,2.5', '1.5,2.5', '1.5,2.5']);
  expect(readMonster(Awareness).touches).toBe(true);
});

test('a chaser arrives as soon as the shortest path allows', async () => {
  await fc.assert(
    fc.property(fc.nat(), async (seed) => {
      const level = createRandomLevel(seed);
      const { run, readMonster, monster } = await startRun({
        level,
        states: { hunt: { action: 'chase', speed: 6 } },
        parts: [Senses({ sight: 0, reach: 0 })],
      });
      const goal = centreOf(level.marks.h[0]);
      run.edit((world) => [world.despawn(world.single(Quarry)), alert(world, monster, goal)]);
      run.step(findPath(level.grid, level.marks.m[0], goal).length * 10);
      expect(distanceBetween(readMonster(Position), goal)).toBeLessThan(1e-6);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('among shifting walls, a hunter never crosses one or outruns its speed, and a loaded run has the same hash', async () => {
  await fc.assert(
    fc.property(fc.nat(), async (seed) => {
      const { game, run, readMonster, quarry } = await startRun({
        level: createRandomLevel(seed),
        checked: false,
        states: HUNTER_STATES,
      });
      for (let round = 0; round < 15; round++) {
        run.edit((world) => {
          const random = world.random('test');
          moveTo(world, quarry, { x: random.between(0, 9), y: random.between(0, 9) });
          shift(world, { near: readMonster(Position), radius: 2, count: 3 });
          makeNoise(world, { ...world.peek(quarry, Position), loudness: 10 });
        });
        const loaded = await game.load(run.save(), { checked: false });
        for (let tick = 0; tick < 50; tick++) {
          const before = readMonster(Position);
          run.step();
          expect(
            lineOfSight(gridOf(run.world), before, readMonster(Position)) &&
              distanceBetween(before, readMonster(Position)) < 2.001 / 60,
          ).toBe(true);
        }
        loaded.step(50);
        expect(loaded.hash()).toBe(run.hash());
      }
    }),
    { seed: 2, numRuns: 12 },
  );
});

test.each(['patrol', 'chase', 'search', 'flee'])(
  'a walker may be despawned by the cell it enters, during %s',
  async (action) => {
    const { run, monster } = await startRun({
      level: parseMaze(U_SHAPED_MAZE.replace('m     q', '  m   q')),
      states: { go: { action, speed: 200 } },
      parts: [Patrol({ points: [{ x: 4, y: 1 }] })],
      rules: [on(EnteredCell, (world, { entity }) => world.despawn(entity))],
    });
    run.step(3);
    expect(run.world.alive(monster)).toBe(false);
  },
);

test('states can run functions of your own, and be forced', async () => {
  const log = [];
  const { run, behaviour, monster } = await startRun({
    states: {
      nap: { enter: () => log.push('nap'), next: [{ after: () => 0.05, when: (world) => world.tick > 1, to: 'howl' }] },
      howl: { action: (world, _, elapsed) => log.push([world.tick, elapsed]) },
    },
  });
  run.step(3);
  run.edit((world) => behaviour.enter(world, monster, 'nap'));
  expect(log).toEqual(['nap', [3, 1 / 60], 'nap']);
  expect(behaviour.entities(run.world)).toEqual([monster]);
});

test('an unknown name throws, listing the valid names', () => {
  const define = (state) => () => defineBehaviour({ name: 'bat', initial: 'fly', states: { fly: state } });
  expect(define({ action: 'chace' })).toThrow('no action "chace". Expected one of: patrol, chase, search, flee');
  expect(define({ next: [{ when: 'smells', to: 'fly' }] })).toThrow('no condition "smells"');
  expect(define({ next: [{ to: 'land' }] })).toThrow('no state "land"');
});

test('a chaser goes round an obstacle that appears on its path, and never enters its cell', async () => {
  const level = parseMaze('+-+-+-+-+\n|m     q|\n+ + + + +\n|       |\n+-+-+-+-+');
  const { run, readMonster } = await startRun({ level, states: HUNTER_STATES });
  run.step(20);
  run.edit((world) => world.spawn(...at({ x: 2, y: 0 }), Blocker));
  const cells = run.step(300).filter(EnteredCell.is);
  expect(cells).not.toContainEqual(expect.objectContaining({ x: 2, y: 0 }));
  expect(readMonster(Brain).state).toBe('feed');
});

test.each([parseMaze('+-+-+-+\n|m   q|\n+-+-+-+'), parseTileMap('m.q')])(
  'an opaque obstacle on an edge stops sight and movement until it is removed',
  async (level) => {
    const { run, readMonster } = await startRun({ level, states: HUNTER_STATES });
    run.edit((world) => world.spawn(Blocker({ edges: [{ x: 1, y: 0, side: EAST }], opaque: true })));
    const events = run.step(300);
    expect(listEnteredStates(events)).toEqual([]);
    expect(Math.max(...events.filter(EnteredCell.is).map(({ x }) => x))).toBe(1);
    run.edit((world) => world.despawn(world.single(Blocker)));
    run.step(120);
    expect(readMonster(Brain).state).toBe('feed');
  },
);
