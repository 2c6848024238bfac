import { Awareness, Brain, Hidden, makeNoise, Senses, StateChanged } from '@gloam/ai';
import { defineIntervalSystem, definePlugin, type Entity, on, type World, type WorldReader } from '@gloam/core';
import { at, gridOf, lineOfSight, Position, toRadians } from '@gloam/maze';
import type { Cue } from '../../content/ids.ts';
import { PACING, SANITY, STALKER, STEALTH, TOY } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type GridPoint, metresBetween, toCells } from '../coordinates.ts';
import { Scared } from '../events.ts';
import { landmarkAt } from '../field/sites.ts';
import { fromPlayer, metresFromPlayer, playerAt, setState, spawnFigure } from '../figures.ts';
import { leaveHideout } from '../player/body.ts';
import { loseSanity } from '../player/sanity.ts';
import { Director, Player, Progress } from '../state.ts';
import { terminate } from '../story/ending.ts';
import { Options } from '../story/log.ts';
import { emitSound, narrate, resetSilenceTimer } from '../story/speech.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { hunt } from './stalker-behaviour.ts';
import { findStalker, getStalkerState, isStalkerAwake, pacing, Stalker } from './stalker-state.ts';

/** Metres within which the player can locate it by sound. */
export const STALKER_EARSHOT = 15;
const CAPTION_INTERVAL = 20 * SECOND;
/** The relief that follows its first appearance. */
const HEAD_START_SECONDS = 10;

/** The sound and caption that announce each state. */
const STATE_CUES: Readonly<Record<string, readonly [Cue, string]>> = {
  intercept: ['stalker-intercepts', 'stalks snap'],
  listen: ['stalker-listens', 'it stops to listen'],
  inspect: ['stalker-inspects', 'blades comb the leaves'],
  chase: ['stalker-chases', 'it is running'],
  lured: ['stalker-lured', 'it croons'],
  retreat: ['stalker-leaves', 'it wades away'],
};

/** Spawns the Stalker if it is not in the field: on patrol at `position`, or by default far off and in retreat. */
function spawnStalker(world: World, position?: GridPoint): Entity {
  const existing = findStalker(world);
  if (existing) return existing;
  const [start] = position
    ? [position]
    : [180, 90, 270, 0]
        .map((degrees) => fromPlayer(world, degrees, STALKER.retreatDistance))
        .sort((a, b) => metresBetween(b, playerAt(world)) - metresBetween(a, playerAt(world)));
  const state = position ? 'patrol' : 'retreat';
  const senses = Senses({
    sight: toCells(STALKER.sight.lit),
    halfAngle: toRadians(STALKER.halfView),
    reach: toCells(STALKER.reach),
  });
  const parts = [...at(start!), ...hunt.parts, Brain({ state }), senses, Stalker({ isAsleep: true })];
  if (position) pacing.startPhase(world, 'peak');
  else pacing.startPhase(world, 'relief', HEAD_START_SECONDS);
  return spawnFigure(world, 'stalker', start!, { state }, ...parts);
}

export function startSleepwalking(world: World): void {
  if (world.peek(Options).threats) spawnStalker(world);
}

export function wakeStalker(world: World, position?: GridPoint): void {
  if (isStalkerAwake(world) || !world.peek(Options).threats) return;
  const stalker = spawnStalker(world, position);
  world.get(stalker, Stalker).isAsleep = false;
  emitSound(world, 'stalker-wakes', 'something very tall wakes', world.peek(stalker, Position));
}

/**
 * Raises an alarm at `position` that carries `metres` over the corn. A Stalker in retreat only comes back sooner.
 * Returns whether it will investigate.
 */
export function alertStalker(
  world: World,
  position: GridPoint = playerAt(world),
  metres = STEALTH.alarmRange,
): boolean {
  const stalker = findStalker(world);
  if (!stalker || world.tick < world.peek(stalker, Stalker).awayUntil) return false;
  const { state } = world.peek(stalker, Brain);
  if (state === 'retreat') pacing.shortenPhase(world, PACING.alarmSeconds);
  if (state === 'retreat' || state === 'lured') return false;
  return makeNoise(world, { x: position.x, y: position.y, loudness: toCells(metres), ignoresWalls: true }).length > 0;
}

/** Draws the Stalker to a toy at `position`, unless it is in retreat or is chasing a player whom it can see. */
export function lureStalker(world: World, { x, y }: GridPoint): void {
  const stalker = findStalker(world);
  if (!stalker || metresBetween(world.peek(stalker, Position), { x, y }) > TOY.range) return;
  const { state } = world.peek(stalker, Brain);
  if (state === 'retreat' || (state === 'chase' && world.peek(stalker, Awareness).sees)) return;
  world.get(stalker, Stalker).target = { x, y };
  if (state !== 'lured') hunt.enter(world, stalker, 'lured');
}

