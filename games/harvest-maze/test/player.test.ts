import { CommandError } from '@gloam/core';
import { createSteering, figuresNear, MINUTE, SECOND, status } from '@gloam/harvest-maze';
import { describe, expect, it } from 'vitest';
import {
  cuesOf,
  enterStraightPath,
  figures,
  ofType,
  resetSanity,
  startUnchecked,
  teleportPlayer,
  use,
} from './helpers.ts';

describe('the player', () => {
  it('walks, and sprints until winded', async () => {
    const run = await startUnchecked();
    const from = enterStraightPath(run);
    run.send({ type: 'move', forward: 1, strafe: 0, sprint: false });
    run.step(SECOND);
    expect(status(run.world).player.x - from.x).toBeCloseTo(2.7);
    run.send({ type: 'move', forward: 1, strafe: 0, sprint: true });
    run.step(SECOND);
    expect(status(run.world).player.x - from.x).toBeCloseTo(2.7 + 4.8);
    run.step(8 * SECOND);
    expect(status(run.world).player.pace).toBe('walk');
  });

  it('burns a battery in five minutes, and loads a spare on finding one', async () => {
    const run = await startUnchecked(1, { threats: false });
    run.send({ type: 'flashlight', on: true });
    expect(cuesOf(run.step(5 * MINUTE + SECOND))).toEqual(expect.arrayContaining(['battery-low', 'battery-dead']));
    expect(run.view()).toMatchObject({ flashlight: false, battery: 0, night: 1 });
    expect(() => run.send({ type: 'flashlight', on: true })).toThrow('The battery is dead.');
    use(run, figures(run, 'battery')[0]!);
    expect(run.view().battery).toBe(100);
  });

  it('gets 40 sanity from each lantern, once', async () => {
    const run = await startUnchecked();
    teleportPlayer(run, figures(run, 'lantern')[0]!);
    resetSanity(run, 30);
    run.send({ type: 'interact' });
    expect(run.view()).toMatchObject({ sanity: 70, prompt: null });
  });

  it('keeps each paper in the journal', async () => {
    const run = await startUnchecked();
    const read = figures(run, 'note').flatMap((note) => ofType(use(run, note), 'read'));
    expect(read).toHaveLength(18);
    expect(run.view().journal.map(({ id }) => id)).toEqual([...new Set(read.map(({ id }) => id))]);
    expect(run.view().inventory).toContainEqual(expect.objectContaining({ id: 'research-file', count: 6 }));
  });

  it('is shown the next landmark by a map fragment', async () => {
    const run = await startUnchecked();
    const known = (): string[] => run.view().landmarks.flatMap(({ id, known }) => (known ? id : []));
    expect(known()).toEqual(['entrance']);
    use(run, figures(run, 'map-fragment')[0]!);
    expect(known()).toEqual(['entrance', 'crossroads']);
  });

  it('is refused a bad command, and nothing changes', async () => {
    const run = await startUnchecked();
    const hash = run.hash();
    const bad = [
      { type: 'interact' },
      { type: 'leave' },
      { type: 'choose', choice: 'rob' },
      { type: 'face', heading: 360 },
      { type: 'move', forward: Number.NaN },
      { type: 'fly' },
    ];
    for (const command of bad) expect(() => run.send(command as never)).toThrow(CommandError);
    expect(run.hash()).toBe(hash);
  });

  it('is steered with few commands, however often the mouse moves', async () => {
    const run = await startUnchecked();
    const steer = createSteering();
    for (let tick = 0; tick < 10 * SECOND; tick++) {
      steer(run, { forward: 1, strafe: 0, sprint: false, heading: -tick * 1.3 });
      run.step();
    }
    expect(run.recording().commands.length).toBeLessThanOrEqual(101);
    expect(Math.abs(status(run.world).player.heading - (1080 - 599 * 1.3))).toBeLessThan(8);
  });

  it('has a view that is plain JSON', async () => {
    const run = await startUnchecked();
    run.step(MINUTE);
    expect(JSON.parse(JSON.stringify(run.view()))).toEqual(run.view());
    expect(run.view().figures).toEqual(figuresNear(run.world, 30));
  });
});
