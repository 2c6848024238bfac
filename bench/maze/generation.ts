import assert from 'node:assert/strict';
import { createRandom } from '@gloam/core';
import { createTileMap, EAST, FlowField, Grid, generateDungeon, generateMaze, SOUTH, shiftMaze } from '@gloam/maze';
import { RNG, Map as RotMap } from 'rot-js';
import type { Comparison } from '../job.ts';
import { createMaze } from './inputs.ts';
import { backtrack, sbj42 } from './peers.ts';

/**
 * Asserts that `grid` is connected and acyclic. The generators' outputs differ, so they cannot be compared directly.
 */
function assertPerfect(grid: Grid, size: number): void {
  const isTiled = grid.kind === 'tiles';
  const expectedCellCount = isTiled ? 2 * size * size - 1 : size * size;
  const reached = new FlowField().aim(grid, { x: 1, y: 1 }).within(Infinity);
  const openingCount = reached.reduce(
    (sum, { x, y }) => sum + Number(grid.isOpen(x, y, EAST)) + Number(grid.isOpen(x, y, SOUTH)),
    0,
  );
  assert.deepEqual([reached.length, openingCount], [expectedCellCount, expectedCellCount - 1]);
}

function createGenerator(size: number): () => Grid {
  const random = createRandom(1);
  return () => generateMaze({ width: size, height: size, random });
}

export function prepareSmallMaze(): Comparison {
  const ours = createGenerator(100);
  const theirs = (): Uint8Array => {
    const solid = new Uint8Array(201 * 201);
    new RotMap.EllerMaze(201, 201).create((x, y, wall) => {
      solid[y * 201 + x] = wall;
    });
    return solid;
  };
  const check = (): void => {
    const solid = theirs();
    assertPerfect(ours(), 100);
    assertPerfect(
      createTileMap(201, 201, (x, y) => solid[y * 201 + x] === 1),
      100,
    );
  };
  return { ours, theirs, check };
}

export function prepareLargeMaze(): Comparison {
  const ours = createGenerator(1000);
  const theirs = (): ReturnType<typeof sbj42.generate> => sbj42.generate(1000, 1000, { generator: backtrack });
  const check = (): void => {
    const maze = theirs();
    const copy = new Grid(1000, 1000);
    for (let y = 0; y < 1000; y++) {
      for (let x = 0; x < 1000; x++) {
        copy.setOpen(x, y, EAST, maze.cell(x, y).east());
        copy.setOpen(x, y, SOUTH, maze.cell(x, y).south());
      }
    }
    assertPerfect(ours(), 1000);
    assertPerfect(copy, 1000);
  };
  return { ours, theirs, check };
}

export function prepareShift(): Comparison {
  const grid = createMaze(100);
  const random = createRandom(2);
  const ours = (): unknown[] => shiftMaze(grid, random);
  const theirs = createGenerator(100);
  const check = (): void => {
    for (let shift = 0; shift < 5000; shift++) assert.equal(ours().length, 2);
    assertPerfect(grid, 100);
    assertPerfect(theirs(), 100);
  };
  return { ours, theirs, check };
}

function countConnectedFloor(grid: Grid): number {
  const floor = Array.from(grid.cells, (_, index) => grid.cellAt(index)).filter(({ x, y }) => !grid.isSolid(x, y));
  assert.equal(new FlowField().aim(grid, floor[0]!).within(Infinity).length, floor.length);
  return floor.length;
}

export function prepareDungeon(): Comparison {
  const [width, height] = [80, 50];
  const random = createRandom(1);
  RNG.setSeed(1);
  const ours = (): Grid => generateDungeon({ width, height, random }).grid;
  const theirs = (): Uint8Array => {
    const solid = new Uint8Array(width * height);
    new RotMap.Digger(width, height).create((x, y, wall) => {
      solid[y * width + x] = wall;
    });
    return solid;
  };
  const countFloorTiles = (): number[] => {
    const solid = theirs();
    return [ours(), createTileMap(width, height, (x, y) => solid[y * width + x] === 1)].map(countConnectedFloor);
  };
  return { ours, theirs, check: countFloorTiles, note: () => `floor tiles: ${countFloorTiles().join(', peer ')}` };
}
