import { defineComponent, definePlugin, defineSystem, type Entity, type Part, t, type World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import {
  centreOf,
  findPath,
  followTrail,
  gridOf,
  headingTo,
  Position,
  placesAround,
  toTrail,
  towards,
} from '@gloam/maze';
import { GHOSTS, SANITY } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type GridPoint, toCells } from '../coordinates.ts';
import { metresFromPlayer, setState, spawnFigure, spawnStaticFigure } from '../figures.ts';
import { loseSanity } from '../player/sanity.ts';
import { pickVisiblePosition } from '../player/sight.ts';
import { Figure } from '../state.ts';
import { emitSound, narrate } from '../story/speech.ts';

/** A ghost on its way along a trail. `goal` is the centre of the cell that the steps so far lead to. */
const Runner = defineComponent('runner', { trail: '', step: 0, goal: t.struct({ x: 0, y: 0 }), followed: 0 });

/** A ghost that nobody follows fades after this long. */
const IDLE_TIMEOUT = 15 * SECOND;
/** The player is following after keeping up for this long, and pays once for each sighting. */
const FOLLOW_DURATION = 6 * SECOND;

export function spawnGhost(
  world: World,
  position: GridPoint,
  trail: string,
  variant: 'echo' | 'residual',
  ...parts: Part[]
): void {
  spawnFigure(
    world,
    'ghost',
    position,
    { variant, state: 'waiting' },
    Runner({ trail, goal: centreOf(position) }),
    ...parts,
  );
}

/** A residual subject appears and makes for some spot that it remembers. */
export function spawnResidual(world: World, from = pickVisiblePosition(world, 4)): boolean {
  const goals = from ? placesAround(gridOf(world), from, 8, 12) : [];
  if (!from || goals.length === 0) return false;
  const path = [from, ...findPath(gridOf(world), from, world.random('apparitions').pick(goals))!];
  spawnGhost(world, from, toTrail(path), 'residual');
  return true;
}

function finishTrail(world: World, ghost: Entity): void {
  const { x, y } = world.peek(ghost, Position);
  const random = world.random('apparitions');
  if (!world.has(ghost, Echo) && random.chance(GHOSTS.truthful)) {
    spawnStaticFigure(world, random.pick(['battery', 'map-fragment']), { x, y });
    if (metresFromPlayer(world, ghost) < GHOSTS.near) narrate(world, 'cache');
  }
  world.despawn(ghost);
}

/** An echo goes out like a match, and waits farther along its path. */
function skipAhead(world: World, ghost: Entity): void {
  const runner = world.get(ghost, Runner);
  runner.goal = followTrail(runner.goal, runner.trail.slice(runner.step, runner.step + GHOSTS.gap));
  Object.assign(runner, { trail: runner.trail.slice(runner.step + GHOSTS.gap), step: 0, followed: 0 });
  Object.assign(world.get(ghost, Position), runner.goal);
  setState(world, ghost, 'waiting');
}

function run(world: World, ghost: Entity): void {
  const { state, since } = world.peek(ghost, Figure);
  const distance = metresFromPlayer(world, ghost);
  if (state === 'waiting' && distance > (world.has(ghost, Echo) ? GHOSTS.near : GHOSTS.waitBeyond - 1)) {
    if (world.tick - since > IDLE_TIMEOUT && !world.has(ghost, Echo)) world.despawn(ghost);
    return;
  }
  const runner = world.get(ghost, Runner);
  const position = world.get(ghost, Position);
  if (runner.followed === 0) emitSound(world, 'ghost-runs', 'someone runs past, sobbing for breath', position);
  setState(world, ghost, distance > GHOSTS.waitBeyond ? 'waiting' : 'running');
  if (++runner.followed === FOLLOW_DURATION) loseSanity(world, SANITY.ghost, 'ghost');
  if (position.x !== runner.goal.x || position.y !== runner.goal.y) {
    Object.assign(position, towards(position, runner.goal, toCells(GHOSTS.speed) / SECOND));
  } else if (runner.step >= runner.trail.length) {
    finishTrail(world, ghost);
  } else if (runner.step >= GHOSTS.dash && world.has(ghost, Echo)) {
    skipAhead(world, ghost);
  } else {
    runner.goal = followTrail(runner.goal, runner.trail[runner.step++]!);
    position.heading = headingTo(position, runner.goal);
  }
}

const runGhosts = defineSystem({
  name: 'run-ghosts',
  phase: 'tick',
  run(world) {
    for (const ghost of world.query(Runner)) run(world, ghost);
  },
});

export const ghosts = definePlugin({ name: 'ghosts', components: [Runner], systems: [runGhosts] });
