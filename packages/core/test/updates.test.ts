import { readFileSync } from 'node:fs';
import { defineCommand, defineComponent, defineGame, definePlugin, defineResource, t } from '@gloam/core';
import { describe, expect, test } from 'vitest';
import { crypt, cryptSpec } from './helpers.ts';

const saveNewRun = async (game) => (await game.start()).save();
const rejection = (code, message) => ({ code, message: expect.stringMatching(message) });

describe('content ids', async () => {
  const Monster = defineComponent('monster', {
    kind: t.id('monster'),
    allies: t.list(t.nullable(t.id('monster'))),
    kills: t.record(t.int(), { keys: t.id('monster') }),
    attack: t.id('attack'),
  });
  const summon = defineCommand({
    type: 'summon',
    fields: { kind: t.id('monster') },
    offer: () => [],
    run: (world, { kind }) => world.spawn(Monster({ kind: `${kind}s` })),
  });
  const renameAttack = (id, resolve) => id.replace(/^\w+/, (kind) => resolve('monster', kind));
  const defineVersion = (kind, renamed = {}) =>
    defineGame({
      name: 'moor',
      components: [Monster],
      commands: [summon],
      content: { monster: [kind, 'bat'], attack: [`${kind}:bite`] },
      renamed: { monster: renamed, attack: renameAttack },
      start: (world) =>
        world.spawn(Monster({ kind, allies: [kind, null], kills: { [kind]: 2 }, attack: `${kind}:bite` })),
      view: (world) => world.peek(1, Monster),
    });
  const oldSave = await saveNewRun(defineVersion('ghoul'));

  test('a save that holds an undeclared id is refused by name', async () => {
    await expect(defineVersion('wight').load(oldSave)).rejects.toMatchObject(
      rejection('needs-migration', /"monster", kind is "ghoul", which is not a declared monster id/),
    );
  });

  test('renames apply to fields, items, keys and derived ids, through any number of steps', async () => {
    const game = defineVersion('lich', { ghoul: 'wight', wight: 'lich' });
    expect((await game.load(oldSave)).hash()).toBe((await game.start()).hash());
  });

  test('an undeclared id is rejected in a command and where it is written', async () => {
    const run = await defineVersion('ghoul').start();
    expect(run.refusal({ type: 'summon', kind: 'imp' })).toMatch(/"imp", which is not a declared monster id/);
    expect(() => run.send({ type: 'summon', kind: 'bat' })).toThrow(/component "monster", kind is "bats"/);
  });
});

describe('plugins', () => {
  const Lamp = defineComponent('lamp');
  const Moon = defineResource('moon', { phase: 0 });
  const lamps = definePlugin({ name: 'lamps', components: [Lamp], start: (world) => world.spawn(Lamp) });
  const moon = definePlugin({ name: 'moon', resources: [Moon], start: (world) => (world.get(Moon).phase += 3) });
  const view = (world) => world.entities().length;
  const defineVersion = (plugins, spec) =>
    defineGame({ name: 'moor', plugins, start: (world) => world.spawn(), view, ...spec });

  test('a plugin that is new to a save is started once, and a replay repeats that', async () => {
    const game = defineVersion([lamps, moon]);
    const run = await game.load(await saveNewRun(defineVersion([])));
    run.edit((world) => world.despawn(world.single(Lamp)));
    const reloaded = await game.load(run.save());
    expect([reloaded.view(), reloaded.world.peek(Moon).phase]).toEqual([1, 3]);
    const upgraded = await game.load(await saveNewRun(defineVersion([moon])));
    expect([upgraded.view(), (await game.replay(upgraded.recording())).hash()]).toEqual([2, upgraded.hash()]);
  });

  test('a renamed plugin is not started again, nor one that a migration marks as started', async () => {
    const save = await saveNewRun(defineVersion([moon]));
    const migrations = { 1: (old) => old.plugins.add('lamps') };
    const run = await defineVersion([lamps, { ...moon, name: 'luna' }], { saveVersion: 2, migrations }).load(save);
    expect([run.view(), run.world.peek(Moon).phase]).toEqual([1, 3]);
  });

  test('a save with no plugin list keeps its hash, and starts a plugin whose resources it lacks', async () => {
    const readFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
    const save = readFixture('save-1.txt');
    expect((await crypt.load(save)).hash()).toBe(JSON.parse(readFixture('recording-1.json')).hash);
    expect((await defineGame({ ...cryptSpec, plugins: [moon] }).load(save)).world.peek(Moon).phase).toBe(3);
  });

  test('a plugin migrates its own data, and a newer version of it is refused', async () => {
    const Luna = defineResource('moon', { age: 0 });
    const migrations = { 1: ({ resources }) => (resources.moon = { age: resources.moon.phase * 7 }) };
    const game = defineVersion([definePlugin({ name: 'moon', resources: [Luna], saveVersion: 2, migrations })]);
    const run = await game.load((await game.load(await saveNewRun(defineVersion([moon])))).save());
    expect(run.world.peek(Luna).age).toBe(21);
    await expect(defineVersion([moon]).load(run.save())).rejects.toMatchObject(rejection('newer', /for "moon"/));
  });

  test('an unhashed resource is saved, but does not affect the hash', async () => {
    const Baseline = defineResource('baseline', { size: 0 }, { hashed: false });
    const game = defineVersion([], { resources: [Baseline] });
    const run = await game.start();
    run.edit((world) => world.get(Baseline).size++);
    const loaded = await game.load(run.save());
    expect([loaded.world.peek(Baseline).size, loaded.hash()]).toEqual([1, (await defineVersion([]).start()).hash()]);
  });

  test('a restore system applies content changes on loading, and its failure refuses the save', async () => {
    const save = await saveNewRun(defineVersion([moon]));
    const load = (run) => defineVersion([moon], { systems: [{ name: 'fix', phase: 'restore', run }] }).load(save);
    expect((await load((world) => (world.get(Moon).phase = 4))).world.peek(Moon).phase).toBe(4);
    await expect(load((world) => (world.get(Moon).phase = Number.NaN))).rejects.toMatchObject(
      rejection('needs-migration', /system "fix" failed.*phase must be a number/),
    );
  });
});
