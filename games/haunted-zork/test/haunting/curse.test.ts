import { describe, expect, test } from 'vitest';
import { Lucky, Wound } from '../../src/rules/classic/events.ts';
import { getLampTurnsLeft } from '../../src/rules/classic/lamp.ts';
import { applyCurse } from '../../src/rules/haunting/curse/curses.ts';
import { getCursedRegion } from '../../src/rules/haunting/sanity/horrors.ts';
import { createDriver, measureFrequency, startScenario, turnMoon } from './helpers.ts';

const EXORCISM = 'ring bell. take candles. light match. light candles with match. read book';
const AT_THE_GATE = { at: 'entrance-to-hades', holding: ['bell', 'candles', 'black-book', 'matchbook'] };

describe('ways in', () => {
  test.each([
    ['disturbing the skeleton', 100, { at: 'maze-5' }, 'move skeleton'],
    ['breaking a great mirror', 7, { at: 'mirror-room-south', holding: ['sword'] }, 'break mirror with sword'],
    ['breaking a small mirror', 7, { at: 'attic', holding: ['sword'] }, 'break mirror with sword'],
    ['robbing the skeleton', 100, { at: 'maze-5' }, 'take coins'],
    ['robbing the tomb', 100, { at: 'egyptian-room' }, 'take coffin'],
    ['robbing the graves', 100, { at: 'graveyard' }, 'take cursed lantern'],
    ['ringing the bell without candles', 100, { at: 'temple' }, 'ring bell'],
    ['leaving the ceremony unfinished', 100, { at: 'temple', holding: ['candles'] }, 'ring bell. look. look'],
    ['opening a cursed box', 100, { at: 'canyon-view' }, 'open hatbox'],
    ["wearing the widow's bracelet", 100, { holding: ['widows-bracelet'] }, "wear widow's bracelet"],
    ['wearing the locket', 100, { holding: ['locket'] }, 'put on locket'],
  ])('%s curses for %i turns', async (_, remaining, setting, line) => {
    const it = await startScenario(setting);
    expect(it.say(line)).toContain('A curse takes hold...');
    expect(it.view).toMatchObject({ cursed: true, curse: { stage: 'minor', remaining } });
  });

  test.each([
    ['a prayer', { at: 'maze-5' }, 'pray. take coins', 'bag-of-coins'],
    ['cold iron', { at: 'canyon-view', holding: ['horseshoe'] }, 'open hatbox. take bracelet', 'widows-bracelet'],
    ['holy water', { at: 'crypt', holding: ['holy-water'] }, 'open reliquary. take locket', 'locket'],
  ])('%s protects', async (_, setting, line, prize) => {
    const it = await startScenario(setting);
    it.say(line);
    expect(it.view.carrying).toContain(prize);
    expect(it.view.cursed).toBe(false);
  });
});

describe('effects', () => {
  test('blows dealt are halved, and blows taken are half as heavy again', async () => {
    const { world } = (await startScenario({ cursed: true })).run;
    expect(world.modified(Wound, 2, { attacker: 'player', defender: 'troll' })).toBe(1);
    expect(world.modified(Wound, 2, { attacker: 'troll', defender: 'player' })).toBe(3);
  });

  test('luck fails', async () => {
    const lucky = async (cursed) => (await startScenario({ cursed })).run.world.modified(Lucky, true);
    expect([await lucky(false), await lucky(true)]).toEqual([true, false]);
  });

  test('treasures lose half their value until it lifts, and tarnish', async () => {
    const it = await startScenario({ at: 'living-room', holding: ['skull', 'holy-water'] });
    it.say('open case. put skull in case');
    const { score } = it.view;
    it.edit((_, world) => applyCurse(world, 'A test.'));
    expect(it.view).toMatchObject({ score: score - 5, tarnished: ['lamp', 'holy-water'] });
    it.say('drink holy water');
    expect(it.view).toMatchObject({ score, tarnished: [] });
  });

  test('the cyclops, who would have kept the peace, does not', async () => {
    const deaths = async (cursed) => {
      const it = await startScenario({ at: 'cyclops-room', cursed });
      it.pass(10);
      return it.view.deaths;
    };
    expect([await deaths(false), await deaths(true)]).toEqual([0, 1]);
  });

  test('the lamp drains twice as fast', async () => {
    const it = await startScenario({ cursed: true });
    it.say('turn off lamp. turn on lamp');
    const before = getLampTurnsLeft(it.story);
    it.pass(10);
    expect(before - getLampTurnsLeft(it.story)).toBe(20);
  });

  test.each([
    ['minor', 1, 0.02, 0.02],
    ['moderate', 22, 0.05, 0.04],
    ['severe', 52, 0.1, 0.06],
  ])('a %s curse pulls the player to cursed ground, and loosens their grip', async (stage, age, pulls, slips) => {
    const it = await startScenario({ at: 'graveyard', cursed: true, holding: ['sword'] });
    it.pass(1);
    it.moveTo('kitchen');
    it.pass(age);
    expect(it.view.curse.stage).toBe(stage);
    it.moveTo('south-of-house');
    it.edit((story) => story.move('sword', 'player'));
    const outcomes = Array.from({ length: 600 }, () => {
      it.edit((_, world) => world.random('curse').float());
      const turn = createDriver(it.run.fork());
      turn.say('inventory');
      return { room: turn.story.here, slipped: !turn.story.holds('sword'), lit: turn.story.holds('lamp') };
    });
    expect(Math.abs(measureFrequency(600, (n) => getCursedRegion(outcomes[n].room)) / pulls - 1)).toBeLessThan(0.6);
    expect(Math.abs(measureFrequency(600, (n) => outcomes[n].slipped) / slips - 1)).toBeLessThan(0.6);
    expect(outcomes.every(({ lit }) => lit)).toBe(true);
  });

  test('it worsens at 21 and 51 turns', async () => {
    const it = await startScenario({ at: 'canyon-view' });
    it.say('open hatbox');
    const stages = Array.from({ length: 60 }, () => it.pass(1) && it.view.curse.stage);
    expect([stages.indexOf('moderate') + 1, stages.indexOf('severe') + 1]).toEqual([21, 51]);
  });

  test('jewellery repays its curse, and more under the moon', async () => {
    const it = await startScenario({ at: 'south-of-house', holding: ['widows-bracelet'], moon: true });
    it.say('wear bracelet');
    expect(it.notices('southwest', 'sanity-lost')).toEqual([-10 * 2 * 0.25]);
    turnMoon(it);
    it.edit((story) => story.move('widows-bracelet', 'player'));
    it.moveTo('south-of-house');
    expect(it.notices('southwest', 'sanity-lost')).toEqual([-10 * 0.5]);
  });
});

