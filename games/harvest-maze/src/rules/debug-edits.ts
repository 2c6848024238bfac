import type { World } from '@gloam/core';
import { Sanity } from '@gloam/haunt';
import { moveTo, Position } from '@gloam/maze';
import type { Point } from '../content/units.ts';
import { type GridPoint, toGridPoint } from './coordinates.ts';
import { glimpseDouble } from './entities/double.ts';
import { spawnResidual } from './entities/ghosts.ts';
import { wakeStalker } from './entities/stalker.ts';
import { hunt } from './entities/stalker-behaviour.ts';
import { findStalker, getStalkerState, pacing } from './entities/stalker-state.ts';
import { spawnWatcher } from './entities/watcher.ts';
import { leaveHideout } from './player/body.ts';
import { Player } from './state.ts';

function placeStalker(world: World, position: GridPoint): void {
  const stalker = findStalker(world);
  wakeStalker(world, position);
  if (!stalker) return;
  moveTo(world, stalker, position);
  if (getStalkerState(world) !== 'retreat') return;
  world.get(stalker, Position).heading = 0;
  pacing.startPhase(world, 'peak');
  hunt.enter(world, stalker, 'patrol');
}

const SUMMONS = { stalker: placeStalker, watcher: spawnWatcher, ghost: spawnResidual, double: glimpseDouble };

/** Moves the player. Like `summon` and `setSanity`, it is for `run.edit`, to stage a test or a screenshot. */
export function teleport(world: World, to: Point): void {
  leaveHideout(world);
  moveTo(world, world.peek(Player).entity, toGridPoint(to));
}

/** Brings one of the field's wanderers to a place. */
export function summon(world: World, kind: keyof typeof SUMMONS, to: Point): void {
  SUMMONS[kind](world, toGridPoint(to));
}

/** Sets the player's sanity without any event. */
export function setSanity(world: World, value: number): void {
  world.get(world.peek(Player).entity, Sanity).value = value;
}
