import { defineCommand, defineGame, defineResource, SearchContent, t } from '@gloam/core';
import { defineDialogue, getDialogueView, startDialogue, stopDialogue } from '@gloam/dialogue';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileInk } from './helpers.ts';

const Hero = defineResource('hero', { gold: 5, keys: 0 });
const CONTINUE = { type: 'dialogue-continue' };
const TALK = { type: 'talk', knot: 'keeper' };
const HEADER = 'VAR gold = 0\nEXTERNAL give_key()\nEXTERNAL key_count()\n';

function createGame(source, overrides = {}) {
  const dialogue = defineDialogue({
    script: compileInk(HEADER + source),
    speakers: ['Keeper'],
    variables: { gold: { get: (world) => world.peek(Hero).gold, set: (world, gold) => (world.get(Hero).gold = gold) } },
    functions: { give_key: (world) => ++world.get(Hero).keys },
    queries: { key_count: (world) => world.peek(Hero).keys },
    ...overrides,
  });
  const talk = defineCommand({
    type: 'talk',
    fields: { knot: t.string() },
    offer: () => [{ knot: 'keeper' }],
    run: (world, { knot }) => startDialogue(world, knot),
  });
  return defineGame({ name: 'talk', plugins: [dialogue], resources: [Hero], commands: [talk], view: getDialogueView });
}

async function startTalking(source, seed = 1) {
  const run = await createGame(source).start({ seed });
  run.send(TALK);
  return run;
}

const getChoices = (run) => run.view().choices.map(({ text }) => text);
const choose = (run, text) => run.send({ type: 'dialogue-choose', index: getChoices(run).indexOf(text) });

const KEEPER = `
=== keeper
Keeper: You have {gold} coins. # portrait: grim
- (menu)
* [Ask about the crypt] Keeper: Stay out.
  -> menu
* {gold >= 3} Buy[ key {key_count() + 1}] it.
  ~ gold -= 3
  ~ give_key()
  Note: it is rusty.
  It is cold. # speaker: Ghost
  -> menu
+ [Roll] {RANDOM(1, 1000000)} {~a|b|c}
  -> menu
+ [Leave] -> END`;

test('lines, speakers, choices, bindings and functions', async () => {
  const run = await startTalking(KEEPER);
  expect(run.view()).toMatchObject({ speaker: 'Keeper', text: 'You have 5 coins.', tags: ['portrait: grim'] });
  expect(getChoices(run)).toEqual(['Ask about the crypt', 'Buy key 1', 'Roll', 'Leave']);
  expect(run.refusal(CONTINUE)).toBeDefined();
  expect(run.refusal({ type: 'dialogue-choose', index: 4 })).toBeDefined();
  expect(choose(run, 'Buy key 1')).toEqual([{ type: 'dialogue-line', speaker: '', text: 'Buy it.', tags: [] }]);
  expect(run.world.peek(Hero)).toEqual({ gold: 5, keys: 0 });
  run.send(CONTINUE);
  expect(run.view()).toMatchObject({ speaker: '', text: 'Note: it is rusty.' });
  expect(run.world.peek(Hero)).toEqual({ gold: 2, keys: 1 });
  run.send(CONTINUE);
  expect(run.view().speaker).toBe('Ghost');
  const [group] = run.world.modified(SearchContent, []);
  expect(group.ids.toSorted()).toEqual([...group.present, 'keeper: Buy key'].toSorted());
  expect(group.present).toEqual(['keeper: Ask about the crypt', 'keeper: Roll', 'keeper: Leave']);
  expect(choose(run, 'Leave')).toEqual([{ type: 'dialogue-ended', knot: 'keeper' }]);
  expect([run.view(), run.commands()]).toEqual([null, [TALK]]);
  run.send(TALK);
  expect(run.view().text).toBe('You have 2 coins.');
  run.edit(stopDialogue);
  expect(run.view()).toBeNull();
});

test('chance depends only on the seed', async () => {
  const rolls = [];
  for (const seed of [1, 1, 2]) {
    const run = await startTalking(KEEPER, seed);
    rolls.push(choose(run, 'Roll')[0].text);
  }
  expect([rolls[1] === rolls[0], rolls[2] === rolls[0]]).toEqual([true, false]);
});

