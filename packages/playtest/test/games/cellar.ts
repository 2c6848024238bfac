import { defineCommand, defineGame, t } from '@gloam/core';
import { at, fogPlugin, gridOf, MazeCell, moveTo, parseTileMap, setGrid, Viewer } from '@gloam/maze';

const MAP = ['#######', '#...#.#', '#...#.#', '#######'].join('\n');

const move = defineCommand({
  type: 'move',
  fields: { dx: t.int(0, { min: -1, max: 1 }), dy: t.int(0, { min: -1, max: 1 }) },
  offer: () =>
    [-1, 1].flatMap((offset) => [
      { dx: offset, dy: 0 },
      { dx: 0, dy: offset },
    ]),
  run(world, { dx, dy }) {
    const hero = world.single(Viewer);
    const { x, y } = world.peek(hero, MazeCell);
    if (!gridOf(world).isSolid(x + dx, y + dy)) moveTo(world, hero, { x: x + dx, y: y + dy });
  },
});

export const game = defineGame({
  name: 'cellar',
  plugins: [fogPlugin],
  commands: [move],
  start(world) {
    setGrid(world, parseTileMap(MAP).grid);
    world.spawn(...at({ x: 1, y: 1 }), Viewer);
  },
  view: () => null,
});
