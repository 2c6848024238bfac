import { readStory } from '@gloam/fiction';
import { expect, test } from 'vitest';
import { game } from '../src/index.ts';
import { illustrate } from '../src/view/art/illustrate.ts';
import { getMapCells } from '../src/view/map-cells.ts';

const story = readStory((await game.start()).world);
const calm = { lit: true, haunted: false, bloodMoon: false, disturbed: false, lamp: false, trophies: 0, ghosts: 0 };
const quiet = { ...calm, sees: () => false, is: () => false };
const dire = { ...calm, haunted: true, bloodMoon: true, disturbed: true, lamp: true, trophies: 19, ghosts: 2 };

test('every room has a complete picture', () => {
  for (const room of story.rooms) {
    for (const state of [quiet, { ...dire, sees: () => true, is: () => true }]) {
      expect(
        /NaN|undefined|@/.exec(illustrate({ ...state, room, picture: story.getRoomDefinition(room).picture }))?.[0],
        room,
      ).toBeUndefined();
    }
  }
});

test('a picture is the same on each visit, and changes with the moon, the mind and the dark', () => {
  const state = { ...quiet, haunted: true, room: 'cellar', picture: 'cellar' };
  const changes = [{}, { bloodMoon: true }, { disturbed: true }, { lit: false }];
  expect(new Set([{}, ...changes].map((change) => illustrate({ ...state, ...change }))).size).toBe(changes.length);
});

test('every room outside the maze has a cell of its own on the map', () => {
  const rooms = story.rooms.filter((room) => !story.is(room, 'maze'));
  expect(Object.keys(getMapCells(story)).sort()).toEqual([...rooms, 'maze:maze'].sort());
  expect(new Set(Object.values(getMapCells(story)).map(String)).size).toBe(rooms.length + 1);
});