test('saves, undo and replay agree with uninterrupted play', async () => {
  const [game, otherGame] = [createGame(KEEPER), createGame(KEEPER)];
  const property = fc.asyncProperty(fc.nat(), fc.array(fc.nat(), { maxLength: 15 }), async (seed, indices) => {
    const run = await game.start({ seed });
    for (const index of indices) {
      const [command, loaded] = [run.commands()[index % run.commands().length], await otherGame.load(run.save())];
      run.send(command);
      run.undo();
      expect(run.send(command)).toEqual(loaded.send(command));
      expect(run.hash()).toBe(loaded.hash());
    }
    expect((await game.replay(run.recording())).hash()).toBe(run.hash());
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a whole float stays a float from line to line', async () => {
  const run = await startTalking('VAR x = 1.5\n=== keeper\n~ x = 2.0\n{7 / 2.0}\n{7 / x}');
  expect([run.view().text, run.send(CONTINUE)[0].text, run.send(CONTINUE)[0].type]).toEqual([
    '3.5',
    '3.5',
    'dialogue-ended',
  ]);
});

test("an author's mistakes are named, and the next command works", async () => {
  expect(() => createGame(`${KEEPER}`, { functions: {} })).toThrow(/EXTERNAL.*give_key/s);
  expect(() => createGame(KEEPER, { variables: { glod: {} } })).toThrow('no VAR glod');
  const game = createGame(`${KEEPER}\n=== loop\n~ gold++\n-> loop\n=== clock\n~ give_key()\n-> END`, {
    functions: { give_key: () => Date.now() },
  });
  const run = await game.start({ checked: true });
  expect(() => run.send({ type: 'talk', knot: 'keepr' })).toThrow(/no knot "keepr".*keeper/);
  expect(() => run.send({ type: 'talk', knot: 'clock' })).toThrow('Date.now() was called inside rules');
  expect(() => run.send({ type: 'talk', knot: 'loop' })).toThrow('instructions ran without a line');
  expect(run.send(TALK)[0].text).toBe('You have 5 coins.');
});

describe('compiling', () => {
  test('a byte order mark, CRLF, backslashes and accents read like a clean file', () => {
    const resave = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const clean = compileInk('INCLUDE a.ink\n-> keeper', { 'a.ink': HEADER + KEEPER });
    const files = { 'scènes/é.ink': resave(HEADER + KEEPER) };
    expect(compileInk(resave('INCLUDE scènes\\é.ink\n-> keeper'), files)).toEqual(clean);
  });

  test.each([
    ['Hello\n-> nowhere', {}, /main\.ink:2: .*nowhere/],
    ['INCLUDE a/b.ink', { 'a/b.ink': '=== b\n\n{oops' }, /a[/\\]b\.ink:3: /],
    ['\nINCLUDE gone.ink', {}, /main\.ink:2: .*gone\.ink/],
    ['INCLUDE main.ink', {}, /main\.ink:1: Recursive/],
  ])('an error in %j names its file and line', (source, files, expected) => {
    expect(() => compileInk(source, files)).toThrow(expected);
  });
});

describe('a save opens in an edited script', () => {
  const loadEdited = (run, source) => createGame(source).load(run.save());
  const EXTENDED = KEEPER.replace('* [Ask', 'Well?\n* [Insult] No.\n  -> menu\n* [Ask');

  test('used choices stay used when they move or are reworded, and new ones appear', async () => {
    const run = await startTalking(KEEPER);
    choose(run, 'Ask about the crypt');
    expect(getChoices(await loadEdited(run, EXTENDED))).toEqual(['Insult', 'Buy key 1', 'Roll', 'Leave']);
    choose(run, 'Leave');
    const reworded = await loadEdited(run, KEEPER.replace('the crypt', 'the tomb'));
    reworded.send(TALK);
    expect(getChoices(reworded)).toEqual(['Buy key 1', 'Roll', 'Leave']);
  });

  test.each([
    ['inserted lines', EXTENDED.replace('  Note', '  He sighs.\n  Note'), 'Note: it is rusty.'],
    ['a reworded line', EXTENDED.replace('rusty', 'bent'), 'Note: it is bent.'],
  ])('it resumes on the same line after %s, and repeats no effect', async (_, source, expected) => {
    const run = await startTalking(KEEPER);
    choose(run, 'Buy key 1');
    run.send(CONTINUE);
    const loaded = await loadEdited(run, source);
    expect(loaded.view().text).toBe(expected);
    expect(loaded.send(CONTINUE)[0].text).toBe('It is cold.');
    expect(loaded.world.peek(Hero)).toEqual({ gold: 2, keys: 1 });
  });

  test('it restarts the knot if the choice is removed, and closes if the knot is', async () => {
    const run = await startTalking(KEEPER);
    choose(run, 'Roll');
    expect((await loadEdited(run, '=== keeper\nClosed.\n-> END')).view().text).toBe('Closed.');
    expect((await loadEdited(run, '=== other\nHello.\n-> END')).view()).toBeNull();
  });

  test('it returns from a tunnel, and keeps list items by name', async () => {
    const source = `LIST bag = rope, lamp, coin
=== keeper
~ bag = (lamp, coin)
-> aside ->
Back with {bag} {LIST_VALUE(bag)}.
-> END
=== aside
* [Nod] Good.
  Fine.
- ->->`;
    const run = await startTalking(source);
    choose(run, 'Nod');
    const loaded = await loadEdited(
      run,
      source.replaceAll(', coin', '').replace('rope, ', '').replace('-> aside', 'Hm.\n-> aside'),
    );
    loaded.send(CONTINUE);
    expect(loaded.send(CONTINUE)[0].text).toBe('Back with lamp 1.');
  });
});
