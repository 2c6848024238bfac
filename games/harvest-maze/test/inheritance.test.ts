import { readFileSync } from 'node:fs';
import { CELL, CHAIN, figuresNear, landmarksOf, MINUTE, recordOf, runLog, SECOND, summon } from '@gloam/harvest-maze';
import { FlowField, findPath, followTrail, gridOf } from '@gloam/maze';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  approach,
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
  startUnchecked,
  stepUntil,
  teleportPlayer,
  use,
} from './helpers.ts';

const TRAIL = 'nnnneennwwwnnneeeenneennnww';

const toCell = ({ x, z }) => ({ x: Math.floor(x / CELL), y: Math.floor(z / CELL) });

const emptyRecord = recordOf((await startUnchecked()).world);

const startAfter = (details, seed = 2, options = {}) =>
  startUnchecked(seed, { log: [{ ...emptyRecord, details: { ...emptyRecord.details, ...details } }], ...options });

const startRace = () => startAfter({ column: 40, row: 50, trail: TRAIL });

describe('the newest effigy', () => {
  it('stands on the first lit way, named on the map and holding a relic, wherever the last run ended', async () => {
    const trail = fc.string({ unit: fc.constantFrom('n', 'nn', 'e', 'ee', 's', 'w'), maxLength: 60, size: 'max' });
    const coordinate = fc.oneof(fc.nat(99), fc.constantFrom(0, 49, 99));
    await fc.assert(
      fc.asyncProperty(
        fc.nat(),
        coordinate,
        coordinate,
        trail,
        fc.constantFrom(50, 63, 100),
        async (seed, column, row, trail, size) => {
          const run = await startAfter({ column, row, trail, weirdThings: ['slate'] }, seed, { size });
          const cell = { x: Math.min(column, size - 1), y: Math.min(row, size - 1) };
          const [effigy] = figures(run, 'effigy', 'holding');
          expect(toCell(effigy)).toEqual(cell);
          expect(figures(run, 'lights', 'crossroads').map(toCell)).toContainEqual(cell);
          expect(figures(run, 'relic')).toMatchObject([
            { x: effigy.x, z: effigy.z, state: 'held', variant: 'symbols' },
          ]);
          expect(run.view().marks).toMatchObject([{ kind: 'effigy', name: 'Subject 4117' }]);
          expect(run.view().consequences.length).toBeGreaterThanOrEqual(2);
          expect(new FlowField().aim(gridOf(run.world), cell).within(Infinity)).toHaveLength(size * size);
        },
      ),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 15) },
    );
  });
});

describe('the race', () => {
  it('follows the logged path, and a lost prize moves to a short cut', async () => {
    const run = await startRace();
    const loggedCells = [...TRAIL].map((_, index) => {
      const { x, y } = followTrail({ x: 0, y: 0 }, TRAIL.slice(index));
      return { x: 40 - x, y: 50 - y };
    });
    const thingCount = figures(run, 'weird-thing').length;
    teleportPlayer(run, figures(run, 'ghost', 'racer')[0]);
    const events = stepUntil(run, 30, () => {
      const [racer] = figures(run, 'ghost', 'racer');
      if (racer) expect(loggedCells).toContainEqual(toCell(racer));
      return !racer;
    });
    expect(linesOf(events, 'narrator').join()).toMatch(/Subject 4117 is crouched.*It snatches/);
    expect(figures(run, 'weird-thing')).toHaveLength(thingCount);
    const mark = run.view().marks.find(({ kind }) => kind === 'weird-thing');
    expect(figures(run, 'flags').map(toCell)).toContainEqual(toCell(mark));
  });

  it('gives its winner the Weird Thing at no cost, and a toy', async () => {
    const run = await startRace();
    const [effigy] = figures(run, 'effigy', 'holding');
    const events = use(
      run,
      figures(run, 'weird-thing').find((thing) => getDistance(thing, effigy) < 5),
    );
    expect([lossesTo(events, 'weird-thing'), figures(run, 'ghost', 'racer')]).toEqual([[], []]);
    expect(ofType(events, 'took')).toMatchObject([{ item: 'toy' }]);
  });
});

