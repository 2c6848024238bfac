import { defineGame, modify } from '@gloam/core';
import {
  completions,
  defineChapter,
  defineStory,
  Narration,
  playLine,
  readRequest,
  Solved,
  storyMap,
  storyView,
  undoTurn,
  visibleNouns,
} from '@gloam/fiction';
import { describe, expect, test } from 'vitest';
import { startTestRun } from './helpers.ts';
import { GO_INSIDE, game, WALKTHROUGH } from './observatory.ts';

function defineCellStory(chapter) {
  const plugins = [defineStory({ title: 'Cell', start: 'cell' }), defineChapter({ name: 'cell', ...chapter })];
  return defineGame({ name: 'cell', plugins, view: storyView });
}
const CELL = { title: 'Cell', traits: ['lit'], description: 'Bare.' };

describe('a five-room story, from the public API alone', () => {
  test('can be won, saved halfway and replayed', async () => {
    const { run, say } = await startTestRun();
    const commands = WALKTHROUGH.split('. ');
    for (const command of commands.slice(0, 7)) say(command);
    const resumed = await game.load(run.save());
    for (const text of commands.slice(7)) for (const each of [run, resumed]) each.send({ type: 'say', text });
    expect(run.view()).toMatchObject({ room: 'cupola', score: 5, ending: 'comet' });
    expect(run.outcome).toBe('won');
    expect(resumed.hash()).toBe(run.hash());
    expect((await game.replay(run.recording())).hash()).toBe(run.hash());
  });

  test('is lost when its timer runs out, counting the turn that started it', async () => {
    const { run, say } = await startTestRun();
    say(GO_INSIDE);
    expect(say('z. '.repeat(40))).toContain('The sun comes up.');
    expect([run.outcome, run.view().turn]).toEqual(['lost', 32]);
  });

  test('enforces doors, weight, capacity, darkness and vehicles', async () => {
    const { say } = await startTestRun();
    expect(say('n')).toBe('The copper door is shut.');
    expect(say('open it')).toBe('The copper door is locked.');
    expect(say('unlock door with short key')).toContain("won't turn the lock");
    expect(say('take anvil')).toContain('more weight than you can manage');
    expect(say('take tin. open tin. take note. put note in tin. put short key in tin')).toContain("hasn't room");
    expect(say('put tin in tin')).toBe('Nothing fits inside itself.');
    say(GO_INSIDE);
    expect(say('d. u')).toBe('It is too dark to see anything.');
    expect(say('take lens')).toContain('darkness');
    expect(say('u. use jar. put note on tin. drop all but jar. d')).toContain('You can see a lens here.');
    expect(say('u. e. u')).toContain('You would need the lift.');
  });

  test('gives graded hints until a puzzle is solved, and announces that once', async () => {
    const { run, say } = await startTestRun();
    expect(say('hint. hint. hint')).toBe('Hint 1 of 2: Try the tin.\nHint 2 of 2: Open it.\nHint 2 of 2: Open it.');
    expect(run.view().turn).toBe(0);
    expect(run.send({ type: 'say', text: `${GO_INSIDE}. s. n` }).filter(Solved.is)).toHaveLength(1);
    expect(say('hint')).toContain('no hint');
  });

  test('walks to a known room a turn at a time, and to no other', async () => {
    const { run, say } = await startTestRun();
    expect(say('go to library')).toContain('seen none by that name');
    say(`${GO_INSIDE}. e`);
    const { turn } = run.view();
    say('go to the terrace');
    expect(run.view()).toMatchObject({ room: 'terrace', turn: turn + 2 });
    expect(say('close door. go to lift shaft')).toContain('no open way');
  });
});

