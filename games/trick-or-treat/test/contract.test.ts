import { readFileSync } from 'node:fs';
import { gainCandy, Piles } from '@gloam/combat';
import { CommandError, createRandom } from '@gloam/core';
import { playSeed } from '@gloam/playtest';
import { type Command, game, type NightRun, narrate } from '@gloam/trick-or-treat';
import { playtest } from '@gloam/trick-or-treat/playtest';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playUntil, startInFight } from './helpers.ts';

const SETTINGS = { seed: 1, numRuns: 10 };

/** A run that the sensible bot has played for so many moves, or to its end. */
async function playMoves(seed: number, moves: number): Promise<NightRun> {
  const run = await game.start({ seed, checked: false });
  const choose = playtest.bots.bold!({ random: createRandom(seed), seed, realTime: false });
  for (let move = 0; move < moves && run.outcome === undefined; move++) run.send(choose(run) as Command);
  return run;
}

function checkRandomStates(check: (run: NightRun) => Promise<void> | void): Promise<void> {
  return fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 0, max: 250 }), async (seed, moves) => check(await playMoves(seed, moves))),
    SETTINGS,
  );
}

describe('at any moment of a night', () => {
  test('a loaded save, a fork and a replay all go on to the same end', () =>
    checkRandomStates(async (run) => {
      const copies = [
        await game.load(run.save(), { checked: false }),
        run.fork(),
        await game.replay(run.recording(), { checked: false }),
      ];
      const before = run.hash();
      const events = playUntil(run, 'bold');
      for (const copy of copies) {
        expect(copy.hash()).toBe(before);
        expect(playUntil(copy, 'bold')).toEqual(events);
        expect(copy.hash()).toBe(run.hash());
      }
      expect((await game.replay(JSON.stringify(copies[0]!.recording()), { checked: false })).hash()).toBe(run.hash());
    }));

  test('undo goes back through every hash', () =>
    checkRandomStates((run) => {
      const random = createRandom(run.seed);
      const hashes: string[] = [];
      while (hashes.length < 40 && run.outcome === undefined) {
        hashes.unshift(run.hash());
        run.send(random.pick(run.commands()));
      }
      expect(hashes.map(() => run.undo() && run.hash())).toEqual(hashes);
    }));

  test('a command is accepted if it is listed, and otherwise refused with nothing changed', () =>
    checkRandomStates((run) => {
      const before = run.hash();
      const legal = run.commands();
      const attempts: Command[] = [
        { type: 'choose-character', character: 'witch' },
        { type: 'end-turn' },
        { type: 'skip' },
        { type: 'leave-shop' },
        { type: 'merge', kind: 'twix', size: 'fun' },
        ...[-1, 0, 2, 999].flatMap((n): Command[] => [
          { type: 'visit', house: n },
          { type: 'choose', choice: n },
          { type: 'pick', option: n },
          { type: 'buy', item: n },
          { type: 'play', candy: n, target: n },
        ]),
      ];
      for (const command of attempts) {
        if (run.refusal(command) === undefined) expect(legal).toContainEqual(command);
        else expect(() => run.send(command)).toThrow(CommandError);
      }
      expect(run.hash()).toBe(before);
    }));
});

test('views are plain JSON, and no line of a whole night has a hole in it', async () => {
  const run = await game.start({ seed: 3, checked: false });
  const words: string[] = [];
  const events = playUntil(run, 'bold', (view) => {
    words.push(JSON.stringify(view));
    expect(JSON.parse(words.at(-1)!)).toStrictEqual(view);
    return false;
  });
  words.push(...events.map((event) => narrate(run, event) ?? ''));
  expect(words.join()).not.toMatch(/undefined|NaN|\[object/);
});

describe('bot playtests', () => {
  // `top-difficulty` has the rules of every `bedtime-N` scenario.
  const scenarios = Object.keys(playtest.scenarios).filter((name) => !name.startsWith('bedtime-'));

  test.each(scenarios)('%s plays without a fault', async (scenario) => {
    const { failure, outcome } = await playSeed(playtest, scenario, scenarios.indexOf(scenario) + 1);
    expect(failure?.message).toBeUndefined();
    expect(['won', 'lost']).toContain(outcome);
  });

  test('the invariants notice candy that appears or goes missing', async () => {
    const broken = (run: NightRun): string[] =>
      Object.keys(playtest.invariants).filter((name) => playtest.invariants[name]!(run) !== true);
    const street = await playMoves(1, 1);
    expect(broken(street)).toEqual([]);
    street.edit((world) => gainCandy(world, { kind: 'twix', size: 'king' }));
    expect(broken(street)).toEqual(['candy is gained and lost only as offered']);
    const fight = await startInFight(['dog']);
    fight.edit((world) => world.get(Piles).draw.pop());
    expect(broken(fight)).toEqual(['every piece is in one place']);
  });
});

test('a save from the first release opens in mid-fight, whole, and plays on', async () => {
  const read = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const run = await game.load(read('save-1.txt'));
  expect(run.view()).toMatchObject(JSON.parse(read('save-1.json')));
  playUntil(run, 'bold');
  expect(['won', 'lost']).toContain(run.outcome);
});
