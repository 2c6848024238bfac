import { EAST, NORTH, type Point, type Side, SOUTH, WEST } from './geometry.ts';
import { assertGridSize, Grid, MAX_GRID_SIZE, type ReadonlyGrid, setWallOpen } from './grid.ts';
import { findAmbiguousCharacters, resolveLegend, startsWithHeader, type TileLegend } from './legend.ts';

/** The result of `parseMaze` or `parseTileMap`. */
export interface ParsedGrid {
  grid: Grid;
  /** Maps each marker character to the cells that contain it, in row-major order. */
  marks: Record<string, Point[]>;
  /** Gaps in a maze's outer wall. The grid's own boundary is always closed. */
  doors: (Point & { side: Side })[];
}

/** Enough for the largest maze at four characters per cell, with indentation. */
const MAX_TEXT_LENGTH = 33_000_000;

interface SourceText {
  rows: string[];
  /** Creates an error with the line and column in the original text. */
  createError: (row: number, column: number, problem: string) => SyntaxError;
}

/**
 * Splits `text` into rows, removing a byte-order mark, trailing whitespace, blank outer lines and common indentation.
 */
function normalizeText(text: string, headerLines: number = 0): SourceText {
  if (!Number.isInteger(headerLines) || headerLines < 0) {
    throw new RangeError(`headerLines must be an integer >= 0, received ${headerLines}.`);
  }
  if (text.length > MAX_TEXT_LENGTH)
    throw new RangeError(
      `The text is too long for a grid of ${MAX_GRID_SIZE} cells each way: the limit is ${MAX_TEXT_LENGTH} characters.`,
    );
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  const headerEnd = lines.findIndex(Boolean) + headerLines;
  const firstLineIndex = lines.findIndex((line, index) => line && index >= headerEnd);
  if (firstLineIndex < 0) throw new SyntaxError('The grid text is empty.');
  const contentLines = lines.slice(firstLineIndex, lines.findLastIndex(Boolean) + 1);
  const indent = contentLines.reduce(
    (minimum, line) => (line ? Math.min(minimum, line.search(/\S/)) : minimum),
    Infinity,
  );
  return {
    rows: contentLines.map((line) => line.slice(indent)),
    createError: (row, column, problem) =>
      new SyntaxError(`Line ${firstLineIndex + row + 1}, column ${indent + column + 1}: ${problem}.`),
  };
}

export function addMark(marks: ParsedGrid['marks'], mark: string, cell: Point): void {
  marks[mark] ??= [];
  marks[mark].push(cell);
}

function splitCharacters({ rows, createError }: SourceText): string[][] {
  const characterRows = rows.map((row, y) => {
    if (row.includes('\t')) throw createError(y, row.indexOf('\t'), 'a tab has no fixed width; use spaces');
    return Array.from(row.slice(0, MAX_GRID_SIZE * 4 + 1).normalize());
  });
  assertGridSize(getMaxLength(characterRows), rows.length);
  return characterRows;
}

function getMaxLength(rows: readonly string[][]): number {
  return rows.reduce((maximum, row) => Math.max(maximum, row.length), 0);
}

/** Returns the characters of `text` as `rows[y][x]`, with short rows padded with `#`. */
export function readCharacterRows(text: string): string[][] {
  const rows = splitCharacters(normalizeText(text));
  const width = getMaxLength(rows);
  return rows.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? '#'));
}

/** Options for `parseTileMap`. */
export interface TileMapOptions {
  /** The tile for each character. When it is given, a character that it lacks is an error. */
  legend?: TileLegend;
  /** Number of lines to skip before the map, counted from the first that is not blank. Default 0. */
  headerLines?: number;
}

/**
 * Parses a tile map. `#` is solid, `.` and space are floor, and short rows are padded with solid tiles. Every other
 * character is listed in `marks`. Without a `legend` such a character is floor, but throws if it looks like terrain.
 */
export function parseTileMap(text: string, { legend, headerLines }: TileMapOptions = {}): ParsedGrid {
  const types = resolveLegend(legend);
  const source = normalizeText(text, headerLines);
  if (headerLines === undefined && startsWithHeader(source.rows)) {
    const line = JSON.stringify(source.rows[0]!.slice(0, 40));
    throw source.createError(
      0,
      0,
      `${line} looks like a header. Pass headerLines to skip it, or 0 if it is a row of tiles`,
    );
  }
  const rows = splitCharacters(source);
  const ambiguous = legend ? undefined : findAmbiguousCharacters(rows);
  const grid = new Grid(getMaxLength(rows), rows.length, 'tiles');
  const marks: ParsedGrid['marks'] = {};
  rows.forEach((row, y) => {
    row.forEach((character, x) => {
      if (!types.has(character) && (ambiguous?.has(character) ?? true)) {
        const key = JSON.stringify(character);
        const problem = legend ? 'is not in the legend' : 'may be a wall or a marker';
        throw source.createError(y, x, `${key} ${problem}. Pass { legend: { ${key}: 'wall' } }, or 'floor'`);
      }
      const { solid = false, opaque = solid, cost = 1 } = types.get(character) ?? {};
      if (!(solid && opaque)) grid.setSolid(x, y, solid, opaque);
      grid.setCost(x, y, cost);
      if (!'#. '.includes(character)) addMark(marks, character, { x, y });
    });
  });
  return { grid, marks, doors: [] };
}

