import assert from 'node:assert/strict';
import { defineComponent } from '@gloam/core';
import * as bitecs from 'bitecs';
import { World as MiniplexWorld } from 'miniplex';
import type { Comparison } from '../job.ts';
import { defineBenchGame, defineMovementGame, getInitialValues, Position, repeat } from './fixtures.ts';

const ENTITY_COUNT = 10_000;

interface MovementPeer {
  move(): void;
  listXs(): number[];
}

export function createBitecsMovement(): MovementPeer {
  const world = bitecs.createWorld();
  const createStore = (): Record<'x' | 'y', Float64Array> => ({
    x: new Float64Array(ENTITY_COUNT + 1),
    y: new Float64Array(ENTITY_COUNT + 1),
  });
  const [position, velocity] = [createStore(), createStore()];
  repeat(ENTITY_COUNT, (index) => {
    const id = bitecs.addEntity(world);
    bitecs.addComponents(world, id, [position, velocity]);
    [position.x[id], position.y[id], velocity.x[id], velocity.y[id]] = getInitialValues(index);
  });
  function move(): void {
    for (let ids = bitecs.query(world, [position, velocity]), index = 0; index < ids.length; index++) {
      const id = ids[index]!;
      position.x[id]! += velocity.x[id]!;
      position.y[id]! += velocity.y[id]!;
    }
  }
  return { move, listXs: () => [...position.x.subarray(1)] };
}

export function createMiniplexMovement(): MovementPeer {
  const world = new MiniplexWorld<Record<'position' | 'velocity', { x: number; y: number }>>();
  repeat(ENTITY_COUNT, (index) => {
    const [x, y, velocityX, velocityY] = getInitialValues(index);
    world.add({ position: { x, y }, velocity: { x: velocityX, y: velocityY } });
  });
  const movers = world.with('position', 'velocity');
  function move(): void {
    for (let { entities } = movers, index = 0; index < entities.length; index++) {
      const { position, velocity } = entities[index]!;
      position.x += velocity.x;
      position.y += velocity.y;
    }
  }
  return { move, listXs: () => world.entities.map(({ position }) => position.x) };
}

export async function compareEach({ move, listXs }: MovementPeer): Promise<Comparison> {
  const run = await defineMovementGame(ENTITY_COUNT).start();
  const { world } = run;
  function check(): void {
    repeat(3, () => [run.step(), move()]);
    assert.deepEqual(
      world.query(Position).map((entity) => world.peek(entity, Position).x),
      listXs(),
    );
  }
  return { ours: () => run.step(), theirs: move, check };
}

export async function compareSmallQueries(): Promise<Comparison> {
  const components = ['a', 'b', 'c', 'd', 'e'].map((name) => defineComponent(name, { value: 1 }));
  const run = await defineBenchGame(
    (world) => repeat(4, () => world.spawn(...components)),
    undefined,
    components,
  ).start();
  const peerWorld = bitecs.createWorld();
  const stores = components.map(() => ({}));
  repeat(4, () => bitecs.addComponents(peerWorld, bitecs.addEntity(peerWorld), stores));
  const [A, B, C, D, E] = components;
  const [a, b, c, d, e] = stores;
  const { world } = run;
  // One pass is too short for the timer's overhead to be negligible, so each side runs 100.
  function ours(): number {
    let matchCount = 0;
    for (let pass = 0; pass < 100; pass++) {
      matchCount += world.query(A!).length + world.query(A!, B!).length + world.query(B!, C!).length;
      matchCount += world.query(C!, D!).length + world.query(A!, D!, E!).length;
    }
    return matchCount;
  }
  function theirs(): number {
    let matchCount = 0;
    for (let pass = 0; pass < 100; pass++) {
      matchCount += bitecs.query(peerWorld, [a]).length + bitecs.query(peerWorld, [a, b]).length;
      matchCount += bitecs.query(peerWorld, [b, c]).length + bitecs.query(peerWorld, [c, d]).length;
      matchCount += bitecs.query(peerWorld, [a, d, e]).length;
    }
    return matchCount;
  }
  return { ours, theirs, check: () => assert.equal(ours(), theirs()), note: () => '100 passes' };
}

/** 100 component types, each on 1% of the entities, and a loop for each; 1% of the entities respawn on each tick. */
export async function compareSparseQueries(): Promise<Comparison> {
  const TYPE_COUNT = 100;
  const kinds = Array.from({ length: TYPE_COUNT }, (_, index) => defineComponent(`kind-${index}`, { age: 0 }));
  const getRespawnIndex = (tick: number, count: number): number => ((tick * 100 + count) * 7919) % ENTITY_COUNT;
  const entities: number[] = [];
  const game = defineBenchGame(
    (world) => repeat(ENTITY_COUNT, (index) => entities.push(world.spawn(Position, kinds[index % TYPE_COUNT]!))),
    (world) => {
      repeat(ENTITY_COUNT / 100, (count) => {
        const index = getRespawnIndex(world.tick, count);
        world.despawn(entities[index]!);
        entities[index] = world.spawn(Position, kinds[index % TYPE_COUNT]!);
      });
      for (const kind of kinds) {
        world.each(Position, kind, (position) => {
          position.x += 0.5;
        });
      }
    },
    kinds,
  );
  const run = await game.start();

  const peerWorld = bitecs.createWorld();
  const position = { x: new Float64Array(ENTITY_COUNT + 2) };
  const stores = kinds.map(() => ({}));
  const ids: number[] = [];
  function spawn(index: number): void {
    ids[index] = bitecs.addEntity(peerWorld);
    bitecs.addComponent(peerWorld, ids[index], position);
    bitecs.addComponent(peerWorld, ids[index], stores[index % TYPE_COUNT]);
    position.x[ids[index]] = 0;
  }
  repeat(ENTITY_COUNT, spawn);
  let tick = 0;
  function theirs(): void {
    tick++;
    repeat(ENTITY_COUNT / 100, (count) => {
      const index = getRespawnIndex(tick, count);
      bitecs.removeEntity(peerWorld, ids[index]!);
      spawn(index);
    });
    for (const store of stores) {
      const matches = bitecs.query(peerWorld, [position, store]);
      for (let index = 0; index < matches.length; index++) position.x[matches[index]!]! += 0.5;
    }
  }
  function check(): void {
    repeat(5, () => [run.step(), theirs()]);
    assert.deepEqual(
      entities.map((entity) => run.world.peek(entity, Position).x),
      ids.map((id) => position.x[id]),
    );
  }
  return { ours: () => run.step(), theirs, check, note: () => '100 types and queries' };
}
