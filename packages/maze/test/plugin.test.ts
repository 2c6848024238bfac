import { createRandom, defineCommand, defineGame, t } from '@gloam/core';
import {
  at,
  centreOf,
  chartFog,
  EAST,
  EnteredCell,
  Fog,
  FogOfWar,
  fogOf,
  fogPlugin,
  generateMaze,
  gridField,
  gridOf,
  MazeCell,
  MazeShifted,
  MazeState,
  moveTo,
  neighbour,
  Position,
  parseMaze,
  revealFog,
  SIDES,
  SOUTH,
  setGrid,
  shift,
  Viewer,
  WEST,
} from '@gloam/maze';
import { expect, test } from 'vitest';

const MAZE_TEXT = `
  +-+-+-+
  |   | |
  +-+ + +
  | |   |
  + +-+ +
  |     |
  +-+-+-+`;

const defineTurnCommand = (type, run) => defineCommand({ type, fields: {}, takesTurn: true, run });
const getViewerCell = (world) => world.peek(world.single(Viewer), MazeCell);
const Walk = defineCommand({
  type: 'walk',
  fields: { way: t.enum(['0', '1', '2', '3']) },
  run(world, { way }) {
    const [cell, side] = [getViewerCell(world), SIDES[way]];
    if (gridOf(world).isOpen(cell.x, cell.y, side))
      moveTo(world, world.single(Viewer), centreOf(neighbour(cell, side)));
  },
});

function startRun(grid = parseMaze(MAZE_TEXT).grid, viewer = {}) {
  const game = defineGame({
    name: 'crypt',
    plugins: [fogPlugin],
    commands: [
      Walk,
      defineTurnCommand('rumble', (world) => void shift(world, { near: getViewerCell(world), radius: 3, count: 2 })),
      defineTurnCommand('scry', (world) => revealFog(world, { ...getViewerCell(world), radius: 3 }, 4)),
    ],
    start(world) {
      setGrid(world, grid);
      world.spawn(...at({ x: 0, y: 0 }), Viewer({ radius: 2, ...viewer }));
    },
    view: () => ({}),
  });
  return game.start({ seed: 1 }).then((run) => ({ game, run }));
}

const getFogRows = (run) => [0, 1, 2].map((y) => [0, 1, 2].map((x) => fogOf(run.world).state(x, y)[0]).join(''));
const teleport = (run, cell) => run.edit((world) => moveTo(world, world.single(Viewer), centreOf(cell)));

test('cells go from unseen to visible to remembered, with their walls as last seen', async () => {
  const { run } = await startRun();
  expect(getFogRows(run)).toEqual(['vvu', 'uvu', 'uuu']);
  expect(teleport(run, { x: 0, y: 1 }).filter(EnteredCell.is)).toMatchObject([{ x: 0, y: 1 }]);
  expect(getFogRows(run)).toEqual(['rru', 'vru', 'vvu']);
  run.edit((world) => world.get(MazeState).grid.setOpen(1, 0, EAST, true));
  run.step();
  expect(fogOf(run.world).openSides(1, 0)).toBe(WEST | SOUTH);
  teleport(run, { x: 0, y: 0 });
  expect(fogOf(run.world).openSides(1, 0)).toBe(WEST | SOUTH | EAST);
});

test('a reveal shows changes through walls until it ends; a chart never does', async () => {
  const { run } = await startRun();
  run.edit((world) => {
    revealFog(world, { x: 2, y: 2, radius: 1 }, 10);
    chartFog(world, { x: 0, y: 1, width: 1, height: 1 });
    world.get(MazeState).grid.setOpen(2, 2, WEST, false);
  });
  run.step(9);
  expect(getFogRows(run)).toEqual(['vvu', 'rvv', 'uvv']);
  expect(fogOf(run.world).openSides(2, 2) & WEST).toBe(0);
  run.step(1);
  expect(getFogRows(run)).toEqual(['vvu', 'rvr', 'urr']);
});

test('reveals can be timed in turns, or be permanent across a save', async () => {
  const { game, run } = await startRun();
  run.edit((world) => {
    world.get(Fog).clock = 'turn';
    revealFog(world, { x: 2, y: 2, radius: 0 }, 1);
    revealFog(world, { x: 0, y: 2, width: 1, height: 1 }, Infinity);
  });
  run.step(100);
  expect(getFogRows(run)[2]).toBe('vuv');
  run.edit((world) => world.advanceTurn());
  expect(getFogRows(await game.load(run.save()))[2]).toBe('vur');
});

test('a cone turns with its viewer, and setGrid resets the fog', async () => {
  const { run } = await startRun(undefined, { halfAngle: 0.5 });
  expect(getFogRows(run)).toEqual(['vvu', 'uuu', 'uuu']);
  run.edit((world) => void Object.assign(world.get(world.single(Viewer), Position), { heading: Math.PI }));
  run.step();
  expect(getFogRows(run)).toEqual(['vru', 'uuu', 'uuu']);
  run.edit((world) => setGrid(world, parseMaze(MAZE_TEXT).grid));
  run.step();
  expect(getFogRows(run)).toEqual(['vuu', 'uuu', 'uuu']);
});

test('walls and fog are identical after a fork, a load, an undo and a replay', async () => {
  const random = createRandom(3);
  const { game, run } = await startRun(generateMaze({ width: 40, height: 40, random }));
  let shifts = 0;
  for (let move = 0; move < 120; move++) {
    const command = random.pick(run.commands());
    const before = run.hash();
    const [unchangedFork, ...copies] = [run.fork(), run.fork(), await game.load(run.save())];
    const cell = getViewerCell(run.world);
    const walls = gridOf(run.world).openSides(cell.x, cell.y);
    run.send(command);
    run.undo();
    expect(run.hash()).toBe(before);
    shifts += run.send(command).filter(MazeShifted.is).length;
    run.step(2);
    for (const copy of copies) copy.send(command) && copy.step(2);
    expect([...copies, unchangedFork].map((copy) => copy.hash())).toEqual([run.hash(), run.hash(), before]);
    expect(gridOf(run.world).openSides(cell.x, cell.y)).toBe(walls);
  }
  expect(shifts).toBeGreaterThan(5);
  expect(run.world.peek(MazeState).shifts).toBe(shifts);
  expect((await game.replay(run.recording())).hash()).toBe(run.hash());
});

test('damaged grids and fog are refused', () => {
  const { grid } = parseMaze(MAZE_TEXT);
  expect(() => gridField.parse({ ...gridField.encode(grid), width: 4 }, 'stored')).toThrow('expected 12 cells');
  grid.cells[2] |= EAST;
  expect(() => gridField.parse(gridField.encode(grid), 'stored')).toThrow('(2, 0) is damaged');
  expect(() => FogOfWar.fromJSON({ chunks: { 0: 'AAAA' }, inSight: [], reveals: [] })).toThrow('damaged');
});
