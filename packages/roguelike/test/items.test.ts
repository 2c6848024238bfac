import { createRandom, defineEvent, defineHook } from '@gloam/core';
import { getEntitiesAt, MazeCell } from '@gloam/maze';
import { defineItems, GridDoorOpened, Inventory, InventoryFull, Item, whileEquipped } from '@gloam/roguelike';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startRun } from './helpers.ts';

const Damage = defineHook('damage');
const Zapped = defineEvent('zapped');
const items = defineItems({
  key: { stack: 3 },
  dart: { stack: 5, range: 2, use: (world, _, target) => world.emit(Zapped, target) },
  dagger: { slot: 'hand', modifiers: [whileEquipped(Damage, 'attacker', (amount) => amount + 1)] },
  axe: { slot: 'hand', modifiers: [whileEquipped(Damage, 'attacker', (amount) => amount * 3)] },
});
const plugins = [items.plugin];

test('stepping on items fills existing stacks first, and leaves what does not fit', async () => {
  const { run, player, move } = await startRun('@i', { plugins });
  run.edit((world) => {
    world.add(player, Inventory({ capacity: 2 }));
    items.give(world, player, 'key', 2);
    items.spawn(world, 'key', { x: 1, y: 0 }, 7);
  });
  expect(move('east').filter(InventoryFull.is)).toMatchObject([{ kind: 'key', count: 3 }]);
  expect(items.list(run.world, player).map((item) => run.world.peek(item, Item).count)).toEqual([3, 3]);
  expect(run.refusal({ type: 'pick-up' })).toBe('Your pack is full.');
  run.edit((world) =>
    expect([items.take(world, player, 'key', 7), items.take(world, player, 'key', 4)]).toEqual([false, true]),
  );
  run.send({ type: 'pick-up' });
  expect([items.count(run.world, player, 'key'), run.world.query(Item, MazeCell)]).toEqual([5, []]);
});

test('equipment modifies a hook for its wearer only, one item per slot, until dropped', async () => {
  const { run, player, monsters } = await startRun('@#m', { plugins });
  run.edit((world) => ['dagger', 'axe'].map((kind) => items.give(world, player, kind)));
  const [dagger, axe] = items.list(run.world, player);
  const getDamage = (attacker) => run.world.modified(Damage, 2, { attacker });
  const commands = [
    ['use', dagger],
    ['use', axe],
    ['use', axe],
    ['use', dagger],
    ['drop', dagger],
  ];
  const results = commands.map(
    ([type, item]) => run.send({ type, item }) && [getDamage(player), getDamage(monsters[0])],
  );
  expect(results).toEqual([3, 6, 2, 3, 2].map((amount) => [amount, 2]));
});

test('a ranged item needs a visible target in range, and is consumed', async () => {
  const { run, player } = await startRun('.#@.m.', { plugins, state: {} });
  run.edit((world) => items.give(world, player, 'dart'));
  const item = items.find(run.world, player, 'dart');
  const getRefusal = (x) => run.refusal({ type: 'use', item, target: x === null ? null : { x, y: 0 } });
  expect([null, 0, 5, 99].map(getRefusal)).toEqual(['Choose a target.', ...Array(3).fill('That is out of range.')]);
  const command = run.commands().find(({ type }) => type === 'use');
  expect(run.send(command).filter(Zapped.is)).toMatchObject([{ x: 4, y: 0 }]);
  expect(run.refusal(command)).toBe('You are not carrying that.');
});

test('a key opens a locked door and is consumed, and a despawned monster drops what it carried', async () => {
  const { run, player, monsters, move } = await startRun('@=.m', { plugins, state: {} });
  run.edit((world) => [items.give(world, player, 'key', 2), items.give(world, monsters[0], 'axe')]);
  expect(move('east').filter(GridDoorOpened.is)).toHaveLength(1);
  expect(items.count(run.world, player, 'key')).toBe(1);
  run.edit((world) => world.despawn(monsters[0]));
  expect(getEntitiesAt(run.world, { x: 3, y: 0 }, Item)).toHaveLength(1);
});

test('random play conserves items, respects the limits, and survives a save', async () => {
  await fc.assert(
    fc.property(fc.nat(), async (seed) => {
      const random = createRandom(seed);
      const start = (world, marks) => {
        for (const cell of marks.i) items.spawn(world, random.pick(['key', 'dagger', 'axe']), cell, random.int(1, 4));
        world.add(world.single(Inventory), Inventory({ capacity: 3 }));
      };
      const { game, run, player } = await startRun('iii\ni@i', { plugins, start });
      const listStacks = (entities) => entities.map((item) => run.world.peek(item, Item));
      const countItems = () => listStacks(run.world.query(Item)).reduce((sum, { count }) => sum + count, 0);
      const initialCount = countItems();
      for (let index = 0; index < 40; index++) {
        run.send(random.pick(run.commands()));
        const carried = listStacks(items.list(run.world, player));
        expect(countItems()).toBe(initialCount);
        expect(carried.length + run.world.query(Item, MazeCell).length).toBe(run.world.query(Item).length);
        expect(carried.length).toBeLessThanOrEqual(3);
        expect(carried.filter(({ kind, count }) => count < 1 || count > (kind === 'key' ? 3 : 1))).toEqual([]);
        expect(listStacks(run.world.query(Item)).filter(({ equipped }) => equipped).length).toBeLessThanOrEqual(1);
      }
      expect((await game.load(run.save())).hash()).toBe(run.hash());
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('invalid definitions and unknown kinds throw descriptive errors', async () => {
  expect(() => defineItems({ ring: { slot: 'finger', stack: 2 } })).toThrow('"ring": equipment cannot stack');
  expect(() => defineItems({ wand: { range: 3 } })).toThrow('needs a use function');
  const { run, player } = await startRun('@', { plugins });
  expect(() => run.edit((world) => items.give(world, player, 'kye'))).toThrow('Expected one of: key, dart');
});
