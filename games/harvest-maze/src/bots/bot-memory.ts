import type { WorldReader } from '@gloam/core';
import { FlowField, findPath, fogOf, gridOf, MentalMap, Position } from '@gloam/maze';
import { PLAYER } from '../content/tuning.ts';
import { type GridPoint, metresBetween } from '../rules/coordinates.ts';
import { getNearbyFixtures, playerAt } from '../rules/figures.ts';
import { toFigureView } from '../rules/overview.ts';
import { playerSees } from '../rules/player/sight.ts';
import type { FigureView } from '../rules/types.ts';

/** A figure, where it was last noticed. */
export type Sighting = FigureView & { position: GridPoint };

/** Cells each way that can have come into sight since the last look. */
const OBSERVATION_RADIUS = 6;
/** Half the angle that a player takes in, glancing down side paths as they walk. */
const OBSERVATION_HALF_ANGLE = 110;

/** A figure farther away than this is no longer worth remembering. */
const MEMORY_METRES = 45;

const escapes = new FlowField();

/** What a player can know of the field: the walls on their map, and the things that they have seen. */
export class BotMemory {
  readonly seen = new Map<number, Sighting>();
  #map: MentalMap;
  #cachedPath = { key: '', path: [] as GridPoint[] };

  constructor(world: WorldReader) {
    this.#map = new MentalMap(gridOf(world));
  }

  /** Opens the map and studies all of it. */
  readMap(world: WorldReader): void {
    this.#map.study(fogOf(world));
  }

  /** Notes the walls and static figures in sight, and forgets those that are plainly gone. */
  observe(world: WorldReader): void {
    const player = playerAt(world);
    this.#observeWalls(world);
    for (const { id, position } of this.seen.values()) {
      const isGone = !world.alive(id) && playerSees(world, position, 180);
      if (isGone || metresBetween(player, position) > MEMORY_METRES) this.seen.delete(id);
    }
    for (const id of getNearbyFixtures(world)) {
      const position = world.peek(id, Position);
      const isAtHand = metresBetween(player, position) < PLAYER.reach;
      if (playerSees(world, position, isAtHand ? 180 : OBSERVATION_HALF_ANGLE))
        this.seen.set(id, { ...toFigureView(world, id), position: { x: position.x, y: position.y } });
    }
  }

  /** How many steps the map says a place is, if it is no more than `most`. */
  getPathLength(world: WorldReader, goal: GridPoint, maxLength: number): number {
    return findPath(this.#map.grid, playerAt(world), goal, { maxLength: maxLength })?.length ?? Infinity;
  }

  /** The shortest way that the map allows. A map that shifts have left with no way at all is given up on. */
  findPathTo(world: WorldReader, goal: GridPoint): GridPoint[] {
    const { grid } = this.#map;
    const player = playerAt(world);
    const key = `${grid.indexOf(player.x, player.y)},${grid.indexOf(goal.x, goal.y)},${grid.revision}`;
    if (key !== this.#cachedPath.key) this.#cachedPath = { key, path: this.#searchPath(world, goal) };
    return this.#cachedPath.path;
  }

  #searchPath(world: WorldReader, goal: GridPoint): GridPoint[] {
    const path = findPath(this.#map.grid, playerAt(world), goal);
    if (path) return path;
    this.#map = new MentalMap(gridOf(world));
    this.#observeWalls(world);
    return findPath(this.#map.grid, playerAt(world), goal)!;
  }

  /** A cell that is a step farther from some danger, unless the player is cornered. */
  getEscapeCell(world: WorldReader, danger: GridPoint): GridPoint | undefined {
    return escapes.aim(this.#map.grid, danger, { range: 30 }).away(playerAt(world));
  }

  #observeWalls(world: WorldReader): void {
    this.#map.glance(fogOf(world), playerAt(world), OBSERVATION_RADIUS);
  }
}
