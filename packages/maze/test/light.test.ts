import { defineGame } from '@gloam/core';
import { at, centreOf, isLit, LightSource, lightPlugin, parseTileMap, setGrid } from '@gloam/maze';
import { expect, test } from 'vitest';

test.each([
  [{ radius: 3 }, [false, true, true, true, true, false, false]],
  [{ radius: 9, halfAngle: 0.5 }, [false, false, false, true, true, false, false]],
  [{ radius: 9, on: false }, [false, false, false, false, false, false, false]],
])('a light with %j is limited by its radius, its cone and walls', async (light, expected) => {
  function start(world) {
    setGrid(world, parseTileMap('......#..').grid);
    world.spawn(...at({ x: 3, y: 0 }), LightSource(light));
  }
  const { world } = await defineGame({ name: 'light', plugins: [lightPlugin], start, view: () => null }).start();
  const points = [{ x: 0.1, y: 0.5 }, ...[1, 2, 4, 5, 7, 8].map((x) => centreOf({ x, y: 0 }))];
  expect(points.map((point) => isLit(world, point))).toEqual(expected);
});
