import type { Point, Rect } from '../grid/geometry.ts';
import { assertGridSize, type Grid } from '../grid/grid.ts';
import { createTileMap } from '../grid/tile-map.ts';
import { findDistantIndexes } from '../paths/distant-cells.ts';
import { findChambers, growCaves } from './caves.ts';
import { carveCorridors, createTileDraft, DOOR, FLOOR, type TileDraft } from './corridors.ts';
import { listDoorCandidates, placePartitionedRooms, placeRandomRooms } from './room-layouts.ts';
import { type StampedRooms, stampTemplates } from './room-templates.ts';
import { type RandomSource, XorshiftRandom } from './xorshift-random.ts';

/** Scattered rooms, a binary space partition, cellular caves, or rooms stamped from `templates`. */
export type DungeonAlgorithm = 'rooms' | 'bsp' | 'caves' | 'templates';

/** Options for `generateDungeon`. Sizes are in tiles. */
export interface DungeonOptions {
  width: number;
  height: number;
  random: RandomSource;
  /** Default `templates` if any are given, otherwise `rooms`. */
  algorithm?: DungeonAlgorithm;
  /** Default: as many as fit. */
  maxRooms?: number;
  /** Minimum width and height of a room's floor. Default 3. */
  minRoomSize?: number;
  /** Maximum width and height of a room's floor. Default 9. */
  maxRoomSize?: number;
  /** Probability, 0 to 1, of an extra corridor between two nearby rooms. Default 0.15. */
  loopChance?: number;
  /** For `caves`: the fraction of tiles, 0 to 1, that start as rock. Default 0.47. */
  rockDensity?: number;
  /** Rooms as text: `#` and space are wall, `.` is floor, `+` is a door, and any other character is a marker on floor. */
  templates?: readonly string[];
  /** Whether templates are rotated and reflected at random. Default true. */
  rotate?: boolean;
  /** Number of `spots`, at least 2. Default 2. */
  spotCount?: number;
}

/** The result of `generateDungeon`. */
export interface Dungeon {
  /** A tile map with a solid border, in which every floor tile is orthogonally connected to every other. */
  grid: Grid;
  /** Room interiors, excluding their walls. In caves, open squares. */
  rooms: Rect[];
  /** The floor tiles where a corridor enters a room. Caves have none. */
  doors: Point[];
  /** The floor tiles of rooms or caves that are not doors or markers, in row-major order: candidates for spawning. */
  floorCells: Point[];
  /** Floor cells chosen so that each is the most steps from all earlier ones. */
  spots: Point[];
  /** The first of `spots`. */
  start: Point;
  /** The second of `spots`: the floor cell farthest from `start`. */
  exit: Point;
  /** Maps each marker character of the templates to its cells. */
  marks: Record<string, Point[]>;
}

type Settings = Required<DungeonOptions>;
type Layout = (draft: TileDraft, generator: XorshiftRandom, settings: Settings) => StampedRooms;

const MIN_DUNGEON_SIZE = 5;

function createRoomLayout(placeRooms: typeof placeRandomRooms): Layout {
  return (draft, generator, settings) => {
    const rooms = placeRooms(draft, generator, settings);
    return { rooms, entrances: rooms.map((room) => listDoorCandidates(draft, room)), marks: {} };
  };
}

const LAYOUTS: Record<DungeonAlgorithm, Layout> = {
  rooms: /* @__PURE__ */ createRoomLayout(placeRandomRooms),
  bsp: /* @__PURE__ */ createRoomLayout(placePartitionedRooms),
  caves(draft, generator, settings) {
    const entrances = growCaves(draft, generator, settings.rockDensity);
    return { rooms: findChambers(draft, generator, settings), entrances, marks: {} };
  },
  templates: (draft, generator, settings) => stampTemplates(draft, generator, settings.templates, settings),
};

function resolveSettings(options: DungeonOptions): Settings {
  const { width, height, random, templates = [], rotate = true, maxRooms = width * height, spotCount = 2 } = options;
  const { algorithm = options.templates ? 'templates' : 'rooms', loopChance = 0.15, rockDensity = 0.47 } = options;
  const { minRoomSize = Math.min(3, options.maxRoomSize ?? 3), maxRoomSize = Math.max(9, minRoomSize) } = options;
  assertGridSize(width, height);
  if (!Object.hasOwn(LAYOUTS, algorithm)) {
    throw new RangeError(
      `Unknown dungeon algorithm "${algorithm}". Expected one of: ${Object.keys(LAYOUTS).join(', ')}.`,
    );
  }
  const integers = { width, height, maxRooms, minRoomSize, maxRoomSize, spotCount };
  const minimums = {
    width: MIN_DUNGEON_SIZE,
    height: MIN_DUNGEON_SIZE,
    maxRooms: 1,
    minRoomSize: 1,
    maxRoomSize: minRoomSize,
    spotCount: 2,
  };
  for (const [name, value] of Object.entries(integers)) {
    const minimum = minimums[name as keyof typeof minimums];
    if (Number.isInteger(value) && value >= minimum) continue;
    throw new RangeError(`generateDungeon: expected ${name} to be an integer >= ${minimum}, received ${value}.`);
  }
  for (const [name, value] of Object.entries({ loopChance, rockDensity })) {
    if (!(value >= 0 && value <= 1))
      throw new RangeError(`generateDungeon: expected ${name} from 0 to 1, received ${value}.`);
  }
  return { ...integers, random, algorithm, templates, rotate, loopChance, rockDensity };
}

function findTiles({ tiles }: TileDraft, tile: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < tiles.length; index++) if (tiles[index] === tile) indexes.push(index);
  return indexes;
}

/** Generates a connected tile map, with its rooms, doors and far-apart spots. */
export function generateDungeon(options: DungeonOptions): Dungeon {
  const settings = resolveSettings(options);
  const { width, height } = settings;
  const generator = new XorshiftRandom(settings.random);
  const draft = createTileDraft(width, height);
  const { rooms, entrances, marks } = LAYOUTS[settings.algorithm](draft, generator, settings);
  const markedIndexes = new Set(Object.values(marks).flatMap((cells) => cells.map(({ x, y }) => y * width + x)));
  const roomIndexes = findTiles(draft, FLOOR);
  const freeIndexes = markedIndexes.size > 0 ? roomIndexes.filter((index) => !markedIndexes.has(index)) : roomIndexes;
  carveCorridors(draft, entrances, generator, settings.loopChance);

  const { tiles } = draft;
  const grid = createTileMap(width, height, (x, y) => (tiles[y * width + x]! & FLOOR) === 0);
  const toCell = (index: number): Point => grid.cellAt(index);
  const candidates = freeIndexes.length > 0 ? freeIndexes : roomIndexes;
  const spots = findDistantIndexes(grid, candidates, settings.spotCount).map(toCell);
  const [doors, floorCells] = [findTiles(draft, DOOR).map(toCell), freeIndexes.map(toCell)];
  return { grid, rooms, doors, floorCells, spots, start: spots[0]!, exit: spots[1] ?? spots[0]!, marks };
}
