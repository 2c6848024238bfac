import { defineComponent, type Entity, NO_ENTITY, t, type World, type WorldReader } from '@gloam/core';
import {
  distanceBetween,
  FlowField,
  getSightGrid,
  gridOf,
  inCone,
  lineOfSight,
  type Point,
  Position,
} from '@gloam/maze';

/** Marks a perception target. `visibility` multiplies the observer's sight range; 0 also disables touch. */
export const Quarry = defineComponent('quarry', { visibility: 1 });

/** Makes a quarry imperceptible to every observer except its `witnesses`. Add it with `hideQuarry`. */
export const Hidden = defineComponent('ai:hidden', { witnesses: t.list(t.entity()) });

/**
 * `sight` range and touch `reach` in cells, view `halfAngle` in radians, and a `hearing` multiplier (0 disables
 * hearing).
 */
export const Senses = defineComponent('senses', { sight: 6, halfAngle: Math.PI, hearing: 1, reach: 0.3 });

/** The output of perception. */
export const Awareness = defineComponent('awareness', {
  /** The quarry last seen. */
  target: t.entity(),
  sees: false,
  touches: false,
  /** True if a noise or alert arrived before the last `perceive` call. */
  heard: false,
  /** True if a noise or alert is pending for the next `perceive` call. */
  ringing: false,
  /** Whether `x` and `y` hold a last known position. */
  known: false,
  x: 0,
  y: 0,
  /** Time since the last known position was set, in seconds or turns. */
  age: 0,
  /** True once the entity has reached the last known position, or found it unreachable. */
  checked: false,
});

/** A sound source. It is heard within a path distance of `loudness` × the listener's `hearing`. */
export interface Noise extends Point {
  readonly loudness: number;
  /** Measures straight-line distance instead, for a signal that carries over walls. */
  readonly ignoresWalls?: boolean;
}

const noiseField = new FlowField();

function setLastKnownPosition(world: World, entity: Entity, { x, y }: Point): void {
  const awareness = world.get(entity, Awareness);
  awareness.known = true;
  awareness.x = x;
  awareness.y = y;
  awareness.age = 0;
  awareness.checked = false;
}

/** Sets an entity's last known position to `point` and triggers `hears`. A visible quarry overrides the position. */
export function alert(world: World, entity: Entity, point: Point): void {
  if (!gridOf(world).contains(point.x, point.y)) throw new RangeError(`(${point.x}, ${point.y}) is outside the grid.`);
  setLastKnownPosition(world, entity, point);
  world.get(entity, Awareness).ringing = true;
}

/** Calls `alert` for every entity in range of `noise`, and returns those entities. */
export function makeNoise(world: World, noise: Noise): Entity[] {
  // Terrain costs slow movement, not sound.
  const cost = gridOf(world).costs && ((): number => 1);
  const listeners = world.query(Senses, Awareness, Position).filter((entity) => {
    const range = noise.loudness * world.peek(entity, Senses).hearing;
    const listener = world.peek(entity, Position);
    if (range <= 0) return false;
    if (noise.ignoresWalls) return distanceBetween(noise, listener) <= range;
    return noiseField.aim(gridOf(world), noise, { range, cost }).distance(listener) <= range;
  });
  for (const entity of listeners) alert(world, entity, noise);
  return listeners;
}

/** Whether `observer`, which needs `Senses` and `Position`, can see or touch `quarry` now. */
export function isQuarryVisible(world: WorldReader, observer: Entity, quarry: Entity): boolean {
  const visibility = world.maybe(quarry, Quarry)?.visibility ?? 0;
  if (quarry === observer || visibility <= 0) return false;
  const origin = world.peek(observer, Position);
  const target = world.peek(quarry, Position);
  const { sight, halfAngle, reach } = world.peek(observer, Senses);
  const distance = distanceBetween(origin, target);
  const isInRange =
    distance <= reach ||
    (distance <= sight * visibility && inCone(origin, target, { heading: origin.heading, halfAngle }));
  return isInRange && !isHiddenFrom(world, quarry, observer) && lineOfSight(getSightGrid(world), origin, target);
}

/** Whether `quarry` is `Hidden` and `observer` is not one of its witnesses. */
export function isHiddenFrom(world: WorldReader, quarry: Entity, observer: Entity): boolean {
  return world.maybe(quarry, Hidden)?.witnesses.includes(observer) === false;
}

function findNearestVisibleQuarry(world: WorldReader, entity: Entity): Entity {
  let nearest = NO_ENTITY;
  let minDistance = Infinity;
  for (const quarry of world.query(Quarry, Position)) {
    if (!isQuarryVisible(world, entity, quarry)) continue;
    const distance = distanceBetween(world.peek(entity, Position), world.peek(quarry, Position));
    if (distance >= minDistance) continue;
    nearest = quarry;
    minDistance = distance;
  }
  return nearest;
}

/**
 * Updates an entity's `Awareness`. `elapsed` is the time since the last call. Behaviours call it for their entities.
 */
export function perceive(world: World, entity: Entity, elapsed: number): void {
  const quarry = findNearestVisibleQuarry(world, entity);
  const awareness = world.get(entity, Awareness);
  awareness.heard = awareness.ringing;
  awareness.ringing = false;
  awareness.sees = quarry !== NO_ENTITY;
  awareness.touches = false;
  if (awareness.known) awareness.age += elapsed;
  if (!awareness.sees) return;
  const quarryPosition = world.peek(quarry, Position);
  awareness.target = quarry;
  awareness.touches = distanceBetween(world.peek(entity, Position), quarryPosition) <= world.peek(entity, Senses).reach;
  setLastKnownPosition(world, entity, quarryPosition);
}
