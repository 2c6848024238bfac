import { defineCache, defineSystem, type Entity, onRemove, type Rule, type World, type WorldReader } from '@gloam/core';
import { gridOf, type Point, Position } from '@gloam/maze';
import { getGroupName } from '../collision-groups.ts';
import { Body, RigidBody, Sensor, SensorEntered, SensorFilter, SensorLeft } from '../components.ts';
import { getFootprintRadius } from '../geometry/collider-geometry.ts';
import { moveBodies } from '../move-bodies.ts';
import { Trajectories } from '../trajectories.ts';
import { getBounds, SpatialHash } from './spatial-hash.ts';
import { findOverlapTime, isInRange } from './sweep.ts';

/** A circle and its movement during the current tick. */
interface SweptCircle {
  readonly entity: Entity;
  readonly radius: number;
  readonly position: Point;
  readonly trajectory: readonly Point[];
}

/** A body's entry into, or exit from, a sensor. */
interface Transition {
  readonly sensor: Entity;
  readonly body: Entity;
  readonly isEntry: boolean;
  /** The fraction of the tick at which it occurred. */
  readonly time: number;
}

/** The inverse of `Sensor.inside`: for each body, the sensors that list it. */
const SensorsByBody = defineCache((world) => {
  const sensorsByBody = new Map<Entity, Entity[]>();
  for (const sensor of world.query(Sensor)) {
    for (const body of world.peek(sensor, Sensor).inside)
      sensorsByBody.set(body, [...(sensorsByBody.get(body) ?? []), sensor]);
  }
  return sensorsByBody;
});

function getSweptCircle(world: WorldReader, entity: Entity, radius: number): SweptCircle {
  const position = world.peek(entity, Position);
  return { entity, radius, position, trajectory: world.cache(Trajectories).get(entity) ?? [position] };
}

function indexBodies(world: WorldReader): SpatialHash<SweptCircle> {
  const index = new SpatialHash<SweptCircle>();
  function insertBody(entity: Entity, radius: number): void {
    const circle = getSweptCircle(world, entity, radius);
    index.insert(circle, getBounds([circle.position, ...circle.trajectory], radius));
  }
  for (const entity of world.query(Body, Position)) insertBody(entity, world.peek(entity, Body).radius);
  if (world.query(SensorFilter).length > 0) {
    for (const entity of world.query(RigidBody, Position)) insertBody(entity, getFootprintRadius(world, entity));
  }
  return index;
}

function passesFilter(world: WorldReader, sensor: Entity, entity: Entity): boolean {
  const isBody = world.has(entity, Body);
  const filter = world.maybe(sensor, SensorFilter);
  return filter ? filter.groups.includes(getGroupName(world, entity, isBody ? 'body' : 'prop')) : isBody;
}

function findTransitions(world: WorldReader, sensor: Entity, index: SpatialHash<SweptCircle>): Transition[] {
  const grid = gridOf(world);
  const { radius, inside } = world.peek(sensor, Sensor);
  const { position, trajectory } = getSweptCircle(world, sensor, radius);
  const previous = inside.length > 0 ? new Set(inside) : undefined;
  const transitions: Transition[] = [];
  for (const circle of index.query(getBounds([position, ...trajectory], radius))) {
    const body = circle.entity;
    if (body === sensor || !passesFilter(world, sensor, body)) continue;
    const range = radius + circle.radius;
    const isInside = isInRange(grid, position, circle.position, range);
    if (previous?.has(body)) {
      if (isInside) previous.delete(body);
      continue;
    }
    const time = isInside ? 1 : findOverlapTime(grid, trajectory, circle.trajectory, range);
    if (time !== undefined) transitions.push({ sensor, body, isEntry: true, time });
    if (time !== undefined && !isInside) transitions.push({ sensor, body, isEntry: false, time });
  }
  if (!previous) return transitions;
  return [...Array.from(previous, (body) => ({ sensor, body, isEntry: false, time: 1 })), ...transitions];
}

function isDetectable(world: WorldReader, entity: Entity): boolean {
  return world.has(entity, Body) || world.has(entity, RigidBody);
}

function applyEntry(world: World, sensor: Entity, body: Entity): void {
  // An earlier handler may have despawned either entity: a pickup is collected only by the first body that reaches it.
  if (!world.has(sensor, Sensor) || !isDetectable(world, body)) return;
  const sensorsByBody = world.cache(SensorsByBody);
  sensorsByBody.set(body, [...(sensorsByBody.get(body) ?? []), sensor]);
  world.get(sensor, Sensor).inside.push(body);
  world.emit(SensorEntered, { sensor, body });
}

function applyExit(world: World, sensor: Entity, body: Entity): void {
  const sensorsByBody = world.cache(SensorsByBody);
  const remainingSensors = sensorsByBody.get(body)?.filter((other) => other !== sensor && world.has(other, Sensor));
  if (remainingSensors?.length) sensorsByBody.set(body, remainingSensors);
  else sensorsByBody.delete(body);
  const index = world.maybe(sensor, Sensor)?.inside.indexOf(body) ?? -1;
  if (index < 0) return;
  world.get(sensor, Sensor).inside.splice(index, 1);
  if (world.alive(body)) world.emit(SensorLeft, { sensor, body });
}

function exitAllSensors(world: World, body: Entity): void {
  // Sorted, because the cached order depends on when the cache was created.
  const sensors = world
    .cache(SensorsByBody)
    .get(body)
    ?.toSorted((a, b) => a - b);
  for (const sensor of sensors ?? []) applyExit(world, sensor, body);
}

/** Emits `SensorLeft` for a body that is being despawned, while its components can still be read. */
export const sensorRules: readonly Rule[] = [onRemove(Body, exitAllSensors), onRemove(RigidBody, exitAllSensors)];

/** Emits `SensorEntered` and `SensorLeft` after bodies have moved, in the order in which they occurred. */
export const senseBodies = defineSystem({
  name: 'sense-bodies',
  phase: 'tick',
  after: [moveBodies],
  run(world: World): void {
    const sensors = world.query(Sensor, Position);
    if (sensors.length === 0) return;
    const index = indexBodies(world);
    const transitions = sensors.flatMap((sensor) => findTransitions(world, sensor, index));
    for (const { sensor, body, isEntry } of transitions.sort((a, b) => a.time - b.time))
      (isEntry ? applyEntry : applyExit)(world, sensor, body);
  },
});
