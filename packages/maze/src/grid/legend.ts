import { assertValidCost } from './cost-layer.ts';

/** The properties of the tiles that one character stands for. */
export interface TileType {
  /** Blocks movement. Default false. */
  solid?: boolean;
  /** Blocks sight. Default: equal to `solid`. */
  opaque?: boolean;
  /** Cost of entering the tile, > 0. Default 1. */
  cost?: number;
}

/** Maps each character of a tile map to its tile. `#`, `.` and space are predefined, and may be overridden. */
export type TileLegend = Readonly<Record<string, 'wall' | 'floor' | TileType>>;

const FLOOR: TileType = {};
const WALL: TileType = { solid: true };
/** Unicode box drawing and block elements. */
const WALL_GLYPH = /[\u2500-\u259f]/;
/** Characters that occur fewer times than this are always accepted as markers. */
const MIN_TERRAIN_COUNT = 8;
const MIN_TERRAIN_FRACTION = 0.05;

/** Validates `legend` and returns it merged with the predefined characters. */
export function resolveLegend(legend: TileLegend = {}): Map<string, TileType> {
  const types = new Map([
    ['#', WALL],
    ['.', FLOOR],
    [' ', FLOOR],
  ]);
  for (const [key, entry] of Object.entries(legend)) {
    const character = key.normalize();
    if ([...character].length !== 1)
      throw new RangeError(`legend: expected one character as a key, received "${key}".`);
    const type = entry === 'wall' ? WALL : entry === 'floor' ? FLOOR : entry;
    if (typeof type !== 'object' || type === null) {
      throw new RangeError(
        `legend["${key}"]: expected "wall", "floor" or { solid, opaque, cost }, received "${type}".`,
      );
    }
    assertValidCost(type.cost ?? 1);
    types.set(character, type);
  }
  return types;
}

/** Returns the characters that are distributed like terrain, and so cannot be assumed to be markers on floor. */
export function findAmbiguousCharacters(rows: readonly (readonly string[])[]): Set<string> {
  const counts = new Map<string, number>();
  const borderCharacters: string[] = [];
  rows.forEach((row, y) => {
    row.forEach((character, x) => {
      counts.set(character, (counts.get(character) ?? 0) + 1);
      if (x === 0 || y === 0 || x === row.length - 1 || y === rows.length - 1) borderCharacters.push(character);
    });
  });
  const isMarker = (character: string): boolean => !'#. '.includes(character);
  const borderMarkers = borderCharacters.filter(isMarker);
  const formsBorder = borderMarkers.length >= Math.max(MIN_TERRAIN_COUNT, borderCharacters.length / 2);
  const ambiguous = new Set(formsBorder ? borderMarkers : []);
  const cellCount = rows.reduce((sum, row) => sum + row.length, 0);
  for (const [character, count] of counts) {
    const replacesWalls = !counts.has('#') && count >= Math.max(MIN_TERRAIN_COUNT, cellCount * MIN_TERRAIN_FRACTION);
    if (isMarker(character) && (replacesWalls || WALL_GLYPH.test(character))) ambiguous.add(character);
  }
  return ambiguous;
}

/** Returns whether the first of `rows` contains a word and differs in length from the last, as a header line does. */
export function startsWithHeader(rows: readonly string[]): boolean {
  const word = /(?:^|[\s/;])(\p{L}\p{Ll}{2,30})(?:[\s:=]|$)/u.exec(rows[0]!.slice(0, 200))?.[1];
  return new Set(word).size >= 3 && rows[0]!.length !== rows.at(-1)!.length;
}
