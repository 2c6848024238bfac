import { StartError } from '@gloam/core';
import {
  CELL,
  figuresNear,
  inDistortion,
  landmarksOf,
  MINUTE,
  SECOND,
  status,
  summon,
  type WallChange,
} from '@gloam/harvest-maze';
import { FlowField, findPath, fogOf, gridOf } from '@gloam/maze';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cuesOf,
  enterStraightPath,
  figures,
  getCellCentre,
  lossesTo,
  ofType,
  remove,
  resetSanity,
  startUnchecked,
  teleportPlayer,
} from './helpers.ts';

const reach = new FlowField();

describe('the field', () => {
  it('is 100×100, with every landmark, every archetype and distortion zones', async () => {
    for (let seed = 1; seed <= 8; seed++) {
      const run = await startUnchecked(seed);
      const things = figures(run, 'weird-thing');
      expect(run.view()).toMatchObject({
        maze: { width: 100, height: 100 },
        sanity: 100,
        shifts: 0,
        place: 'entrance',
      });
      expect(landmarksOf(run.world)).toHaveLength(8);
      expect(things.length).toBeGreaterThanOrEqual(7);
      expect(things.length).toBeLessThanOrEqual(10);
      expect(new Set(things.map(({ variant }) => variant)).size).toBe(5);
      expect(figures(run, 'lights').some(({ x, z }) => inDistortion(run.world, x / CELL, z / CELL))).toBe(true);
    }
  });

  it('holds all that the gate needs, at any size and count', async () => {
    const sizes = fc.integer({ min: 50, max: 130 });
    await fc.assert(
      fc.property(fc.nat(), sizes, fc.integer({ min: 5, max: 10 }), async (seed, size, weirdThings) => {
        const run = await startUnchecked(seed, { size, weirdThings });
        expect(figures(run, 'weird-thing')).toHaveLength(weirdThings);
        expect(figures(run, 'station')).toHaveLength(7);
        expect(reach.aim(gridOf(run.world), { x: 0, y: 0 }).within(Infinity)).toHaveLength(size * size);
        expect(
          figuresNear(run.world, Infinity).every(({ x, z }) => gridOf(run.world).contains(x / CELL, z / CELL)),
        ).toBe(true);
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 25) },
    );
  });

  it('never makes one stretch of the way out a long trek', async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { world } = await startUnchecked(seed);
      const sites = landmarksOf(world).map(({ x, z }) => ({ x: x / CELL, y: z / CELL }));
      const legs = sites.slice(0, 6).map((site, leg) => findPath(gridOf(world), site, sites[leg + 1]!)!.length);
      expect(legs[0]).toBeLessThanOrEqual(60);
      expect(Math.max(...legs)).toBeLessThanOrEqual(100);
    }
  });

  it('has its lights begin under the arch that the player faces', async () => {
    for (let seed = 1; seed <= 8; seed++) {
      const run = await startUnchecked(seed);
      run.send({ type: 'move', forward: 1, strafe: 0, sprint: false });
      run.step(4.5 * SECOND);
      expect(figuresNear(run.world, 1)).toContainEqual(expect.objectContaining({ kind: 'lights', state: 'lit' }));
    }
  });

  it('refuses too few Weird Things for the gate', async () => {
    await expect(startUnchecked(1, { weirdThings: 4 })).rejects.toThrow(StartError);
  });

  it('is mapped only where the player has been', async () => {
    const run = await startUnchecked();
    const home = status(run.world).player;
    const away = enterStraightPath(run);
    expect(fogOf(run.world).state(away.x / CELL, away.z / CELL)).toBe('visible');
    expect(fogOf(run.world).state(home.x / CELL, home.z / CELL)).toBe('remembered');
    expect(fogOf(run.world).state(99, 50)).toBe('unseen');
  });
});

