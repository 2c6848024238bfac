import assert from 'node:assert/strict';
import type { Entity } from '@gloam/core';
import * as bitecs from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer, f64, i32 } from 'bitecs/serialization';
import type { Comparison } from '../job.ts';
import {
  defineBenchGame,
  defineMovementGame,
  getInitialValues,
  Health,
  Position,
  repeat,
  Velocity,
} from './fixtures.ts';

const SPAWN_COUNT = 1000;
const SAVED_ENTITY_COUNT = 10_000;

/** Each side spawns entities, queries them and despawns them. */
export async function compareSpawning(): Promise<Comparison> {
  let matchCount = 0;
  const run = await defineBenchGame(
    () => {},
    (world) => {
      repeat(SPAWN_COUNT, (index) => world.spawn(Position({ x: index, y: 1 }), Velocity({ x: 2, y: 3 })));
      const entities = world.query(Position, Velocity);
      matchCount = entities.length;
      for (const entity of entities) world.despawn(entity);
    },
  ).start();

  const world = bitecs.createWorld();
  const createStore = (): Record<'x' | 'y', Float64Array> => ({
    x: new Float64Array(SPAWN_COUNT + 1),
    y: new Float64Array(SPAWN_COUNT + 1),
  });
  const [position, velocity] = [createStore(), createStore()];
  function theirs(): number {
    repeat(SPAWN_COUNT, (index) => {
      const entity = bitecs.addEntity(world);
      bitecs.addComponent(world, entity, position);
      bitecs.addComponent(world, entity, velocity);
      position.x[entity] = index;
      position.y[entity] = 1;
      velocity.x[entity] = 2;
      velocity.y[entity] = 3;
    });
    const entities = Array.from(bitecs.query(world, [position, velocity]));
    for (const entity of entities) bitecs.removeEntity(world, entity);
    return entities.length;
  }

  function check(): void {
    // The second pass would match more entities if the first had not despawned them all.
    repeat(2, () => {
      run.step();
      assert.deepEqual([matchCount, theirs()], [SPAWN_COUNT, SPAWN_COUNT]);
    });
  }
  return { ours: () => run.step(), theirs, check };
}

export async function compareSerialization(): Promise<Record<'save' | 'load', Comparison>> {
  const game = defineMovementGame(SAVED_ENTITY_COUNT);
  const run = await game.start();
  const stores = [{ x: f64([]), y: f64([]) }, { x: f64([]), y: f64([]) }, { hp: i32([]) }];
  const columns = stores.flatMap((store) => Object.values(store) as number[][]);
  const world = bitecs.createWorld();
  repeat(SAVED_ENTITY_COUNT, (index) => {
    const entity = bitecs.addEntity(world);
    bitecs.addComponents(world, entity, stores);
    for (const [column, value] of getInitialValues(index).entries()) columns[column]![entity] = value;
  });
  const serialize = createSnapshotSerializer(world, stores, new ArrayBuffer(2 ** 20));
  const [save, snapshot] = [run.save(), serialize()];
  const deserialize = (): Map<number, number> => createSnapshotDeserializer(bitecs.createWorld(), stores)(snapshot);

  async function check(): Promise<void> {
    const loaded = (await game.load(save)).world;
    const readValues = (entity: Entity): unknown[] =>
      [loaded.peek(entity, Position), loaded.peek(entity, Velocity), loaded.peek(entity, Health)].flatMap(
        Object.values,
      );
    for (const column of columns) column.length = 0;
    const expected = [...deserialize().values()].map((entity) => columns.map((column) => column[entity]! + 0));
    assert.deepEqual(loaded.query(Position).map(readValues), expected);
  }
  return {
    save: { ours: () => run.save(), theirs: serialize, check },
    load: { ours: () => game.load(save), theirs: deserialize, check },
  };
}
