import type { WorldReader } from '@gloam/core';
import { centreOf, distanceBetween, gridOf, lineOfSight, Position, pointAlong } from '@gloam/maze';
import type { LandmarkId } from '../content/landmarks.ts';
import { PLAYER } from '../content/tuning.ts';
import { type GridPoint, metresBetween } from '../rules/coordinates.ts';
import { getNearbyMarkers, playerAt } from '../rules/figures.ts';
import { sightRange } from '../rules/player/sight.ts';
import { Figure } from '../rules/state.ts';

/** A lit string of bulbs or a row of flags. Bulbs chase, and flags point, towards `next`. */
interface Marker {
  position: GridPoint;
  next: GridPoint;
  isFlag: boolean;
  isPassed: boolean;
}

/** A marker whose successor is farther than this many cells from the player has been left behind. */
const MAX_FRONTIER_DISTANCE = 10;

/** Follows the lights or flags that a player has seen towards a landmark. */
export class MarkerTracker {
  readonly #prefersShortcuts: boolean;
  /** The markers seen on this leg, by cell index. */
  readonly #markers = { lights: new Map<number, Marker>(), flags: new Map<number, Marker>() };
  #destination: LandmarkId = 'entrance';
  #cellIndex = -1;
  #goal: GridPoint | undefined;

  constructor(prefersShortcuts: boolean) {
    this.#prefersShortcuts = prefersShortcuts;
  }

  /** The next cell of the marked way to `destination`, or undefined if the player has lost it. */
  getGoal(world: WorldReader, destination: LandmarkId): GridPoint | undefined {
    const player = playerAt(world);
    const cellIndex = gridOf(world).indexOf(player.x, player.y);
    if (destination !== this.#destination) {
      for (const markers of Object.values(this.#markers)) markers.clear();
      [this.#destination, this.#cellIndex, this.#goal] = [destination, -1, undefined];
    }
    if (cellIndex === this.#cellIndex) return this.#goal;
    this.#cellIndex = cellIndex;
    const visible = this.#observe(world);
    const { lights, flags } = this.#markers;
    const here = [lights.get(cellIndex), flags.get(cellIndex)].filter((marker) => marker !== undefined);
    const marker = (this.#prefersShortcuts ? here.toReversed() : here).find(({ isPassed }) => !isPassed);
    for (const other of here) other.isPassed = true;
    if (marker) this.#goal = marker.next;
    const distance = this.#goal ? distanceBetween(centreOf(player), this.#goal) : 0;
    if (distance === 0 || distance > MAX_FRONTIER_DISTANCE) this.#goal = this.#findNearestAhead(player, visible);
    return this.#goal;
  }

  /** Records the markers in sight, and returns them. Bulbs show in the dark; flags need light. */
  #observe(world: WorldReader): Marker[] {
    const [grid, player, flagRange] = [gridOf(world), playerAt(world), sightRange(world)];
    const visible: Marker[] = [];
    for (const entity of getNearbyMarkers(world)) {
      const position = world.peek(entity, Position);
      const distance = metresBetween(player, position);
      if (distance > PLAYER.sight.day) continue;
      const { kind, variant, state } = world.peek(entity, Figure);
      const isShowing = kind === 'flags' ? distance <= flagRange : state === 'lit';
      if (variant !== this.#destination || !isShowing || !lineOfSight(grid, player, position)) continue;
      const markers = this.#markers[kind === 'flags' ? 'flags' : 'lights'];
      const index = grid.indexOf(position.x, position.y);
      const next = centreOf(pointAlong(position, position.heading, 1));
      // Jeri may have rehung a string in another direction.
      const known = markers.get(index);
      if (!known || distanceBetween(known.next, next) > 0)
        markers.set(index, { position: centreOf(position), next, isFlag: kind === 'flags', isPassed: false });
      visible.push(markers.get(index)!);
    }
    return visible;
  }

  #findNearestAhead(player: GridPoint, visible: readonly Marker[]): GridPoint | undefined {
    const ahead = visible.filter(({ isPassed }) => !isPassed);
    const preferred = ahead.filter(({ isFlag }) => isFlag === this.#prefersShortcuts);
    return (preferred.length > 0 ? preferred : ahead)
      .map(({ position }) => position)
      .sort((a, b) => distanceBetween(player, a) - distanceBetween(player, b))[0];
  }
}
