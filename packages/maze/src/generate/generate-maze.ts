import { Grid, OPEN_SIDES, setWallOpen } from '../grid/grid.ts';
import { carveDepthFirst } from './depth-first.ts';
import { connectRegions } from './kruskal.ts';
import { carvePrim } from './prim.ts';
import { carveRoom, type Landmark, stampLayout } from './rooms.ts';
import { getOpenableWalls } from './walls.ts';
import { type RandomSource, XorshiftRandom } from './xorshift-random.ts';

/** `depth-first` produces long corridors, `prim` many short dead ends, and `kruskal` an intermediate layout. */
export type MazeAlgorithm = 'depth-first' | 'prim' | 'kruskal';

/** Options for `generateMaze`. */
export interface MazeOptions {
  width: number;
  height: number;
  random: RandomSource;
  /** Default `depth-first`. */
  algorithm?: MazeAlgorithm;
  /** Probability, 0 to 1, that each dead end is opened into a loop. Default 0, which gives a spanning tree. */
  braid?: number;
  /** Regions that are pinned, so that shifts never modify them. */
  landmarks?: readonly Landmark[];
}

const ALGORITHMS: Record<MazeAlgorithm, (grid: Grid, generator: XorshiftRandom) => unknown> = {
  'depth-first': carveDepthFirst,
  prim: carvePrim,
  kruskal: connectRegions,
};

function openDeadEnds(grid: Grid, generator: XorshiftRandom, probability: number): void {
  for (let index = 0; index < grid.cells.length; index++) {
    const sides = grid.cells[index]! & OPEN_SIDES;
    const isDeadEnd = (sides & (sides - 1)) === 0;
    if (!isDeadEnd || !generator.nextChance(probability)) continue;
    const walls = getOpenableWalls(grid, index);
    if (walls !== 0) setWallOpen(grid, index, generator.pickSide(walls), true);
  }
}

/** Generates a connected maze. */
export function generateMaze(options: MazeOptions): Grid {
  const { width, height, random, algorithm = 'depth-first', braid = 0, landmarks = [] } = options;
  if (!Object.hasOwn(ALGORITHMS, algorithm)) {
    throw new RangeError(
      `Unknown maze algorithm "${algorithm}". Expected one of: ${Object.keys(ALGORITHMS).join(', ')}.`,
    );
  }
  if (!(braid >= 0 && braid <= 1)) throw new RangeError(`braid must be from 0 to 1, not ${braid}.`);
  const grid = new Grid(width, height);
  const generator = new XorshiftRandom(random);
  ALGORITHMS[algorithm](grid, generator);

  for (const landmark of landmarks) if (!('layout' in landmark)) carveRoom(grid, landmark);
  const layouts = landmarks.filter((landmark) => 'layout' in landmark);
  for (const landmark of layouts) stampLayout(grid, landmark, landmark.layout);
  if (layouts.length > 0 && !connectRegions(grid, generator)) {
    throw new RangeError(
      'landmarks disconnect the maze: each layout needs a gap in its outer wall, and unpinned cells around it.',
    );
  }
  if (braid > 0) openDeadEnds(grid, generator, braid);
  grid.touch();
  return grid;
}
