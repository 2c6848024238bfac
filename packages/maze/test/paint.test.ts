import { defineGame } from '@gloam/core';
import {
  FogOfWar,
  fogPlugin,
  neighbour,
  paintMaze,
  parseMaze,
  parseTileMap,
  SIDE_OF,
  WAYS,
  wayTowards,
} from '@gloam/maze';
import { expect, test } from 'vitest';

function recordPaintCalls(grid, fog = undefined) {
  const calls = ['stale'];
  const graphics = {
    clear: () => calls.splice(0),
    rect: (...box) => ({ fill: ({ color, alpha }) => calls.push(`${color} ${box.join(' ')} ${alpha}`) }),
  };
  paintMaze(graphics, grid, { cell: 100, floor: 'floor', wall: 'wall', fog });
  return calls;
}

test('fog alone does not make a game real-time', () => {
  expect(defineGame({ name: 'crypt', plugins: [fogPlugin], view: () => null }).realTime).toBe(false);
});

test.each(WAYS)('wayTowards returns %s for that neighbour', (way) => {
  const cell = { x: 3, y: 5 };
  expect(wayTowards(cell, neighbour(cell, SIDE_OF[way]))).toBe(way);
});

test('paintMaze draws the remembered walls when given fog', () => {
  const { grid } = parseMaze('+-+-+\n|   |\n+-+-+');
  const fog = new FogOfWar();
  fog.look(grid, [1]);
  fog.look(grid, []);
  grid.setOpen(1, 0, SIDE_OF.west, false);
  expect(recordPaintCalls(grid, fog)).toEqual([
    'floor 100 0 100 100 0.35',
    'wall 100 0 100 8 0.35',
    'wall 192 0 8 100 0.35',
    'wall 100 92 100 8 0.35',
  ]);
  expect(recordPaintCalls(grid)).toHaveLength(10);
});

test('a tile map is painted in whole cells', () => {
  expect(recordPaintCalls(parseTileMap('#.').grid)).toEqual(['wall 0 0 100 100 1', 'floor 100 0 100 100 1']);
});
