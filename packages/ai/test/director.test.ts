import { DirectorPhaseStarted, defineDirector } from '@gloam/ai';
import { defineGame } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

async function startRun(spec = {}, seed = 1) {
  const director = defineDirector({ name: 'test', durations: { relief: 2, 'build-up': 3, peak: 1 }, ...spec });
  const game = defineGame({ name: 'pacing', plugins: [director.plugin], view: director.getPhase });
  return { director, run: await game.start({ seed }) };
}

/** Steps `tickCount` ticks, and returns the tick and phase of each transition. */
function recordPhases(run, tickCount) {
  const transitions = [];
  for (let index = 0; index < tickCount; index++)
    for (const { phase } of run.step().filter(DirectorPhaseStarted.is)) transitions.push([run.tick, phase]);
  return transitions;
}

test('phases cycle with their durations', async () => {
  expect(recordPhases((await startRun()).run, 480)).toEqual([
    [120, 'build-up'],
    [300, 'peak'],
    [360, 'relief'],
    [480, 'build-up'],
  ]);
});

test('stress starts relief early, and is reset by it', async () => {
  const { run } = await startRun({ getStressRate: () => 1 });
  expect(recordPhases(run, 360).map(([tick]) => tick)).toEqual([120, 180, 300, 360]);
});

test('the cycle can be paused, shortened and overridden', async () => {
  const { run, director } = await startRun({ when: (world) => world.tick > 200 });
  run.edit((world) => director.shortenPhase(world, 1));
  expect(recordPhases(run, 270)).toEqual([[260, 'build-up']]);
  run.edit((world) => director.startPhase(world, 'peak', 0.5));
  expect(recordPhases(run, 30)).toEqual([[300, 'relief']]);
});

test('a random duration stays within its range', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { run } = await startRun({ durations: { relief: () => [0.5, 1], 'build-up': 9, peak: 9 } }, seed);
      const [[tick]] = recordPhases(run, 60);
      expect(tick).toBeGreaterThanOrEqual(30);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('an invalid duration is reported with its phase', async () => {
  await expect(startRun({ durations: { relief: [3, 1], 'build-up': 1, peak: 1 } })).rejects.toThrow(
    'for "relief", received 3,1',
  );
});
