import { readFileSync } from 'node:fs';
import { defineComponent, defineGame, defineResource, LIMITS, SaveError, t } from '@gloam/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPlayedRun, crypt, startEmptyRun } from './helpers.ts';

const readFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const save = (await createPlayedRun()).save();

test('a format 1 save opens whole, and a format 1 recording replays to it', async () => {
  const loaded = await crypt.load(readFixture('save-1.txt'));
  expect(loaded.view()).toEqual(JSON.parse(readFixture('view-1.json')));
  expect((await crypt.replay(readFixture('recording-1.json'))).hash()).toBe(loaded.hash());
});

test.each([
  ['a byte order mark and a line end', `\uFEFF${save}\r\n`],
  ['wrapped lines', save.replace(/.{76}/g, '$&\r\n')],
  ['indentation', `  \n\t${save}  `],
])('a save with %s opens', async (_, text) => {
  expect((await crypt.load(text)).save()).toBe(save);
});

test.each([
  ['nothing', () => '', 'not-a-save'],
  ['JSON', () => '{"hp":3}', 'not-a-save'],
  ['null', () => null, 'not-a-save'],
  ['half a save', () => save.slice(0, 13 + 400), 'truncated'],
  ['a save cut anywhere', () => save.slice(0, 13 + 401), 'truncated'],
  ['a changed letter', () => `${save.slice(0, 200)}${save[200] === 'A' ? 'B' : 'A'}${save.slice(201)}`, 'damaged'],
  ['a stray symbol', () => `${save.slice(0, 200)}?${save.slice(201)}`, 'damaged'],
  ['a newer format', () => save.replace('/1/', '/2/'), 'newer'],
  ['a huge file', () => 'x'.repeat(LIMITS.fileLength + 1), 'too-large'],
  ["another game's save", async () => (await startEmptyRun()).save(), 'other-game'],
])('%s is refused with the cause', async (_, make, code) => {
  const refusal = await crypt.load(await make()).catch((thrown) => thrown);
  expect(refusal).toBeInstanceOf(SaveError);
  expect(refusal.code).toBe(code);
});

test('columns of any width keep their values, and their bytes do not depend on what was saved before', async () => {
  const edges = [0, -0, 1, -1, 255, 256, 65_535, 65_536, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), -(2 ** 31) - 1, 0.5];
  const value = fc.oneof(fc.nat(9), fc.constantFrom(...edges));
  const rows = fc.array(fc.option(fc.record({ a: value, b: value, c: fc.nat(300) })), { maxLength: 9 });
  const createGame = (Cell) => defineGame({ name: 'cells', components: [Cell], view: () => null });
  const defineCell = () => defineComponent('cell', { a: 0, b: 0, c: 0 });
  async function saveRows(Cell, values) {
    const run = await createGame(Cell).start();
    run.edit((world) => values.map((row) => (row ? world.spawn(Cell(row)) : world.spawn())));
    return run.save();
  }
  const Used = defineCell();
  await fc.assert(
    fc.property(rows, async (values) => {
      const text = await saveRows(defineCell(), values);
      expect(await saveRows(Used, values)).toBe(text);
      const { world } = await createGame(Used).load(text);
      const expected = values.filter(Boolean).map(({ a, b, c }) => ({ a: a + 0, b: b + 0, c }));
      expect(world.query(Used).map((cell) => world.peek(cell, Used))).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a save of many thousands of rows opens whole', async () => {
  const Cell = defineComponent('cell', { small: 0, late: 0 });
  const rows = Array.from({ length: 20_001 }, (_, index) => ({
    small: index % 200,
    late: index < 20_000 ? index : 0.5,
  }));
  const start = (world) => rows.map((row) => world.spawn(Cell(row)));
  const game = defineGame({ name: 'cells', components: [Cell], start, view: () => null });
  const { world } = await game.load((await game.start()).save());
  expect(world.query(Cell).map((cell) => world.peek(cell, Cell))).toEqual(rows);
});

test('numbers keep their exact values', async () => {
  const values = [0.1, -1e308, 2 ** 31, 2 ** 53, Infinity, -Infinity, 5e-324];
  const Cell = defineComponent('cell', { value: 0, list: t.list(0) });
  const start = (world) => values.map((value) => world.spawn(Cell({ value, list: [value] })));
  const game = defineGame({ name: 'sums', components: [Cell], start, view: () => null });
  const { world } = await game.load((await game.start()).save());
  expect(world.query(Cell).map((cell) => world.peek(cell, Cell))).toEqual(
    values.map((value) => ({ value, list: [value] })),
  );
});

describe('a later version of a game', async () => {
  function defineVersion(name, shape, more = {}) {
    const Monster = defineComponent(name, shape);
    const view = (world) => world.query(Monster).map((monster) => world.peek(monster, Monster));
    const start = (world) => [1, 2].map((hp) => world.spawn(Monster({ hp })));
    return defineGame({ name: 'moor', components: [Monster], start, view, ...more });
  }
  const old = (await defineVersion('ghoul', { hp: 0, name: 'Bob' }).start()).save();

  test('needs no migration for new or reordered fields, or new resources', async () => {
    const game = defineVersion(
      'ghoul',
      { speed: 4, name: '', hp: 0 },
      { resources: [defineResource('moon', { full: true })] },
    );
    expect((await game.load(old)).view()).toEqual([1, 2].map((hp) => ({ hp, name: 'Bob', speed: 4 })));
  });

  test('migrates step by step', async () => {
    const migrations = {
      1(save) {
        for (const [entity, { hp }] of save.component('ghoul')) save.component('wight').set(entity, { hp });
        save.component('ghoul').clear();
      },
      2(save) {
        save.despawn(1);
        for (const wight of save.component('wight').values()) wight.hp *= 10;
        save.component('wight').set(save.spawn(), {});
      },
    };
    const game = defineVersion('wight', { hp: 5 }, { saveVersion: 3, migrations });
    const run = await game.load(old);
    expect(run.view()).toEqual([{ hp: 5 }, { hp: 20 }]);
    await expect(defineVersion('wight', { hp: 5 }).load(run.save())).rejects.toThrow(
      /version 3, newer than this game's 1/,
    );
  });

  test.each([
    ['a dropped field', defineVersion('ghoul', { hp: 0 }), /name is not a field/],
    ['a renamed component', defineVersion('wight', { hp: 0 }), /holds "ghoul"/],
    ['a changed kind', defineVersion('ghoul', { hp: 0, name: false }), /name must be true or false/],
    ['a missing step', defineVersion('ghoul', { hp: 0 }, { saveVersion: 2 }), /no migration from it/],
    [
      'a failing step',
      defineVersion('ghoul', {}, { saveVersion: 2, migrations: { 1: () => null.x } }),
      /version 1 failed/,
    ],
  ])('refuses %s, so that no data is lost', async (_, game, message) => {
    await expect(game.load(old)).rejects.toMatchObject({
      code: 'needs-migration',
      message: expect.stringMatching(message),
    });
  });
});
