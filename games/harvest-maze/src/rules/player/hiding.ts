import { Hidden, hideQuarry } from '@gloam/ai';
import { defineCommand, defineIntervalSystem, definePlugin, type World, type WorldReader } from '@gloam/core';
import { centreOf, gridOf, headingTo, moveTo, Position, SIDES, stepX, stepY } from '@gloam/maze';
import type { HidingSpot } from '../../content/ids.ts';
import { PLAYER, STEALTH } from '../../content/tuning.ts';
import { type GridPoint, metresBetween, toCells } from '../coordinates.ts';
import { getStalkerState } from '../entities/stalker-state.ts';
import { landmarkAt } from '../field/sites.ts';
import { getNearbyFixtures, hasLineOfSight, metresFromPlayer, playerAt } from '../figures.ts';
import { Figure, Player, Progress } from '../state.ts';
import { emitSound, narrate } from '../story/speech.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { countAction, leaveHideout, updatePosture } from './body.ts';

/** A hiding spot within reach. `heading` faces out of it, and `x` and `y` are in cells. */
type Cover = GridPoint & { spot: HidingSpot; heading: number };

/** Metres from a cell's centre line to a player in the corn, and to their body, which stays outside the wall's collider. */
const CORN_DEPTH = 1.28;
const BODY_DEPTH = 0.6;

function findPole(world: WorldReader): Cover | undefined {
  const pole = getNearbyFixtures(world).find(
    (entity) =>
      world.peek(entity, Figure).kind === 'pole' &&
      metresFromPlayer(world, entity) <= PLAYER.reach &&
      hasLineOfSight(world, entity),
  );
  return pole ? { ...world.peek(pole, Position), spot: 'pole' } : undefined;
}

function findCorn(world: WorldReader): Cover | undefined {
  const player = playerAt(world);
  if (landmarkAt(world, player)) return undefined;
  const centre = centreOf(player);
  return SIDES.filter((side) => !gridOf(world).isOpen(player.x, player.y, side))
    .map((side): Cover => {
      const point = {
        x: centre.x + stepX(side) * toCells(CORN_DEPTH),
        y: centre.y + stepY(side) * toCells(CORN_DEPTH),
      };
      return { ...point, spot: 'corn', heading: headingTo(point, centre) };
    })
    .sort((a, b) => metresBetween(a, player) - metresBetween(b, player))[0];
}

/** Where `hide` would put the player: on a pole within reach, or else in the nearest wall of their cell. */
export function findCover(world: WorldReader): Cover | undefined {
  const { hideout, heldBy } = world.peek(Player);
  return hideout || heldBy ? undefined : (findPole(world) ?? findCorn(world));
}

function concealPlayer(world: World): void {
  const witnesses = hideQuarry(world, world.peek(Player).entity);
  if (witnesses.length > 0 && getStalkerState(world) === 'chase') narrate(world, 'seenHiding', { isUrgent: true });
}

export function enterHideout(world: World): void {
  const cover = findCover(world)!;
  const player = world.get(Player);
  // A pole conceals at once, so its witnesses are those that see the player before the move.
  if (cover.spot === 'pole') concealPlayer(world);
  const centre = centreOf(cover);
  const bodyOffset = (axis: 'x' | 'y'): number => Math.sign(cover[axis] - centre[axis]) * toCells(BODY_DEPTH);
  moveTo(world, player.entity, { x: centre.x + bodyOffset('x'), y: centre.y + bodyOffset('y') });
  Object.assign(player, { hideout: { ...cover, since: world.tick }, flashlight: false });
  world.get(Progress).lastHidingSpot = cover.spot;
  updatePosture(world);
  countAction(world, 'hide');
  if (cover.spot === 'pole') emitSound(world, 'hide-pole', 'wood creaks');
  else emitSound(world, 'hide-corn', 'leaves close');
}

const Hide = defineCommand({
  type: 'hide',
  refuse(world) {
    const { hideout, heldBy } = world.peek(Player);
    if (heldBy) return 'The hands have hold of you.';
    return hideout || findCover(world) ? undefined : 'There is no corn or pole within reach.';
  },
  run(world) {
    if (world.peek(Player).hideout) leaveHideout(world);
    else enterHideout(world);
  },
});

const concealInCorn = defineIntervalSystem({
  name: 'conceal-in-corn',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const { hideout, entity } = world.peek(Player);
    if (hideout && world.tick - hideout.since >= STEALTH.cornDelay && !world.has(entity, Hidden)) concealPlayer(world);
  },
});

export const hiding = definePlugin({ name: 'hiding', commands: [Hide], systems: [concealInCorn] });
