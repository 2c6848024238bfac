import { readFileSync } from 'node:fs';
import { createRandom } from '@gloam/core';
import { game, type HarvestRun, recordOf, SECOND, status, summon } from '@gloam/harvest-maze';
import { playtest } from '@gloam/harvest-maze/playtest';
import { playSeed } from '@gloam/playtest';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { east, enterStraightPath, figures, getDistance, startUnchecked } from './helpers.ts';

/** Which of the legal commands to send, and how many ticks to wait after it. */
const script = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 3 * SECOND })), { minLength: 4, maxLength: 12 });

function perform(run: HarvestRun, moves: readonly [number, number][]): string {
  for (const [choice, ticks] of moves) {
    const commands = run.commands();
    if (commands.length > 0) run.send(commands[choice % commands.length]!);
    run.step(ticks);
  }
  return run.hash();
}

async function startHaunted(seed: number): Promise<HarvestRun> {
  const log = [recordOf((await startUnchecked(seed, { size: 50 })).world)];
  const run = await startUnchecked(seed, { log });
  const place = enterStraightPath(run, 3);
  run.edit((world) => {
    for (const kind of ['stalker', 'watcher', 'ghost', 'double'] as const) summon(world, kind, east(place, 9));
  });
  return run;
}

describe('a run', () => {
  it('goes on the same after a save, a fork or a replay', async () => {
    await fc.assert(
      fc.property(fc.nat(), script, script, async (seed, before, after) => {
        const run = await startHaunted(seed);
        const midway = perform(run, before);
        const [loaded, fork] = [await game.load(run.save(), { checked: false }), run.fork()];
        const end = perform(fork, after);
        expect(run.hash()).toBe(midway);
        expect([perform(run, after), perform(loaded, after)]).toEqual([end, end]);
        for (const played of [run, loaded])
          expect((await game.replay(played.recording(), { checked: false })).hash()).toBe(end);
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5) },
    );
  });

  it('goes on the same after a save made while pressed against a wall', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 100, max: 260 }), async (seed, heading) => {
        const run = await startUnchecked(seed, { size: 50 });
        run.send({ type: 'face', heading });
        run.send({ type: 'move', forward: 1, strafe: 0, sprint: false });
        run.step(12 * SECOND);
        const { player } = status(run.world);
        const loaded = await game.load(run.save(), { checked: false });
        run.step();
        fc.pre(getDistance(player, status(run.world).player) < 2.6 / SECOND);
        run.step(20 * SECOND);
        loaded.step(20 * SECOND + 1);
        expect(loaded.hash()).toBe(run.hash());
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5) },
    );
  });

  it('can undo a command, in checked mode', async () => {
    const run = (await startHaunted(1)).fork({ checked: true });
    run.step(SECOND);
    const hash = run.hash();
    run.send({ type: 'move', forward: 1, strafe: 0, sprint: true });
    run.step(SECOND);
    expect([run.undo(), run.hash()]).toEqual([true, hash]);
  });

  it('saved by the first release opens whole, and plays to an ending', async () => {
    const run = await game.load(readFileSync(new URL('fixtures/save-1.txt', import.meta.url), 'utf8'), {
      checked: false,
    });
    expect(run.view()).toMatchObject({
      sanity: 99,
      findings: 5,
      shifts: 18,
      subject: 4118,
      next: 'tunnel',
      choices: { crossroads: 'rob', shed: 'take-batteries', clearing: 'bury', bunker: 'recall' },
      journal: { length: 13 },
    });
    expect([figures(run, 'stalker').length, figures(run, 'effigy').at(0)!.label]).toEqual([
      1,
      expect.stringContaining('Subject 4117'),
    ]);
    const bot = playtest.bots.surveyor!({ random: createRandom(1, 'bot'), seed: 1, realTime: true });
    for (let moves = 0; moves < playtest.maxMoves && !run.outcome; moves++) {
      for (const action of [bot(run)].flat()) {
        if (typeof action === 'number') run.step(action);
        else if (!run.outcome) run.send(action);
      }
    }
    expect(run.outcome).toBeDefined();
  });
});

describe('bots', () => {
  it('one that knows everything opens the gate with the threats off', async () => {
    expect(await playSeed(playtest, 'surveyor', 1, { verify: false })).toMatchObject({ won: true });
  });

  it('a stealthy stranger plays to an ending, which saves and replays reproduce', async () => {
    const scenarios = { small: { bot: 'stealth', options: { size: 50 } } };
    const { failure, outcome, measures } = await playSeed({ ...playtest, scenarios }, 'small', 1);
    expect(failure).toBeUndefined();
    expect(measures.hides).toBeGreaterThan(0);
    expect(['consumed', 'harvested', 'fragmented', 'exchanged']).toContain(outcome);
  });
});
