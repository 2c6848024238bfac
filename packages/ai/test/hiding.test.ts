import {
  Awareness,
  defineBehaviour,
  exposeQuarry,
  Hidden,
  hideQuarry,
  isHiddenFrom,
  makeNoise,
  Quarry,
} from '@gloam/ai';
import { defineGame } from '@gloam/core';
import { at, moveTo, parseMaze, setGrid } from '@gloam/maze';
import { expect, test } from 'vitest';

const { grid, marks } = parseMaze(`
  +-+-+-+-+
  |m q    |
  +-+-+-+ +
  |m      |
  +-+-+-+-+`);
const sentry = defineBehaviour({ name: 'sentry', initial: 'idle', states: { idle: {} } });
const game = defineGame({
  name: 'hiding',
  plugins: [sentry.plugin],
  start(world) {
    setGrid(world, grid.clone());
    for (const cell of marks.m) world.spawn(...at(cell), ...sentry.parts);
    world.spawn(...at(marks.q[0]), Quarry);
  },
  view: (world) => sentry.entities(world).map((entity) => world.peek(entity, Awareness).sees),
});

async function startHidden() {
  const run = await game.start();
  const [witness, other] = sentry.entities(run.world);
  const quarry = run.world.single(Quarry);
  run.edit((world) => {
    expect(hideQuarry(world, quarry)).toEqual([witness]);
    moveTo(world, other, { x: 1.5, y: 0.5 });
  });
  run.step();
  return { run, witness, other, quarry };
}

test('only a witness perceives a hidden quarry, even at touching distance and after a save', async () => {
  const { run, witness, other, quarry } = await startHidden();
  const loaded = await game.load(run.save());
  loaded.step();
  expect(loaded.view()).toEqual([true, false]);
  expect([witness, other].map((observer) => isHiddenFrom(loaded.world, quarry, observer))).toEqual([false, true]);
});

test.each([
  ['exposeQuarry', exposeQuarry],
  ['removing Hidden', (world, quarry) => world.remove(quarry, Hidden)],
])('%s makes the quarry visible', async (_, reveal) => {
  const { run, other, quarry } = await startHidden();
  run.edit((world) => reveal(world, quarry, other));
  run.step();
  expect(run.view()).toEqual([true, true]);
});

test('a witness can be despawned', async () => {
  const { run, witness } = await startHidden();
  run.edit((world) => world.despawn(witness));
  run.step();
  expect((await game.load(run.save())).view()).toEqual([false]);
});

test.each([
  [false, 1],
  [true, 2],
])('a noise with ignoresWalls = %s reaches %i listeners', async (ignoresWalls, listenerCount) => {
  const run = await game.start();
  run.edit((world) => {
    expect(makeNoise(world, { x: 1.5, y: 0.5, loudness: 2, ignoresWalls })).toHaveLength(listenerCount);
  });
});