test.each([
  [false, 1.5, 30],
  [true, 2, 40],
])('with the moon up: %s, the signet makes blows %d and the locket makes bread %i', async (moon, blow, bread) => {
  const it = await startScenario({ moon, holding: ['signet-ring', 'locket', 'blessed-bread'], sanity: 50 });
  it.say('wear signet. wear locket');
  expect(it.run.world.modified(Wound, 1, { attacker: 'player', defender: 'troll' })).toBe(blow);
  expect(it.notices('eat bread', 'sanity-restored')).toEqual([bread]);
});

describe('cures', () => {
  test.each([
    ['the bell ceremony', { at: 'temple', holding: ['bell', 'candles'] }, 'ring bell. pray'],
    ['holy water', { holding: ['holy-water'] }, 'drink holy water'],
    ['the exorcism', AT_THE_GATE, EXORCISM],
    ['a treasure sacrificed', { at: 'altar-room', holding: ['skull'] }, 'sacrifice skull'],
    [
      'a treasure placed on the altar',
      { at: 'altar-room', holding: ['skull', 'sword'] },
      'put skull on altar. break skull with sword',
    ],
    ['jewellery sacrificed', { at: 'altar-room', holding: ['locket'] }, 'sacrifice locket on altar'],
    ['souls', { souls: 15 }, 'cleanse'],
  ])('%s lifts it', async (_, setting, line) => {
    const it = await startScenario({ ...setting, cursed: true });
    const output = it.say(line);
    expect(output.includes('Say YES') ? it.say('yes') : output).toContain('The curse lifts.');
    expect(it.view.cursed).toBe(false);
  });

  test('the altar keeps what it is given, and takes nothing from the uncursed', async () => {
    const it = await startScenario({ at: 'altar-room', holding: ['skull'] });
    it.say('sacrifice skull');
    expect(it.view.carrying).toContain('skull');
    it.edit((_, world) => applyCurse(world, 'A test.'));
    for (const line of ['sacrifice skull', 'yes']) it.say(line);
    expect(it.story.placeOf('skull')).toBeUndefined();
  });

  test.each([
    [100, { at: 'canyon-view' }, 'open hatbox'],
    [7, { at: 'attic', holding: ['sword'] }, 'break mirror with sword'],
  ])('time lifts it after %i turns', async (turns, setting, line) => {
    const it = await startScenario(setting);
    it.say(line);
    it.moveTo('kitchen');
    it.pass(turns - 1);
    expect(it.view.cursed).toBe(true);
    expect(it.pass(1)).toContain('The curse lifts.');
  });

  test('in Nightmare time does nothing, souls cost 23, and a rite costs sanity', async () => {
    const it = await startScenario({ at: 'kitchen', mode: 'nightmare', cursed: true, souls: 22 });
    it.pass(150);
    expect(it.say('cleanse')).toMatch(/That takes 23/);
    expect(it.view.curse).toMatchObject({ stage: 'severe', remaining: null });
    it.moveTo('altar-room');
    it.edit((story) => story.move('locket', 'player'));
    expect(it.notices('sacrifice locket', 'sanity-lost')).toEqual([-15]);
  });
});
