import { defineComponent, definePrefab, NO_ENTITY, onAdd, onRemove, t, without } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startEmptyRun } from './helpers.ts';

const A = defineComponent('a', { value: 7, items: t.list(0, { initial: [1] }) });
const B = defineComponent('b', { friend: t.entity() });
const C = defineComponent('c');
const components = [A, B, C];
const runEdit = async (edit, rules = []) => void (await startEmptyRun({ components, rules })).edit(edit);

test('a recycled slot has default values, and the old handle stays dead', () =>
  runEdit((world) => {
    const old = world.spawn(A({ value: 1, items: [9] }));
    const holder = world.spawn(B({ friend: old }));
    world.despawn(old);
    const reused = world.spawn(A);
    expect(world.peek(reused, A)).toStrictEqual({ value: 7, items: [1] });
    expect([world.alive(old), world.has(old, A), world.alive(NO_ENTITY)]).toEqual([false, false, false]);
    expect(world.alive(world.peek(holder, B).friend)).toBe(false);
  }));

test('handles stay distinct through thousands of generations', async () => {
  const run = await startEmptyRun({ components });
  const seen = new Set();
  run.edit((world) => {
    for (let count = 0; count < 10_000; count++) {
      const entity = world.spawn(A);
      if (world.alive(entity) && world.query(A)[0] === entity) seen.add(entity);
      world.despawn(entity);
    }
  });
  expect(seen.size).toBe(10_000);
});

test('worlds keep their own stores', async () => {
  const runs = [await startEmptyRun({ components }), await startEmptyRun({ components })];
  for (const [value, run] of runs.entries()) run.edit((world) => world.spawn(A({ value })));
  expect(runs.map(({ world }) => world.peek(world.single(A), A).value)).toEqual([0, 1]);
});

test('storage grows past 100,000 entities', () =>
  runEdit((world) => {
    for (let value = 0; value < 100_001; value++) world.spawn(A({ value }));
    expect(world.rows(A).at(-1).value).toBe(100_000);
  }));

