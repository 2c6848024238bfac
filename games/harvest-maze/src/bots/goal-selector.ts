import type { WorldReader } from '@gloam/core';
import { centreOf, Position } from '@gloam/maze';
import { CHAIN, LANDMARKS, type LandmarkId } from '../content/landmarks.ts';
import { SANITY } from '../content/tuning.ts';
import { CELL, SECOND } from '../content/units.ts';
import { type GridPoint, metresBetween, offset, toGridPoint } from '../rules/coordinates.ts';
import { siteOf } from '../rules/field/sites.ts';
import { playerAt } from '../rules/figures.ts';
import { Figure, Marked, Progress } from '../rules/state.ts';
import type { FigureKind, FigureView, Status } from '../rules/types.ts';
import type { BotConfig } from './bot-config.ts';
import type { BotMemory, Sighting } from './bot-memory.ts';
import { MarkerTracker } from './marker-tracker.ts';

const LOOT: readonly FigureKind[] = ['note', 'battery', 'map-fragment', 'relic', 'toy', 'weird-thing'];
/** The most steps that something seen is worth going out of the way for. */
const MAX_DETOUR_STEPS = 6;
/** A hum, a mark on the map or the green sign is given up on after this long, unless the gate is waiting for it. */
const SEARCH_TIMEOUT = 45 * SECOND;
/** How loud a hum must be before its direction can be told. */
const CLEAR_HUM = 0.3;

const keyOf = (position: GridPoint): string => `${Math.floor(position.x)},${Math.floor(position.y)}`;

/** Decides where to go, from what a player has: lights, flags, the beacons above the corn, the humming and the map. */
export class GoalSelector {
  readonly #memory: BotMemory;
  readonly #config: BotConfig;
  readonly #markerTracker: MarkerTracker;
  /** When each hum or mark was first gone after. */
  readonly #searchStartTicks = new Map<string, number>();
  #detourStartTick: number | undefined;
  #searchTarget: GridPoint | undefined;
  /** The figure being gone after. It is not dropped for a step or two the wrong way. */
  #pickupTarget = 0;

  constructor(memory: BotMemory, config: BotConfig) {
    this.#memory = memory;
    this.#config = config;
    this.#markerTracker = new MarkerTracker(config.prefersShortcuts);
  }

  /** Whether the player would use a figure that is within reach. */
  shouldInteract({ kind, variant }: Pick<FigureView, 'kind' | 'variant'>, status: Status): boolean {
    if (kind === 'pole') return false;
    if (kind === 'lantern') return status.sanity <= this.#config.lanternSanityThreshold;
    if (kind === 'station')
      return variant === 'false-exit' || (variant === status.next && (variant !== 'gate' || hasEnoughFindings(status)));
    return kind !== 'weird-thing' || this.#shouldGather(status);
  }

  getGoal(world: WorldReader, status: Status): GridPoint {
    const destination = this.#getDestination(world, status);
    const markedGoal = this.#markerTracker.getGoal(world, destination);
    const { station } = LANDMARKS[destination];
    const hasArrived =
      status.place === destination && this.shouldInteract({ kind: 'station', variant: destination }, status);
    const task = hasArrived ? offset(siteOf(world, destination), station!) : undefined;
    return (
      this.#getPickupGoal(world, status) ??
      task ??
      this.#getWeirdThingGoal(world, status) ??
      markedGoal ??
      siteOf(world, destination)
    );
  }

  #shouldGather(status: Status): boolean {
    const heedsWarning =
      this.#config.tactics !== 'ignore' && status.sanity <= SANITY.weirdThing[1] && status.next !== 'gate';
    return status.findings < this.#config.maxWeirdThings && !heedsWarning;
  }

  /** The green sign tempts a gullible player who is passing anyway, once, and for a while. */
  #getDestination(world: WorldReader, status: Status): LandmarkId {
    if (!this.#config.followsFalseExit || world.peek(Progress).choices['false-exit']) return status.next;
    const isPassing = status.place !== status.next && metresBetween(playerAt(world), siteOf(world, 'false-exit')) < 45;
    if (isPassing) this.#detourStartTick ??= world.tick;
    return world.tick < (this.#detourStartTick ?? -Infinity) + SEARCH_TIMEOUT ? 'false-exit' : status.next;
  }

  #getPickupGoal(world: WorldReader, status: Status): GridPoint | undefined {
    const begun = this.#memory.seen.get(this.#pickupTarget);
    if (
      begun &&
      this.#shouldPickUp(begun, status) &&
      this.#memory.getPathLength(world, begun.position, 2 * MAX_DETOUR_STEPS) < Infinity
    )
      return begun.position;
    let [best, fewest]: [Sighting | undefined, number] = [undefined, MAX_DETOUR_STEPS + 1];
    for (const figure of this.#memory.seen.values()) {
      if (
        !this.#shouldPickUp(figure, status) ||
        metresBetween(playerAt(world), figure.position) > MAX_DETOUR_STEPS * CELL
      )
        continue;
      const steps = this.#memory.getPathLength(world, figure.position, MAX_DETOUR_STEPS);
      if (steps < fewest) [best, fewest] = [figure, steps];
    }
    this.#pickupTarget = best?.id ?? 0;
    return best?.position;
  }

  #shouldPickUp(figure: FigureView, status: Status): boolean {
    const isLoot = LOOT.includes(figure.kind) || (figure.kind === 'lantern' && figure.state === 'lit');
    return isLoot && this.shouldInteract(figure, status);
  }

  #getWeirdThingGoal(world: WorldReader, status: Status): GridPoint | undefined {
    if (!this.#shouldGather(status)) return undefined;
    const player = playerAt(world);
    const needed = status.next === 'gate' && !hasEnoughFindings(status);
    const behind = status.findings < CHAIN.indexOf(status.next);
    const marks = world
      .query(Marked)
      .filter((entity) => world.peek(entity, Figure).kind === 'weird-thing')
      .map((entity) => centreOf(world.peek(entity, Position)))
      .filter((position) => needed || metresBetween(player, position) < (behind ? 45 : 20));
    const hum = status.hum && status.hum.strength > CLEAR_HUM ? [toGridPoint(status.hum)] : [];
    const isWithinTimeout = (position: GridPoint): boolean =>
      needed || world.tick - (this.#searchStartTicks.get(keyOf(position)) ?? world.tick) < SEARCH_TIMEOUT;
    if (this.#searchTarget && (keyOf(this.#searchTarget) === keyOf(player) || !isWithinTimeout(this.#searchTarget)))
      this.#searchTarget = undefined;

    this.#searchTarget ??= [...hum, ...marks]
      .filter(isWithinTimeout)
      .sort((a, b) => metresBetween(player, a) - metresBetween(player, b))[0];
    if (this.#searchTarget && !this.#searchStartTicks.has(keyOf(this.#searchTarget)))
      this.#searchStartTicks.set(keyOf(this.#searchTarget), world.tick);
    return this.#searchTarget;
  }

  /** Forgets the hum that was being followed, once something has been picked up. */
  clearSearchTarget(): void {
    this.#searchTarget = undefined;
  }
}

const hasEnoughFindings = (status: Status): boolean => status.findings >= status.findingsNeeded;
