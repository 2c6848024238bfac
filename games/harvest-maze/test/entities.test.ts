import type { GameEvent } from '@gloam/core';
import { type HarvestRun, landmarksOf, MINUTE, type Point, SECOND, status, summon } from '@gloam/harvest-maze';
import { describe, expect, it } from 'vitest';
import {
  cuesOf,
  east,
  enterStraightPath,
  figures,
  gather,
  getCellCentre,
  getDistance,
  getStalkerState,
  linesOf,
  lossesTo,
  ofType,
  playTo,
  remove,
  resetSanity,
  startUnchecked,
  stepUntil,
  teleportPlayer,
} from './helpers.ts';

const summonAt = (run: HarvestRun, kind: Parameters<typeof summon>[1], to: Point): GameEvent[] =>
  run.edit((world) => summon(world, kind, to));
const heard =
  (cue: string) =>
  (events: GameEvent[]): boolean =>
    cuesOf(events).includes(cue);
const scared = (events: GameEvent[]): boolean => ofType(events, 'scared').length > 0;

/** Lets the Stalker come upon a player who stands still. It appears facing east, so it is put to the west. */
function ambush(run: HarvestRun): GameEvent[] {
  const place = enterStraightPath(run);
  resetSanity(run);
  teleportPlayer(run, east(place, 6));
  summonAt(run, 'stalker', place);
  return stepUntil(run, 90, (events) => {
    if (getStalkerState(run) !== 'chase') summonAt(run, 'stalker', east(place, 5.5));
    remove(run, 'watcher');
    return scared(events);
  });
}

describe('the Stalker', () => {
  it.each([
    [true, 'chase'],
    [false, 'patrol'],
  ])('at 12 m, with the flashlight on %s, is in state %s', async (on, state) => {
    const run = await startUnchecked();
    const place = enterStraightPath(run);
    teleportPlayer(run, east(place, 12));
    run.send({ type: 'flashlight', on });
    summonAt(run, 'stalker', place);
    run.step(2);
    expect(getStalkerState(run)).toBe(state);
  });

  it.each([
    [true, 'listen'],
    [false, 'patrol'],
  ])('behind a player whose sprint is %s, is in state %s', async (sprint, state) => {
    const run = await startUnchecked();
    const place = enterStraightPath(run, 6);
    teleportPlayer(run, east(place, 3));
    run.send({ type: 'face', heading: 270 });
    run.send({ type: 'move', forward: 1, strafe: 0, sprint });
    summonAt(run, 'stalker', east(place, 15));
    run.step(SECOND / 2 + 2);
    expect(getStalkerState(run)).toBe(state);
  });

  it('sees half as far after the blackout', async () => {
    const run = await startUnchecked();
    playTo(run, 'tunnel', 'blackout');
    const place = enterStraightPath(run);
    teleportPlayer(run, east(place, 12));
    run.send({ type: 'flashlight', on: true });
    summonAt(run, 'stalker', place);
    run.step(2);
    expect(getStalkerState(run)).toBe('patrol');
  });

  it('can be lost', async () => {
    const run = await startUnchecked();
    const place = enterStraightPath(run);
    teleportPlayer(run, east(place, 6));
    summonAt(run, 'stalker', place);
    expect(cuesOf(run.step(SECOND))).toContain('stalker-chases');
    teleportPlayer(run, east(place, 36));
    expect(cuesOf(run.step(5 * SECOND))).toContain('stalker-loses');
    expect(getStalkerState(run)).toBe('search');
  });

  it('costs 20 to 40 sanity once an encounter, and its second catch consumes', async () => {
    const run = await startUnchecked();
    const [loss, ...more] = lossesTo(ambush(run), 'stalker');
    expect([loss! >= 20 && loss! <= 40, more, run.outcome]).toEqual([true, [], undefined]);
    expect(ofType(ambush(run), 'scared')).toMatchObject([{ source: 'stalker', fatal: true }]);
    expect(run.outcome).toBe('consumed');
  });

  it('is cheated of one catch by a scarecrow that was cut down', async () => {
    const run = await startUnchecked();
    playTo(run, 'crossroads', 'cut-down');
    ambush(run);
    expect(linesOf(ambush(run), 'narrator').join()).toContain('Now you are even');
    expect(run.outcome).toBeUndefined();
  });

  it('will not follow into a landmark', async () => {
    const run = await startUnchecked();
    const clearing = landmarksOf(run.world).find(({ id }) => id === 'clearing')!;
    teleportPlayer(run, clearing);
    summonAt(run, 'stalker', east(clearing, -6));
    expect(lossesTo(run.step(10 * SECOND), 'stalker')).toEqual([]);
    expect(getStalkerState(run)).toBe('retreat');
  });

  it('stays away for three minutes when recalled', async () => {
    const run = await startUnchecked();
    for (const file of figures(run, 'note', 'file').slice(0, 2)) {
      teleportPlayer(run, file);
      run.send({ type: 'interact' });
    }
    playTo(run, 'bunker', 'recall');
    run.step(3 * MINUTE - 1);
    expect(getStalkerState(run)).toBe('retreat');
    run.step(2);
    expect(getStalkerState(run)).not.toBe('retreat');
  });
});

