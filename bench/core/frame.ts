import assert from 'node:assert/strict';
import { defineComponent, type Entity, type World } from '@gloam/core';
import * as bitecs from 'bitecs';
import type { Comparison } from '../job.ts';
import { defineBenchGame, Health, Position, repeat, Velocity } from './fixtures.ts';

// In each frame, 1% of the entities respawn, 1% gain or lose a tag, and two loops each update two components.

const Stunned = defineComponent('stunned');

/** Returns a deterministic sequence of indices below `count`. */
function createIndexSequence(count: number): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 8) % count;
  };
}

interface Simulation {
  runFrame(): unknown;
  /** Returns the x, hp and tag of each entity. */
  readState(): unknown[];
}

async function createGloamSimulation(entityCount: number): Promise<Simulation> {
  const entities: Entity[] = [];
  const nextIndex = createIndexSequence(entityCount);
  function spawn(world: World, index: number): void {
    entities[index] = world.spawn(
      Position({ x: index + 0.5, y: 0.5 }),
      Velocity({ x: 0.25, y: 1.5 }),
      Health({ hp: 99.5 }),
    );
  }
  function tick(world: World): void {
    for (let count = 0; count < entityCount / 100; count++) {
      const index = nextIndex();
      world.despawn(entities[index]!);
      spawn(world, index);
      const entity = entities[nextIndex()]!;
      if (world.has(entity, Stunned)) world.remove(entity, Stunned);
      else world.add(entity, Stunned);
    }
    world.each(Position, Velocity, (position, velocity) => {
      position.x += velocity.x;
      position.y += velocity.y;
    });
    world.each(Health, Velocity, (health, velocity) => {
      health.hp -= velocity.x;
    });
  }
  const start = (world: World): void => repeat(entityCount, (index) => spawn(world, index));
  const run = await defineBenchGame(start, tick, [Stunned]).start();
  const { world } = run;
  return {
    runFrame: () => run.step(),
    readState: () =>
      entities.map((id) => [world.peek(id, Position).x, world.peek(id, Health).hp, world.has(id, Stunned)]),
  };
}

function createBitecsSimulation(entityCount: number): Simulation {
  const world = bitecs.createWorld();
  const createColumn = (): Float64Array => new Float64Array(entityCount + 2);
  const position = { x: createColumn(), y: createColumn() };
  const velocity = { x: createColumn(), y: createColumn() };
  const health = { hp: createColumn() };
  const stunned = {};
  const entities: number[] = [];
  const nextIndex = createIndexSequence(entityCount);
  function spawn(index: number): void {
    const id = bitecs.addEntity(world);
    bitecs.addComponent(world, id, position);
    bitecs.addComponent(world, id, velocity);
    bitecs.addComponent(world, id, health);
    position.x[id] = index + 0.5;
    position.y[id] = 0.5;
    velocity.x[id] = 0.25;
    velocity.y[id] = 1.5;
    health.hp[id] = 99.5;
    entities[index] = id;
  }
  function runFrame(): void {
    for (let count = 0; count < entityCount / 100; count++) {
      const index = nextIndex();
      bitecs.removeEntity(world, entities[index]!);
      spawn(index);
      const id = entities[nextIndex()]!;
      if (bitecs.hasComponent(world, id, stunned)) bitecs.removeComponent(world, id, stunned);
      else bitecs.addComponent(world, id, stunned);
    }
    for (let ids = bitecs.query(world, [position, velocity]), index = 0; index < ids.length; index++) {
      const id = ids[index]!;
      position.x[id]! += velocity.x[id]!;
      position.y[id]! += velocity.y[id]!;
    }
    for (let ids = bitecs.query(world, [health, velocity]), index = 0; index < ids.length; index++) {
      const id = ids[index]!;
      health.hp[id]! -= velocity.x[id]!;
    }
  }
  repeat(entityCount, spawn);
  return {
    runFrame,
    readState: () => entities.map((id) => [position.x[id], health.hp[id], bitecs.hasComponent(world, id, stunned)]),
  };
}

export async function compareFrames(entityCount: number): Promise<Comparison> {
  const [ours, theirs] = [await createGloamSimulation(entityCount), createBitecsSimulation(entityCount)];
  function check(): void {
    repeat(20, () => [ours.runFrame(), theirs.runFrame()]);
    assert.deepEqual(ours.readState(), theirs.readState());
  }
  const note = (): string => `${entityCount.toLocaleString('en-GB')} entities`;
  return { ours: ours.runFrame, theirs: theirs.runFrame, check, note };
}
