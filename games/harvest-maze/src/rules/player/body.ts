import { Hidden, makeNoise, Quarry } from '@gloam/ai';
import {
  defineCommand,
  defineIntervalSystem,
  definePlugin,
  NO_ENTITY,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { Sanity } from '@gloam/haunt';
import { at, compassToHeading, Position, Viewer } from '@gloam/maze';
import { Body, stride } from '@gloam/physics';
import { FIXTURES, PLAYER, STALKER } from '../../content/tuning.ts';
import { PLAYER_RADIUS } from '../../content/units.ts';
import { type GridPoint, toCells } from '../coordinates.ts';
import { getAdjacentMarkers, playerAt } from '../figures.ts';
import { Figure, Player, Progress } from '../state.ts';
import { emitSound } from '../story/speech.ts';
import type { TaughtAction } from '../types.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { DUSK, nightOf, sightRange } from './sight.ts';

const MIN_STAMINA_TO_SPRINT = 35;
const LOW_BATTERY = 15;
const FOOTSTEP_INTERVAL = 5 * UPDATE_INTERVAL;

export function spawnPlayer(world: World, position: GridPoint): void {
  const place = Position({ ...position, heading: compassToHeading(0) });
  world.get(Player).entity = world.spawn(
    ...at(position),
    place,
    Body({ radius: toCells(PLAYER_RADIUS) }),
    Sanity,
    Quarry,
    Viewer,
  );
  adjustSight(world);
}

/** Turns held intent into velocity. It runs when something changes, so a tick has only to move the body. */
function applyIntent(world: World): void {
  const player = world.get(Player);
  const { forward, strafe } = player.hideout ? { forward: 0, strafe: 0 } : player;
  const held = player.heldBy !== NO_ENTITY;
  const sprinting = player.sprint && !player.winded && !held;
  player.pace = forward === 0 && strafe === 0 ? 'still' : sprinting ? 'sprint' : 'walk';
  if (player.pace === 'sprint') player.crouching = false;
  const speed =
    toCells(sprinting ? PLAYER.sprint : player.crouching ? PLAYER.crouch : PLAYER.walk) *
    (held ? FIXTURES.gripSpeed : 1);
  stride(world, player.entity, { forward, strafe, speed });
}

export function setHeldBy(world: World, hands: number): void {
  world.get(Player).heldBy = hands;
  applyIntent(world);
}

export const isUnderBulbs = (world: WorldReader): boolean =>
  getAdjacentMarkers(world).some((marker) => world.peek(marker, Figure).state === 'lit');

function isInDarkness(world: WorldReader): boolean {
  const { flashlight, hideout } = world.peek(Player);
  if (flashlight || hideout || nightOf(world) <= DUSK || isUnderBulbs(world)) return false;
  return getAdjacentMarkers(world).some((marker) => world.peek(marker, Figure).kind === 'flags');
}

/** The range, in metres, at which the Stalker can see the player. */
function getExposureRange(world: World): number {
  const { flashlight, crouching, hideout } = world.peek(Player);
  if (flashlight) return STALKER.sight.lit;
  return STALKER.sight[isUnderBulbs(world) ? 'bulbs' : 'dark'] * (crouching && !hideout ? STALKER.crouchVisibility : 1);
}

function adjustSight(world: World): void {
  const { entity } = world.peek(Player);
  const gloom = world.peek(Progress).choices.tunnel === 'blackout' ? 0.5 : 1;
  world.get(entity, Viewer).radius = Math.ceil(toCells(sightRange(world)));
  world.get(entity, Quarry).visibility = (getExposureRange(world) / STALKER.sight.lit) * gloom;
}

/** Applies a change of `crouching` or `hideout` to the player's velocity and visibility. */
export function updatePosture(world: World): void {
  applyIntent(world);
  adjustSight(world);
}

export function leaveHideout(world: World): void {
  if (!world.peek(Player).hideout) return;
  world.get(Player).hideout = null;
  world.remove(world.peek(Player).entity, Hidden);
  updatePosture(world);
}

export function countAction(world: World, action: TaughtAction): void {
  const { actionCounts } = world.get(Progress);
  actionCounts[action] = (actionCounts[action] ?? 0) + 1;
}

function updateStamina(world: World): void {
  const player = world.get(Player);
  const change = player.pace === 'sprint' ? -UPDATE_INTERVAL / PLAYER.sprintTime : UPDATE_INTERVAL / PLAYER.restTime;
  player.stamina = Math.max(0, Math.min(100, player.stamina + change * 100));
  const winded = player.winded ? player.stamina < MIN_STAMINA_TO_SPRINT : player.stamina === 0;
  if (winded === player.winded) return;
  player.winded = winded;
  applyIntent(world);
}

/** Loads a spare battery into a dead flashlight, if there is one. */
export function replaceBattery(world: World): boolean {
  const spare = world.peek(Progress).inventory.indexOf('battery');
  if (spare < 0 || world.peek(Player).battery > 0) return false;
  world.get(Progress).inventory.splice(spare, 1);
  world.get(Player).battery = 100;
  emitSound(world, 'battery-changed', 'a fresh battery clicks in');
  return true;
}

function drainBattery(world: World): void {
  const player = world.get(Player);
  const before = player.battery;
  player.battery = Math.max(0, before - (100 * UPDATE_INTERVAL) / PLAYER.batteryLife);
  if (before > LOW_BATTERY && player.battery <= LOW_BATTERY) emitSound(world, 'battery-low', 'the flashlight buzzes');
  if (player.battery > 0 || replaceBattery(world)) return;
  player.flashlight = false;
  emitSound(world, 'battery-dead', 'the flashlight dies');
}

const updatePlayer = defineIntervalSystem({
  name: 'exert',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    updateStamina(world);
    const { flashlight, pace, crouching } = world.peek(Player);
    if (flashlight) drainBattery(world);
    if (world.tick % FOOTSTEP_INTERVAL !== 0) return;
    adjustSight(world);
    world.get(Player).isInDarkness = isInDarkness(world);
    const { x, y } = playerAt(world);
    if (pace !== 'still' && !crouching) makeNoise(world, { x, y, loudness: toCells(STALKER.hearing[pace]) });
  },
});