describe('shifts', () => {
  it('come every 30 s from the first tick, after a warning, as does a point of sanity', async () => {
    const run = await startUnchecked();
    expect(cuesOf(run.step(30 * SECOND - 1))).toContain('shift-warning');
    expect(run.view()).toMatchObject({ shifts: 0, sanity: 100 });
    expect(lossesTo(run.step(1), 'time')).toEqual([1]);
    expect(run.view().shifts).toBe(1);
  });

  it.each([
    ['when calm', 100, false, 30],
    ['once the Stalker wakes', 100, true, 15],
    ['when frayed', 40, false, 24],
    ['when breaking', 15, false, 20],
  ])('%s come at their rate', async (_, sanity, hunted, seconds) => {
    const run = await startUnchecked();
    resetSanity(run, sanity);
    if (hunted) run.edit((world) => summon(world, 'stalker', { x: 1.5, z: 1.5 }));
    run.step(seconds * SECOND - 1);
    expect(run.view().shifts).toBe(0);
    run.step(1);
    expect(run.view().shifts).toBe(1);
  });

  it('come sooner, and move more walls, in a distortion zone', async () => {
    const run = await startUnchecked(1, { threats: false });
    teleportPlayer(run, figures(run, 'lights').find(({ x, z }) => inDistortion(run.world, x / CELL, z / CELL))!);
    const [shifted] = ofType(run.step(20 * SECOND), 'shifted');
    expect((shifted!.walls as WallChange[]).length).toBeGreaterThan(4);
  });

  it('cost 5 sanity only when seen, and at most once a minute', async () => {
    const run = await startUnchecked(2);
    enterStraightPath(run);
    let [paidAt, paid, spared] = [-Infinity, 0, 0];
    while (run.tick < 15 * MINUTE) {
      resetSanity(run, 45);
      remove(run, 'watcher');
      const events = run.step(SECOND);
      const seen = ofType(events, 'shifted').some(({ witnessed }) => witnessed);
      const due = seen && run.tick - paidAt >= MINUTE;
      expect(lossesTo(events, 'shift')).toEqual(due ? [5] : []);
      if (due) [paidAt, paid] = [run.tick, paid + 1];
      else spared += ofType(events, 'shifted').length;
    }
    expect(Math.min(paid, spared)).toBeGreaterThan(1);
  });

  it('never cut off a cell or close on anyone, though they do cross the lit path', async () => {
    const run = await startUnchecked(3, { size: 50, threats: false });
    const lights = figures(run, 'lights');
    const cellOf = ({ x, z }: { x: number; z: number }): string => `${Math.floor(x / CELL)},${Math.floor(z / CELL)}`;
    const overhead = new Set(lights.map(cellOf));
    let crossings = 0;
    for (let round = 0; round < Number(process.env.HARVEST_SHIFTS ?? 40); round++) {
      teleportPlayer(run, getCellCentre(lights[(round * 7) % lights.length]!));
      run.send({ type: 'face', heading: (round * 67) % 360 });
      run.send({ type: 'move', forward: 1, strafe: 0, sprint: false });
      run.step(round % 40);
      run.send({ type: 'move', forward: 0, strafe: 0, sprint: false });
      const { shifts, player } = status(run.world);
      const walls: WallChange[] = [];
      while (status(run.world).shifts === shifts)
        walls.push(...ofType(run.step(5 * SECOND), 'shifted').flatMap((event) => event.walls as WallChange[]));
      const standing = new Set([player, ...figures(run, 'weird-thing'), ...figures(run, 'note')].map(cellOf));
      for (const { column, row, side, closed } of walls) {
        const pair = [`${column},${row}`, side === 'east' ? `${column + 1},${row}` : `${column},${row + 1}`];
        expect(pair.filter((cell) => standing.has(cell))).toEqual([]);
        if (closed && pair.every((cell) => overhead.has(cell))) crossings++;
      }
      expect(reach.aim(gridOf(run.world), { x: 0, y: 0 }).within(Infinity)).toHaveLength(50 * 50);
    }
    expect(crossings).toBeGreaterThan(0);
  });
});