export function dismissStalker(world: World, ticks: number): void {
  const stalker = findStalker(world);
  if (!stalker) return;
  world.get(stalker, Stalker).awayUntil = world.tick + ticks;
  pacing.startPhase(world, 'relief', ticks / SECOND);
  if (getStalkerState(world) !== 'retreat') hunt.enter(world, stalker, 'retreat');
}

/** The first catch only tears the coat, and a scarecrow that was cut down pays for one more. */
function catchPlayer(world: World, stalker: Entity): void {
  const escapes = ['mauled', 'spared'] as const;
  const escapeCount = world.peek(Progress).choices.crossroads === 'cut-down' ? 2 : 1;
  const catchIndex = world.get(stalker, Stalker).catches++;
  leaveHideout(world);
  if (catchIndex >= escapeCount) {
    terminate(world, 'stalker');
    return;
  }
  world.emit(Scared, { source: 'stalker', fatal: false });
  narrate(world, escapes[catchIndex]!, { isUrgent: true });
  dismissStalker(world, STALKER.retreatTime);
}

/** It will not follow the player into a landmark, but for the decoy, so a scene can be read in peace. */
function isPlayerSheltered(world: WorldReader, position: GridPoint): boolean {
  const player = playerAt(world);
  const refuge = landmarkAt(world, player);
  if (!refuge || refuge === 'false-exit') return false;
  return (
    landmarkAt(world, position) === refuge ||
    (metresBetween(player, position) <= STALKER.dread + 1 && lineOfSight(gridOf(world), position, player))
  );
}

const updateStalker = defineIntervalSystem({
  name: 'stalk',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const stalker = findStalker(world);
    if (!stalker || getStalkerState(world) === 'retreat') return;
    const distance = metresFromPlayer(world, stalker);
    if (distance > STALKER_EARSHOT) return;
    const memory = world.get(stalker, Stalker);
    const position = world.peek(stalker, Position);
    if (isPlayerSheltered(world, position)) {
      if (!world.peek(Director).told.refuge) narrate(world, 'refuge');
      world.get(Director).told.refuge = 1;
      dismissStalker(world, STALKER.retreatTime / 2);
      return;
    }
    if (world.tick >= memory.heardAt) {
      memory.heardAt = world.tick + CAPTION_INTERVAL;
      emitSound(world, 'stalker-near', getStalkerState(world) === 'search' ? 'sniffing' : 'long strides', position);
    }
    // An encounter costs sanity only once it has found the player.
    if (getStalkerState(world) !== 'chase' || !world.peek(stalker, Awareness).sees || distance > STALKER.dread) return;
    if (!memory.dreaded) {
      memory.dreaded = true;
      loseSanity(world, SANITY.stalker, 'stalker');
    }
    const isRearing = world.peek(stalker, Brain).elapsed * SECOND < STALKER.rearTime;
    if (distance <= STALKER.reach && !isRearing && !world.outcome) catchPlayer(world, stalker);
  },
});

const handleStateChange = on(StateChanged, (world, { entity, from, to }) => {
  setState(world, entity, to);
  const position = world.peek(entity, Position);
  const cue = from === 'chase' && to === 'search' ? (['stalker-loses', 'the strides slow'] as const) : STATE_CUES[to];
  if (cue) emitSound(world, ...cue, position);
  // Ambient lines are deferred until a chase is over.
  if (to === 'chase' || from === 'chase') resetSilenceTimer(world);
  if (to === 'chase' && world.has(world.peek(Player).entity, Hidden)) narrate(world, 'foundHiding', { isUrgent: true });
  const phase = pacing.getPhase(world);
  if (phase === 'build-up' && ['listen', 'chase', 'lured'].includes(to)) pacing.startPhase(world, 'peak');
  if (to !== 'retreat') return;
  if (phase !== 'relief') pacing.startPhase(world, 'relief');
  Object.assign(world.get(entity, Stalker), { dreaded: false, hasInspected: false });
});

export const stalker = definePlugin({
  name: 'harvester',
  requires: [pacing.plugin, hunt.plugin],
  components: [Stalker],
  systems: [updateStalker],
  rules: [handleStateChange],
  saveVersion: 2,
  migrations: {
    1(save) {
      for (const [, row] of save.component('stalker')) delete row.scentAt;
    },
  },
});