const axis = t.number(0, { min: -1, max: 1 });

const Move = defineCommand({
  type: 'move',
  fields: { forward: axis, strafe: axis, sprint: t.boolean() },
  offer: () => [
    { forward: 1, strafe: 0, sprint: false },
    { forward: 1, strafe: 0, sprint: true },
    { forward: -1, strafe: 0, sprint: false },
    { forward: 0, strafe: -1, sprint: false },
    { forward: 0, strafe: 1, sprint: false },
    { forward: 0, strafe: 0, sprint: false },
  ],
  run(world, { forward, strafe, sprint }) {
    const player = world.get(Player);
    // Input that was already held on entering a hiding spot does not leave it.
    const startsMoving = player.forward === 0 && player.strafe === 0 && (forward !== 0 || strafe !== 0);
    Object.assign(player, { forward, strafe, sprint });
    if (startsMoving) leaveHideout(world);
    applyIntent(world);
  },
});

const Face = defineCommand({
  type: 'face',
  fields: { heading: t.int(0, { min: 0, max: 359 }) },
  offer: () => [0, 90, 180, 270].map((heading) => ({ heading })),
  run(world, { heading }) {
    world.get(world.peek(Player).entity, Position).heading = compassToHeading(heading);
    applyIntent(world);
  },
});

const Flashlight = defineCommand({
  type: 'flashlight',
  fields: { on: t.boolean() },
  refuse: (world, { on }) => (on && world.peek(Player).battery === 0 ? 'The battery is dead.' : undefined),
  run(world, { on }) {
    if (on) leaveHideout(world);
    world.get(Player).flashlight = on;
    adjustSight(world);
  },
});

const Crouch = defineCommand({
  type: 'crouch',
  fields: { on: t.boolean() },
  run(world, { on }) {
    world.get(Player).crouching = on;
    if (on) countAction(world, 'crouch');
    updatePosture(world);
  },
});

export const body = definePlugin({ name: 'body', commands: [Move, Face, Flashlight, Crouch], systems: [updatePlayer] });
