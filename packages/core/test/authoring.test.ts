import {
  defineCache,
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  defineHook,
  definePlugin,
  defineResource,
  defineSystem,
  modify,
  on,
  t,
  without,
} from '@gloam/core';
import { expect, test } from 'vitest';
import { startEmptyRun } from './helpers.ts';

const Fear = defineComponent('fear', { level: 0 });
const Ring = defineEvent('ring');
const createSystem = (name, order = {}, run = () => {}) => defineSystem({ name, phase: 'tick', run, ...order });
const withField = (value) => ({ components: [defineComponent('bad', { value })] });
const withStart = (start, spec = {}) => ({ components: [Fear], start, ...spec });

test('systems run in plugin order, unless before or after say otherwise', async () => {
  const executed = [];
  const createLoggingSystem = (name, order) => createSystem(name, order, () => executed.push(name));
  const weather = definePlugin({
    name: 'weather',
    systems: [createLoggingSystem('rain'), createLoggingSystem('wind')],
  });
  const crops = definePlugin({ name: 'crops', requires: [weather], systems: [createLoggingSystem('grow')] });
  const run = await startEmptyRun({
    plugins: [crops],
    systems: [createLoggingSystem('reap'), createLoggingSystem('dawn', { before: [weather] })],
  });
  run.step();
  expect(executed).toEqual(['dawn', 'rain', 'wind', 'grow', 'reap']);
});

test('hooks apply in order, and a cache is made once for each world', async () => {
  const Damage = defineHook('damage');
  let creationCount = 0;
  const cache = defineCache(() => ++creationCount);
  const run = await startEmptyRun({ rules: [modify(Damage, (_, n) => n + 1), modify(Damage, (_, n) => n * 10)] });
  expect(run.world.modified(Damage, 2)).toBe(30);
  expect([run.world.cache(cache), run.world.cache(cache), run.fork().world.cache(cache)]).toEqual([1, 1, 2]);
});

test('a small integer range needs no offer function', async () => {
  const fields = { slot: t.int(0, { min: 1, max: 3 }) };
  const run = await startEmptyRun({ commands: [defineCommand({ type: 'use', fields, run() {} })] });
  expect(run.commands()).toEqual([1, 2, 3].map((slot) => ({ type: 'use', slot })));
});

test('an infinite default of a start option survives a recording', async () => {
  const game = defineGame({ name: 'test', options: defineResource('options', { limit: Infinity }), view: () => null });
  const run = await game.start();
  expect((await game.replay(JSON.stringify(run.recording()))).hash()).toBe(run.hash());
});

test('commands with enum and boolean fields are enumerated', async () => {
  const fields = { way: t.enum(['up', 'down']), fast: false };
  const refuse = (_, { way, fast }) => (way === 'up' && fast ? 'Too steep.' : undefined);
  const run = await startEmptyRun({ commands: [defineCommand({ type: 'go', fields, refuse, run() {} })] });
  expect(run.commands().map(({ way, fast }) => `${way} ${fast}`)).toEqual(['up false', 'down false', 'down true']);
});

