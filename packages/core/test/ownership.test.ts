import { defineComponent, defineGame, NO_ENTITY, onRemove, t } from '@gloam/core';
import { expect, test } from 'vitest';
import { startEmptyRun } from './helpers.ts';

const Link = defineComponent('link', { next: t.entity() });
const runEdit = async (edit, rules = []) => (await startEmptyRun({ components: [Link], rules })).edit(edit);

function spawnChain(world, length) {
  const entities = Array.from({ length }, () => world.spawn(Link));
  for (let index = 1; index < length; index++) world.setOwner(entities[index], entities[index - 1]);
  return entities;
}

test('despawning an owner removes what it owns at any depth, and despawning those again is harmless', () =>
  runEdit((world) => {
    const bystander = world.spawn(Link);
    const chain = spawnChain(world, 20_000);
    for (const entity of chain) world.despawn(entity);
    expect(world.entities()).toEqual([bystander]);
  }));

test('an entity can change owner or be released', () =>
  runEdit((world) => {
    const [first, second, moved, released, despawned] = Array.from({ length: 5 }, () => world.spawn(Link));
    for (const entity of [moved, released, despawned]) world.setOwner(entity, first);
    world.despawn(despawned);
    expect(world.getOwned(first)).toEqual([moved, released]);
    world.setOwner(moved, second);
    world.setOwner(released, NO_ENTITY);
    world.despawn(first);
    expect([world.entities(), world.getOwner(moved)]).toEqual([[second, moved, released], second]);
  }));

test('a cycle of owners is rejected', () =>
  runEdit((world) => {
    const [root, , leaf] = spawnChain(world, 3);
    expect(() => world.setOwner(root, leaf)).toThrow(/not the entity or owned by it/);
    expect(() => world.setOwner(leaf, leaf)).toThrow(/not the entity or owned by it/);
  }));

test('onRemove can read both the owner and what it owns', async () => {
  const calls = [];
  const rule = onRemove(Link, (world, entity) =>
    calls.push([world.alive(world.getOwner(entity)), world.getOwned(entity)]),
  );
  await runEdit((world) => world.despawn(spawnChain(world, 3)[0]), [rule]);
  expect(calls).toEqual([
    [false, [2]],
    [true, [3]],
    [true, []],
  ]);
});

test('a cascade written with onRemove has no depth limit, but an endless one is stopped', async () => {
  const cascade = onRemove(Link, (world, entity) => {
    const { next } = world.peek(entity, Link);
    if (next !== NO_ENTITY) world.despawn(next);
  });
  await runEdit(
    (world) => {
      let head = NO_ENTITY;
      for (let count = 0; count < 5000; count++) head = world.spawn(Link({ next: head }));
      world.despawn(head);
      expect(world.entities()).toEqual([]);
    },
    [cascade],
  );
  const endless = onRemove(Link, (world) => world.despawn(world.spawn(Link)));
  await expect(runEdit((world) => world.despawn(world.spawn(Link)), [endless])).rejects.toThrow(
    /termination condition/,
  );
});

test('ownership is saved, and a migration despawns owned entities too', async () => {
  const spec = {
    name: 'test',
    components: [Link],
    start: (world) => spawnChain(world, 4),
    view: (world) => world.entities(),
  };
  const save = (await defineGame(spec).start()).save();
  const run = await defineGame({ ...spec, saveVersion: 2, migrations: { 1: (old) => old.despawn(3) } }).load(save);
  expect(run.view()).toEqual([1, 2]);
  run.edit((world) => world.despawn(1));
  expect(run.view()).toEqual([]);
});
