import { SIDES } from '../grid/geometry.ts';
import { type Grid, getSideOffset, setWallOpen } from '../grid/grid.ts';
import { getSidesWithNeighbour } from './walls.ts';
import type { XorshiftRandom } from './xorshift-random.ts';

const OUTSIDE = 0;
const FRONTIER = 1;
const INSIDE = 2;

/** Randomized Prim's algorithm. Produces many short dead ends. */
export function carvePrim(grid: Grid, generator: XorshiftRandom): void {
  const status = new Uint8Array(grid.cells.length);
  const isInside = (_bits: number, index: number): boolean => status[index] === INSIDE;
  const isOutside = (_bits: number, index: number): boolean => status[index] === OUTSIDE;
  const frontier = [generator.nextInt(status.length)];
  while (frontier.length > 0) {
    const frontierIndex = generator.nextInt(frontier.length);
    const current = frontier[frontierIndex]!;
    frontier[frontierIndex] = frontier.at(-1)!;
    frontier.pop();
    status[current] = INSIDE;
    const insideSides = getSidesWithNeighbour(grid, current, isInside);
    if (insideSides !== 0) setWallOpen(grid, current, generator.pickSide(insideSides), true);
    const outsideSides = getSidesWithNeighbour(grid, current, isOutside);
    for (const side of SIDES) {
      if ((outsideSides & side) === 0) continue;
      const neighbourIndex = current + getSideOffset(grid.width, side);
      status[neighbourIndex] = FRONTIER;
      frontier.push(neighbourIndex);
    }
  }
}
