import { createRandom } from '@gloam/core';
import { type Grid, generateMaze, gridField, parseMaze, parseTileMap, toAscii, toTileMap } from '@gloam/maze';
import { expect, test } from 'vitest';

const RUNS = Number(process.env.FUZZ_RUNS ?? 4000);

test(`${RUNS} mutated texts each parse to a valid grid or throw a SyntaxError`, { timeout: 900_000 }, () => {
  const random = createRandom(9);
  const fragments = [...'+-| #.@\n\r\t\0\uFEFF\u00a0é🎃', '\ud83c', '+--+', '\n\n', ''];
  let acceptedCount = 0;
  for (let iteration = 0; iteration < RUNS; iteration++) {
    const maze = generateMaze({ width: random.int(1, 5), height: random.int(1, 4), random });
    const source = iteration % 4 ? maze : toTileMap(maze);
    const parse = source.kind === 'maze' ? parseMaze : parseTileMap;
    let text = toAscii(source);
    for (let editCount = random.int(1, 3); editCount > 0; editCount--) {
      const start = random.int(0, text.length);
      text = text.slice(0, start) + random.pick(fragments) + text.slice(start + random.pick([0, 1, 1, 1, 2, 20]));
    }
    let grid: Grid;
    try {
      ({ grid } = parse(text));
    } catch (error) {
      expect(`${error}`).toMatch(/^SyntaxError: (Line \d+, column \d+: |The grid text is empty)/);
      continue;
    }
    acceptedCount++;
    // Decoding validates that adjacent cells agree on their walls and that the boundary is closed.
    gridField.parse(gridField.encode(grid), 'stored');
    expect(parse(toAscii(grid)).grid.cells.join()).toBe(grid.cells.join());
  }
  expect(acceptedCount / RUNS).toBeGreaterThan(0.15);
});
