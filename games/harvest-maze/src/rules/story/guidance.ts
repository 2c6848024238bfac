import { fillBark } from '@gloam/ai';
import { defineIntervalSystem, definePlugin, on, type World, type WorldReader } from '@gloam/core';
import { centreOf, findPath, gridOf, headingTo, Position } from '@gloam/maze';
import { CHAIN } from '../../content/landmarks.ts';
import { gatherObjective, SCENES } from '../../content/scenes.ts';
import { STORY } from '../../content/tuning.ts';
import { CELL, SECOND } from '../../content/units.ts';
import { DIRECTIONS, LOST_PROPERTY } from '../../content/voices.ts';
import { type GridPoint, getDirectionName, metresBetween } from '../coordinates.ts';
import { Chose, Found } from '../events.ts';
import { landmarkAt, nextLandmark, siteOf } from '../field/sites.ts';
import { figuresOfKind, nearestWeirdThing, playerAt, spawnStaticFigure } from '../figures.ts';
import { chartPath } from '../player/chart.ts';
import { Director, Figure, Marked, Progress } from '../state.ts';
import { isQuiet, nextLine, say } from './speech.ts';

/** How many steps of the way Jeri lights for a lost player. */
const STEPS_SHOWN = 40;

/** How many Weird Things the player still needs, once nothing else keeps the gate shut. */
function countMissingFindings(world: WorldReader): number {
  return nextLandmark(world) === 'gate'
    ? Math.max(0, STORY.findingsNeeded - world.peek(Progress).weirdThings.length)
    : 0;
}

/** One line that says what to do next. */
export function objectiveOf(world: WorldReader): string {
  const short = countMissingFindings(world);
  if (short > 0) return gatherObjective(short);
  const next = nextLandmark(world);
  return SCENES[next][landmarkAt(world, playerAt(world)) === next ? 'task' : 'objective'];
}

function goalOf(world: WorldReader): GridPoint {
  return countMissingFindings(world) > 0
    ? world.peek(nearestWeirdThing(world)!, Position)
    : siteOf(world, nextLandmark(world));
}

/** By the end of each scene the player should have one more Weird Thing. Jeri points one out to whoever has not. */
function reportLostProperty(world: World): void {
  const scenes = CHAIN.indexOf(nextLandmark(world));
  if (world.peek(Progress).weirdThings.length >= scenes || (world.peek(Director).told.reported ?? 0) >= scenes) return;
  world.get(Director).told.reported = scenes;
  const thing = nearestWeirdThing(world)!;
  world.add(thing, Marked);
  const way = getDirectionName(playerAt(world), world.peek(thing, Position));
  say(world, 'jeri', fillBark(nextLine(world, 'lost-property', LOST_PROPERTY), { way }));
}

/** Jeri has one spare string of lights, and hangs it along a path. */
function spawnGuideLights(world: World, path: readonly GridPoint[]): void {
  const positions = path.map(centreOf);
  for (const lights of figuresOfKind(world, 'lights')) {
    const position = world.peek(lights, Position);
    const isInTheWay = positions.some(({ x, y }) => x === position.x && y === position.y);
    if (isInTheWay || world.peek(lights, Figure).label === 'spare') world.despawn(lights);
  }
  const options = { variant: nextLandmark(world), state: 'lit', label: 'spare' };
  for (const [index, position] of positions.slice(0, -1).entries()) {
    if (!landmarkAt(world, position))
      spawnStaticFigure(world, 'lights', position, { ...options, heading: headingTo(position, positions[index + 1]!) });
  }
  chartPath(world, path);
}

/** A path to `goal` that prefers the lit way to a short cut. */
function findGuidePath(world: WorldReader, goal: GridPoint): GridPoint[] {
  const grid = gridOf(world);
  const flagged = new Set(
    figuresOfKind(world, 'flags')
      .map((flags) => world.peek(flags, Position))
      .map(({ x, y }) => grid.indexOf(x, y)),
  );
  return findPath(grid, playerAt(world), goal, { cost: (x, y) => (flagged.has(grid.indexOf(x, y)) ? 2 : 1) })!;
}

function guideLostPlayer(world: World): void {
  const [player, goal] = [playerAt(world), goalOf(world)];
  const distance = metresBetween(player, goal);
  const { closest, closestAt } = world.peek(Director);
  const gaining = closest === null || distance < closest - CELL || landmarkAt(world, player) === nextLandmark(world);
  if (!gaining && (world.tick < closestAt + STORY.lostAfter || !isQuiet(world))) return;
  Object.assign(world.get(Director), { closest: distance, closestAt: world.tick });
  if (gaining) return;
  spawnGuideLights(world, findGuidePath(world, goal).slice(0, STEPS_SHOWN));
  if (countMissingFindings(world) > 0) world.add(nearestWeirdThing(world)!, Marked);
  say(world, 'jeri', fillBark(nextLine(world, 'directions', DIRECTIONS), { way: getDirectionName(player, goal) }));
}

const updateGuidance = defineIntervalSystem({
  name: 'guide',
  intervalTicks: SECOND,
  run(world) {
    if (isQuiet(world)) reportLostProperty(world);
    guideLostPlayer(world);
  },
});

function resetClosestDistance(world: World): void {
  world.get(Director).closest = null;
}

/** Sees to it that a stranger always has something to try next. */
export const guidance = definePlugin({
  name: 'guidance',
  systems: [updateGuidance],
  rules: [on(Chose, resetClosestDistance), on(Found, resetClosestDistance)],
});