/** Parses a maze written with `+`, `-` and `|`. Cells may have any width in characters and may contain markers. */
export function parseMaze(text: string): ParsedGrid {
  const { rows, createError } = normalizeText(text);
  const pitch = rows[0]!.indexOf('+', 1);
  if (rows[0]![0] !== '+' || pitch < 2)
    throw createError(0, 0, 'expected a first row of corners and walls, such as +--+--+');
  if (rows.length < 3 || rows.length % 2 === 0)
    throw createError(rows.length - 1, 0, 'expected a row of walls after the last row of cells');
  const lastColumn = rows[0]!.length - 1;
  if (lastColumn % pitch !== 0)
    throw createError(0, lastColumn, `corners must be evenly spaced, ${pitch} characters apart`);
  assertGridSize(lastColumn / pitch, (rows.length - 1) / 2);
  const parsed: ParsedGrid = { grid: new Grid(lastColumn / pitch, (rows.length - 1) / 2), marks: {}, doors: [] };
  const { grid, marks, doors } = parsed;

  const readWallRow = (line: string, row: number): void => {
    const y = row / 2;
    for (let column = 0; column <= lastColumn; column += pitch) {
      if (!'+ '.includes(line[column] ?? ' '))
        throw createError(row, column, `expected a corner (+), not "${line[column]}"`);
      if (column === lastColumn) break;
      const wall = line.slice(column + 1, column + pitch);
      const x = column / pitch;
      if (/^-+$/.test(wall)) continue;
      if (/[^ ]/.test(wall))
        throw createError(row, column + 1, `expected a wall of dashes or a gap of spaces, not "${wall}"`);
      if (y === 0) doors.push({ x, y, side: NORTH });
      else if (y === grid.height) doors.push({ x, y: y - 1, side: SOUTH });
      else setWallOpen(grid, y * grid.width + x, NORTH, true);
    }
  };

  const readCellRow = (line: string, row: number): void => {
    const y = (row - 1) / 2;
    for (let column = 0; column <= lastColumn; column += pitch) {
      const x = column / pitch;
      for (const mark of line.slice(column + 1, column + pitch)) {
        if ('|+\t'.includes(mark))
          throw createError(row, column + 1, 'this row is not aligned with the corners of the first row');
        if (mark !== ' ') addMark(marks, mark, { x, y });
      }
      const wall = line[column] ?? ' ';
      if (wall === '|') continue;
      if (wall !== ' ') throw createError(row, column, `expected a wall (|) or a gap, not "${wall}"`);
      if (x === 0) doors.push({ x, y, side: WEST });
      else if (x === grid.width) doors.push({ x: x - 1, y, side: EAST });
      else setWallOpen(grid, y * grid.width + x, WEST, true);
    }
  };

  rows.forEach((line, row) => {
    if (line.length > lastColumn + 1) throw createError(row, lastColumn + 1, 'this row is longer than the first');
    (row % 2 === 0 ? readWallRow : readCellRow)(line, row);
  });
  return parsed;
}

/**
 * Serializes a grid in the format of `parseMaze` or `parseTileMap`. `mark` may return one character to write in a
 * cell.
 */
export function toAscii(grid: ReadonlyGrid, mark?: (x: number, y: number) => string | undefined): string {
  const renderRow = (renderCell: (x: number) => string): string =>
    Array.from({ length: grid.width }, (_, x) => renderCell(x)).join('');
  const lines = grid.kind === 'maze' ? [`+${'--+'.repeat(grid.width)}`] : [];
  for (let y = 0; y < grid.height; y++) {
    if (grid.kind === 'tiles') {
      lines.push(renderRow((x) => mark?.(x, y) ?? (grid.isSolid(x, y) ? '#' : '.')));
      continue;
    }
    lines.push(`|${renderRow((x) => `${mark?.(x, y) ?? ' '} ${grid.isOpen(x, y, EAST) ? ' ' : '|'}`)}`);
    lines.push(`+${renderRow((x) => (grid.isOpen(x, y, SOUTH) ? '  +' : '--+'))}`);
  }
  return lines.join('\n');
}
