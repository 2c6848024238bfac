import { defineCommand, defineComponent, defineGame, t } from '@gloam/core';
import {
  at,
  Blocker,
  centreOf,
  Dormant,
  discardFloor,
  EAST,
  enterFloor,
  findPath,
  floorsPlugin,
  fogOf,
  getCurrentFloor,
  getEntitiesAt,
  getNavigationGrid,
  gridOf,
  MazeCell,
  MazeState,
  moveTo,
  Position,
  parseMaze,
  parseTileMap,
  revealFog,
  setGrid,
  shift,
  Viewer,
} from '@gloam/maze';
import { expect, test } from 'vitest';

const Rat = defineComponent('rat', { hp: 3 });
const CORRIDOR = parseTileMap('.......').grid;
const cellAt = (x) => ({ x, y: 0 });
const renderFog = ({ world }) => [0, 1, 2, 3, 4, 5, 6].map((x) => fogOf(world).state(x, 0)[0]).join('');

function spawnViewer(world) {
  setGrid(world, CORRIDOR);
  return world.spawn(...at(cellAt(0)), Viewer({ radius: 1 }));
}

function defineTestGame(start, commands = [], systems = []) {
  return defineGame({
    name: 'crypt',
    plugins: [floorsPlugin],
    components: [Rat],
    commands,
    systems,
    start,
    view: () => 0,
  });
}

/** Starts a run, and returns it with a function that runs a callback inside a command. */
async function startRun(start = spawnViewer, systems = []) {
  let pendingCallback = () => {};
  const Execute = defineCommand({ type: 'execute', run: (world) => void pendingCallback(world) });
  const run = await defineTestGame(start, [Execute], systems).start();
  const execute = (callback) => {
    pendingCallback = callback;
    run.send({ type: 'execute' });
  };
  return { run, execute };
}

test('setGrid followed by moveTo reveals nothing around the old position', async () => {
  const changeGrid = (world) => {
    setGrid(world, CORRIDOR);
    world.spawn(...at(cellAt(6)), Viewer({ radius: 0 }));
    moveTo(world, world.query(Viewer)[0], centreOf(cellAt(5)));
  };
  const { run, execute } = await startRun();
  execute(changeGrid);
  const { run: changedAtStart } = await startRun((world) => spawnViewer(world) && changeGrid(world));
  expect([renderFog(run), renderFog(changedAtStart)]).toEqual(['uuuuvvv', 'uuuuvvv']);
});

test('a viewer that does not move sees the new grid when the phase ends', async () => {
  const { run, execute } = await startRun((world) => spawnViewer(world) && setGrid(world, CORRIDOR));
  expect(renderFog(run)).toBe('vvuuuuu');
  execute((world) => setGrid(world, CORRIDOR));
  expect(renderFog(run)).toBe('vvuuuuu');
});

test('writing Position directly updates MazeCell and the fog in the same command or tick', async () => {
  const setX = (x) => (world) => Object.assign(world.get(world.single(Viewer), Position), { x });
  const { run, execute } = await startRun(spawnViewer, [{ name: 'teleport', phase: 'tick', run: setX(6.5) }]);
  execute(setX(3.5));
  expect(renderFog(run)).toBe('rrvvvuu');
  run.step();
  expect(renderFog(run)).toBe('rrrrrvv');
  expect(getEntitiesAt(run.world, { x: 6.9, y: 0.1 }, Viewer)).toEqual([run.world.single(Viewer)]);
});

test.each([
  ['turn-based', []],
  ['real-time', [{ name: 'idle', phase: 'tick', run() {} }]],
])('in a %s game, turns end a timed reveal only if the game is turn-based', async (kind, systems) => {
  const { run, execute } = await startRun(spawnViewer, systems);
  execute((world) => revealFog(world, { x: 6, y: 0, radius: 0 }, 2));
  const states = [1, 2].map(() => execute((world) => world.advanceTurn()) ?? renderFog(run)[6]);
  expect(states).toEqual(['v', kind === 'turn-based' ? 'r' : 'v']);
});

