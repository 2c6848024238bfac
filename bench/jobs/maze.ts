import { alert, defineBehaviour, Quarry, Walker } from '@gloam/ai';
import { createRandom, defineGame } from '@gloam/core';
import {
  at,
  centreOf,
  FlowField,
  findPath,
  fogPlugin,
  generateMaze,
  moveTo,
  parseMaze,
  setGrid,
  shift,
  shiftMaze,
  toAscii,
  Viewer,
} from '@gloam/maze';
import type { Budget, Job } from '../job.ts';
import { prepareDungeon, prepareLargeMaze, prepareShift, prepareSmallMaze } from '../maze/generation.ts';
import { createMaze, pickFloorCells } from '../maze/inputs.ts';
import { prepareChase, preparePathsAfterShifts, prepareShortestPaths, prepareWeightedPaths } from '../maze/paths.ts';
import { prepareMazeSight, prepareOpenSight } from '../maze/sight.ts';
import { measureMilliseconds } from '../timing.ts';

export const jobs: Job[] = [
  { job: 'maze-100', peer: 'rot-js Eller', target: 4, prepare: prepareSmallMaze },
  { job: 'maze-1000', peer: '@sbj42/maze-generator', target: 6, prepare: prepareLargeMaze },
  { job: 'dungeon-80', peer: 'rot-js Digger', target: 4, prepare: prepareDungeon },
  { job: 'sight-maze', peer: 'rot-js recursive shadowcasting', target: 2, prepare: prepareMazeSight },
  { job: 'sight-open', peer: 'rot-js recursive shadowcasting', target: 2, prepare: prepareOpenSight },
  { job: 'path-maze', peer: 'l1-path-finder', target: 2.5, prepare: () => prepareShortestPaths(0) },
  { job: 'path-braided', peer: 'l1-path-finder', target: 2, prepare: () => prepareShortestPaths(0.5) },
  { job: 'path-weighted', peer: 'javascript-astar', target: 2, prepare: prepareWeightedPaths },
  { job: 'path-after-shift', peer: 'easystarjs', target: 20, prepare: preparePathsAfterShifts },
  { job: 'chase-200', peer: 'rot-js Dijkstra, shared', target: 60, prepare: prepareChase },
  { job: 'shift-100', peer: 'regenerating', target: 100, prepare: prepareShift },
];

const hound = defineBehaviour({ name: 'hound', initial: 'hunt', states: { hunt: { action: 'chase', speed: 1 } } });

/**
 * Returns a function that steps 60 ticks. Each hound is alerted to the moving quarry's position once per second,
 * staggered.
 */
async function prepareHunt(size: number, houndCount: number): Promise<() => unknown> {
  const grid = createMaze(size, 0.5);
  const centre = size / 2;
  const random = createRandom(9);
  const game = defineGame({
    name: 'hunt',
    plugins: [fogPlugin, hound.plugin],
    systems: [
      {
        name: 'alert-hounds',
        phase: 'tick',
        run(world): void {
          const quarryPosition = centreOf({ x: centre + (Math.floor(world.tick / 30) % 8), y: centre });
          moveTo(world, world.single(Quarry), quarryPosition);
          const hounds = hound.entities(world);
          for (let index = world.tick % 60; index < hounds.length; index += 60) {
            // Move some hounds back to the edge, so that the chase does not terminate.
            if (world.random('edge').chance(0.1))
              moveTo(world, hounds[index]!, centreOf({ x: centre - 45, y: centre }));
            alert(world, hounds[index]!, quarryPosition);
          }
          if (world.tick % 300 === 0) shift(world, { near: quarryPosition, count: 5 });
        },
      },
    ],
    start(world): void {
      setGrid(world, grid);
      world.spawn(...at({ x: centre, y: centre }), Quarry, Viewer);
      for (let spawnedCount = 0; spawnedCount < houndCount; spawnedCount++) {
        const cell = { x: centre + random.int(-45, 45), y: centre + random.int(-45, 45) };
        world.spawn(...at(cell), ...hound.parts, Walker({ range: 1000 }));
      }
    },
    view: () => ({}),
  });
  const run = await game.start({ seed: 1 });
  return () => run.step(60);
}

function defineTimeMeasurement(budget: string, prepare: () => () => unknown): Budget {
  return { budget, unit: 'ms', measure: () => measureMilliseconds(prepare()) };
}

export const budgets: Budget[] = [
  ...(['prim', 'kruskal'] as const).map((algorithm) =>
    defineTimeMeasurement(
      `Mazes, 1000×1000: by ${algorithm}`,
      () => () => generateMaze({ width: 1000, height: 1000, algorithm, random: createRandom(1) }),
    ),
  ),
  defineTimeMeasurement('Mazes, 1000×1000: half braided', () => () => createMaze(1000, 0.5)),
  defineTimeMeasurement('Mazes, 1000×1000: to text and back', () => {
    const grid = createMaze(1000);
    return () => parseMaze(toAscii(grid));
  }),
  defineTimeMeasurement('Mazes, 1000×1000: path from corner to corner', () => {
    const grid = createMaze(1000, 0.5);
    return () => findPath(grid, { x: 0, y: 0 }, { x: 999, y: 999 });
  }),
  defineTimeMeasurement('Mazes, 1000×1000: 1,000 walls moved', () => {
    const [grid, random] = [createMaze(1000), createRandom(1)];
    return () => shiftMaze(grid, random, { count: 1000 });
  }),
  defineTimeMeasurement('Mazes, 1000×1000: next step of 1,000 chasers', () => {
    const grid = createMaze(1000, 0.5);
    const chasers = pickFloorCells(grid, 1000, 1);
    const field = new FlowField();
    let moveCount = 0;
    return () => {
      field.aim(grid, { x: 500 + (moveCount++ % 2), y: 500 });
      return chasers.map((chaser) => field.next(chaser));
    };
  }),
  ...[
    [100, 100],
    [100, 1000],
    [1000, 1000],
  ].map(([size, houndCount]) => ({
    budget: `Mazes, ${size}×${size}: one tick of ${houndCount} hunting monsters`,
    unit: 'ms',
    measure: async () => (await measureMilliseconds(await prepareHunt(size!, houndCount!))) / 60,
  })),
];