test('queries agree with a plain filter, in one order, after any history', async () => {
  const step = fc.tuple(fc.constantFrom('spawn', 'despawn', 'add', 'remove', 'query', 'fork'), fc.nat(), fc.nat(2));
  const queries = [[A], [A, B], [B, without(A)], [C, without(A), without(B)], [A, B, C]];
  const matches = (world, entity, term) =>
    term.role === 'without' ? !world.has(entity, term.component) : world.has(entity, term);
  const check = (world, terms) =>
    expect([...world.query(...terms)]).toEqual(
      world.entities().filter((entity) => terms.every((term) => matches(world, entity, term))),
    );
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 150, size: 'max' }), async (steps) => {
      let run = await startEmptyRun({ components });
      for (const [action, choiceIndex, componentIndex] of steps) {
        const entities = run.world.entities();
        const entity = entities[choiceIndex % entities.length];
        if (action === 'query') check(run.world, queries[choiceIndex % queries.length]);
        else if (action === 'fork') run = run.fork();
        else if (action === 'spawn' || !entity) run.edit((world) => world.spawn(components[componentIndex]));
        else run.edit((world) => world[action](entity, components[componentIndex]));
      }
      for (const terms of queries) check(run.world, terms);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('each result of a repeated query keeps its contents while one command changes the matches', async () => {
  const step = fc.tuple(fc.constantFrom('spawn', 'despawn', 'add', 'remove'), fc.nat(), fc.boolean());
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) =>
    runEdit((world) => {
      for (let count = 0; count < 200; count++) world.spawn(A);
      const results = steps.map(([action, choiceIndex, readsElement]) => {
        const entity = world.entities()[choiceIndex % 100];
        if (action === 'spawn') world.spawn(A);
        else world[action](entity, C);
        const expected = world.entities().filter((other) => !world.has(other, C));
        const actual = world.query(A, without(C));
        expect(actual.length).toBe(expected.length);
        if (readsElement) expect(actual[choiceIndex % 220]).toBe(expected[choiceIndex % 220]);
        return [actual, expected];
      });
      for (const [actual, expected] of results) expect(JSON.stringify(actual)).toBe(JSON.stringify([...expected]));
      for (const [actual] of results.slice(-1)) expect(() => actual.sort()).toThrow(/Copy it first/);
    }),
  );
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

test('despawning under a nested query visits every entity', () =>
  runEdit((world) => {
    for (let count = 0; count < 6; count++) world.spawn(A);
    const remainingCounts = world.query(A).map((entity) => {
      world.despawn(entity);
      return world.query(A).length;
    });
    expect(remainingCounts).toEqual([5, 4, 3, 2, 1, 0]);
  }));

test('each skips entities that an earlier callback removed', () =>
  runEdit((world) => {
    const [first, second, third] = [0, 1, 2].map(() => world.spawn(A, B));
    const visited = [];
    world.each(A, B, (_a, _b, entity) => {
      visited.push(entity);
      if (entity === first) world.despawn(second);
    });
    expect(visited).toEqual([first, third]);
  }));

test.each([1, 2, 3])('each of %i components gives rows of its own, then the entity', async (count) => {
  const terms = components.slice(0, count);
  const run = await startEmptyRun({ components });
  run.edit((world) => [0, 1, 2, 3].map(() => world.spawn(A, B, C)));
  const [first, replaced, stripped, last] = run.world.entities();
  const fork = run.fork();
  const visits = [];
  run.edit((world) =>
    world.each(...terms, (...given) => {
      visits.push(given);
      given[0].value++;
      if (given.at(-1) !== first) return;
      world.despawn(replaced);
      world.spawn(A, B, C);
      world.remove(stripped, terms.at(-1));
    }),
  );
  expect(visits).toEqual([first, last].map((entity) => [...terms.map((part) => run.world.peek(entity, part)), entity]));
  expect([run.world.peek(last, A).value, fork.world.peek(last, A).value]).toEqual([8, 7]);
});

test('a result cannot be sorted or spliced in place', () =>
  runEdit((world) => {
    world.spawn(A);
    for (const result of [world.query(A), world.rows(A)]) {
      expect(() => result.sort()).toThrow(/Copy it first/);
      expect(() => result.splice(0, 1)).toThrow(/Copy it first/);
    }
  }));

test('onAdd sees final values, and onRemove runs once while data can be read', async () => {
  const calls = [];
  const rules = [
    onAdd(A, (world, entity) => calls.push(['add', world.peek(entity, A).value, world.has(entity, B)])),
    onRemove(A, (world, entity) => {
      calls.push(['remove', world.peek(entity, A).value]);
      world.despawn(entity);
    }),
  ];
  await runEdit((world) => world.despawn(world.spawn(definePrefab(A({ value: 1 }), B), A({ value: 2 }))), rules);
  expect(calls).toEqual([
    ['add', 2, true],
    ['remove', 2],
  ]);
});

test('entities share no list with their prefab or each other', () =>
  runEdit((world) => {
    const prefab = definePrefab(A({ items: [5] }));
    world.get(world.spawn(prefab), A).items.push(6);
    world.get(world.spawn(A), A).items.push(6);
    expect([world.spawn(prefab), world.spawn(A)].map((entity) => world.peek(entity, A).items)).toEqual([[5], [1]]);
  }));

test('a field may have any name', async () => {
  const name = 'a"b\\\n`{}';
  const Odd = defineComponent('odd', { [name]: 1, class: 'x' });
  const run = await startEmptyRun({ components: [Odd] });
  run.edit((world) => world.spawn(Odd({ [name]: 2 })));
  expect(run.world.peek(1, Odd)).toEqual({ [name]: 2, class: 'x' });
  expect(run.hash()).toMatch(/^[0-9a-f]{16}$/);
});

test('each visits the initial matches that still match, in slot order, whatever its callback changes', async () => {
  const change = fc.record({
    kind: fc.constantFrom('despawn', 'respawn', 'remove', 'add'),
    offset: fc.integer({ min: -40, max: 40 }),
  });
  const property = fc.asyncProperty(
    fc.array(fc.nat(599), { maxLength: 60 }),
    fc.array(fc.option(change, { freq: 2 }), { minLength: 1, maxLength: 40 }),
    async (unmatchedIndices, changes) => {
      const start = await startEmptyRun({ components });
      const entities = [];
      start.edit((world) => {
        for (let index = 0; index < 600; index++) entities.push(world.spawn(A, B));
        for (const index of unmatchedIndices) world.remove(entities[index], B);
      });
      function runLoop(loop) {
        const run = start.fork({ checked: false });
        const visited = [];
        run.edit((world) =>
          loop(world, (row, entity) => {
            row.items.push(visited.push(entity));
            const { kind, offset } = changes[visited.length % changes.length] ?? {};
            const other = entities[entities.indexOf(entity) + offset];
            if (!world.alive(other)) return;
            if (kind === 'remove') world.remove(other, B);
            else if (kind === 'add') world.add(other, B);
            else world.despawn(other);
            if (kind === 'respawn') world.spawn(A, B);
          }),
        );
        return [visited, run.hash()];
      }
      const hash = start.hash();
      const expected = runLoop((world, visit) => {
        for (const entity of world.query(A, B)) if (world.has(entity, B)) visit(world.get(entity, A), entity);
      });
      expect(runLoop((world, visit) => world.each(A, B, (row, _, entity) => visit(row, entity)))).toEqual(expected);
      expect(start.hash()).toBe(hash);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
