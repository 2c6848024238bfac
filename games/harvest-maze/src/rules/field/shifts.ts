import { defineIntervalSystem, definePlugin, modify, type World, type WorldReader } from '@gloam/core';
import { EAST, gridOf, type WallChange as MovedWall, OccupiedCells, Position, shift, towards } from '@gloam/maze';
import { SANITY, SHIFTS } from '../../content/tuning.ts';
import { CELL, MINUTE } from '../../content/units.ts';
import { SHIFT_CAPTIONS } from '../../content/voices.ts';
import { type GridPoint, toGridPoint, toPoint } from '../coordinates.ts';
import { Racer } from '../entities/race.ts';
import { isStalkerAwake } from '../entities/stalker-state.ts';
import { Shifted, type WallChange } from '../events.ts';
import { figuresOfKind, fromPlayer, playerAt } from '../figures.ts';
import { bandOf, loseSanity } from '../player/sanity.ts';
import { playerSees } from '../player/sight.ts';
import { Director } from '../state.ts';
import { emitSound, giveTip } from '../story/speech.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { inDistortion } from './sites.ts';

/** A wall is seen if the ground this many cells in front of it is. */
const WALL_FACE = 0.2;

function playerInDistortion(world: WorldReader): boolean {
  const { x, y } = playerAt(world);
  return inDistortion(world, x, y);
}

/** The cell just ahead of the player, where a shift is likeliest to matter. */
const ahead = (world: WorldReader): GridPoint => fromPlayer(world, 0, CELL);

function toWallChange({ x, y, side, open }: MovedWall): WallChange {
  const middle = side === EAST ? { x: x + 1, y: y + 0.5 } : { x: x + 0.5, y: y + 1 };
  return { ...toPoint(middle), column: x, row: y, side: side === EAST ? 'east' : 'south', closed: !open };
}

/** Moves walls as near the player as any can move. Seeing it happen costs sanity, at most once a minute. */
export function shiftCorn(world: World, count: number): void {
  let walls: WallChange[] = [];
  for (let { radius } = SHIFTS; walls.length === 0 && radius < gridOf(world).width; radius += 2) {
    walls = shift(world, { near: ahead(world), radius, count }).map(toWallChange);
  }
  const witnessed = walls.some((wall) => playerSees(world, towards(toGridPoint(wall), playerAt(world), WALL_FACE)));
  world.emit(Shifted, { walls, witnessed, text: SHIFT_CAPTIONS[witnessed ? 'seen' : 'unseen'] });
  if (witnessed) giveTip(world, 'shift');
  if (!witnessed || world.tick < world.peek(Director).shiftGraceUntil) return;
  world.get(Director).shiftGraceUntil = world.tick + MINUTE;
  loseSanity(world, SANITY.shift, 'shift');
}

const updateShiftTimer = defineIntervalSystem({
  name: 'shift-corn',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const director = world.get(Director);
    const { haste } = SHIFTS;
    const distorted = playerInDistortion(world);
    const rate =
      haste[bandOf(world)] *
      (world.tick < director.watchedUntil ? haste.watched : 1) *
      (distorted ? haste.distortion : 1);
    const interval = isStalkerAwake(world) ? SHIFTS.hunted : SHIFTS.calm;
    director.shiftCharge += UPDATE_INTERVAL * rate;
    if (!director.shiftWarned && director.shiftCharge >= interval - SHIFTS.warning * rate) {
      director.shiftWarned = true;
      emitSound(world, 'shift-warning', 'roots creak', ahead(world));
    }
    if (director.shiftCharge < interval) return;
    Object.assign(director, { shiftCharge: 0, shiftWarned: false });
    shiftCorn(world, distorted ? SHIFTS.distortedWalls : SHIFTS.walls);
  },
});

/** The corn can close a path that lights or flags mark, but not the rest of a race. */
const adjustOccupiedCells = modify(OccupiedCells, (world, occupied) => {
  const markers = new Set<GridPoint>(
    figuresOfKind(world, 'lights', 'flags').map((marker) => world.peek(marker, Position)),
  );
  const racePaths = world.query(Racer).flatMap((racer) => world.peek(racer, Racer).path);
  return [...occupied.filter((position) => !markers.has(position)), ...racePaths];
});

export const shifts = definePlugin({ name: 'shifts', systems: [updateShiftTimer], rules: [adjustOccupiedCells] });
