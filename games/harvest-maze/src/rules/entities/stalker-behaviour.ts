import { Awareness, Brain, defineBehaviour, exposeQuarry, Patrol, type StateTransition, Walker } from '@gloam/ai';
import type { Entity, World, WorldReader } from '@gloam/core';
import {
  centreOf,
  distanceBetween,
  findPath,
  followTrail,
  gridOf,
  headingTo,
  moveTo,
  Position,
  placesAround,
} from '@gloam/maze';
import { STALKER } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type GridPoint, metresBetween, toCells } from '../coordinates.ts';
import { landmarkAt, nextLandmark, siteOf } from '../field/sites.ts';
import { figuresOfKind, getNearbyFixtures, getNearbyMarkers, metresFromPlayer, playerAt } from '../figures.ts';
import { Figure, Player, Progress } from '../state.ts';
import { hasConsequence } from '../story/consequences.ts';
import { pacing, Stalker } from './stalker-state.ts';
import { getOrbitPoint, wadeAround, wadeTowards } from './wading.ts';

/** It leaves the corn when the last known position is at most this many steps away along the paths. */
const MAX_SEARCH_STEPS = 3;
/** How many of the player's last steps count as behind them. */
const RECENT_STEP_COUNT = 14;
/** Metres that it keeps from the player while it moves into position. */
const INTERCEPT_CLEARANCE = 11;
/** While it listens to a toy, it notices the player only within this many metres. */
const LURED_SIGHT = 2.5;

const getElapsedTicks = (world: WorldReader, entity: Entity): number => world.peek(entity, Brain).elapsed * SECOND;
const isRelief = (world: WorldReader): boolean => pacing.getPhase(world) === 'relief';

const getMetresToTarget = (world: WorldReader, entity: Entity): number =>
  metresBetween(world.peek(entity, Position), world.peek(entity, Stalker).target);

const getWarningSeconds = (world: WorldReader, entity: Entity): number =>
  STALKER.warningSeconds[world.peek(entity, Stalker).isAsleep ? 'asleep' : 'awake'];

function setTarget(world: World, entity: Entity, { x, y }: GridPoint): void {
  world.get(entity, Stalker).target = { x, y };
}

/** The centres of the cells that the player has just left, most recent first. */
function getRecentCells(world: WorldReader): GridPoint[] {
  const { trail, trailEnd } = world.peek(Progress);
  return Array.from({ length: Math.min(trail.length, RECENT_STEP_COUNT) }, (_, index) => {
    const displacement = followTrail({ x: 0, y: 0 }, trail.slice(-index - 1));
    return centreOf({ x: trailEnd.x - displacement.x, y: trailEnd.y - displacement.y });
  });
}

/** Targets the cell that the player is likeliest to reach next: on a marked way, and not behind them. */
function chooseInterceptTarget(world: World, entity: Entity): void {
  const [player, beacon] = [playerAt(world), siteOf(world, nextLandmark(world))];
  const markers = getNearbyMarkers(world).map((marker) => world.peek(marker, Position));
  const recentCells = getRecentCells(world);
  const contains = (cells: readonly GridPoint[], cell: GridPoint): boolean =>
    cells.some((other) => distanceBetween(other, cell) < 0.1);
  const getPenalty = (cell: GridPoint): number =>
    (contains(recentCells, cell) ? 100 : 0) +
    (metresBetween(cell, player) < INTERCEPT_CLEARANCE ? 50 : 0) +
    (contains(markers, cell) ? 0 : 20) +
    distanceBetween(cell, beacon);
  const [best] = placesAround(gridOf(world), player, ...STALKER.interceptSteps).sort(
    (a, b) => getPenalty(a) - getPenalty(b),
  );
  setTarget(world, entity, best ?? world.peek(entity, Position));
}

/** Routes a patrol through the player's present cell, and on along the way that they came. */
function planPatrol(world: World, entity: Entity): void {
  const points = [centreOf(playerAt(world)), ...getRecentCells(world).slice(-1)];
  world.remove(entity, Patrol);
  world.add(entity, Patrol({ points: points.filter((point) => !landmarkAt(world, point)) }));
}

