import {
  CommandError,
  CrashError,
  defineCommand,
  defineGame,
  defineResource,
  defineSystem,
  StartError,
} from '@gloam/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Bat, createPlayedRun, crypt, playMoves, startEmptyRun } from './helpers.ts';

const moves = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constant(0), fc.nat(120))), { maxLength: 80, size: 'max' });
const assertProperty = (check) => fc.assert(fc.property(fc.nat(), moves, moves, check), { seed: 1, numRuns: 40 });

describe('for any seed and any play', () => {
  test('a loaded save continues exactly as the run does', () =>
    assertProperty(async (seed, before, after) => {
      const run = await crypt.start({ seed, checked: false });
      playMoves(run, before);
      const loaded = await crypt.load(run.save());
      expect(loaded.save()).toBe(run.save());
      expect(playMoves(loaded, after)).toEqual(playMoves(run, after));
      expect(loaded.view()).toEqual(run.view());
      expect((await crypt.replay(loaded.recording())).hash()).toBe(run.hash());
    }));

  test('a recording, through JSON, ends on the same hash', () =>
    assertProperty(async (seed, before) => {
      const run = await crypt.start({ seed, options: { bats: seed % 5 } });
      playMoves(run, before);
      expect((await crypt.replay(JSON.stringify(run.recording()))).hash()).toBe(run.hash());
    }));

  test('undo passes back through every earlier state', () =>
    assertProperty(async (seed, before, after) => {
      const run = await crypt.start({ seed, checked: false });
      const hashes = before.map((move) => {
        const hash = run.hash();
        playMoves(run, [move]);
        return hash;
      });
      for (const hash of hashes.reverse()) {
        expect(run.undo()).toBe(true);
        expect(run.hash()).toBe(hash);
      }
      expect(run.undo()).toBe(false);
      expect(playMoves(run, after)).toEqual(playMoves(await crypt.start({ seed, checked: false }), after));
    }));

  test('a fork and its run are independent', () =>
    assertProperty(async (seed, before, after) => {
      const run = await crypt.start({ seed, checked: false });
      playMoves(run, before);
      const [hash, fork, idle] = [run.hash(), run.fork(), run.fork()];
      playMoves(fork, after);
      expect(run.hash()).toBe(hash);
      playMoves(run, after);
      expect([fork.hash(), idle.hash()]).toEqual([run.hash(), hash]);
    }));
});

test('every change of state changes the hash', async () => {
  const run = await createPlayedRun();
  const hashes = new Set();
  for (let step = 0; step < 2000; step++) {
    run.edit((world) => world.add(world.query(Bat)[0], Bat({ x: step % 2 ? -step : step / 1024 })));
    hashes.add(run.hash());
  }
  expect(hashes.size).toBe(2000);
});

test('undo depth is bounded by a start setting', async () => {
  const run = await crypt.start({ undoDepth: 40 });
  for (let count = 0; count < 200; count++) run.send({ type: 'summon', asleep: true });
  let undone = 0;
  while (run.undo()) undone++;
  expect([undone, run.view().bats.length]).toEqual([40, 163]);
});

test.each([
  [null, 'malformed', /object with a type/],
  [{ type: 'dance' }, 'malformed', /no command of type "dance".*summon, swat, write/],
  [{ type: 'swat' }, 'malformed', /target is missing/],
  [{ type: 'swat', target: '2' }, 'malformed', /target must be an integer/],
  [{ type: 'swat', target: 2, hard: true }, 'malformed', /hard is not a field/],
  [{ type: 'write', text: 'x'.repeat(21) }, 'malformed', /at most 20 characters/],
  [{ type: 'swat', target: 99 }, 'illegal', /no such bat/],
])('%j is refused, and changes nothing', async (command, code, message) => {
  const run = await crypt.start();
  const before = run.recording();
  expect(() => run.send(command)).toThrow(CommandError);
  expect(() => run.send(command)).toThrow(expect.objectContaining({ code }));
  expect(run.refusal(command)).toMatch(message);
  expect(run.recording()).toEqual(before);
});

test.each([
  [{ seed: 1.5 }, /seed must be an integer/],
  [{ options: { bats: 51 } }, /bats must be an integer from 0 up to 50/],
  [{ options: { cats: 1 } }, /cats is not a field/],
  [7, /such as \{ seed: 7 \}/],
])('starting with %j is refused', async (settings, message) => {
  await expect(crypt.start(settings)).rejects.toThrow(StartError);
  await expect(crypt.start(settings)).rejects.toThrow(message);
});

test('an ended run has no commands, and its tick does not advance', async () => {
  const run = await crypt.start();
  expect(run.edit((world) => world.end('won'))).toEqual([{ type: 'ended', outcome: 'won' }]);
  run.step(5);
  expect([run.outcome, run.commands(), run.tick]).toEqual(['won', [], 0]);
  expect(() => run.send({ type: 'summon', asleep: true })).toThrow(/has ended/);
  expect((await crypt.load(run.save())).outcome).toBe('won');
});

describe('when the rules throw', () => {
  const Count = defineResource('count', { value: 0 });
  function increment(world) {
    if (++world.get(Count).value === 3) throw new Error('three');
  }
  const game = defineGame({
    name: 'fragile',
    resources: [Count],
    commands: [defineCommand({ type: 'increment', run: increment })],
    systems: [defineSystem({ name: 'increment', phase: 'tick', run: increment })],
    view: (world) => world.peek(Count).value,
  });

  test.each([
    ['a command', (run) => run.send({ type: 'increment' })],
    ['a tick', (run) => run.step()],
  ])('in %s, the run is rolled back and the recording reproduces it', async (_, operation) => {
    const run = await game.start();
    operation(run);
    operation(run);
    const crash = await Promise.try(operation, run).catch((thrown) => thrown);
    expect(crash).toBeInstanceOf(CrashError);
    expect(run.view()).toBe(2);
    await expect(game.replay(crash.recording)).rejects.toThrow(/three/);
  });

  test('in an edit, nothing changes', async () => {
    const run = await startEmptyRun({ resources: [Count] });
    expect(() => run.edit((world) => [1, 2, 3].map(() => increment(world)))).toThrow('three');
    expect(run.world.peek(Count).value).toBe(0);
  });
});

test('a playback can stop partway and be forked', async () => {
  const run = await createPlayedRun();
  const playback = await crypt.playback(run.recording());
  while (playback.sent < 10) playback.advance(1);
  const [fork, hash] = [playback.fork(), playback.run.hash()];
  expect(playback.finish().hash()).toBe(run.hash());
  expect(fork.run.hash()).toBe(hash);
  expect(fork.finish().hash()).toBe(run.hash());
});

test.each([
  [{ rulesVersion: '0' }, 'other-rules', /rules version "0", and this game has "1"/],
  [{ game: 'attic' }, 'other-game', /"attic", not "crypt"/],
  [{ gloamRecording: 2 }, 'newer', /newer version/],
  [{ hash: '00' }, 'diverged', /did not end in the recorded state/],
  [{ commands: [[0, { type: 'swat', target: 99 }]] }, 'diverged', /Command 1 .* no such bat/],
  [{ commands: [[-1, {}]] }, 'damaged', /out of order/],
  [{ tick: 2 ** 40 }, 'too-large', /limit/],
])('a recording with %j is refused by name', async (change, code, message) => {
  const recording = { ...(await createPlayedRun()).recording(), ...change };
  await expect(crypt.replay(recording)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});