test('obstacles block paths and, if opaque, sight, until they change', async () => {
  const { run, execute } = await startRun((world) => {
    setGrid(world, CORRIDOR);
    world.spawn(...at(cellAt(2)), Blocker({ opaque: true }));
    world.spawn(...at(cellAt(0)), Viewer({ radius: 9 }));
  });
  const measurePath = (x) => findPath(getNavigationGrid(run.world), cellAt(0), cellAt(x))?.length;
  const door = run.world.single(Blocker);
  expect([renderFog(run), measurePath(2), measurePath(3)]).toEqual(['vvvuuuu', 2, undefined]);
  execute((world) => world.add(door, Blocker({ ownCell: false, opaque: false, edges: [{ x: 4, y: 0, side: EAST }] })));
  expect([renderFog(run), measurePath(4), measurePath(5)]).toEqual(['vvvvvvv', 4, undefined]);
  execute((world) => world.add(door, Blocker({ edges: [], cells: [cellAt(5), cellAt(99)] })));
  expect([measurePath(5), measurePath(6)]).toEqual([5, undefined]);
  execute((world) => world.get(MazeState).grid.setSolid(1, 0, true));
  expect(measurePath(2)).toBeUndefined();
});

test('a shift does not move the walls of a cell that an obstacle covers', async () => {
  const { grid } = parseMaze('+-+-+\n|   |\n+-+ +\n|   |\n+-+-+');
  const { execute } = await startRun((world) => {
    setGrid(world, grid);
    world.spawn(Blocker({ cells: [cellAt(0)] }));
  });
  execute((world) => expect(shift(world)).toEqual([]));
  execute((world) => world.despawn(world.single(Blocker)));
  execute((world) => expect(shift(world)).toHaveLength(2));
});

test('a floor keeps its grid, fog and entities while inactive, across save, undo and replay', async () => {
  function travel(world, { floor }) {
    const hero = world.single(Viewer);
    const create = () => {
      setGrid(world, CORRIDOR);
      world.spawn(...at(cellAt(3)), Rat, Blocker);
    };
    const isNew = enterFloor(world, floor, { travellers: [hero], create });
    if (isNew) world.get(MazeState).grid.setSolid(floor === 'a' ? 4 : 2, 0, true);
    moveTo(world, hero, centreOf(cellAt(isNew === (floor === 'a') ? 0 : 6)));
  }
  const Travel = defineCommand({ type: 'travel', fields: { floor: t.enum(['a', 'b']) }, takesTurn: true, run: travel });
  const game = defineTestGame(
    (world) => {
      world.spawn(...at(cellAt(3)), Viewer({ radius: 1 }));
      travel(world, { floor: 'a' });
    },
    [Travel],
  );
  const run = await game.start();
  const rat = run.world.single(Rat);
  run.send({ type: 'travel', floor: 'b' });
  expect([getCurrentFloor(run.world), renderFog(run)]).toEqual(['b', 'uuuuuvv']);
  expect([run.world.has(rat, Dormant), run.world.query(Rat, MazeCell).length]).toEqual([true, 1]);

  const [loaded, hashOnB] = [await game.load(run.save()), run.hash()];
  for (const copy of [run, loaded]) copy.send({ type: 'travel', floor: 'a' });
  expect([renderFog(run), gridOf(run.world).isSolid(4, 0)]).toEqual(['rruuuvv', true]);
  expect(getEntitiesAt(run.world, cellAt(3))).toEqual([rat]);
  expect([loaded.hash(), (await game.replay(run.recording())).hash()]).toEqual([run.hash(), run.hash()]);
  run.undo();
  expect(run.hash()).toBe(hashOnB);

  run.edit((world) => discardFloor(world, 'a'));
  expect(run.world.alive(rat)).toBe(false);
  expect(() => run.edit((world) => enterFloor(world, 'a', { create() {} }))).toThrow('did not call setGrid');
});
