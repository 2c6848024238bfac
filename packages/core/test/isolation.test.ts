import { inspect } from 'node:util';
import {
  CrashError,
  defineCommand,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  t,
} from '@gloam/core';
import { describe, expect, test } from 'vitest';

class Counter {
  #count = 0;
  constructor(count = 0) {
    this.#count = count;
  }
  increment() {
    this.#count++;
  }
  getCount() {
    return this.#count;
  }
}

const Hero = defineResource('hero', {
  hp: 9,
  mood: t.enum(['calm', 'afraid']),
  position: t.struct({ x: 0, y: 0 }),
  cards: t.list(t.int(), { initial: [3, 1, 2] }),
  effects: t.list(t.struct({ turns: 0 }), { initial: [{ turns: 1 }] }),
  piles: t.record(t.list(0)),
  notes: t.json({ seen: [] }),
  cells: t.bytes(2),
  counter: t.custom({
    create: () => new Counter(),
    copy: (counter) => new Counter(counter.getCount()),
    encode: (counter) => counter.getCount(),
    decode: (raw) => new Counter(raw),
  }),
});
const Fear = defineComponent('fear', { level: 0, label: '' });
const Drew = defineEvent('drew');

/** Starts a run in which the command "act" calls `onCommand`, and each tick calls `onTick`. */
async function startRun({ onCommand = () => {}, onTick = () => {}, view = (world) => world.peek(Hero), checked }) {
  const game = defineGame({
    name: 'test',
    resources: [Hero],
    components: [Fear],
    commands: [defineCommand({ type: 'act', run: onCommand })],
    systems: [defineSystem({ name: 'update', phase: 'tick', run: onTick })],
    start: (world) => world.spawn(Fear),
    view,
  });
  const run = await game.start({ checked });
  return { game, run, act: () => run.send({ type: 'act' }) };
}

const INVALID_WRITES = [
  ['NaN', (world) => (world.get(1, Fear).level = Number.NaN), /component "fear", level must be a number, not NaN/],
  ['a numeric string', (world) => (world.get(1, Fear).level = '7'), /"fear", level must be a number, not "7"/],
  ['undefined', (world) => (world.get(1, Fear).label = undefined), /component "fear", label is missing/],
  ['an extra field', (world) => (world.get(1, Fear).levl = 1), /component "fear", levl is not a field/],
  ['NaN through each', (world) => world.each(Fear, (fear) => (fear.level /= 0)), /"fear", level/],
  ['NaN through rows', (world) => (world.rows(Fear)[0].level /= 0), /"fear", level/],
  ['NaN through spawn', (world) => world.spawn(Fear({ level: Number.NaN })), /"fear", level/],
  ['a wrong enum value', (world) => (world.get(Hero).mood = 'angry'), /resource "hero", mood must be one of/],
  ['a nested extra field', (world) => (world.get(Hero).position = { x: 1, y: 2, z: 3 }), /position.z is not a field/],
  ['an undefined item', (world) => world.get(Hero).cards.push(undefined), /"hero", cards.3 is missing/],
  ['an undefined list', (world) => (world.get(Hero).cards = undefined), /"hero", cards is missing/],
  ['a Map for a record', (world) => (world.get(Hero).piles = new Map()), /piles must be a plain object/],
  ['an array for bytes', (world) => (world.get(Hero).cells = [1]), /cells must be a Uint8Array/],
];

