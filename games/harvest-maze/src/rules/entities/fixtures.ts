import { fillBark } from '@gloam/ai';
import { defineIntervalSystem, definePlugin, type Entity, NO_ENTITY, type World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { headingTo, inCone, Position, toRadians } from '@gloam/maze';
import { FIXTURES } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { CHOIR_LIES, CHOIR_TRUTHS, EFFIGY_WHISPERS, SIGHTINGS } from '../../content/voices.ts';
import { getDirectionName } from '../coordinates.ts';
import { Scared } from '../events.ts';
import { nextLandmark, siteOf } from '../field/sites.ts';
import {
  type FixtureUpdate,
  getNearbyFixtures,
  hasLineOfSight,
  metresFromPlayer,
  playerAt,
  setState,
} from '../figures.ts';
import { setHeldBy } from '../player/body.ts';
import { bandOf } from '../player/sanity.ts';
import { Director, Figure, Player, Progress } from '../state.ts';
import { Options } from '../story/log.ts';
import { deathWhisper } from '../story/memories.ts';
import { emitSound, nextLine, say } from '../story/speech.ts';
import type { FigureKind } from '../types.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { updateCrows, updateHusks, updateScarecrow } from './alarms.ts';
import { alertStalker } from './stalker.ts';

const GROPE_TIME = 5 * SECOND;
const EFFIGY_EARSHOT = 5;

const updateEye: FixtureUpdate = (world, eye, distance) => {
  if (world.peek(Progress).choices.shed === 'cut-cable') {
    setState(world, eye, 'closed');
    return;
  }
  const { crouching, flashlight, hideout } = world.peek(Player);
  const position = world.get(eye, Position);
  const player = playerAt(world);
  const range = FIXTURES.eyeRange[crouching && !flashlight ? 'crouching' : 'upright'];
  const tracking = world.peek(eye, Figure).state === 'tracking';
  const cone = { heading: position.heading, halfAngle: toRadians(FIXTURES.eyeHalfAngle) };
  const sees =
    !hideout && distance <= range && (tracking || inCone(position, player, cone)) && hasLineOfSight(world, eye);
  setState(world, eye, sees ? 'tracking' : 'scanning');
  position.heading = sees
    ? headingTo(position, player)
    : (position.heading + toRadians((360 * UPDATE_INTERVAL) / FIXTURES.eyeTurnTime)) % toRadians(360);
  if (!sees) return;
  if (world.tick >= world.peek(Director).watchedUntil) {
    emitSound(world, 'eye-opens', 'a wet click', position);
    say(world, 'amundsen', nextLine(world, 'sightings', SIGHTINGS), position);
    alertStalker(world);
  }
  world.get(Director).watchedUntil = world.tick + FIXTURES.watchedTime;
};

export function breakGrip(world: World, hands: Entity): void {
  setState(world, hands, 'spent');
  setHeldBy(world, NO_ENTITY);
  emitSound(world, 'hands-release', 'the fingers let go', world.peek(hands, Position));
}

const updateHands: FixtureUpdate = (world, hands, distance) => {
  const { state, since } = world.peek(hands, Figure);
  const elapsed = world.tick - since;
  const position = world.peek(hands, Position);
  if (state === 'gripping') {
    if (elapsed >= FIXTURES.gripTime) breakGrip(world, hands);
  } else if (world.peek(Progress).choices.bunker === 'drain') {
    setState(world, hands, 'spent');
  } else if (state === 'spent') {
    if (elapsed >= FIXTURES.handsRest) setState(world, hands, 'buried');
  } else if (state === 'buried') {
    if (distance > FIXTURES.handsWake || !hasLineOfSight(world, hands)) return;
    setState(world, hands, 'rising');
    emitSound(world, 'hands-rise', 'soil breaks, and knuckles crack', position);
  } else if (
    elapsed >= FIXTURES.handsRise &&
    distance <= FIXTURES.handsReach &&
    !world.peek(Player).heldBy &&
    !world.peek(Player).hideout
  ) {
    setState(world, hands, 'gripping');
    setHeldBy(world, hands);
    emitSound(world, 'hands-grip', 'wire fingers close on your ankle', position);
    world.emit(Scared, { source: 'hands', fatal: false });
    alertStalker(world);
  } else if (elapsed >= GROPE_TIME) {
    setState(world, hands, 'buried');
  }
};

/** The Choir points at the decoy door, unless that happens to be the right way. */
function choirLine(world: World, kind: boolean): string {
  const player = playerAt(world);
  const goal = siteOf(world, nextLandmark(world));
  const truth = getDirectionName(player, goal);
  if (kind) return fillBark(nextLine(world, 'truths', CHOIR_TRUTHS), { way: truth });
  const decoy = getDirectionName(player, siteOf(world, 'false-exit'));
  return fillBark(nextLine(world, 'lies', CHOIR_LIES), {
    way: decoy === truth ? getDirectionName(player, goal, 2) : decoy,
  });
}

const updateChoir: FixtureUpdate = (world, choir, distance) => {
  const singing = world.peek(choir, Figure).state === 'singing';
  const kind = world.peek(Progress).choices.clearing === 'bury';
  if (distance <= FIXTURES.choirRange) {
    if (!kind) world.get(Player).nearChoir = true;
    if (!singing) say(world, 'choir', choirLine(world, kind), world.peek(choir, Position));
    setState(world, choir, 'singing');
  } else if (distance > FIXTURES.choirRange * 2) {
    setState(world, choir, 'quiet');
  }
};

/** Old effigies stir only for a failing mind. The player's own always know them. */
const updateEffigy: FixtureUpdate = (world, effigy, distance) => {
  const { state } = world.peek(effigy, Figure);
  if (state === 'twitching' && distance > EFFIGY_EARSHOT * 3) setState(world, effigy, 'still');
  if (state === 'twitching' || distance > EFFIGY_EARSHOT) return;
  const echo = world.maybe(effigy, Echo);
  if (!echo && ['steady', 'uneasy'].includes(bandOf(world))) return;
  setState(world, effigy, 'twitching');
  const line = echo ? deathWhisper(world.peek(Options).log[echo.run]!) : nextLine(world, 'effigies', EFFIGY_WHISPERS);
  say(world, 'effigy', line, world.peek(effigy, Position));
};

const FIXTURE_UPDATES: Partial<Record<FigureKind, FixtureUpdate>> = {
  eye: updateEye,
  hands: updateHands,
  choir: updateChoir,
  effigy: updateEffigy,
  crows: updateCrows,
  husks: updateHusks,
  scarecrow: updateScarecrow,
};

const updateFixtures = defineIntervalSystem({
  name: 'stir-fixtures',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    world.get(Player).nearChoir = false;
    for (const entity of getNearbyFixtures(world))
      FIXTURE_UPDATES[world.peek(entity, Figure).kind]?.(world, entity, metresFromPlayer(world, entity));
  },
});

export const fixtures = definePlugin({ name: 'fixtures', systems: [updateFixtures] });
