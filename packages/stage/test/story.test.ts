import { defineGame } from '@gloam/core';
import { DIRECTIONS } from '@gloam/fiction';
import { lazyGame } from '@gloam/stage';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { MAX_DISPLAYED_EXCHANGES, StoryHistory } from '../src/story/history.ts';
import { MapLayout } from '../src/story/map-layout.ts';

const createRoom = (id: string, links: Record<string, string | undefined> = {}, maze = false, title = id) => ({
  id,
  title,
  region: 'caves',
  maze,
  links: Object.entries(links).map(([direction, to]) => ({ direction: direction as never, to })),
});

test('the layout follows exit directions, and avoids the cells in `places`', () => {
  const rooms = [
    createRoom('hall', { east: 'study', north: 'yard', down: undefined }),
    createRoom('study'),
    createRoom('yard'),
  ];
  const { nodes, edges } = new MapLayout({ hall: [5, 5], unseen: [5, 4] }).computeGraph(rooms);
  expect(nodes.map(({ cell }) => cell)).toEqual([
    [5, 5],
    [6, 5],
    [5, 3],
  ]);
  expect(nodes[0]!.unexploredExits).toEqual(['down']);
  expect(edges).toHaveLength(2);
});

test('a maze is one node, titled with the common prefix of its rooms', () => {
  const maze = [
    createRoom('a', { up: undefined }, true, 'Bone Maze: The Toes'),
    createRoom('b', {}, true, 'Bone Maze: The Ribs'),
  ];
  const { nodes } = new MapLayout().computeGraph([createRoom('hall', { west: 'b' }), ...maze]);
  expect(nodes[1]).toMatchObject({
    id: 'maze:caves',
    title: 'Bone Maze',
    maze: true,
    cell: [-1, 0],
    unexploredExits: [],
  });
  expect(nodes).toHaveLength(2);
});

test('for any links, assigned cells are stable and unique', async () => {
  const exits = fc.dictionary(fc.constantFrom(...DIRECTIONS), fc.nat(24).map(String), { maxKeys: 4 });
  const property = fc.property(fc.array(exits, { minLength: 1, maxLength: 25 }), (linksByRoom) => {
    const rooms = linksByRoom.map((links, index) => createRoom(String(index), links));
    const layout = new MapLayout();
    let previousCells: string[] = [];
    for (let roomCount = 1; roomCount <= rooms.length; roomCount++) {
      const cells = layout.computeGraph(rooms.slice(0, roomCount)).nodes.map(({ cell }) => String(cell));
      expect(cells.slice(0, -1)).toEqual(previousCells);
      expect(new Set(cells).size).toBe(roomCount);
      previousCells = cells;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

const createExchange = (turn: number) => ({
  line: `wait ${turn}`,
  passages: [{ kind: 'story', text: 'Time passes.' } as const],
});

test('a long history is complete after every reload, with a bounded number of uncompressed exchanges', () => {
  let history = new StoryHistory(undefined, false);
  for (let turn = 0; turn < 3000; turn++) {
    history.add(createExchange(turn));
    if (turn % 700 === 0) history = new StoryHistory(JSON.parse(JSON.stringify(history.toMemo())), true);
  }
  expect(history.recentExchanges).toHaveLength(MAX_DISPLAYED_EXCHANGES);
  expect(history.toText()).toBe(Array.from({ length: 3000 }, (_, turn) => `> wait ${turn}\nTime passes.\n\n`).join(''));
  expect(new StoryHistory(undefined, true).toText()).toMatch(/^\[The start of this story/);
});

test('a damaged memo keeps what can be read', () => {
  const recent = [null, { passages: [{ text: 3 }] }, { line: 4, passages: [] }, createExchange(1)];
  expect(new StoryHistory({ recent }, true).recentExchanges).toEqual([createExchange(1)]);
  for (const memo of [7, 'text', [], { recent: 'text' }])
    expect(new StoryHistory(memo, true).recentExchanges).toEqual([]);
});

test("a lazy game loads when the first run starts, and then has the real game's fields", async () => {
  const game = defineGame({ name: 'tomb', view: () => ({}) });
  const load = vi.fn(async () => ({ game }));
  const lazy = lazyGame({ name: 'tomb', realTime: false }, load);
  expect(load).not.toHaveBeenCalled();
  const run = await lazy.start({ seed: 4 });
  expect((await lazy.load(run.save())).seed).toBe(4);
  expect(lazy.rulesVersion).toBe(game.rulesVersion);
  await expect(lazyGame({ name: 'crypt', realTime: false }, load).start()).rejects.toThrow(/"crypt".*"tomb"/);
});

test('a link to another level is labelled at both ends, in place of an edge', () => {
  const layout = new MapLayout({ hall: [0, 0, 'House'], cellar: [0, 1, 'Caves'] });
  const rooms = [createRoom('hall', { down: 'cellar' }), createRoom('cellar', { east: 'pit' }), createRoom('pit', {})];
  const { nodes, edges } = layout.computeGraph(rooms);
  expect(nodes.map(({ level, remoteLinks }) => [level, ...remoteLinks].join(' ').toLowerCase())).toEqual([
    'house ↓ cellar',
    'caves ↑ hall',
    'caves',
  ]);
  expect(edges.map(({ from, to }) => [from.id, to.id])).toEqual([['cellar', 'pit']]);
});