function isClueNearby(world: WorldReader, entity: Entity): boolean {
  const [position, clue] = [world.peek(entity, Position), world.peek(entity, Awareness)];
  return (
    distanceBetween(position, clue) <= MAX_SEARCH_STEPS + 1 &&
    findPath(gridOf(world), position, clue, { maxLength: MAX_SEARCH_STEPS }) !== undefined
  );
}

/** Where it would inspect now, given the kind of spot in which the last run hid. */
function findInspectionPoint(world: WorldReader, entity: Entity): GridPoint | undefined {
  if (world.peek(entity, Stalker).hasInspected) return undefined;
  const position = world.peek(entity, Position);
  if (hasConsequence(world, 'checks-corn')) return position;
  if (!hasConsequence(world, 'checks-pole')) return undefined;
  return getNearbyFixtures(world)
    .filter((fixture) => world.peek(fixture, Figure).kind === 'pole')
    .map((pole) => world.peek(pole, Position))
    .find((pole) => metresBetween(pole, position) <= STALKER.poleRange);
}

function inspect(world: World, entity: Entity, seconds: number): void {
  if (getMetresToTarget(world, entity) > 1.5) {
    wadeTowards(world, entity, world.peek(entity, Stalker).target, STALKER.search * seconds);
    // The inspection's timer starts on arrival.
    world.get(entity, Brain).elapsed = 0;
    return;
  }
  const { hideout, entity: player } = world.peek(Player);
  const isFound =
    hideout &&
    hasConsequence(world, `checks-${hideout.spot}`) &&
    getElapsedTicks(world, entity) >= STALKER.inspectTime * 0.75 &&
    metresFromPlayer(world, entity) <= STALKER.inspectRange;
  if (!isFound) return;
  exposeQuarry(world, player, entity);
  world.get(entity, Position).heading = headingTo(world.peek(entity, Position), playerAt(world));
}

function retreat(world: World, entity: Entity, seconds: number): void {
  if (metresFromPlayer(world, entity) >= STALKER.retreatDistance) return;
  const position = world.peek(entity, Position);
  // The turn keeps it moving along the border of the field or of a landmark.
  wadeTowards(world, entity, getOrbitPoint(world, position, STALKER.retreatDistance + 5, 0.3), STALKER.wade * seconds);
}

/** Moves a Stalker that has been left far behind to the edge of the fog, so that a build-up is never spent travelling. */
function closeDistance(world: World, entity: Entity): void {
  if (metresFromPlayer(world, entity) <= STALKER.retreatDistance) return;
  const point = getOrbitPoint(world, world.peek(entity, Position), STALKER.retreatDistance - 4);
  if (!landmarkAt(world, point)) moveTo(world, entity, point);
}

function shadow(world: World, entity: Entity, seconds: number): void {
  const position = world.peek(entity, Position);
  wadeTowards(world, entity, getOrbitPoint(world, position, STALKER.shadowDistance, 0.003), STALKER.wade * seconds);
}

const isToyPlaying = (world: WorldReader): boolean =>
  figuresOfKind(world, 'toy').some((toy) => world.peek(toy, Figure).state === 'playing');

function resetWalker(world: World, entity: Entity): void {
  Object.assign(world.get(entity, Walker), { waypoint: null, cameFrom: 0 });
}

const CHASE_ON_SIGHT: StateTransition<'chase'> = { when: 'sees', to: 'chase' };
const LISTEN_ON_NOISE: StateTransition<'listen'> = { when: 'hears', to: 'listen' };

