import { defineCommand, defineGame, modify, t } from '@gloam/core';
import { Cursed, defineCurrency, defineCurses, defineCycle, defineSanity, Sanity, SanityLoss } from '@gloam/haunt';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const bands = [
  { id: 'calm', min: 75 },
  { id: 'broken', min: 0 },
  { id: 'shaken', min: 25 },
];

/** Starts a one-entity game. `runInCommand` runs a callback inside a command; `advanceTime` advances either clock. */
async function startRun(clock, plugins, rules = []) {
  let pendingCallback = () => {};
  const Act = defineCommand({
    type: 'act',
    fields: { turn: t.boolean() },
    run: (world, { turn }) => (turn ? world.advanceTurn() : pendingCallback(world, world.single(Sanity))),
  });
  const game = defineGame({
    name: 'crypt',
    plugins,
    components: [Sanity],
    commands: [Act],
    rules,
    start: (world) => void world.spawn(Sanity),
    view: () => ({}),
  });
  const run = await game.start();
  const runInCommand = (callback) => {
    pendingCallback = callback;
    return run.send({ type: 'act', turn: false });
  };
  const advanceTime = (time) =>
    clock === 'tick'
      ? run.step(time)
      : Array.from({ length: time }).flatMap(() => run.send({ type: 'act', turn: true }));
  return { game, run, runInCommand, advanceTime, entity: run.world.single(Sanity) };
}

describe.each(['turn', 'tick'])('on the %s clock', (clock) => {
  test('a drain counts only the time in which it applies', async () => {
    let dark = true;
    const sanity = defineSanity({
      clock,
      bands,
      drains: [
        { cause: 'dark', amount: 2, every: 3, when: () => dark },
        { cause: 'rest', amount: -1, every: 5, when: () => !dark },
      ],
    });
    const { run, advanceTime, entity } = await startRun(clock, [sanity.plugin]);
    advanceTime(8);
    expect(sanity.value(run.world, entity)).toBe(96);
    dark = false;
    advanceTime(5);
    expect(sanity.value(run.world, entity)).toBe(97);
    dark = true;
    advanceTime(1);
    expect(sanity.value(run.world, entity)).toBe(95);
  });

  test('a curse worsens and runs out, across a save', async () => {
    const curses = defineCurses({
      clock,
      curses: {
        hex: {
          duration: 10,
          stages: [
            { id: 'dire', from: 4 },
            { id: 'mild', from: 0 },
          ],
        },
      },
    });
    const { game, run, runInCommand, advanceTime, entity } = await startRun(clock, [curses.plugin]);
    runInCommand((world) => curses.lay(world, entity, 'hex'));
    expect(advanceTime(3)).toEqual([]);
    expect(advanceTime(1)).toMatchObject([{ type: 'curse-worsened', stage: 'dire' }]);
    expect(curses.list((await game.load(run.save())).world, entity)).toEqual([
      { id: 'hex', age: 4, stage: 'dire', remaining: 6 },
    ]);
    expect(advanceTime(6)).toMatchObject([{ type: 'curse-lifted', cure: 'time' }]);
    expect(run.world.has(entity, Cursed)).toBe(false);
  });

  test('a cycle emits PhaseBegan for each phase', async () => {
    const moon = defineCycle({
      name: 'moon',
      clock,
      phases: () => [
        { id: 'up', length: 7 },
        { id: 'down', length: 3 },
      ],
    });
    const { run, advanceTime } = await startRun(clock, [moon.plugin]);
    expect(advanceTime(6)).toEqual([]);
    expect(moon.at(run.world)).toEqual({ phase: 'up', elapsed: 6, remaining: 1, round: 0 });
    expect(advanceTime(4)).toMatchObject([
      { phase: 'down', round: 0 },
      { phase: 'up', round: 1 },
    ]);
    expect(moon.is(run.world, 'up')).toBe(true);
  });
});

test('sanity emits band changes, and SanityEmptied once', async () => {
  const sanity = defineSanity({ clock: 'turn', bands });
  const { runInCommand } = await startRun('turn', [sanity.plugin]);
  const lose = (amount) => runInCommand((world, entity) => sanity.lose(world, entity, amount, 'ghost'));
  expect(lose(25)).toMatchObject([{ change: -25, value: 75 }]);
  expect(lose(1)[1]).toMatchObject({ from: 'calm', to: 'shaken', worse: true });
  expect(lose(500)).toMatchObject([{ change: -74 }, { to: 'broken' }, { type: 'sanity-emptied', cause: 'ghost' }]);
  expect(lose(5)).toEqual([]);
  expect(runInCommand((world, entity) => sanity.restore(world, entity, 500, 'tea'))).toMatchObject([
    { value: 100 },
    { to: 'calm', worse: false },
  ]);
});