describe.each([true, false])('with checked = %s', (checked) => {
  test('a peeked row shows later writes, even if it was shared with a fork', async () => {
    const observed = [];
    const { run, act } = await startRun({
      checked,
      onCommand(world) {
        const hero = world.peek(Hero);
        const { position, counter } = hero;
        world.get(Hero).hp -= 3;
        world.get(Hero).position.x++;
        world.get(Hero).counter.increment();
        observed.push([hero.hp, position.x, counter.getCount()]);
      },
    });
    act();
    const fork = run.fork();
    act();
    expect(observed).toEqual([
      [6, 1, 1],
      [3, 2, 2],
    ]);
    expect([fork.view().hp, fork.view().counter.getCount()]).toEqual([6, 1]);
  });

  test('mutating a view or an event does not change the run', async () => {
    const { run, act } = await startRun({ checked, onCommand: (world) => world.emit(Drew, world.get(Hero)) });
    const [event] = act();
    const hash = run.hash();
    for (const value of [event, run.view()]) {
      value.cards.sort();
      value.effects[0].turns++;
      value.cells[0]++;
      value.counter.increment();
    }
    expect(run.hash()).toBe(hash);
  });

  test.each(['onCommand', 'onTick'])('content assigned in %s is not aliased', async (phase) => {
    const content = { cards: [1], effect: { turns: 1 }, pile: [1] };
    let callCount = 0;
    function mutate(world) {
      const hero = world.get(Hero);
      if (callCount++ === 0) {
        hero.cards = content.cards;
        hero.effects = [];
        hero.effects.push(content.effect, content.effect);
        hero.piles.draw = content.pile;
      } else {
        hero.effects[0].turns++;
        hero.piles.draw.push(2);
      }
      hero.cards.push(2);
    }
    const { run, act } = await startRun({ checked, [phase]: mutate });
    for (let count = 0; count < 2; count++) phase === 'onTick' ? run.step() : act();
    expect(content).toEqual({ cards: [1], effect: { turns: 1 }, pile: [1] });
    expect(run.view()).toMatchObject({ cards: [1, 2, 2], effects: [{ turns: 2 }, { turns: 1 }] });
  });

  test('items keep their identity, and rows can be cloned', async () => {
    const { run, act } = await startRun({
      checked,
      onCommand(world) {
        const [first] = world.peek(Hero).effects;
        const added = { turns: 5 };
        const { effects } = world.get(Hero);
        effects.push(added);
        world.get(Hero).cards = [effects.indexOf(first), effects.indexOf(added), structuredClone(effects).length];
      },
    });
    act();
    expect(run.view().cards).toEqual([0, 1, 2]);
    expect(structuredClone(run.world.peek(Hero).position)).toEqual({ x: 0, y: 0 });
  });

  test('run.world stays current after an undo', async () => {
    const { run, act } = await startRun({ checked, onCommand: (world) => world.get(Hero).hp-- });
    const { world } = run;
    act();
    act();
    run.undo();
    expect([world === run.world, world.peek(Hero).hp]).toEqual([true, 8]);
  });

  test.each(INVALID_WRITES)('a command that writes %s is rolled back', async (_, onCommand, message) => {
    const { run, act } = await startRun({ checked, onCommand });
    const save = run.save();
    expect(act).toThrow(CrashError);
    expect(act).toThrow(message);
    expect(run.save()).toBe(save);
  });
});

test.each(INVALID_WRITES)(
  'a tick that writes %s fails: at once if checked, else by the next save',
  async (_, onTick, message) => {
    const { run } = await startRun({ checked: true, onTick });
    expect(() => run.step()).toThrow(message);
    expect(run.tick).toBe(0);
    const unchecked = run.fork({ checked: false });
    expect(() => unchecked.step() && unchecked.save()).toThrow(message);
  },
);

describe('checked mode', () => {
  test.each([
    ['a field', (hero) => hero.hp++],
    ['a nested field', (hero) => hero.position.x++],
    ['a list', (hero) => hero.cards.sort()],
    ['a list item', (hero) => hero.effects[0].turns++],
    ['a record', (hero) => delete hero.piles.draw],
    ['JSON', (hero) => hero.notes.seen.push(1)],
    ['a byte', (hero) => hero.cells[0]++],
    ['bytes', (hero) => hero.cells.fill(1)],
  ])('is on under the development condition, and rejects a write to %s through peek', async (_, write) => {
    const { act } = await startRun({ onCommand: (world) => write(world.peek(Hero)) });
    expect(act).toThrow(/resource "hero": peek and maybe are read-only/);
  });

  test('rejects a write through a row that a view peeked, and through run.world', async () => {
    const { run } = await startRun({ view: (world) => world.peek(Hero).position.x++ });
    expect(() => run.view()).toThrow(/read only/);
    expect(() => run.world.get(Hero)).toThrow(/outside a command or tick/);
  });

  test.each([
    [() => Math.random(), /Math.random\(\) was called inside rules/],
    [() => Date.now(), /Date.now\(\) was called inside rules/],
    [() => new Date(), /new Date\(\) was called inside rules/],
  ])('rejects %s in rules, and restores it afterwards', async (call, message) => {
    const { run, act } = await startRun({ onCommand: call, onTick: call });
    expect(act).toThrow(message);
    expect(() => run.step()).toThrow(message);
    expect(call).not.toThrow();
  });

  test('allows a Date made from a given time', async () => {
    const { run, act } = await startRun({ onCommand: (world) => (world.get(Hero).hp = new Date(0).getUTCFullYear()) });
    act();
    expect(run.view().hp).toBe(1970);
  });

  test.each([
    ['a row', (world) => world.get(Hero), (hero) => hero.hp++, /row of resource "hero" was kept/],
    ['a peeked list', (world) => world.peek(Hero).cards, (cards) => cards[0], /row of resource "hero" was kept/],
    ['a stream', (world) => world.random('loot'), (random) => random.int(1, 6), /stream "loot" was kept/],
  ])('rejects %s kept from an earlier command', async (_, acquire, use, message) => {
    let kept = null;
    function onCommand(world) {
      if (world.tick === 0) kept = acquire(world);
      use(world.tick === 0 ? acquire(world) : kept);
    }
    const { run, act } = await startRun({ onCommand });
    act();
    run.step();
    expect(act).toThrow(message);
  });

  test('prints the values of a row', async () => {
    const { run } = await startRun({});
    run.edit((world) => expect(inspect(world.peek(Hero))).toContain('cards: [ 3, 1, 2 ]'));
  });
});
