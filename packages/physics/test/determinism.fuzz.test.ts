import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createTumblingGame } from './tumbling-game.ts';

/** Each case steps thousands of ticks, so it counts as 500 of the `FUZZ_RUNS` that `npm run fuzz` requests. */
const RUN_COUNT = Math.max(3, Math.ceil(Number(process.env.FUZZ_RUNS ?? 0) / 500));

/** A list of command indices, each with the number of ticks to step after it. */
const scriptArbitrary = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(3), fc.nat(60))), { minLength: 5, maxLength: 20 });

function playMove(run, [commandIndex, ticks]) {
  const commands = run.commands();
  return [...run.send(commands[commandIndex % commands.length]), ...run.step(ticks)];
}

const playScript = (run, script) => ({ events: script.flatMap((move) => playMove(run, move)), hash: run.hash() });

test('hashes and events are equal after save, fork, undo and replay while props tumble, stack and spawn', async () => {
  let impactCount = 0;
  await fc.assert(
    fc.property(fc.nat(), fc.boolean(), scriptArbitrary, scriptArbitrary, async (seed, isPlanar, prefix, suffix) => {
      const game = createTumblingGame(isPlanar);
      const start = () => game.start({ seed, checked: false });
      const reference = await start();
      for (const move of prefix) playMove(reference, move);
      const expected = playScript(reference, suffix);
      impactCount += reference.view().count;

      const run = await start();
      const midpointHash = playScript(run, prefix).hash;
      const [loaded, fork] = [await game.load(run.save(), { checked: false }), run.fork()];
      expect(loaded.hash()).toBe(midpointHash);
      expect(playScript(fork, suffix)).toEqual(expected);
      expect(run.hash()).toBe(midpointHash);
      expect(playScript(run, suffix)).toEqual(expected);
      expect(playScript(loaded, suffix)).toEqual(expected);
      for (const recorded of [run, loaded])
        expect((await game.replay(recorded.recording(), { checked: false })).hash()).toBe(expected.hash);
      for (const _ of suffix) run.undo();
      expect(run.hash()).toBe(midpointHash);
      expect(playScript(run, suffix)).toEqual(expected);

      // Saves between each command and the tick that applies it to the solver.
      let reloaded = await start();
      for (const [commandIndex, ticks] of [...prefix, ...suffix]) {
        playMove(reloaded, [commandIndex, 0]);
        reloaded = await game.load(reloaded.save(), { checked: false });
        reloaded.step(ticks);
      }
      expect(reloaded.hash()).toBe(expected.hash);
    }),
    { seed: 1, numRuns: RUN_COUNT },
  );
  expect(impactCount).toBeGreaterThan(20);
}, 1_800_000);

test('at most 16 Rapier worlds are live, and an evicted run continues exactly', async () => {
  const run = await createTumblingGame(false).start();
  run.step(30);
  const reference = run.fork();
  reference.step(10);
  const forks = Array.from({ length: 40 }, () => run.fork());
  const { World } = await import('@dimforge/rapier3d-compat');
  const [restoreSpy, freeSpy] = [vi.spyOn(World, 'restoreSnapshot'), vi.spyOn(World.prototype, 'free')];
  for (let iteration = 0; iteration < 2; iteration++) for (const fork of forks) fork.step(5);
  expect(restoreSpy.mock.calls.length).toBe(80);
  expect(freeSpy.mock.calls.length).toBeGreaterThanOrEqual(80 - 16);
  vi.restoreAllMocks();
  expect(new Set(forks.map((fork) => fork.hash()))).toEqual(new Set([reference.hash()]));
});
