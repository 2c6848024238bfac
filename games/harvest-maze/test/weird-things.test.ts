import type { GameEvent } from '@gloam/core';
import { type Archetype, CELL, type HarvestRun, inDistortion, MINUTE, SECOND, status } from '@gloam/harvest-maze';
import { fogOf } from '@gloam/maze';
import { describe, expect, it } from 'vitest';
import {
  cuesOf,
  east,
  figures,
  gather,
  linesOf,
  lossesTo,
  ofType,
  resetSanity,
  start,
  startUnchecked,
  teleportPlayer,
  use,
} from './helpers.ts';

async function pickUp(archetype: Archetype): Promise<{ run: HarvestRun; events: GameEvent[] }> {
  const run = await start();
  return { run, events: use(run, figures(run, 'weird-thing', archetype)[0]!) };
}

describe('Weird Things', () => {
  it('each tell their own story, and cost 5 to 15 sanity', async () => {
    const run = await start(1, { weirdThings: 10 });
    const events = gather(run, 10);
    expect(new Set(ofType(events, 'found').map(({ text }) => text)).size).toBe(10);
    expect(lossesTo(events, 'weird-thing').filter((loss) => loss >= 5 && loss <= 15)).toHaveLength(10);
    expect(run.view().weirdThings).toHaveLength(10);
  });

  it('hum louder as the player nears', async () => {
    const run = await start();
    const [thing] = figures(run, 'weird-thing');
    const strengths = [8, 4, 1].map((metres) => {
      teleportPlayer(run, east(thing!, metres));
      return status(run.world).hum!.strength;
    });
    expect(strengths[0]).toBeLessThan(strengths[1]!);
    expect(strengths[1]).toBeLessThan(strengths[2]!);
  });

  it('warn a player whom they might break', async () => {
    const run = await start();
    teleportPlayer(run, figures(run, 'weird-thing')[0]!);
    resetSanity(run, 5);
    expect(run.view().prompt!.label).toContain('may break you');
    run.send({ type: 'interact' });
    expect(run.outcome).toBe('fragmented');
  });

  it('the doll makes the lights flicker for a while', async () => {
    const { run } = await pickUp('doll');
    expect(run.view().flicker).toBe(1);
    run.step(12 * SECOND);
    expect(run.view().flicker).toBe(0);
  });

  it('the music box shifts the corn at once', async () => {
    const { run, events } = await pickUp('music-box');
    expect(ofType(events, 'shifted')[0]!.walls).not.toHaveLength(0);
    expect(run.view().shifts).toBe(1);
  });

  it('the mirror lifts the fog for a while', async () => {
    const { run } = await pickUp('mirror');
    const { player, clarity } = run.view();
    const farFog = (): string => fogOf(run.world).state(player.x / CELL, player.z / CELL - 9);
    expect([clarity, farFog()]).toEqual([1, 'visible']);
    run.step(31 * SECOND);
    expect([run.view().clarity, farFog()]).toEqual([0, 'remembered']);
  });

  it('the symbols bend the view, and leave a distortion zone', async () => {
    const { run } = await pickUp('symbols');
    const { player, distortion } = run.view();
    expect(distortion).toBe(1);
    expect(inDistortion(run.world, player.x / CELL, player.z / CELL)).toBe(true);
  });

  it('the pocket watch wakes the Stalker', async () => {
    const { run, events } = await pickUp('pocket-watch');
    expect(cuesOf(events)).toContain('stalker-wakes');
    expect(figures(run, 'stalker')).toHaveLength(1);
  });
});

describe('thresholds', () => {
  it('three bring the headache, whispers and true hints', async () => {
    const run = await startUnchecked(1, { threats: false });
    expect(linesOf(gather(run, 2), 'narrator').join()).not.toContain('headache');
    expect(run.view().whispers).toBe(0);
    expect(linesOf(gather(run, 1), 'narrator').join()).toContain('headache');
    expect(run.view().whispers).toBeGreaterThan(0);
    expect(linesOf(run.step(15 * MINUTE), 'whisper').join()).toMatch(/north|east|south|west/i);
  });

  it('five wake the Stalker', async () => {
    const run = await start(1, { weirdThings: 10 });
    gather(run, 4);
    expect(figures(run, 'stalker')).toEqual([]);
    expect(linesOf(gather(run, 1), 'narrator')).toContain('Something follows you.');
    expect(figures(run, 'stalker')).toHaveLength(1);
  });
});
