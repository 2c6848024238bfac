import type { Random } from '@gloam/core';
import {
  carvePath,
  cellOf,
  centreOf,
  findPath,
  type Grid,
  neighbour,
  openShortcuts,
  SIDES,
  Wayside,
} from '@gloam/maze';
import { CHAIN, type ChainId } from '../../content/landmarks.ts';
import { FIELD } from '../../content/tuning.ts';
import type { GridPoint } from '../coordinates.ts';
import { getManhattanDistance, type Site } from './site-selection.ts';

/** One stretch of the way out. Each list holds the centres of corridor cells, in walking order. */
export interface Leg {
  to: ChainId;
  /** The centre of the cell by which it leaves the previous landmark. */
  doorway: GridPoint;
  /** The whole lit way. */
  positions: GridPoint[];
  /** The cells of the lit way that the short cut bypasses, and the rest. */
  lit: GridPoint[];
  shared: GridPoint[];
  /** The short cut, from the cell at which it leaves the lit way to the one at which it rejoins. Empty if there is none. */
  shortcut: GridPoint[];
  /** The cells of the short cut that are not on the lit way. */
  dark: GridPoint[];
}

/** The fork and the junction each lie within these fractions of their end of a leg. */
const FORK_RANGE = [0.06, 0.26] as const;
const MIN_FORKED_LEG_LENGTH = 16;
/** A lit way is at least this many times the Manhattan distance between its ends, so that a short cut can exist. */
const MIN_DETOUR_RATIO = 1.7;
/** The cost of a cell that a path should enter only to cross another. */
const CROSSING_COST = 30;

const toIndexSet = (grid: Grid, cells: readonly GridPoint[]): Set<number> =>
  new Set(cells.map(({ x, y }) => grid.indexOf(x, y)));

/** Carves from `from` to `to`, mostly along existing corridors, and off the cells of `avoided`. */
function carveConnection(grid: Grid, from: GridPoint, to: GridPoint, avoided: readonly GridPoint[], wallCost: number) {
  const avoidedIndexes = toIndexSet(grid, avoided);
  const cost = (x: number, y: number): number => (avoidedIndexes.has(grid.indexOf(x, y)) ? CROSSING_COST : 1);
  return carvePath(grid, from, to, { wallCost, cost }) ?? findPath(grid, from, to)!;
}

/** Lays the first leg of a later run: to the start of `inheritedPath`, along it, and on to `to`. */
function carveInheritedWay(grid: Grid, from: Site, to: Site, inheritedPath: readonly GridPoint[]): GridPoint[] {
  for (const [index, cell] of inheritedPath.slice(1).entries())
    carvePath(grid, inheritedPath[index]!, cell, { margin: 0 });
  const way = [...carveConnection(grid, from, inheritedPath[0]!, inheritedPath.slice(1), 2), ...inheritedPath.slice(1)];
  return [...way, ...carveConnection(grid, inheritedPath.at(-1)!, to, way, 2)];
}

/** Returns `path`, or a longer way between its ends if it is too direct to have a short cut. */
function lengthenPath(grid: Grid, from: Site, to: Site, path: GridPoint[], maxLength: number): GridPoint[] {
  const minLength = getManhattanDistance(from, to) * MIN_DETOUR_RATIO;
  if (path.length >= minLength) return path;
  const margin = Math.ceil(path.length * FORK_RANGE[1]);
  const middle = toIndexSet(grid, path.slice(margin, -margin));
  const detour = findPath(grid, from, to, { cost: (x, y) => (middle.has(grid.indexOf(x, y)) ? 4 : 1) })!;
  return detour.length <= maxLength * 1.15 ? detour : path;
}

/** Carves the short cut that saves the most steps of `positions`, and returns it with the index range that it bypasses. */
function carveShortcut(grid: Grid, random: Random, positions: readonly GridPoint[]) {
  const [minOffset, maxOffset] = FORK_RANGE.map((fraction) => Math.ceil(positions.length * fraction)) as [
    number,
    number,
  ];
  let best = { start: 0, end: 0, score: -Infinity };
  for (let start = minOffset; start <= maxOffset; start++) {
    for (let end = positions.length - 1 - maxOffset; end < positions.length - minOffset; end++) {
      const score = (end - start) * 0.8 - getManhattanDistance(positions[start]!, positions[end]!);
      if (score > best.score) best = { start, end, score };
    }
  }
  const litIndexes = toIndexSet(grid, positions);
  const isLit = ({ x, y }: GridPoint): boolean => grid.contains(x, y) && litIndexes.has(grid.indexOf(x, y));
  const noise = Array.from({ length: 97 }, () => random.between(1, 1.6));
  function cost(x: number, y: number): number {
    if (grid.isPinned(x, y)) return Infinity;
    if (isLit({ x, y })) return 6;
    return (
      noise[(x * 31 + y * 17) % noise.length]! + (SIDES.some((side) => isLit(neighbour({ x, y }, side))) ? 0.5 : 0)
    );
  }
  const path = carvePath(grid, positions[best.start]!, positions[best.end]!, { wallCost: 0.4, cost }) ?? [];
  const shortcut = path.length > 0 ? [positions[best.start]!, ...path.map(centreOf)] : [];
  return { ...best, shortcut, dark: shortcut.filter((cell) => !isLit(cell)) };
}

function createLeg(grid: Grid, random: Random, path: readonly GridPoint[], index: number): Leg {
  const corridors = path.filter((cell) => !grid.isPinned(cell.x, cell.y));
  const positions = corridors.map(centreOf);
  const doorway = centreOf(path[Math.max(0, path.indexOf(corridors[0]!) - 1)]!);
  const leg = { to: CHAIN[index]!, doorway, positions, lit: positions, shared: positions, shortcut: [], dark: [] };
  if (index === 0 || positions.length < MIN_FORKED_LEG_LENGTH) return leg;
  const { start, end, shortcut, dark } = carveShortcut(grid, random, positions);
  if (dark.length === 0) return leg;
  const shared = positions.toSpliced(start + 1, end - start - 1);
  return { ...leg, shortcut, dark, lit: positions.slice(start + 1, end), shared };
}

/** Opens the lit way between each pair of consecutive `sites`, and a dark short cut beside all but the first. */
export function carveLegs(
  grid: Grid,
  random: Random,
  sites: readonly Site[],
  inheritedPath: readonly GridPoint[],
): Leg[] {
  const paths = FIELD.longest.map((maxLength, index) => {
    const [from, to] = [sites[index]!, sites[index + 1]!];
    if (index === 0 && inheritedPath.length > 0) return carveInheritedWay(grid, from, to, inheritedPath.map(cellOf));
    openShortcuts(grid, from, to, maxLength);
    const path = findPath(grid, from, to)!;
    return index === 0 ? path : lengthenPath(grid, from, to, path, maxLength);
  });
  return paths.map((path, index) => createLeg(grid, random, path, index));
}

/** The way out, and an allocator of spawn points along it. */
export class Route extends Wayside {
  readonly legs: readonly Leg[];

  constructor(grid: Grid, random: Random, legs: readonly Leg[]) {
    super(
      grid,
      random,
      legs.flatMap((leg) => [...leg.positions, ...leg.dark]),
    );
    this.legs = legs;
  }
}
