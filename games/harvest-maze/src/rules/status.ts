import { clamp, type WorldReader } from '@gloam/core';
import { headingToCompass, MazeState, Position } from '@gloam/maze';
import { STORY } from '../content/tuning.ts';
import { SECOND } from '../content/units.ts';
import { toPoint } from './coordinates.ts';
import { findStalker } from './entities/stalker-state.ts';
import { inDistortion, landmarkAt, nextLandmark } from './field/sites.ts';
import { getNearbyFixtures, metresFromPlayer, nearestToPlayer, playerAt } from './figures.ts';
import { findCover } from './player/hiding.ts';
import { promptOf } from './player/interact.ts';
import { sanity } from './player/sanity.ts';
import { nightOf } from './player/sight.ts';
import { Director, Figure, Player, Progress } from './state.ts';
import { objectiveOf } from './story/guidance.ts';
import { openScene } from './story/scenes.ts';
import type { Archetype, Status } from './types.ts';

const FADE = 2 * SECOND;
const DANGER_RANGE = 24;
const ZONE_DISTORTION = 0.25;

function humOf(world: WorldReader): Status['hum'] {
  const thing = nearestToPlayer(
    world,
    getNearbyFixtures(world).filter((entity) => world.peek(entity, Figure).kind === 'weird-thing'),
  );
  const strength = thing ? 1 - metresFromPlayer(world, thing) / STORY.humRange : 0;
  if (!thing || strength <= 0) return null;
  return {
    ...toPoint(world.peek(thing, Position)),
    archetype: world.peek(thing, Figure).variant as Archetype,
    strength,
  };
}

function dangerOf(world: WorldReader): number {
  const stalker = findStalker(world);
  if (!stalker) return 0;
  const nearness = Math.max(0, 1 - metresFromPlayer(world, stalker) / DANGER_RANGE);
  const { state } = world.peek(stalker, Figure);
  return state === 'chase' ? 0.5 + nearness / 2 : nearness * (state === 'retreat' ? 0.3 : 0.7);
}

/** What a front end needs on every frame. It is cheap to call. */
export function status(world: WorldReader): Status {
  const { entity, pace, heldBy, battery, stamina, flashlight, nearChoir, crouching, hideout } = world.peek(Player);
  const director = world.peek(Director);
  const position = playerAt(world);
  const level = sanity.value(world, entity);
  const findings = world.peek(Progress).weirdThings.length;
  const next = nextLandmark(world);
  const lasting = (until: number): number => clamp((until - world.tick) / FADE, 0, 1);
  return {
    player: { ...toPoint(position), heading: headingToCompass(position.heading), pace, held: heldBy !== 0, crouching },
    hideout: hideout && { ...toPoint(hideout), spot: hideout.spot, heading: headingToCompass(hideout.heading) },
    cover: findCover(world)?.spot ?? null,
    suggestion: director.suggestion,
    sanity: level,
    band: sanity.bandOf(level),
    battery,
    stamina,
    flashlight,
    findings,
    findingsNeeded: STORY.findingsNeeded,
    shifts: world.peek(MazeState).shifts,
    seconds: world.tick / SECOND,
    night: nightOf(world),
    flicker: lasting(director.flickerUntil),
    clarity: lasting(director.clarityUntil),
    distortion: Math.max(
      lasting(director.distortionUntil),
      inDistortion(world, position.x, position.y) ? ZONE_DISTORTION : 0,
    ),
    danger: dangerOf(world),
    whispers: Math.min(
      1,
      (findings >= STORY.whispersAt ? findings / 10 : 0) + (100 - level) / 250 + (nearChoir ? 0.4 : 0),
    ),
    watched: world.tick < director.watchedUntil,
    hum: humOf(world),
    place: landmarkAt(world, position),
    next,
    objective: objectiveOf(world),
    prompt: promptOf(world),
    scene: openScene(world),
  };
}