describe('the Watcher', () => {
  function meet(run: HarvestRun, sanity = 100): GameEvent[] {
    resetSanity(run, sanity);
    summonAt(run, 'watcher', east(enterStraightPath(run), 9));
    return stepUntil(run, 30, heard('watcher-fades'));
  }

  it('closes in, and takes 10 to 25 sanity once', async () => {
    const [loss, ...more] = lossesTo(meet(await startUnchecked()), 'watcher');
    expect([loss! >= 10 && loss! <= 25, more]).toEqual([true, []]);
  });

  it('gives two seconds to react, however near it appears', async () => {
    const run = await startUnchecked();
    summonAt(run, 'watcher', east(enterStraightPath(run), 1));
    expect(lossesTo(run.step(2 * SECOND - 1), 'watcher')).toEqual([]);
    expect(lossesTo(run.step(1), 'watcher')).toHaveLength(1);
  });

  it('is never in two places', async () => {
    const run = await startUnchecked();
    const place = enterStraightPath(run);
    for (const metres of [9, 12]) summonAt(run, 'watcher', east(place, metres));
    expect(figures(run, 'watcher')).toMatchObject([east(place, 12)]);
  });

  it('is shamed away by the flashlight', async () => {
    const run = await startUnchecked();
    run.send({ type: 'flashlight', on: true });
    expect(lossesTo(meet(run), 'watcher')).toEqual([]);
    expect(figures(run, 'watcher')).toEqual([]);
  });

  it('takes only 10 from someone who has seen the face', async () => {
    const run = await startUnchecked();
    playTo(run, 'clearing', 'look');
    expect([meet(run), meet(run)].flatMap((events) => lossesTo(events, 'watcher'))).toEqual([10, 10]);
  });

  it('cannot take someone who has seen the face', async () => {
    const run = await startUnchecked();
    playTo(run, 'clearing', 'look');
    expect([lossesTo(meet(run, 6), 'watcher'), run.outcome]).toEqual([[5], undefined]);
  });

  it('consumes a mind that is breaking', async () => {
    const run = await startUnchecked();
    meet(run, 19);
    expect(run.outcome).toBe('consumed');
  });
});

