import { createRandom, modify, on } from '@gloam/core';
import { centreOf, enterFloor, fogOf, generateDungeon, gridOf, MazeCell, moveTo, setGrid, toAscii } from '@gloam/maze';
import {
  Actor,
  ActorSpeed,
  ActorTurn,
  Bumped,
  DoorLocked,
  findExplorationPath,
  findTravelPath,
  GridDoor,
  getMoveCommand,
  listVisibleActors,
  onBump,
  Player,
  setActionCost,
} from '@gloam/roguelike';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startRun } from './helpers.ts';

const listActors = (events) => events.filter(ActorTurn.is).map(({ entity }) => entity);

test('actors act in time order, as often as their speed relative to the player implies', async () => {
  const speed = fc.constantFrom(0, 0.25, 0.5, 1, 1.5, 2, 3);
  await fc.assert(
    fc.property(speed.filter(Boolean), fc.tuple(speed, speed, speed), async (playerSpeed, speeds) => {
      const { run, player, monsters, wait } = await startRun('@mmm', { state: {} });
      run.edit((world) => {
        world.add(player, Actor({ speed: playerSpeed }));
        for (const [index, monster] of monsters.entries()) world.add(monster, Actor({ speed: speeds[index] }));
      });
      const actionCounts = [0, 0, 0];
      const times = listActors(wait(12)).map((actor) => {
        const index = monsters.indexOf(actor);
        return actionCounts[index]++ / speeds[index];
      });
      expect(actionCounts).toEqual(speeds.map((value) => Math.ceil((12 * value) / playerSpeed)));
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('terrain, setActionCost and the ActorSpeed hook change how long an action lasts', async () => {
  const { move } = await startRun('@~.#m', { state: {} });
  expect([listActors(move('east')).length, listActors(move('east')).length]).toEqual([3, 1]);
  const slow = await startRun('@m', {
    state: {},
    rules: [on(ActorTurn, (world, { entity }) => setActionCost(world, entity, 4))],
  });
  expect(listActors(slow.wait(8))).toHaveLength(2);
  const haste = modify(ActorSpeed, (world, speed, { entity }) => (world.has(entity, Player) ? speed * 2 : speed));
  expect(listActors((await startRun('@m', { state: {}, rules: [haste] })).wait(8))).toHaveLength(4);
  const { run, monsters, wait } = await startRun('@m', { state: {} });
  run.edit((world) => world.add(monsters[0], Actor({ speed: 1e9 })));
  expect(wait).toThrow('exceeded 1000 actions');
});

test('chasers surround and bump the player, and never share a cell', async () => {
  const { player, monsters, renderMap, wait } = await startRun('......\n@..mmm\n......');
  wait(6);
  expect(renderMap()).toBe('.m....\n@m....\n.m....');
  expect(wait().filter(Bumped.is)).toMatchObject(monsters.map((entity) => ({ entity, target: player })));
});

test('a fleeing monster retreats, and one that a bump despawns takes no turn', async () => {
  const fleeing = await startRun('@m....', { state: { action: 'flee', speed: 2 } });
  fleeing.wait();
  expect(fleeing.renderMap()).toBe('@..m..');
  const { move } = await startRun('@m', { rules: [onBump(Actor, (world, _, target) => world.despawn(target))] });
  expect(move('east').map(({ type }) => type)).toEqual(['bumped']);
});

test.each([
  [{}, ['east', 'south', 'southEast']],
  [{ diagonal: false }, ['east', 'south']],
  [{ cutCorners: true }, ['east', 'south', 'northEast', 'southEast', 'southWest']],
])('the legal moves follow the step rules %o', async (stepRules, expected) => {
  const { run } = await startRun('.#.\n#@.\n...', { stepRules });
  expect(run.commands().flatMap(({ direction }) => direction ?? [])).toEqual(expected);
});

test('a door hides what is behind it until bumped, and a locked one stays shut', async () => {
  const { run, move, renderMap } = await startRun('=@+.m');
  expect(listVisibleActors(run.world)).toEqual([]);
  expect(move('west').filter(DoorLocked.is)).toHaveLength(1);
  move('east');
  expect([renderMap(), listVisibleActors(run.world).length]).toEqual(['.@.m.', 1]);
  run.edit((world) => world.each(GridDoor, (door) => Object.assign(door, { open: false })));
  run.send({ type: 'wait' });
  expect([renderMap(), listVisibleActors(run.world).length]).toEqual(['.@.m.', 0]);
});

test('actors on an inactive floor do not act', async () => {
  const { run, player, wait } = await startRun('@..m');
  run.edit((world) => {
    const grid = gridOf(world).clone();
    enterFloor(world, 'cellar', { travellers: [player], create: () => setGrid(world, grid) });
    moveTo(world, player, centreOf({ x: 1, y: 0 }));
  });
  expect(wait()).toEqual([]);
});

test('travel uses only seen cells and doors that open', async () => {
  const { run } = await startRun('..=@+..');
  const measurePath = (x) => findTravelPath(run.world, { x, y: 0 })?.length;
  expect([measurePath(0), measurePath(2), measurePath(4), measurePath(6)]).toEqual([undefined, 1, 1, undefined]);
  expect(findExplorationPath(run.world)).toEqual([4, 5].map((x) => ({ x, y: 0 })));
});

function renderDungeon(seed, monsterCount) {
  const random = createRandom(seed);
  const { grid, doors, floorCells } = generateDungeon({
    width: 24,
    height: 18,
    random,
    algorithm: random.pick(['rooms', 'caves']),
  });
  const [start, ...others] = random.shuffle(floorCells);
  const marks = [
    ['@', [start]],
    ['m', others.slice(0, monsterCount)],
    ['+', doors],
  ];
  return toAscii(grid, (x, y) => marks.find(([, cells]) => cells.some((cell) => cell.x === x && cell.y === y))?.[0]);
}

test('exploration ends with every floor cell seen', async () => {
  await fc.assert(
    fc.property(fc.nat(), async (seed) => {
      const { run, player } = await startRun(renderDungeon(seed, 0));
      for (let path = findExplorationPath(run.world); path; path = findExplorationPath(run.world)) {
        run.send(getMoveCommand(run.world.peek(player, MazeCell), path[0]));
      }
      const unseenFloor = toAscii(gridOf(run.world), (x, y) =>
        fogOf(run.world).state(x, y) === 'unseen' ? undefined : ' ',
      );
      expect(unseenFloor).not.toContain('.');
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('random play keeps actors apart, and is identical after a load, an undo and a replay', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom('patrol', 'chase', 'search', 'flee'), async (seed, action) => {
      const { game, run, renderMap } = await startRun(renderDungeon(seed, 8), { state: { action, speed: 1.5 } });
      const random = createRandom(seed);
      for (let index = 0; index < 8; index++) {
        const [command, loaded] = [random.pick(run.commands()), await game.load(run.save())];
        run.send(command);
        run.undo();
        for (const copy of [run, loaded]) copy.send(command);
        expect(loaded.hash()).toBe(run.hash());
        expect(renderMap().match(/[m@]/g)).toHaveLength(9);
      }
      expect((await game.replay(run.recording())).hash()).toBe(run.hash());
    }),
    { seed: 1, numRuns: 4 },
  );
});
