import { defineIntervalSystem, definePlugin, type Entity, type World } from '@gloam/core';
import { Position } from '@gloam/maze';
import { PLAYER, STEALTH } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type FixtureUpdate, hasLineOfSight, playerAt, setState } from '../figures.ts';
import { nightOf, playerSees } from '../player/sight.ts';
import { Figure, Player, Progress } from '../state.ts';
import { hasConsequence } from '../story/consequences.ts';
import { emitSound, giveTip } from '../story/speech.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { alertStalker } from './stalker.ts';

/** The minimum ticks between two cracks of one patch of husks. */
const HUSK_COOLDOWN = 1.5 * SECOND;
const SCREAM_DURATION = 3 * SECOND;
/** The flashlight's glow is visible only after this much of nightfall. */
const MIN_NIGHT_FOR_GLOW = 0.3;

const getStateAge = (world: World, entity: Entity): number => world.tick - world.peek(entity, Figure).since;

export const updateCrows: FixtureUpdate = (world, crows, distance) => {
  if (world.peek(crows, Figure).state === 'flown') {
    if (getStateAge(world, crows) >= STEALTH.crowReturnTime && distance > STEALTH.crowRange.beam)
      setState(world, crows, 'feeding');
    return;
  }
  if (distance > STEALTH.crowRange.beam || hasConsequence(world, 'tame-crows')) return;
  const { pace, crouching, flashlight } = world.peek(Player);
  const position = world.peek(crows, Position);
  const isStartled =
    (pace !== 'still' && !crouching && distance <= STEALTH.crowRange[pace] && hasLineOfSight(world, crows)) ||
    (flashlight && playerSees(world, position, PLAYER.halfBeam));
  if (!isStartled) return;
  setState(world, crows, 'flown');
  emitSound(world, 'crows-flushed', 'crows go up, screaming', position);
  alertStalker(world, position);
};

export const updateHusks: FixtureUpdate = (world, husks, distance) => {
  if (world.peek(Progress).choices.bunker === 'drain') {
    setState(world, husks, 'soaked');
    return;
  }
  if (getStateAge(world, husks) >= HUSK_COOLDOWN) setState(world, husks, 'dry');
  if (distance > STEALTH.huskRadius || world.peek(husks, Figure).state !== 'dry') return;
  const { pace, crouching } = world.peek(Player);
  if (pace === 'still' || crouching) return;
  setState(world, husks, 'cracking');
  emitSound(world, 'husks-crack', 'husks crack underfoot');
  alertStalker(world, playerAt(world), STEALTH.huskRange);
};

/** After a run that robbed one, every scarecrow screams at a player who is upright. */
export const updateScarecrow: FixtureUpdate = (world, scarecrow, distance) => {
  if (!hasConsequence(world, 'alarm')) return;
  const { state } = world.peek(scarecrow, Figure);
  if (state === 'screaming') {
    if (getStateAge(world, scarecrow) >= SCREAM_DURATION) setState(world, scarecrow, 'hoarse');
    return;
  }
  if (state === 'hoarse' && getStateAge(world, scarecrow) < STEALTH.scarecrowCooldown) return;
  setState(world, scarecrow, 'watching');
  const { crouching, hideout } = world.peek(Player);
  if (distance > STEALTH.scarecrowRange || crouching || hideout || !hasLineOfSight(world, scarecrow)) return;
  setState(world, scarecrow, 'screaming');
  emitSound(world, 'scarecrow-alarm', 'the scarecrow screams “THIEF”', world.peek(scarecrow, Position));
  alertStalker(world);
};

const exposeFlashlight = defineIntervalSystem({
  name: 'expose-flashlight',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const player = world.get(Player);
    const isGlowing = player.flashlight && nightOf(world) >= MIN_NIGHT_FOR_GLOW;
    // The exposure decays while the light is off, so that toggling it does not reset the delay.
    player.exposure = Math.max(0, player.exposure + (isGlowing ? UPDATE_INTERVAL : -UPDATE_INTERVAL));
    if (player.exposure < STEALTH.lightDelay) return;
    player.exposure = 0;
    if (alertStalker(world, playerAt(world), STEALTH.lightRange)) giveTip(world, 'light', true);
  },
});

export const alarms = definePlugin({ name: 'alarms', systems: [exposeFlashlight] });
