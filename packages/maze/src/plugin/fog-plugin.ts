import {
  defineCache,
  defineComponent,
  definePlugin,
  defineResource,
  type Entity,
  type Field,
  on,
  onAdd,
  type Plugin,
  t,
  type World,
  type WorldReader,
  without,
} from '@gloam/core';
import { type Area, FogOfWar, type ReadonlyFog } from '../fog/fog-of-war.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { fieldOfView } from '../sight/field-of-view.ts';
import { Blocker, getSightGrid } from './blockers.ts';
import { mazePlugin } from './maze-plugin.ts';
import { GridReplaced, gridOf } from './maze-state.ts';
import { EnteredCell, MazeCell, Position } from './placement.ts';
import { MazeShifted } from './shift.ts';

/**
 * Makes the field of view from an entity's `MazeCell` visible. A `halfAngle` below π limits it to a cone around its
 * heading.
 */
export const Viewer = defineComponent('viewer', { radius: 8, halfAngle: Math.PI });

/** Marks a viewer whose cell refers to the previous grid. It sees nothing until it moves or the phase ends. */
const AwaitingPlacement = defineComponent('fog:awaiting-placement');

export const fogField: Field<FogOfWar> = t.custom({
  create: () => new FogOfWar(),
  copy: (fog) => fog.clone(),
  encode: (fog) => fog.toJSON(),
  decode: FogOfWar.fromJSON,
});

/** The run's fog of war. Set `clock` to `turn` to time reveals in turns in a real-time game. */
export const Fog = defineResource('fog', { map: fogField, clock: t.enum(['tick', 'turn']) });

/** Inputs of the last `updateFog`. The update is idempotent, so discarding this cache does not affect the state. */
const LastFogInputs = defineCache(() => ({ grid: 0, fog: 0, viewers: [] as number[] }));

/** Returns the run's fog of war, read-only. */
export function fogOf(world: WorldReader): ReadonlyFog {
  return world.peek(Fog).map;
}

function getFogTime(world: WorldReader): number {
  if (world.peek(Fog).clock === 'turn') return world.turn;
  // A turn-based game advances only `turn`, unless its host also calls `run.step`.
  return world.realTime ? world.tick : world.tick + world.turn;
}

/** Makes `area` visible for `duration` ticks in a real-time game, or turns in a turn-based one. It may be Infinity. */
export function revealFog(world: World, area: Area, duration: number): void {
  world.get(Fog).map.reveal(gridOf(world), area, getFogTime(world) + duration);
}

/** Marks `area` as remembered. Later changes to its walls are not shown. */
export function chartFog(world: World, area: Area): void {
  world.get(Fog).map.chart(gridOf(world), area);
}

function getViewerHeading(world: WorldReader, viewer: Entity): number {
  return world.peek(viewer, Viewer).halfAngle < Math.PI ? (world.maybe(viewer, Position)?.heading ?? 0) : 0;
}

function listVisibleCells(world: WorldReader, grid: ReadonlyGrid, viewer: Entity): number[] {
  const cell = world.peek(viewer, MazeCell);
  const { radius, halfAngle } = world.peek(viewer, Viewer);
  if (!grid.contains(cell.x, cell.y)) return [];
  return fieldOfView(
    grid,
    cell,
    radius,
    halfAngle < Math.PI ? { heading: getViewerHeading(world, viewer), halfAngle } : undefined,
  );
}

function updateFog(world: World): void {
  if (fogOf(world).hasExpired(getFogTime(world))) world.get(Fog).map.expire(getFogTime(world));
  const entities = world.query(Viewer, MazeCell, without(AwaitingPlacement));
  const viewers: number[] = [];
  for (const viewer of entities) {
    const { x, y } = world.peek(viewer, MazeCell);
    const { radius, halfAngle } = world.peek(viewer, Viewer);
    viewers.push(x, y, radius, halfAngle, getViewerHeading(world, viewer));
  }
  const grid = getSightGrid(world);
  const last = world.cache(LastFogInputs);
  const areViewersUnchanged =
    viewers.length === last.viewers.length && viewers.every((value, index) => value === last.viewers[index]);
  if (areViewersUnchanged && last.grid === grid.revision && last.fog === fogOf(world).revision) return;

  const { map } = world.get(Fog);
  map.look(
    gridOf(world),
    entities.flatMap((viewer) => listVisibleCells(world, grid, viewer)),
  );
  Object.assign(last, { grid: grid.revision, fog: map.revision, viewers });
}

function finishFogUpdate(world: World): void {
  const viewers = world.query(AwaitingPlacement);
  for (const viewer of viewers) world.remove(viewer, AwaitingPlacement);
  // A door may have opened since `update-fog` ran, earlier in this phase.
  if (viewers.length > 0 || world.query(Blocker).length > 0) updateFog(world);
}

/** Updates the fog of war from the field of view of each `Viewer`. */
export const fogPlugin: Plugin = definePlugin({
  name: 'fog',
  requires: [mazePlugin],
  components: [Viewer, AwaitingPlacement],
  resources: [Fog],
  systems: [
    ...(['tick', 'turn', 'command'] as const).map((phase) => ({
      name: `update-fog:${phase}`,
      phase,
      passive: true,
      run: updateFog,
    })),
    ...(['start', 'tick', 'command'] as const).map((phase) => ({
      name: `finish-fog:${phase}`,
      phase,
      passive: true,
      last: true,
      run: finishFogUpdate,
    })),
  ],
  rules: [
    onAdd(Viewer, updateFog),
    on(MazeShifted, updateFog),
    on(EnteredCell, (world, { entity }) => {
      if (!world.has(entity, Viewer)) return;
      world.remove(entity, AwaitingPlacement);
      updateFog(world);
    }),
    on(GridReplaced, (world) => {
      world.get(Fog).map = new FogOfWar();
      for (const viewer of world.query(Viewer, MazeCell)) world.add(viewer, AwaitingPlacement);
    }),
  ],
});