describe('inherited rules', () => {
  it.each([
    [{}, ['early-night', 'tame-crows']],
    [{ choices: ['cut-down'] }, ['gift', 'early-night']],
    [{ choices: ['cut-cable', 'rob'], hidingSpot: 'pole' }, ['checks-pole', 'alarm', 'regrown-eyes']],
  ])('after %j are %j, and each is announced', async (details, ids) => {
    const run = await startAfter(details, 2, { threats: false });
    expect(run.view().consequences.map(({ id }) => id)).toEqual(ids);
    expect(linesOf(run.step(80 * SECOND), 'amundsen')).toHaveLength(1 + ids.length);
  });

  it('bring night sooner, a toy, and more Eyes', async () => {
    const run = await startAfter({ choices: ['cut-down'] }, 2, { threats: false });
    run.step(MINUTE);
    expect(run.view()).toMatchObject({
      night: 0.4,
      inventory: expect.arrayContaining([expect.objectContaining({ id: 'toy' })]),
    });
    const eyeCounts = [await startAfter({}), await startAfter({ choices: ['cut-cable'] })].map(
      (other) => figures(other, 'eye').length,
    );
    expect(eyeCounts).toEqual([13, 23]);
  });

  it.each([
    ['corn', true],
    ['pole', false],
  ])(
    'after hiding in a spot of kind %s, that the Stalker finds a player in the corn is %s',
    async (hidingSpot, isFound) => {
      const run = await startAfter({ hidingSpot });
      const westEnd = enterStraightPath(run);
      teleportPlayer(run, east(westEnd, 6));
      run.send({ type: 'hide' });
      run.step(SECOND);
      run.edit((world) => summon(world, 'stalker', westEnd));
      const events = stepUntil(run, 6, () => {
        if (getStalkerState(run) === 'patrol') run.edit((world) => summon(world, 'stalker', east(westEnd, 6)));
      });
      expect(cuesOf(events).includes('stalker-chases')).toBe(isFound);
    },
  );

  it('send the Stalker to a pole on which the last run hid', async () => {
    const run = await startAfter({ hidingSpot: 'pole' });
    const centre = getCellCentre(figures(run, 'pole')[0]);
    teleportPlayer(run, centre);
    run.send({ type: 'hide' });
    run.edit((world) => summon(world, 'stalker', centre));
    expect(cuesOf(run.step(9 * SECOND))).toEqual(expect.arrayContaining(['stalker-inspects', 'stalker-chases']));
  });

  it('make scarecrows scream at an upright player after a robbery', async () => {
    const run = await startAfter({ choices: ['rob'] });
    teleportPlayer(run, getCellCentre(figures(run, 'scarecrow')[0]));
    const crouched = run.fork();
    crouched.send({ type: 'crouch', on: true });
    expect([run, crouched].map((copy) => cuesOf(copy.step(SECOND)).includes('scarecrow-alarm'))).toEqual([true, false]);
    expect(cuesOf(teleportPlayer(run, landmarksOf(run.world)[1]))).toEqual(['scarecrow-alarm', 'stalker-wakes']);
  });

  it('come from a run log of the first release', async () => {
    const text = readFileSync(new URL('fixtures/run-log-1.txt', import.meta.url), 'utf8');
    const { runs, problems } = runLog.read(text);
    const { version: _, ...stored } = JSON.parse(text).runs[0];
    expect([runs, problems]).toMatchObject([[stored], []]);
    expect(runs[0].details.lines).toContain(`${stored.details.weirdThings[0]}:0`);
    const run = await startUnchecked(1, { log: runs });
    expect(run.view().consequences[0].id).toBe('race');
    expect(runLog.read(runLog.add(text, recordOf(run.world))).runs).toHaveLength(2);
  });
});

describe('text', () => {
  it('that the player has not met comes first', async () => {
    const log = [];
    const texts = [];
    for (const seed of [1, 2, 3]) {
      const run = await startUnchecked(seed, { log, weirdThings: 10, threats: false });
      const events = [...run.openingEvents, ...gather(run, 10)];
      for (const id of CHAIN) {
        events.push(...approach(run, id));
        texts.push(run.view().scene.text);
        events.push(...run.send(run.commands().find(({ type }) => type === 'choose')));
      }
      texts.push(
        ...['said', 'found', 'arrived', 'chose'].flatMap((type) => ofType(events, type).map(({ text }) => text)),
      );
      log.push(recordOf(run.world));
    }
    expect(texts.length).toBeGreaterThan(80);
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  });
});

describe('forks', () => {
  it.each([1, 2, 3])('on seed %i, each later leg has a watched lit way and a shorter dark one', async (seed) => {
    const run = await startUnchecked(seed);
    const sites = landmarksOf(run.world).map(toCell);
    const litCells = figures(run, 'lights').map(toCell);
    for (const [index, id] of CHAIN.slice(1).entries()) {
      expect(figures(run, 'flags', id).length).toBeGreaterThan(3);
      const shortestLength = findPath(gridOf(run.world), sites[index + 1], sites[index + 2]).length;
      expect(shortestLength).toBeLessThan(figures(run, 'lights', id).length);
    }
    for (const eye of figures(run, 'eye'))
      expect(litCells.some(({ x, y }) => getDistance(eye, { x: x * CELL, z: y * CELL }) < 12)).toBe(true);
    expect(figuresNear(run.world, Infinity).filter(({ variant }) => variant === 'shortcut')).toHaveLength(5);
  });
});
