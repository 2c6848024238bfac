import { CommandError } from '@gloam/core';
import { CELL, game, MINUTE, SECOND, status, summon } from '@gloam/harvest-maze';
import { Position } from '@gloam/maze';
import { describe, expect, it } from 'vitest';
import {
  cuesOf,
  east,
  enterStraightPath,
  figures,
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
  use,
} from './helpers.ts';

const WALK = { type: 'move', forward: 1, strafe: 0, sprint: false } as const;
const STOP = { ...WALK, forward: 0 };

const freshRun = await startUnchecked();

/** Forks a run whose player stands `metres` east of `westEnd`, the west end of a straight path. */
function standInPath(metres, run = freshRun.fork()) {
  const westEnd = enterStraightPath(run, 6);
  teleportPlayer(run, east(westEnd, metres));
  const summonStalker = (point = westEnd) => run.edit((world) => summon(world, 'stalker', point));
  return { run, westEnd, summonStalker };
}

describe('crouching', () => {
  it.each([
    [false, 'chase'],
    [true, 'patrol'],
  ])('with crouch = %s, a Stalker 6 m away is in state %s', (on, state) => {
    const { run, summonStalker } = standInPath(6);
    run.send({ type: 'crouch', on });
    summonStalker();
    run.step(2);
    expect(getStalkerState(run)).toBe(state);
  });

  it('is slow, and ends with a sprint', () => {
    const { run, westEnd } = standInPath(0);
    run.send({ type: 'crouch', on: true });
    run.send(WALK);
    run.step(SECOND);
    expect(status(run.world).player.x - westEnd.x).toBeCloseTo(1.5);
    run.send({ ...WALK, sprint: true });
    expect(status(run.world).player).toMatchObject({ crouching: false, pace: 'sprint' });
  });
});

describe('hiding', () => {
  it('in the corn lets the Stalker pass at arm’s length, and drains sanity', () => {
    const { run, summonStalker } = standInPath(9);
    run.send({ type: 'hide' });
    const events = run.step(SECOND);
    summonStalker(east(getCellCentre(status(run.world).player), -1));
    events.push(...run.step(9 * SECOND));
    expect(cuesOf(events)).not.toContain('stalker-chases');
    expect([lossesTo(events, 'hiding-corn').length, lossesTo(events, 'stalker')]).toEqual([8, []]);
  });

  it('fails if the Stalker saw the player go in', () => {
    const { run, summonStalker } = standInPath(6);
    summonStalker();
    run.step(2);
    run.send({ type: 'hide' });
    const events = run.step(4 * SECOND);
    expect(linesOf(events, 'narrator').join()).toContain('It watched you hide');
    expect(ofType(events, 'scared')).toMatchObject([{ source: 'stalker' }]);
    expect(status(run.world).hideout).toBeNull();
  });

  it('on a pole works at once, and drains more slowly', () => {
    const run = freshRun.fork();
    const centre = getCellCentre(figures(run, 'pole')[0]);
    teleportPlayer(run, centre);
    run.send({ type: 'interact' });
    run.edit((world) => summon(world, 'stalker', centre));
    const events = run.step(8 * SECOND);
    expect(status(run.world).hideout.spot).toBe('pole');
    expect(cuesOf(events)).not.toContain('stalker-chases');
    expect(lossesTo(events, 'hiding-pole')).toHaveLength(2);
  });

  it('ignores input that was already held, and ends with a new move or the flashlight', () => {
    const { run } = standInPath(3);
    run.send(WALK);
    run.send({ type: 'flashlight', on: true });
    run.send({ type: 'hide' });
    run.send({ ...WALK, strafe: 1 });
    expect(status(run.world)).toMatchObject({
      hideout: { spot: 'corn' },
      flashlight: false,
      player: { pace: 'still' },
    });
    run.send(STOP);
    for (const command of [WALK, { type: 'flashlight', on: true }, { type: 'hide' }]) {
      const fork = run.fork();
      fork.send(command);
      expect(status(fork.world).hideout).toBeNull();
    }
  });

  it('is refused in the open, as is a throw without a toy', () => {
    for (const type of ['hide', 'throw']) expect(() => freshRun.fork().send({ type })).toThrow(CommandError);
  });

  it('costs half as much after burying the seedling', () => {
    const run = freshRun.fork();
    playTo(run, 'clearing', 'bury');
    standInPath(3, run);
    run.send({ type: 'hide' });
    expect(lossesTo(run.step(10 * SECOND), 'hiding-corn')).toHaveLength(4);
  });
});

