import { createRandom } from '@gloam/core';
import { at, generateMaze, lineOfSight, parseMaze } from '@gloam/maze';
import { Obstacle, PhysicsSettings, Projectile, ProjectileLanded, projectilePlugin } from '@gloam/physics';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startRun } from './helpers.ts';

const TWO_ROOMS = parseMaze('+-+-+-+-+\n|   |   |\n+-+-+-+-+').grid;

async function throwProjectile(fields, grid = TWO_ROOMS, ...otherEntities) {
  const { run, entities } = await startRun(
    (world) => {
      world.get(PhysicsSettings).wallThickness = 0.3;
      for (const parts of otherEntities) world.spawn(...parts);
      return world.spawn(...at({ x: 0, y: 0 }), Projectile(fields));
    },
    { grid: grid.clone(), plugins: [projectilePlugin] },
  );
  const landings = run.step(120).filter(ProjectileLanded.is);
  expect([landings.length, run.world.has(entities, Projectile)]).toEqual([1, false]);
  return landings[0];
}

test('it follows a parabola over a wall that is below it', async () => {
  const flightSeconds = (2 + Math.sqrt(4 + 2 * 3.27 * 0.5)) / 3.27;
  const { x } = await throwProjectile({ velocityX: 2, velocityZ: 2, clearanceHeight: 0.8 });
  expect(x).toBeCloseTo(0.5 + 2 * flightSeconds, 1);
});

test('it bounces off a wall or an obstacle', async () => {
  const fields = { velocityX: 2, velocityZ: 2 };
  expect((await throwProjectile(fields)).x).toBeCloseTo(1.33, 1);
  expect((await throwProjectile(fields, TWO_ROOMS, [...at({ x: 1, y: 0 }), Obstacle({ radius: 0.2 })])).x).toBeLessThan(
    1,
  );
});

test('it never lands inside a wall or outside the grid', async () => {
  const velocity = fc.double({ min: -3, max: 8, noNaN: true });
  await fc.assert(
    fc.asyncProperty(fc.nat(), velocity, velocity, async (seed, velocityX, velocityY) => {
      const grid = generateMaze({ width: 6, height: 6, random: createRandom(seed) });
      const landing = await throwProjectile({ velocityX, velocityY, velocityZ: 2, clearanceHeight: 0.6 }, grid);
      for (const [dx, dy] of [
        [0.15, 0],
        [-0.15, 0],
        [0, 0.15],
        [0, -0.15],
      ])
        expect(lineOfSight(grid, landing, { x: landing.x + dx, y: landing.y + dy })).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('an excessive speed is reported', async () => {
  await expect(throwProjectile({ velocityX: 500 })).rejects.toThrow('Projectile speed');
});