/** The Stalker's state machine. It follows the paths in `patrol`, `search` and `chase`, and otherwise wades through the corn. */
export const hunt = defineBehaviour({
  name: 'stalker',
  initial: 'patrol',
  states: {
    retreat: {
      action: retreat,
      next: [
        {
          when: (world, entity) => !isRelief(world) && world.tick >= world.peek(entity, Stalker).awayUntil,
          to: 'shadow',
        },
      ],
    },
    shadow: {
      enter: closeDistance,
      action: shadow,
      next: [
        CHASE_ON_SIGHT,
        LISTEN_ON_NOISE,
        { when: isRelief, to: 'retreat' },
        { when: (world) => pacing.getPhase(world) === 'peak', to: 'intercept' },
      ],
    },
    intercept: {
      enter: chooseInterceptTarget,
      action: (world, entity, seconds) =>
        wadeAround(
          world,
          entity,
          world.peek(entity, Stalker).target,
          STALKER.wade * 1.6 * seconds,
          INTERCEPT_CLEARANCE,
        ),
      next: [
        { when: (world, entity) => getMetresToTarget(world, entity) < 0.1, after: getWarningSeconds, to: 'patrol' },
        { after: (world, entity) => getWarningSeconds(world, entity) + 2, to: 'patrol' },
      ],
    },
    patrol: {
      enter(world, entity) {
        resetWalker(world, entity);
        planPatrol(world, entity);
      },
      action: 'patrol',
      speed: toCells(STALKER.patrol),
      next: [
        CHASE_ON_SIGHT,
        LISTEN_ON_NOISE,
        { when: isRelief, to: 'retreat' },
        { when: (world, entity) => findInspectionPoint(world, entity) !== undefined, after: 3, to: 'inspect' },
      ],
    },
    listen: { next: [CHASE_ON_SIGHT, { after: STALKER.listenTime / SECOND, to: 'approach' }] },
    approach: {
      action: (world, entity, seconds) =>
        wadeTowards(world, entity, world.peek(entity, Awareness), STALKER.search * seconds),
      next: [CHASE_ON_SIGHT, { when: isClueNearby, to: 'search' }, { after: 15, to: 'retreat' }],
    },
    search: {
      enter(world, entity) {
        resetWalker(world, entity);
        // The time spent wading to the clue does not count against the search.
        world.get(entity, Awareness).age = 0;
      },
      action: 'search',
      speed: toCells(STALKER.search),
      next: [
        CHASE_ON_SIGHT,
        { when: (world, entity) => world.peek(entity, Awareness).heard && !isClueNearby(world, entity), to: 'listen' },
        {
          when: (world, entity) =>
            world.peek(entity, Awareness).checked && findInspectionPoint(world, entity) !== undefined,
          to: 'inspect',
        },
        {
          when: (world, entity) => world.peek(entity, Awareness).age * SECOND >= STALKER.searchTime,
          to: 'retreat',
        },
      ],
    },
    inspect: {
      enter(world, entity) {
        setTarget(world, entity, findInspectionPoint(world, entity) ?? world.peek(entity, Position));
        world.get(entity, Stalker).hasInspected = true;
      },
      action: inspect,
      next: [CHASE_ON_SIGHT, { when: isRelief, to: 'retreat' }, { after: STALKER.inspectTime / SECOND, to: 'patrol' }],
    },
    chase: {
      enter: resetWalker,
      action: 'chase',
      speed: (world, entity) => (getElapsedTicks(world, entity) < STALKER.rearTime ? 0 : toCells(STALKER.chase)),
      next: [
        { when: 'lost', to: 'search' },
        { after: STALKER.chaseTime / SECOND, to: 'retreat' },
      ],
    },
    lured: {
      action(world, entity, seconds) {
        if (getMetresToTarget(world, entity) > 1.5)
          wadeAround(world, entity, world.peek(entity, Stalker).target, STALKER.wade * seconds, LURED_SIGHT + 1);
      },
      next: [
        {
          when: (world, entity) => world.peek(entity, Awareness).sees && metresFromPlayer(world, entity) < LURED_SIGHT,
          to: 'chase',
        },
        { when: (world) => world.tick % SECOND === 0 && !isToyPlaying(world), to: 'retreat' },
      ],
    },
  },
});