describe('what is rooted in the field', () => {
  it('an Eye finds the player, speaks for Amundsen and hastens the shifts', async () => {
    const run = await startUnchecked();
    teleportPlayer(run, getCellCentre(figures(run, 'eye')[0]!));
    const events = stepUntil(run, 9, heard('eye-opens'));
    expect(linesOf(events, 'amundsen')).toHaveLength(1);
    expect(run.view().watched).toBe(true);
    stepUntil(run, 30, () => status(run.world).shifts > 0);
    expect(run.tick).toBeLessThan(24 * SECOND);
  });

  it.each([
    ['take-batteries', true],
    ['cut-cable', false],
  ])('after "%s", that an Eye can see is %s', async (choice, canSee) => {
    const run = await startUnchecked();
    playTo(run, 'shed', choice);
    teleportPlayer(run, getCellCentre(figures(run, 'eye')[0]!));
    expect(cuesOf(run.step(9 * SECOND)).includes('eye-opens')).toBe(canSee);
  });

  function stepOnHands(run: HarvestRun): GameEvent[] {
    teleportPlayer(run, figures(run, 'hands')[0]!);
    return stepUntil(run, 2, heard('hands-grip'));
  }

  it('Corn Hands hold the player for three seconds', async () => {
    const run = await startUnchecked();
    expect(cuesOf(stepOnHands(run))).toEqual(expect.arrayContaining(['hands-rise', 'hands-grip']));
    const from = status(run.world).player;
    run.send({ type: 'move', forward: 1, strafe: 0, sprint: true });
    run.step(2 * SECOND);
    expect(from.held).toBe(true);
    expect(getDistance(from, status(run.world).player)).toBeLessThan(1.2);
    run.step(SECOND);
    expect(status(run.world).player.held).toBe(false);
  });

  it('the shovel breaks their grip, and draining the tanks withers them', async () => {
    const run = await startUnchecked();
    playTo(run, 'shed');
    stepOnHands(run);
    expect(cuesOf(run.send({ type: 'interact' }))).toEqual(['hands-release']);
    playTo(run, 'bunker', 'drain');
    run.step(MINUTE);
    expect(cuesOf(stepOnHands(run))).not.toContain('hands-grip');
  });

  it.each([
    ['look', false, 2],
    ['bury', true, 0],
  ])('after "%s", that the Choir tells the truth is %s', async (choice, truthful, drains) => {
    const run = await startUnchecked();
    playTo(run, 'clearing', choice);
    const goal = landmarksOf(run.world).find(({ id }) => id === 'bunker')!;
    const choir = figures(run, 'choir').find(({ x, z }) => Math.abs(goal.x - x) !== Math.abs(goal.z - z));
    const [dx, dz] = [goal.x - choir!.x, goal.z - choir!.z];
    const way = Math.abs(dx) > Math.abs(dz) ? (dx > 0 ? 'east' : 'west') : dz > 0 ? 'south' : 'north';
    teleportPlayer(run, choir!);
    const events = run.step(9 * SECOND);
    expect(linesOf(events, 'choir')[0]!.toLowerCase().includes(way)).toBe(truthful);
    expect(lossesTo(events, 'choir')).toHaveLength(drains);
  });

  it('an effigy twitches and whispers only at low sanity', async () => {
    const run = await startUnchecked();
    teleportPlayer(run, getCellCentre(figures(run, 'effigy')[0]!));
    expect(linesOf(run.step(SECOND), 'effigy')).toEqual([]);
    resetSanity(run, 40);
    expect(linesOf(run.step(SECOND), 'effigy')).toHaveLength(1);
    expect(figures(run, 'effigy')[0]!.state).toBe('twitching');
  });
});

describe('apparitions', () => {
  it('a Ghost-Runner can be followed, at a price, sometimes to supplies', async () => {
    const run = await startUnchecked();
    remove(run, 'battery', 'map-fragment');
    for (let chase = 0; chase < 8; chase++) {
      resetSanity(run);
      summonAt(run, 'ghost', east(enterStraightPath(run, 3), 6));
      const events = stepUntil(run, 20, () => {
        const [ghost] = figures(run, 'ghost');
        return !ghost || !teleportPlayer(run, getCellCentre(ghost));
      });
      expect(cuesOf(events)).toContain('ghost-runs');
      expect(lossesTo(events, 'ghost')[0]).toBe(3);
      remove(run, 'ghost');
    }
    expect([1, 2, 3, 4, 5, 6, 7]).toContain(figures(run, 'battery').length + figures(run, 'map-fragment').length);
  });

  it('the doppelgänger is glimpsed after three Weird Things, and waits at the gate', async () => {
    const run = await startUnchecked(1, { threats: false });
    gather(run, 3);
    const events = stepUntil(
      run,
      600,
      (events) => run.tick % MINUTE === 0 && enterStraightPath(run) && heard('double-appears')(events),
    );
    expect(linesOf(events, 'double')).not.toEqual([]);
    run.step(7 * SECOND);
    const gate = landmarksOf(run.world).find(({ id }) => id === 'gate')!;
    expect(figures(run, 'double').map((double) => getDistance(double, gate) < 6)).toEqual([true]);
  });
});