test('fractions of modified losses add up', async () => {
  const sanity = defineSanity({ clock: 'turn', bands });
  await fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 12 }), async (losses) => {
      const { run, runInCommand, entity } = await startRun(
        'turn',
        [sanity.plugin],
        [modify(SanityLoss, (_, loss) => loss * 1.5)],
      );
      for (const loss of losses) runInCommand((world) => sanity.lose(world, entity, loss, 'ghost'));
      expect(sanity.value(run.world, entity)).toBe(
        Math.max(0, 100 - Math.floor(1.5 * losses.reduce((a, b) => a + b, 0))),
      );
    }),
    { seed: 1 },
  );
});

test('cures lift only the curses they suit, and laying again only lengthens', async () => {
  const curses = defineCurses({ clock: 'manual', curses: { hex: { duration: 5, cures: ['salt'] }, pox: {} } });
  const { run, runInCommand, advanceTime, entity } = await startRun('turn', [curses.plugin]);
  runInCommand((world) => {
    expect(curses.lay(world, entity, 'hex')).toBe(true);
    curses.lay(world, entity, 'pox');
    curses.age(world, entity, 3);
    expect(curses.lay(world, entity, 'hex', { duration: 1 })).toBe(false);
  });
  advanceTime(9);
  expect(curses.list(run.world, entity).map((curse) => curse.remaining)).toEqual([2, null]);
  runInCommand((world) => {
    curses.lay(world, entity, 'hex');
    expect(curses.list(world, entity)[0]).toMatchObject({ age: 3, remaining: 5 });
    expect(curses.cure(world, entity, 'soup')).toEqual(['pox']);
    expect(curses.cure(world, entity, 'salt')).toEqual(['hex']);
  });
  expect(curses.has(run.world, entity)).toBe(false);
});

test('milestones count all that was earned, and a source pays once', async () => {
  const souls = defineCurrency({
    name: 'souls',
    milestones: [
      { id: 'reaper', at: 10 },
      { id: 'novice', at: 5 },
      { id: 'death', at: 12 },
    ],
  });
  const { run, runInCommand } = await startRun('turn', [souls.plugin]);
  expect(runInCommand((world) => souls.earnOnce(world, 10, 'ogre'))).toMatchObject([
    { change: 10 },
    { milestone: 'novice' },
    { milestone: 'reaper' },
  ]);
  expect(
    runInCommand((world) =>
      expect([souls.earnOnce(world, 10, 'ogre'), souls.spend(world, 11, 'aid')]).toEqual([false, false]),
    ),
  ).toEqual([]);
  runInCommand((world) => souls.spend(world, 9, 'light'));
  expect(runInCommand((world) => souls.earn(world, 2, 'bat'))).toMatchObject([{ balance: 3 }, { milestone: 'death' }]);
  expect([souls.earned(run.world), souls.reached(run.world, 'reaper')]).toEqual([12, true]);
});

test('invalid arguments throw descriptive errors', async () => {
  expect(() => defineSanity({ clock: 'turn', bands: [{ id: 'calm', min: 5 }] })).toThrow('min: 0');
  expect(() => defineSanity({ clock: 'turn', bands: [...bands, { id: 'calm', min: 9 }] })).toThrow(
    '"calm" is used twice',
  );
  expect(() => defineCycle({ name: 'tide', clock: 'turn', phases: [] })).toThrow('at least one phase');
  const curses = defineCurses({ clock: 'turn', curses: { hex: {} } });
  const sanity = defineSanity({ clock: 'turn', bands });
  const { runInCommand } = await startRun('turn', [curses.plugin, sanity.plugin]);
  expect(() => runInCommand((world, entity) => curses.lay(world, entity, 'jinx'))).toThrow('Unknown curse "jinx"');
  expect(() => runInCommand((world, entity) => sanity.lose(world, entity, Number.NaN, 'x'))).toThrow('>= 0');
});
