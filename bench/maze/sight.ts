import assert from 'node:assert/strict';
import { createRandom } from '@gloam/core';
import { canSee, createTileMap, fieldOfView, type Grid } from '@gloam/maze';
import { FOV } from 'rot-js';
import type { Comparison } from '../job.ts';
import { createFloorPredicate, createTiledMaze, pickFloorCells } from './inputs.ts';

const QUERY_COUNT = 240;

function createSightComparison(grid: Grid, radii: readonly number[]): Comparison {
  const queries = pickFloorCells(grid, QUERY_COUNT, 3).map((from, index) => ({
    from,
    radius: radii[index % radii.length]!,
  }));
  const peer = new FOV.RecursiveShadowcasting(createFloorPredicate(grid));
  const { width } = grid;
  const ours = (): number[][] => queries.map(({ from, radius }) => fieldOfView(grid, from, radius));
  const theirs = (): number[][] =>
    queries.map(({ from, radius }) => {
      const seen: number[] = [];
      peer.compute(from.x, from.y, radius, (x, y) => seen.push(y * width + x));
      return seen;
    });

  // rot-js treats corner-tangent rays asymmetrically, so the results cannot be equal. Ours must equal a ray cast to
  // each floor tile, and the peer's must contain over 90% of ours.
  const check = (): void => {
    const [ourViews, theirViews] = [ours(), theirs()];
    const isFloor = createFloorPredicate(grid);
    let [visibleCount, sharedCount] = [0, 0];
    queries.forEach(({ from, radius }, index) => {
      const expectedIndices: number[] = [];
      for (let y = from.y - radius; y <= from.y + radius; y++) {
        for (let x = from.x - radius; x <= from.x + radius; x++) {
          const inRange = (x - from.x) ** 2 + (y - from.y) ** 2 <= radius ** 2;
          if (inRange && isFloor(x, y) && canSee(grid, from, { x, y })) expectedIndices.push(y * width + x);
        }
      }
      const floor = ourViews[index]!.filter((tile) => isFloor(tile % width, Math.floor(tile / width)));
      assert.deepEqual(
        floor.toSorted((a, b) => a - b),
        expectedIndices,
      );
      visibleCount += floor.length;
      sharedCount += floor.filter((tile) => theirViews[index]!.includes(tile)).length;
    });
    assert(sharedCount / visibleCount > 0.9, `The peer lit only ${sharedCount} of our ${visibleCount} floor tiles.`);
  };
  const formatMeanVisibleCount = (views: number[][]): string =>
    (views.reduce((sum, view) => sum + new Set(view).size, 0) / QUERY_COUNT).toFixed(0);
  return {
    ours,
    theirs,
    check,
    note: () =>
      `${QUERY_COUNT} queries; mean visible tiles: ${formatMeanVisibleCount(ours())}, peer ${formatMeanVisibleCount(theirs())}`,
  };
}

export function prepareMazeSight(): Comparison {
  return createSightComparison(createTiledMaze(), [8, 16, 32]);
}

export function prepareOpenSight(): Comparison {
  const random = createRandom(4);
  return createSightComparison(
    createTileMap(201, 201, () => random.chance(0.1)),
    [16],
  );
}
