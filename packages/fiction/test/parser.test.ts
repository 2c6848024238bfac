import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startTestRun } from './helpers.ts';
import { GO_INSIDE } from './observatory.ts';

test.each([
  [['  TAKE   the Note!!\r'], 'note'],
  [['\uFEFF“take note”'], 'note'],
  [['ｔａｋｅ ｎｏｔｅ'], 'note'],
  [['please pick the note up carefully'], 'note'],
  [['i want to take the note'], 'note'],
  [['read note'], 'note'],
  [['take note, tin and short key'], 'note short-key tin'],
  [['take all except anvil and tin'], 'note short-key'],
  [['take all but anvil', 'drop all but note'], 'note'],
  [['open tin', 'take all from tin'], 'long-key'],
  [['open tin and take it'], 'long-key'],
  [['x note then take it'], 'note'],
  [['take short'], 'short-key'],
  [['take note; drop note. again', 'take note', 'drop note', 'take tin', 'g'], 'tin'],
  [['take nose', 'oops note'], 'note'],
  [['take', 'the note'], 'note'],
  [['take', 'look', 'note'], ''],
  [['open tin', 'take key', 'the long one'], 'long-key'],
  [['open tin', 'take key', 'short key. take note'], 'note short-key'],
  [['open tin', 'take short key', 'take key'], 'long-key short-key'],
  [['take note', 'put note', 'on bench'], ''],
  [['take note. blorp. take tin'], 'note'],
  [['take lens. take tin'], ''],
  [['south. take tin'], ''],
])('%j leaves the player holding "%s"', async (lines, expected) => {
  const { run, say } = await startTestRun();
  for (const line of lines) say(line);
  expect(run.view().carrying.toSorted().join(' ')).toBe(expected);
});

test.each([
  ['tkae note', 'Did you mean "take"?', 0],
  ['take ntoe', 'Did you mean "note"?', 0],
  ['x balustrade', 'only part of the scenery', 0],
  ['x old sundial', 'It has the night off.', 1],
  ['look sundial', 'It has the night off.', 1],
  ['look north', 'barred for now', 1],
  ['look at the terrace', 'Frost furs', 1],
  ['where am I?', 'Terrace', 1],
  ['what do I do?', 'Hint 1', 0],
  ['go north east', 'No way leads', 1],
  ['exits', 'north (barred for now)', 0],
  ['help', 'UNDO', 0],
  ['take', 'Take what?', 0],
  ['attack keeper', 'You see no keeper here.', 1],
  ['open note and tin', 'one thing at a time', 0],
  ['drop all', 'nothing here', 1],
  ['again', 'no finished command', 0],
  ['oops note', 'There was none', 0],
  ['', 'listening', 0],
  ['__proto__ constructor', "isn't a word", 0],
  ['look '.repeat(201), '1,000 characters', 0],
])('"%s" is answered with "%s", in %i turns', async (line, expected, turns) => {
  const { run, say } = await startTestRun();
  expect(say(line)).toContain(expected);
  expect(run.view().turn).toBe(turns);
});

test('people can be addressed, given things and called HIM', async () => {
  const { say } = await startTestRun();
  say(`take note. ${GO_INSIDE}`);
  expect(say('keeper, sing loudly')).toBe('The keeper considers "sing loudly".');
  expect(say('ask keeper about comets')).toBe('The keeper considers "comets".');
  expect(say('read note. give him the note')).toContain('The keeper admires the note.');
  expect(say('give note')).toBe('(to the keeper)\nThe keeper admires the note.');
});

test('any text at all gets an answer', async () => {
  const { run } = await startTestRun();
  const words =
    'take drop put open all but and it key tin long one in on with of , . g oops go to look use keeper n'.split(' ');
  const randomSentence = fc
    .array(fc.constantFrom(...words), { maxLength: 7 })
    .map((selectedWords) => selectedWords.join(' '));
  const lines = fc.array(fc.oneof(randomSentence, randomSentence, fc.string({ unit: 'binary' })), { maxLength: 10 });
  await fc.assert(
    fc.property(lines, (texts) => {
      const fork = run.fork();
      for (const text of texts) {
        const output = fork.send({ type: 'say', text }).flatMap((event) => event.text ?? []);
        expect(output.join(' ')).toMatch(/\S/);
        expect(output.join(' ')).not.toMatch(/undefined|\[object/);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