test.each([
  ['an unlisted component', { start: (world) => world.spawn(Fear) }, /"fear" is not part of "test". Add the plugin/],
  [
    'a plugin with the name of one that another requires',
    {
      plugins: [
        definePlugin({ name: 'fog' }),
        definePlugin({ name: 'marsh', requires: [definePlugin({ name: 'fog' })] }),
      ],
    },
    /Two plugins are named "fog"/,
  ],
  ['a missing plugin', { plugins: [definePlugin({ name: 'fog', requires: ['maze'] })] }, /needs the plugin "maze"/],
  [
    'an uncalled plugin factory',
    { plugins: [function fog() {}] },
    /"fog" is a function that returns a plugin: call it/,
  ],
  [
    'a cycle of systems',
    { systems: [createSystem('a', { after: ['b'] }), createSystem('b', { after: ['a'] })] },
    /"a" → "b" → "a". Remove one/,
  ],
  ['what holds a plugin', { plugins: [{ plugin: definePlugin({ name: 'fog' }) }] }, /Entry 1 .* List its `.plugin`/],
  ['no plugin at all', { plugins: [undefined] }, /Entry 1 of `plugins` is not a plugin/],
  ['no view', { view: undefined }, /needs a `view`/],
  ['an async start', { async start() {} }, /`start` is async/],
  ['an async command', { commands: [defineCommand({ type: 'nap', async run() {} })] }, /command "nap" is async/],
  ['an async system', { systems: [createSystem('nap', {}, async () => {})] }, /system "nap" is async/],
  ['an async rule', { rules: [on(Ring, async () => {})] }, /`rules` is async/],
  ['a resource among components', { components: [defineResource('moon', {})] }, /entry 1 of `components`/],
  ['a system with no run', { systems: [{ name: 'idle', phase: 'tick' }] }, /entry 1 of `systems`/],
  ['an undefined label', { systems: [createSystem('a', { before: [undefined] })] }, /no system or plugin has that/],
  ['a migration that never runs', { migrations: { 1() {} } }, /migrations\[1\] would never run/],
  [
    'a default below its range',
    withField(t.int(0, { min: 1 })),
    /"bad" has an invalid default: value must be an integer from 1/,
  ],
  ['a fractional integer default', withField(t.int(0.5)), /invalid default: value must be an integer/],
  ['a NaN default', withField(Number.NaN), /invalid default: value must be a number/],
  ['a default that is not a choice', withField(t.enum(['a'], 'b')), /invalid default: value must be one of a/],
  ['a nested invalid default', withField(t.struct({ x: t.number(9, { max: 5 }) })), /invalid default: value.x/],
  ['a default list over its limit', withField(t.list(0, { max: 1, initial: [1, 2] })), /value has 2 items/],
  ['an undeclared content category', withField(t.id('monster')), /category "monster", which no `content` declares/],
  ['an undeclared default id', { ...withField(t.id('monster', 'imp')), content: { monster: [] } }, /"imp"/],
  ['a rename to an undeclared id', { content: { monster: ['imp'] }, renamed: { monster: { a: 'b' } } }, /"a" to "b"/],
  ['each with no callback', withStart((world) => world.each(Fear, Fear)), /world.each: expected/],
  ['despawning an entity that never existed', withStart((world) => world.despawn(9)), /Cannot despawn entity 9/],
  ['a list of parts', withStart((world) => world.spawn([Fear])), /Spread it/],
  ['an unknown label', { systems: [createSystem('a', { after: ['z'] })] }, /no system or plugin has that name/],
  ['two of one name', { components: [Fear, defineComponent('fear')] }, /Two components are named "fear"/],
  ['a dead entity', withStart((world) => world.get(5, Fear)), /entity 5: it was despawned or never existed/],
  ['an absent component', withStart((world) => world.get(world.spawn(), Fear)), /has no "fear". Add it first/],
  [
    'a mistyped field',
    withStart((world) => world.spawn(Fear({ levl: 1 }))),
    /levl is not a field: the fields are level/,
  ],
  ['a query of only without', withStart((world) => world.query(without(Fear))), /world.query: expected a component/],
  ['single with none', withStart((world) => world.single(Fear)), /found 0 entities/],
  [
    'endless events',
    withStart((world) => world.emit(Ring), { rules: [on(Ring, (world) => world.emit(Ring))] }),
    /"ring" exceeded the recursion limit/,
  ],
])('%s throws an AuthorError that names the cause', async (_, spec, message) => {
  await expect(startEmptyRun(spec)).rejects.toMatchObject({
    name: 'AuthorError',
    message: expect.stringMatching(message),
  });
});

test('mistakes in a declaration are caught at once', () => {
  expect(() => defineComponent('bag', { items: [] })).toThrow(/t\.list/);
  expect(() => defineCommand({ type: 'bid', fields: { sum: 0 }, run() {} })).toThrow(/needs an `offer`/);
});

test('a passive system runs on ticks, but only another makes a game real-time', async () => {
  let executed = 0;
  const passive = createSystem('fog', { passive: true }, () => executed++);
  const createGame = (...systems) => defineGame({ name: 'test', systems, view: () => null });
  (await createGame(passive).start()).step(2);
  expect([executed, createGame(passive).realTime, createGame(passive, createSystem('rain')).realTime]).toEqual([
    2,
    false,
    true,
  ]);
});

test('one event type can carry payloads with any keys, in any order', async () => {
  const payloads = [undefined, { a: 1, b: [2] }, { b: 1, a: null }, ...[...'cdefghijk'].map((key) => ({ [key]: 1 }))];
  const run = await startEmptyRun();
  const events = run.edit((world) => [...payloads, ...payloads].map((payload) => world.emit(Ring, payload)));
  expect(JSON.stringify(events)).toBe(
    JSON.stringify([...payloads, ...payloads].map((data) => ({ type: 'ring', ...data }))),
  );
});
