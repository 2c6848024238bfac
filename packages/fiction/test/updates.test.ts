import { defineGame } from '@gloam/core';
import { defineChapter, defineStory, readStory, storyOf, storyView } from '@gloam/fiction';
import { expect, test } from 'vitest';

const HALL = { title: 'Hall', traits: ['lit'], description: 'Bare.' };

function defineVersion({ hall = 'hall', things, extraChapters = [], ...chapter }) {
  const house = defineChapter({
    name: 'house',
    rooms: { [hall]: { ...HALL, exits: { north: hall } } },
    things,
    ...chapter,
  });
  return defineGame({
    name: 'house',
    plugins: [defineStory({ title: 'House', start: hall }), house, ...extraChapters],
    view: storyView,
  });
}

async function saveAfter(content, text) {
  const run = await defineVersion(content).start();
  run.send({ type: 'say', text });
  return run.save();
}

const KEY = { name: 'key', start: 'player', traits: ['takeable'] };

test.each([
  ['room', { hall: 'lobby', things: { key: KEY } }, { hall: 'lobby' }],
  ['thing', { things: { latchkey: KEY } }, { key: 'latchkey' }],
])('a save with a renamed %s is refused by name, unless the rename is declared', async (category, content, renames) => {
  const save = await saveAfter({ things: { key: KEY } }, 'north');
  await expect(defineVersion(content).load(save)).rejects.toThrow(`"${Object.keys(renames)[0]}"`);
  const loaded = await defineVersion({ ...content, renamed: { [category]: renames } }).load(save);
  const expected = await defineVersion(content).load(await saveAfter(content, 'north'));
  expect(loaded.hash()).toBe(expected.hash());
});

test("content fixes reach a save, and the player's changes stay", async () => {
  const things = {
    vase: { name: 'vase', start: 'hall', size: 500 },
    lamp: { name: 'lamp', start: 'hall', traits: ['takeable', 'light', 'on'] },
    box: { name: 'box', start: 'hall', traits: ['container'] },
    coin: { name: 'coin', start: 'hall', traits: ['takeable', 'edible'] },
    pin: { name: 'pin', start: 'hall', traits: ['takeable'] },
  };
  const fixed = {
    vase: { ...things.vase, size: 5, traits: ['takeable'] },
    lamp: things.lamp,
    box: { ...things.box, traits: ['container', 'locked'] },
    coin: { ...things.coin, start: 'box', traits: ['takeable'] },
    pin: { ...things.pin, start: 'box' },
  };
  const run = await defineVersion({ things: fixed }).load(
    await saveAfter({ things }, 'turn off lamp. open box. take pin'),
  );
  run.send({ type: 'say', text: 'take vase' });
  const story = readStory(run.world);
  expect([story.held, story.contents('box')]).toEqual([['lamp', 'pin', 'vase'], ['coin']]);
  expect([story.is('lamp', 'on'), story.is('box', 'locked'), story.is('coin', 'edible'), story.moved('coin')]).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test('a chapter that is added after a save appears in it at once, and is started once', async () => {
  const cellar = defineChapter({
    name: 'cellar',
    rooms: { cellar: HALL },
    things: { rat: { name: 'rat' }, coal: { name: 'coal', start: 'cellar' } },
    amend: { rooms: { hall: { exits: { down: 'cellar' } } } },
    start(world) {
      storyOf(world).move('rat', 'player');
      storyOf(world).award(1);
    },
  });
  const game = defineVersion({ extraChapters: [cellar] });
  const run = await game.load((await game.load(await saveAfter({}, 'look'))).save());
  expect(run.view()).toMatchObject({
    carrying: ['rat'],
    score: 1,
    exits: [{ direction: 'north' }, { direction: 'down' }],
  });
  expect(readStory(run.world).contents('cellar')).toEqual(['coal']);
});

test('a save of unchanged content keeps its hash', async () => {
  const game = defineVersion({ things: { key: KEY } });
  const run = await game.start();
  run.send({ type: 'say', text: 'drop key' });
  expect((await game.load(run.save())).hash()).toBe(run.hash());
});
