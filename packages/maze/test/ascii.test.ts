import { EAST, parseMaze, parseTileMap, toAscii, WEST } from '@gloam/maze';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grids, withRunCount } from './oracles.ts';

const getParser = (grid) => (grid.kind === 'maze' ? parseMaze : parseTileMap);

test('toAscii round-trips with any line ending, byte-order mark and indentation', async () => {
  await fc.assert(
    fc.property(
      grids,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('', '\uFEFF'),
      fc.constantFrom('', '  ', '\t'),
      (grid, lineEnding, bom, padding) => {
        const lines = toAscii(grid)
          .split('\n')
          .map((line) => padding + line + padding);
        expect(getParser(grid)(bom + ['', ...lines, padding, ''].join(lineEnding)).grid.cells).toEqual(grid.cells);
      },
    ),
    withRunCount(100),
  );
});

test('marks and doors are reported, at any cell width', () => {
  const { grid, marks, doors } = parseMaze('+---+---+\n  @   🎃|\n+---+---+');
  expect(marks).toEqual({ '@': [{ x: 0, y: 0 }], '🎃': [{ x: 1, y: 0 }] });
  expect(doors).toEqual([{ x: 0, y: 0, side: WEST }]);
  expect(grid.openSides(0, 0)).toBe(EAST);
  expect(parseTileMap('####\n#🎃g#\n##').marks).toEqual({ '🎃': [{ x: 1, y: 1 }], g: [{ x: 2, y: 1 }] });
});

test('syntax errors report line and column, and size errors report the limit', () => {
  expect(() => parseMaze('\n  +--+\n  |  |\n  +-x+')).toThrow('Line 4, column 4: expected a wall');
  expect(() => parseMaze('+--+--+\n| |   |\n+--+--+')).toThrow('is not aligned');
  expect(() => parseTileMap('#\t#')).toThrow('Line 1, column 2: a tab');
  expect(() => parseMaze(' \n')).toThrow('empty');
  expect(() => parseTileMap('#'.repeat(2001))).toThrow('1 to 2000');
  expect(() => parseTileMap('#\n'.repeat(2001))).toThrow('2000');
  expect(() => parseMaze('\n'.repeat(4e7))).toThrow('too long');
});
