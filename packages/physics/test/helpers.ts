import { defineGame } from '@gloam/core';
import { createTileMap, Position, setGrid } from '@gloam/maze';
import { DynamicsSettings, dynamicsPlugin, getTransform } from '@gloam/physics';

export const createRoom = (width = 10, height = width) => createTileMap(width, height, () => false);

export const positionAt = (x, y, heading = 0) => Position({ x, y, heading });

/** Starts a run in which `setUp` spawns the entities. Its return value is returned with the run. */
export async function startRun(setUp, { grid = createRoom(), isPlanar = false, ...spec } = {}) {
  let entities: unknown;
  const game = defineGame({
    name: 'physics-test',
    plugins: [dynamicsPlugin],
    start(world) {
      setGrid(world, grid);
      if (isPlanar) world.get(DynamicsSettings).isPlanar = true;
      entities = setUp(world);
    },
    view: () => null,
    ...spec,
  });
  const run = await game.start();
  return { game, run, entities, transformOf: (entity) => getTransform(run.world, entity) };
}