describe('a wind-up toy', () => {
  it('lands 11 m away and holds the Stalker until it runs down, across a save', async () => {
    const owner = freshRun.fork();
    use(owner, figures(owner, 'toy')[0]);
    remove(owner, 'toy');
    const { run, westEnd, summonStalker } = standInPath(0, owner);
    summonStalker(east(westEnd, 17));
    run.send({ type: 'throw' });
    run.step(SECOND / 2);
    expect(figures(run, 'toy')[0].elevation).toBeGreaterThan(3);
    const loaded = await game.load(run.save());
    for (const copy of [run, loaded]) copy.step(7 * SECOND);
    const [toy] = figures(run, 'toy');
    expect(loaded.hash()).toBe(run.hash());
    expect(getDistance(toy, westEnd)).toBeCloseTo(11.4, 0);
    expect([getStalkerState(run), getDistance(toy, figures(run, 'stalker')[0]) < 2]).toEqual(['lured', true]);
    expect(cuesOf(run.step(9 * SECOND))).toContain('toy-breaks');
    expect(getStalkerState(run)).toBe('retreat');
  });
});

describe('what gives the player away', () => {
  it.each([
    ['crows', false, 'crows-flushed'],
    ['crows', true, undefined],
    ['husks', false, 'husks-crack'],
    ['husks', true, undefined],
  ])('walking over %s with crouch = %s makes the sound %s', (kind, on, cue) => {
    const { run, westEnd, summonStalker } = standInPath(0);
    const [{ id }] = figures(run, kind);
    run.edit((world) => Object.assign(world.get(id, Position), { x: (westEnd.x + 1.5) / CELL, y: westEnd.z / CELL }));
    // Removing a static figure invalidates the cached neighbourhood.
    remove(run, 'pole');
    summonStalker(east(westEnd, 17));
    run.send({ type: 'crouch', on });
    run.send(WALK);
    const cues = cuesOf(run.step(SECOND / 2));
    expect(cues.find((other) => other.startsWith(kind))).toBe(cue);
    expect(getStalkerState(run)).toBe(on ? 'patrol' : 'listen');
  });

  it.each([true, false])('at night, flashlight = %s decides whether a Stalker 27 m away comes', (on) => {
    const nightRun = freshRun.fork();
    nightRun.step(2 * MINUTE);
    remove(nightRun, 'watcher');
    const { run, westEnd, summonStalker } = standInPath(0, nightRun);
    summonStalker({ x: westEnd.x, z: westEnd.z + 27 });
    run.send({ type: 'flashlight', on });
    expect(cuesOf(run.step(5.5 * SECOND)).includes('stalker-listens')).toBe(on);
  });
});

it.each([
  [false, 2],
  [true, 0],
])('on a short cut at night, with flashlight = %s, 11 s cost %i sanity', (on, lossCount) => {
  const run = freshRun.fork();
  run.step(3.1 * MINUTE);
  teleportPlayer(run, figures(run, 'flags')[8]);
  run.send({ type: 'flashlight', on });
  expect(lossesTo(run.step(11 * SECOND), 'darkness')).toHaveLength(lossCount);
});

describe('pacing', () => {
  it.each([1, 2, 3])(
    'on seed %i the Stalker is glimpsed harmlessly, even by a player who stands still',
    async (seed) => {
      const run = await startUnchecked(seed);
      const events = run.step(2 * MINUTE);
      expect(cuesOf(events).filter((cue) => cue.startsWith('stalker'))).toEqual(['stalker-glimpsed']);
      expect([lossesTo(events, 'stalker'), figures(run, 'stalker')]).toEqual([[], []]);
    },
  );

  it('after the Crossroads, pressure and relief alternate, and the first run is told what to do', () => {
    const started = freshRun.fork();
    started.step(90 * SECOND);
    playTo(started, 'crossroads');
    const { run } = standInPath(6, started);
    const suggestions = new Set();
    const events = stepUntil(run, 240, () => {
      const { suggestion, hideout } = status(run.world);
      suggestions.add(suggestion);
      if (suggestion === 'hide' && !hideout) run.send({ type: 'hide' });
      if (run.tick % (10 * SECOND) === 0) resetSanity(run);
    });
    const states = ofType(events, 'state-changed').map(({ to }) => to);
    expect(states.slice(0, 6)).toEqual(['shadow', 'intercept', 'patrol', 'retreat', 'shadow', 'intercept']);
    expect(linesOf(events, 'narrator').join()).toMatch(/wading beside you.*Hide in the corn.*Rootlets/);
    expect([...suggestions]).toEqual([null, 'hide', 'throw']);
  });
});
