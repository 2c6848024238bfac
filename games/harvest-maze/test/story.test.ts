import { createRandom } from '@gloam/core';
import { CHAIN, landmarksOf, MINUTE, SECOND, status } from '@gloam/harvest-maze';
import { describe, expect, it } from 'vitest';
import {
  approach,
  cuesOf,
  decide,
  enterStraightPath,
  figures,
  gather,
  getDistance,
  linesOf,
  lossesTo,
  ofType,
  playTo,
  resetSanity,
  start,
  startUnchecked,
  teleportPlayer,
  use,
} from './helpers.ts';

describe('encounters', () => {
  it.each(CHAIN.slice(1))('the %s says what it lacks to someone who comes early', async (id) => {
    const run = await start();
    expect(linesOf(approach(run, id), 'narrator')).toHaveLength(1);
    expect(run.view().scene).toBeNull();
  });

  it.each([
    ['crossroads', 'cut-down', ['locker-key'], 8],
    ['crossroads', 'rob', ['locker-key', 'map-fragment', 'toy'], 0],
    ['shed', 'cut-cable', ['shovel'], 0],
    ['shed', 'take-batteries', ['shovel', 'battery', 'battery'], 0],
    ['clearing', 'look', ['code', 'research-file'], 12],
    ['clearing', 'bury', ['code'], 0],
    ['bunker', 'survey', ['fuse'], 0],
    ['bunker', 'drain', ['fuse'], 8],
    ['tunnel', 'blackout', [], 0],
    ['tunnel', 'overload', ['map-fragment'], 0],
  ] as const)('at the %s, "%s" gives %j and costs %i', async (id, choice, items, cost) => {
    const run = await start();
    const events = playTo(run, id, choice);
    expect(ofType(events, 'took').map(({ item }) => item)).toEqual(items);
    expect(run.view()).toMatchObject({
      sanity: 100 - cost,
      next: CHAIN[CHAIN.indexOf(id) + 1],
      choices: { [id]: choice },
    });
  });

  it('the recall order takes three research files', async () => {
    const run = await start();
    playTo(run, 'clearing');
    approach(run, 'bunker');
    expect(() => run.send({ type: 'choose', choice: 'recall' })).toThrow('Needs 3 research files. You have 1.');
  });

  it('the survey marks every Weird Thing', async () => {
    const run = await start();
    playTo(run, 'bunker', 'survey');
    expect(run.view().marks).toHaveLength(figures(run, 'weird-thing').length);
  });

  it('the tunnel either puts the lights out or wakes the Stalker', async () => {
    const results = [];
    for (const choice of ['blackout', 'overload']) {
      const run = await start();
      const hasWoken = cuesOf(playTo(run, 'tunnel', choice)).includes('stalker-wakes');
      results.push([figures(run, 'lights').some(({ state }) => state === 'lit'), hasWoken]);
    }
    expect(results).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('a scene can be left and begun again', async () => {
    const run = await start();
    approach(run, 'crossroads');
    run.send({ type: 'leave' });
    expect(run.view().scene).toBeNull();
    run.send({ type: 'interact' });
    expect(run.view().scene!.choices).toHaveLength(2);
  });

  it('the False Exit is a scare and an alarm, unless knocked on', async () => {
    const run = await start();
    const polite = run.fork();
    const events = decide(run, 'false-exit', 'open');
    expect(ofType(events, 'scared')).toMatchObject([{ source: 'false-exit', fatal: false }]);
    expect([cuesOf(events).includes('stalker-wakes'), lossesTo(events, 'scene'), run.outcome]).toEqual([
      true,
      [15],
      undefined,
    ]);
    expect(ofType(decide(polite, 'false-exit', 'knock'), 'scared')).toEqual([]);
  });
});

describe('the gate', () => {
  it('needs five Weird Things, and then shows where they are', async () => {
    const run = await start();
    gather(run, 4);
    playTo(run, 'tunnel');
    expect(linesOf(approach(run, 'gate'), 'narrator')[0]).toContain('1 more');
    expect(run.view()).toMatchObject({ scene: null, objective: expect.stringContaining('1 more Weird Thing.') });
    expect(run.view().marks).toHaveLength(figures(run, 'weird-thing').length);
  });

  it.each([
    ['walk-through', 'harvested'],
    ['give-ticket', 'exchanged'],
  ])('after "%s" ends the run as %s', async (choice, outcome) => {
    const run = await start();
    gather(run, 5);
    expect(ofType(playTo(run, 'gate', choice), 'terminated')).toMatchObject([{ outcome }]);
    expect([run.outcome, run.view().ending!.outcome, run.commands()]).toEqual([outcome, outcome, []]);
  });

  it('opens whatever is tried, in whatever order', async () => {
    for (let seed = 1; seed <= 10; seed++) {
      const run = await startUnchecked(seed, { weirdThings: 5 });
      const random = createRandom(seed, 'order');
      for (let tries = 0; tries < 300 && !run.outcome; tries++) {
        use(
          run,
          random.pick([
            ...figures(run, 'station').filter(({ state }) => state === 'waiting'),
            ...figures(run, 'weird-thing'),
          ]),
        );
        const decisions = run.commands().filter(({ type }) => type === 'choose' || type === 'leave');
        if (decisions.length > 0) run.send(random.pick(decisions));
      }
      expect(['harvested', 'exchanged']).toContain(run.outcome);
    }
  });
});

describe('the director', () => {
  it('fragments a mind that runs out', async () => {
    const run = await start();
    resetSanity(run, 1);
    run.step(30 * SECOND);
    expect(run.outcome).toBe('fragmented');
  });

  it('has something happen every minute, even to a player who does nothing', async () => {
    const run = await startUnchecked(1, { threats: false });
    const halves = Array.from({ length: 40 }, () => run.step(MINUTE / 2));
    const counts = halves.map(
      (events) => ofType(events, 'said').length + cuesOf(events).filter((cue) => cue !== 'shift-warning').length,
    );
    expect(counts.slice(1).every((count, index) => count + counts[index]! > 0)).toBe(true);
    expect(new Set(linesOf(halves.flat(), 'amundsen')).size).toBe(12);
  });

  it('does not suggest a flashlight that is dead', async () => {
    const run = await startUnchecked(1, { threats: false });
    run.send({ type: 'flashlight', on: true });
    const events = run.step(6 * MINUTE);
    expect(run.view().battery).toBe(0);
    expect(linesOf(events, 'narrator').join()).not.toContain('flashlight would help');
  });

  it('lights only the way onward', async () => {
    const run = await start();
    const litWays = (): string[] => [
      ...new Set(figures(run, 'lights').flatMap(({ state, variant }) => (state === 'lit' ? variant : []))),
    ];
    expect(litWays()).toEqual(['crossroads']);
    playTo(run, 'crossroads');
    expect(litWays()).toEqual(['shed']);
  });

  it('says what to do on reaching a landmark', async () => {
    const run = await start();
    expect(run.view().objective).toContain('Follow the lights');
    expect(ofType(teleportPlayer(run, landmarksOf(run.world)[1]!), 'arrived')).toMatchObject([
      { landmark: 'crossroads' },
    ]);
    expect(run.view().objective).toContain('Look at the scarecrow');
  });

  it('has Jeri hang lights for a lost player, one string at a time', async () => {
    const run = await startUnchecked(1, { threats: false });
    enterStraightPath(run);
    expect(linesOf(run.step(4 * MINUTE), 'jeri').length).toBeGreaterThan(1);
    const spares = figures(run, 'lights').filter(({ label }) => label === 'spare');
    expect(spares.length).toBeLessThan(40);
    expect(Math.min(...spares.map((spare) => getDistance(spare, status(run.world).player)))).toBeCloseTo(3);
  });

  it('has Jeri point out a Weird Thing to a player who is passing them by', async () => {
    const run = await start();
    playTo(run, 'crossroads');
    expect(linesOf(run.step(12 * SECOND), 'jeri')).toHaveLength(1);
    expect(run.view().marks).toMatchObject([{ kind: 'weird-thing' }]);
  });
});
