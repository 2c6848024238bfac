import { createRandom, type World } from '@gloam/core';
import { CELL, figuresNear, PLAYER_RADIUS, status, teleport, WALL_THICKNESS } from '@gloam/harvest-maze';
import { EAST, FlowField, findPath, gridOf, neighbour, shift, type WallChange } from '@gloam/maze';
import { expect, test } from 'vitest';
import { startUnchecked } from './helpers.ts';

const SHIFTS = Number(process.env.FUZZ_RUNS ?? 500);
const SHIFTS_PER_FIELD = 5000;

/** Metres from the player's skin to a wall's, its ends included. */
function gapTo(world: World, { x, y, side }: WallChange): number {
  const { player } = status(world);
  const [middle, reach] =
    side === EAST
      ? [
          [x + 1, y + 0.5],
          [0, 0.5],
        ]
      : [
          [x + 0.5, y + 1],
          [0.5, 0],
        ];
  const gaps = [player.x, player.z].map((at, axis) =>
    Math.max(0, Math.abs(at - middle[axis]! * CELL) - reach[axis]! * CELL - WALL_THICKNESS / 2),
  );
  return Math.hypot(...gaps) - PLAYER_RADIUS;
}

test(`${SHIFTS} shifts of the real field never cut off a cell or close on anyone`, async () => {
  const random = createRandom(1);
  let [done, closed] = [0, 0];
  for (let seed = 1; done < SHIFTS; seed++) {
    const run = await startUnchecked(seed);
    const figures = figuresNear(run.world, Infinity);
    const standing = new Set(
      figures
        .filter(({ kind }) => kind !== 'lights' && kind !== 'flags')
        .map(({ x, z }) => gridOf(run.world).indexOf(x / CELL, z / CELL)),
    );
    run.edit((world) => {
      for (const end = Math.min(SHIFTS, done + SHIFTS_PER_FIELD); done < end;) {
        const { x, z } = random.pick(figures);
        const near = { x: Math.floor(x / CELL) + random.float(), y: Math.floor(z / CELL) + random.float() };
        teleport(world, { x: near.x * CELL, z: near.y * CELL });
        const changes = shift(world, { near, radius: 3, count: random.int(1, 8) });
        if (changes.length > 0) done++;
        const grid = gridOf(world);
        for (const wall of changes.filter(({ open }) => !open)) {
          const beyond = neighbour(wall, wall.side);
          const isOnFigure = [wall, beyond].some((cell) => standing.has(grid.indexOf(cell.x, cell.y)));
          // If the two sides of every new wall are still joined, then so is all that was joined before.
          if (isOnFigure || gapTo(world, wall) <= 0 || !findPath(grid, wall, beyond))
            expect.fail(`Shift ${done}, on seed ${seed}, should not have closed ${JSON.stringify(wall)}.`);
          closed++;
        }
      }
    });
    expect(new FlowField().aim(gridOf(run.world), { x: 0, y: 0 }).within(Infinity)).toHaveLength(100 * 100);
  }
  expect(closed).toBeGreaterThan(SHIFTS);
});
