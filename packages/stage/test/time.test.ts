import { defineGame, defineSystem } from '@gloam/core';
import { hertz, timeline } from '@gloam/stage';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseNotes } from '../src/audio/notes.ts';
import { Seeker } from '../src/inspector/seeker.ts';
import { TickClock } from '../src/scene/clock.ts';
import { Replay } from '../src/scene/replay.ts';
import { game as knock } from './games/knock/game.ts';
import { Night, game as wisps } from './games/wisps/game.ts';

test.each([30, 60, 144, 240])('trust#127: an hour at %i Hz gives 60 ticks in every second', (rate) => {
  const clock = new TickClock();
  const counts = new Set<number>();
  for (let second = 0; second < 3600; second++) {
    let ticks = 0;
    for (let frame = 0; frame < rate; frame++) ticks += clock.advance(1 / rate);
    counts.add(ticks);
  }
  expect([...counts]).toEqual([60]);
});

test('uneven frames neither gain nor lose time', async () => {
  const property = fc.property(fc.array(fc.nat(250)), (frames) => {
    const clock = new TickClock();
    const ticks = frames.reduce((sum, milliseconds) => sum + clock.advance(milliseconds / 1000), 0);
    expect(ticks + clock.alpha).toBeCloseTo(frames.reduce((sum, each) => sum + each, 0) * 0.06, 5);
    expect(clock.alpha).toBeLessThan(1);
  });
  await fc.assert(property, { seed: 1 });
});

test('the seeker reaches any position in any order, and returns independent runs', async () => {
  const run = await wisps.start({ seed: 2 });
  const hashes = [run.hash()];
  for (let tick = 0; tick < 400; tick++) {
    if (tick % 37 === 0) run.send({ type: 'walk', dx: (tick % 3) - 1, dy: 0 });
    run.step();
    hashes.push(run.hash());
  }
  const seeker = new Seeker(wisps as never);
  for (const position of [200, 400, ...(await fc.sample(fc.nat(400), { seed: 1, numRuns: 60 }))]) {
    const seekedRun = await seeker.seek(run.recording(), position);
    expect(seekedRun.hash()).toBe(hashes[position]);
    seekedRun.step(3);
  }
});

test('the seeker replays only a short interval of a long run with checkpoints', async () => {
  let executedTickCount = 0;
  const counter = defineSystem({ name: 'count', phase: 'tick', run: () => void executedTickCount++ });
  const game = defineGame({ name: 'long', systems: [counter], view: () => null });
  const run = await game.start();
  const seeker = new Seeker(game as never);
  const ticksPerHour = 216_000;
  while (run.tick < ticksPerHour) {
    run.step();
    seeker.recordCheckpoint(run, run.tick);
  }
  for (const position of [ticksPerHour, 1, ...(await fc.sample(fc.nat(ticksPerHour), { seed: 1, numRuns: 20 }))]) {
    executedTickCount = 0;
    expect((await seeker.seek(run.recording(), position)).tick).toBe(position);
    expect(executedTickCount).toBeLessThanOrEqual(ticksPerHour / 128);
  }
});

test('the seeker discards checkpoints after the run diverges, by a seek or by an edit', async () => {
  const seeker = new Seeker(wisps as never);
  const discardedRun = await wisps.start();
  await seeker.seek({ ...discardedRun.recording({ hash: false }), tick: 900 }, 900);

  const run = (await seeker.seek(
    { ...discardedRun.recording({ hash: false }), tick: 900 },
    200,
  )) as typeof discardedRun;
  seeker.discardFrom(200);
  run.send({ type: 'walk', dx: 1, dy: 0 });
  run.step(500);
  expect((await seeker.seek(run.recording(), 700)).hash()).toBe(run.hash());

  run.edit((world) => void world.get(Night).rings++);
  run.step(10);
  expect((await seeker.seek(run.recording(), 710)).hash()).toBe(run.hash());
});

test('a turn-based replay sends one command at a time, at a fixed interval', async () => {
  const run = await knock.start();
  for (const type of ['knock', 'knock', 'bar'] as const) run.send({ type });
  const replay = new Replay(await knock.playback(run.recording()));
  const sent: unknown[] = [];
  replay.advanceTime(1, (_, command) => sent.push(command?.type));
  expect([sent, replay.progress]).toEqual([['knock'], 1 / 3]);
  replay.advanceTime(60, (_, command) => sent.push(command?.type));
  expect([sent, replay.progress]).toEqual([['knock', 'knock', 'bar'], 1]);
});

test('a timeline runs steps in order, can be flushed, and stops with its scene', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const scene = new AbortController();
  const steps = timeline(scene);
  const executedSteps: string[] = [];
  const add = (name: string): void => steps.add((isSkipping) => executedSteps.push(isSkipping ? `${name}!` : name), 1);
  for (const name of 'abcd') add(name);
  vi.advanceTimersByTime(1000);
  steps.hurry();
  for (const name of 'ef') add(name);
  scene.abort();
  vi.runAllTimers();
  expect(executedSteps.join(' ')).toBe('a b c! d! e');
});

test('notes are read as pitches, chords, rests and holds', () => {
  expect(hertz('C#4')).toBeCloseTo(277.18);
  expect(parseNotes('A4 - - | . A3+A5')).toEqual([
    { pitches: [440], length: 3 },
    { pitches: [], length: 1 },
    { pitches: [220, 880], length: 1 },
  ]);
  expect(() => hertz('H2')).toThrow('"H2" is not a note');
});