describe('front ends', () => {
  test('can list nouns, map rooms and complete words', async () => {
    const { run, say } = await startTestRun();
    expect(completions(run.world, 'take BIS')).toEqual(['biscuit']);
    expect(completions(run.world, 'look. unloc')).toEqual(['unlock']);
    for (const { phrase } of visibleNouns(run.world)) expect(say(`x ${phrase}`)).not.toMatch(/You see no|Do you mean/);
    say(GO_INSIDE);
    expect(storyMap(run.world).map(({ id }) => id)).toEqual(['terrace', 'library']);
    expect(storyMap(run.world)[0].links).toEqual([{ direction: 'north', to: 'library' }]);
  });

  test.each([
    ['  UNDO! ', { request: 'undo', name: '' }],
    ['Save “My Game”', { request: 'save', name: 'my game' }],
    ['\uFEFFload\tv1.2\r', { request: 'restore', name: 'v1.2' }],
    ['save. north', undefined],
    ['save it then go north', undefined],
    ['look', undefined],
  ])('read %j as %j', (line, request) => {
    expect(readRequest(line)).toEqual(request);
  });

  test('are told of a request within a chain', async () => {
    const { run } = await startTestRun();
    expect(playLine(run, 'take note. save here-and-now').request).toMatchObject({
      request: 'save',
      name: 'here-and-now',
    });
  });

  test.each([
    ['save. take note', '', 'take note'],
    ['Save My Game, then take note', 'my game', 'take note'],
    ['save and take note', '', 'take note'],
    ['save salt and pepper and quit', 'salt and pepper', 'quit'],
    ['look. save my v1.2; i. take note', 'my v1.2', 'i. take note'],
    ['look and save then i', '', 'i'],
    ['please save. i', '', 'i'],
    ['look. save.', '', undefined],
  ])('split %j at its request', async (line, name, remainingLine) => {
    const result = playLine((await startTestRun()).run, line);
    expect([result.request, result.remainingLine]).toEqual([{ request: 'save', name }, remainingLine]);
  });

  test('undo the last real move, past typos and past the ending', async () => {
    const { run, say } = await startTestRun();
    say('take note');
    say('blorp');
    say('score');
    expect([undoTurn(run), run.view().carrying, undoTurn(run)]).toEqual([true, [], false]);
    for (const command of WALKTHROUGH.split('. ')) say(command);
    expect(playLine(run, 'look')).toEqual({ events: [] });
    expect([undoTurn(run), run.outcome, run.view().room]).toEqual([true, undefined, 'cupola']);
  });
});

describe('authors', () => {
  test('get their rules run in the documented order', async () => {
    const order = [];
    const createPhaseRules = (owner) =>
      Object.fromEntries(
        ['before', 'instead', 'after'].map((phase) => [phase, { take: () => void order.push(`${phase} ${owner}`) }]),
      );
    const story = defineCellStory({
      ...createPhaseRules('chapter'),
      rooms: { cell: { ...CELL, ...createPhaseRules('room') } },
      things: { spoon: { name: 'spoon', start: 'cell', traits: ['takeable'], ...createPhaseRules('thing') } },
    });
    (await startTestRun(story)).say('take spoon');
    expect(order.join(', ')).toBe(
      'before chapter, before room, before thing, instead thing, instead room, instead chapter, after thing, after room, after chapter',
    );
  });

  test('can give two things names that differ only ahead of OF', async () => {
    const createInkContainer = (vessel) => ({ name: `${vessel} of ink`, start: 'cell', traits: ['takeable'] });
    const { run, say } = await startTestRun(
      defineCellStory({
        rooms: { cell: CELL },
        things: { a: createInkContainer('vial'), b: createInkContainer('flask') },
      }),
    );
    expect(say('take ink')).toContain('Do you mean');
    say('take flask of ink');
    expect(run.view().carrying).toEqual(['b']);
  });

  test('can distort the narration', async () => {
    const upperCaseRule = modify(Narration, (_, text, { kind }) => (kind === 'room' ? text.toUpperCase() : text));
    expect((await startTestRun(defineCellStory({ rooms: { cell: CELL }, rules: [upperCaseRule] }))).say('look')).toBe(
      'Cell\nBARE.',
    );
  });

  test.each([
    [{ rooms: { cell: { ...CELL, exits: { north: 'yard' } } } }, '"cell" refers to "yard"'],
    [{ rooms: { cell: { ...CELL, instead: { juggle: 'No.' } } } }, '"cell" refers to "juggle"'],
    [{ rooms: { cell: CELL }, verbs: { dig: { grammar: ['dig [deep]'] } } }, 'unknown mark "deep"'],
    [{ rooms: { cell: CELL }, things: { cell: { name: 'cell' } } }, 'declared twice'],
    [{ rooms: { yard: CELL } }, 'starts in "cell"'],
  ])('are told what is wrong with their content (%#)', async (chapter, message) => {
    await expect(defineCellStory(chapter).start()).rejects.toThrow(message);
  });
});
