import { describe, expect, test } from 'vitest';
import { captives } from '../../src/content/haunting/captives.ts';
import { damageEnemy } from '../../src/rules/classic/fighters.ts';
import { getLampTurnsLeft } from '../../src/rules/classic/lamp.ts';
import { startScenario } from './helpers.ts';

const EXORCISM = 'ring bell. take candles. light match. light candles with match. read book';

function after(change) {
  return (it) => it.edit(change);
}

/** Every source: its souls, where to stand, and what to do. */
const SOURCES = [
  ['the ogre', 3, {}, after((story) => damageEnemy(story, 'troll', 9))],
  ['the shadow thief', 5, { thief: true }, after((story) => damageEnemy(story, 'thief', 9))],
  ['the vampire bat', 2, { at: 'bat-room', holding: ['sword', 'garlic'] }, 'kill bat with sword'],
  ['the bell ceremony', 5, { at: 'temple', holding: ['bell', 'candles'] }, 'ring bell. pray'],
  ['the blood sacrifice', 3, { at: 'altar-room', holding: ['sword'] }, 'bleed'],
  [
    'the exorcism with its seven ghosts',
    17,
    { at: 'entrance-to-hades', holding: ['bell', 'candles', 'black-book', 'matchbook'] },
    EXORCISM,
  ],
  ['the bright mirror', 2, { at: 'mirror-room-south' }, 'breathe on mirror'],
  ['the cold mirror', 2, { at: 'mirror-room-north' }, 'breathe on mirror'],
  ['the Realm of Eternal Torment', 5, {}, after((story) => story.goTo('land-of-the-dead'))],
  ['the bone maze', 5, { at: 'maze-15' }, 'southeast. northwest'],
  [
    'the Blood Lake',
    3,
    { at: 'maintenance-room', holding: ['wrench'] },
    'push yellow button. s. s. turn bolt with wrench. z. z. z. z',
  ],
  ['the grimoire', 1, { at: 'attic' }, 'take grimoire. drop it'],
  ['the cursed lantern', 1, { at: 'graveyard' }, 'pray. take cursed lantern. drop it'],
  ['the signet', 1, { at: 'graveyard' }, 'pray. dig graves. take signet. drop it'],
  ['the rusty knife', 1, { at: 'maze-5' }, 'pray. take rusty knife. drop it'],
  ['the bracelet', 1, { at: 'canyon-view', holding: ['horseshoe'] }, 'open hatbox. take bracelet. drop it'],
  ['the locket', 1, { at: 'crypt', holding: ['horseshoe'] }, 'open reliquary. take locket. drop it'],
  ...Object.values(captives).map(({ name, kind, souls, room, answer }) => [
    `the ${name}`,
    { mirror: 2, painting: 3 }[kind] ?? souls,
    { at: room },
    answer,
  ]),
];

describe('sources', () => {
  test.each(SOURCES)('%s gives %i, once', async (_, souls, setting, deed) => {
    const it = await startScenario(setting);
    for (let time = 0; time < 2; time++) {
      if (typeof deed === 'string') it.say(deed);
      else deed(it);
      expect(it.view.souls).toBe(souls);
    }
  });

  test('they come to at least 130', () => {
    expect(SOURCES.reduce((sum, [, souls]) => sum + souls, 0)).toBeGreaterThanOrEqual(130);
  });

  test('a ghost banished on its travels gives its 1 then, and not again at the exorcism', async () => {
    const it = await startScenario({ moon: true, holding: ['bell', 'candles', 'black-book', 'matchbook'] });
    it.pass(20);
    it.moveTo('mirror-room-south');
    expect(it.notices('banish twin', 'souls')).toEqual([1]);
    it.moveTo('entrance-to-hades');
    it.edit((story) => story.set('candles', 'on', false));
    expect(it.notices(EXORCISM, 'souls')).toEqual([10, 6]);
  });

  test('a broken mind still names them plainly', async () => {
    const it = await startScenario({ at: 'graveyard', sanity: 20 });
    expect(it.say('take cursed lantern')).toContain('You feel souls drawn to you... (+1: the cursed lantern)');
  });
});

describe('spending', () => {
  test.each([
    ['soothe', 10, { sanity: 30 }, (it) => it.view.sanity === 100],
    ['spend 10 souls on sanity', 10, { sanity: 30 }, (it) => it.view.sanity === 100],
    ['cleanse', 15, { cursed: true }, (it) => !it.view.cursed],
    ['spend souls to break the curse', 15, { cursed: true }, (it) => !it.view.cursed],
    ['kindle', 5, {}, (it) => getLampTurnsLeft(it.story) === 485],
    ['kindle cursed lantern', 5, { holding: ['cursed-lantern'] }, (it) => /120 turns/.test(it.say('x cursed lantern'))],
    ['summon', 20, {}, (it) => it.view.allyTurns === 25],
    ['unseal', 5, { at: 'attic' }, (it) => it.say('north') && it.view.room === 'nursery'],
    ['unseal door', 10, { at: 'atlantis-room' }, (it) => it.say('east') && it.view.room === 'drowned-chapel'],
  ])('"%s" costs %i', async (line, price, setting, hasWorked) => {
    const it = await startScenario({ ...setting, souls: price - 1 });
    expect(it.say(line)).toContain('Not enough souls...');
    expect(hasWorked(it)).toBe(false);
    it.giveSouls(1);
    it.say(line);
    expect(it.view.souls).toBe(0);
    expect(hasWorked(it)).toBe(true);
  });

  test('nothing is spent on what is not needed', async () => {
    const it = await startScenario({ souls: 20 });
    it.say('soothe. cleanse. unseal');
    expect(it.view.souls).toBe(20);
  });

  test('the ally follows, fights, and leaves after 25 turns', async () => {
    const it = await startScenario({ at: 'cellar', souls: 20 });
    it.edit((story) => story.award(300));
    it.say('summon');
    expect(it.say('north')).toContain('Your ghost ally');
    expect(it.pass(23)).toContain('Your ally walks through the ogre');
    expect(it.pass(1)).toContain('Your ally salutes');
    expect(it.view).toMatchObject({ allyTurns: 0, defeated: ['troll'] });
  });
});

describe('milestones', () => {
  test.each([
    ['Necromancer', 25, 'graveyard', (it) => it.say('unseal slab. down') && it.view.room === 'crypt'],
    ['Necromancer', 25, 'troll-room', (it) => /November/.test(it.say('wither ogre'))],
    ['Soul Reaper', 50, 'forest-1', (it) => it.say('northwest') && it.view.room === 'gibbet-hill'],
    ['Soul Reaper', 50, 'mine-entrance', (it) => it.say('north') && it.view.room === 'lost-shift'],
    ["Death's Apprentice", 100, 'land-of-the-dead', (it) => /Registrar sits/.test(it.say('look'))],
  ])('%s comes with %i souls, spent or not (%s)', async (name, souls, at, isUnlocked) => {
    const it = await startScenario({ at, souls: souls - 1 });
    const isEarned = () => it.view.achievements.find((each) => each.name === name).earned;
    it.say('kindle');
    expect([isEarned(), isUnlocked(it)]).toEqual([false, false]);
    it.giveSouls(1);
    expect([isEarned(), isUnlocked(it)]).toEqual([true, true]);
  });
});
