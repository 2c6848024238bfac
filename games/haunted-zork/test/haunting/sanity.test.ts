import { describe, expect, test } from 'vitest';
import { lapses, lies, phantoms, shiftingLooks, whispers } from '../../src/rules/haunting/sanity/delusion-messages.ts';
import { hauntedRooms, measureFrequency, startScenario } from './helpers.ts';

describe('losses', () => {
  test.each([
    ['reading a cursed text', 5, { at: 'engravings-cave' }, 'read engravings'],
    ['examining a disturbing thing', 5, { at: 'maze-5' }, 'examine skeleton'],
    ['witnessing a wonder', 10, { at: 'mirror-room-south' }, 'touch mirror'],
    ['entering the bone maze', 10, { at: 'cyclops-room' }, 'northwest'],
    ['entering the graveyard', 10, { at: 'south-of-house' }, 'southwest'],
    ['entering the tomb', 10, { at: 'temple' }, 'east'],
    ['meeting the ogre', 20, { at: 'cellar' }, 'north'],
    ['meeting the cyclops', 20, { at: 'maze-15' }, 'southeast'],
    ['dying and coming back', 20, { at: 'canyon-view' }, 'jump'],
    ['breaking a great mirror', 30, { at: 'mirror-room-south', holding: ['sword'] }, 'break mirror with sword'],
    ['breaking a small mirror', 30, { at: 'attic', holding: ['sword'] }, 'break mirror with sword'],
    ['disturbing a grave', 30, { at: 'graveyard' }, 'dig graves'],
    ['digging the soil over one', 30, { at: 'graveyard' }, 'dig in the soil'],
    ['reading the grimoire', 30, { at: 'attic' }, 'read grimoire'],
  ])('%s costs %i', async (_, loss, setting, line) => {
    expect((await startScenario(setting)).notices(line, 'sanity-lost')).toEqual([-loss]);
  });

  test('a horror costs once, but cursed ground at each entry', async () => {
    const it = await startScenario({ at: 'engravings-cave' });
    expect(it.notices('read engravings. read engravings', 'sanity-lost')).toEqual([-5]);
    it.moveTo('south-of-house');
    expect(it.notices('sw. ne. sw', 'sanity-lost')).toEqual([-10, -10]);
  });

  test('the underground drains 2 in five turns, and the surface nothing', async () => {
    const [below, above] = [await startScenario({ at: 'cellar' }), await startScenario()];
    for (const it of [below, above]) it.pass(40);
    expect([below.view.sanity, above.view.sanity]).toEqual([84, 100]);
  });

  test('Nightmare takes half as much again', async () => {
    expect((await startScenario({ at: 'graveyard', mode: 'nightmare' })).notices('dig graves', 'sanity-lost')).toEqual([
      -45,
    ]);
  });

  test('a ghost pays once, on getting its body back', async () => {
    const it = await startScenario({ at: 'temple' });
    it.say('south');
    it.moveTo('canyon-view');
    expect(it.notices('jump', 'sanity-lost')).toEqual([]);
    it.moveTo('altar-room');
    expect(it.notices('pray', 'sanity-lost')).toEqual([-20]);
  });
});

describe('restorations', () => {
  test.each(['kitchen', 'attic'])('the %s gives 10 a turn', async (at) => {
    const it = await startScenario({ at, sanity: 30 });
    it.pass(3);
    expect(it.view.sanity).toBe(60);
  });

  test('REST goes on until the mind is whole, and only where it is safe', async () => {
    const it = await startScenario({ at: 'living-room', sanity: 60 });
    expect(it.say('rest')).toMatch(/Only the kitchen and the attic/);
    it.moveTo('attic');
    expect(it.say('rest')).toMatch(/\+40: a rest of 4 turns/);
    expect(it.view).toMatchObject({ sanity: 100, lit: true });
  });

  test.each([
    ['blessed bread', 20, { holding: ['blessed-bread'] }, 'eat bread'],
    ['holy water', 20, { holding: ['holy-water'] }, 'drink holy water'],
    ['a puzzle', 15, { at: 'dome-room', holding: ['rope'] }, 'tie rope to railing'],
  ])('%s gives %i', async (_, gain, setting, line) => {
    expect((await startScenario({ ...setting, sanity: 50 })).notices(line, 'sanity-restored')).toEqual([gain]);
  });

  test('a treasure in the case gives 10, once', async () => {
    const it = await startScenario({ at: 'living-room', holding: ['painting'], sanity: 50 });
    const line = 'open case. put painting in case. take painting. put painting in case';
    expect(it.notices(line, 'sanity-restored')).toEqual([10]);
  });

  test('the cursed lantern gives 5 a turn until its oil runs out, and the brass one nothing', async () => {
    const it = await startScenario({ holding: ['cursed-lantern'], sanity: 50 });
    it.pass(2);
    expect(it.view.sanity).toBe(50);
    it.say('light cursed lantern');
    it.pass(3);
    expect(it.view.sanity).toBe(70);
    expect(it.pass(16)).toMatch(/goes out/);
    expect(it.say('light cursed lantern')).toMatch(/dry/);
  });
});

describe('bands', () => {
  /** Holds sanity steady in the open air, and gives all that is said. */
  async function dwell(sanity, line, turns = 150) {
    const it = await startScenario({ holding: ['sword', 'rope', 'garlic'], sanity });
    it.say('verbose');
    return Array.from({ length: turns }, () => {
      it.moveTo('west-of-house');
      return it.say(line);
    }).join('\n');
  }
  const mentions = (text, lines) => lines.some((line) => text.includes(line.split('{}')[0].slice(0, 30)));
  const sightings = phantoms.map(({ seen }) => seen);

  test.each([
    [100, 'stable'],
    [75, 'stable'],
    [74, 'unsettled'],
    [50, 'unsettled'],
    [49, 'disturbed'],
    [25, 'disturbed'],
    [24, 'broken'],
  ])('%i is %s', async (sanity, band) => {
    expect((await startScenario({ sanity })).view.band).toBe(band);
  });

  test('a stable mind has no delusions', async () => {
    const text = await dwell(75, 'north. inventory');
    expect(text).toContain(hauntedRooms['north-of-house'].description);
    expect(mentions(text, [...whispers, ...lies, ...sightings, ...lapses])).toBe(false);
  });

  test('an unsettled one hears whispers and sees its things shift, but is told no lies', async () => {
    const text = await dwell(74, 'north. inventory');
    expect(text).toMatch(new RegExp(`${hauntedRooms['north-of-house'].description} \\w`));
    expect(text).toContain('You hear whispers');
    expect(text).toMatch(new RegExp(`(${shiftingLooks.join('|')}) sword`));
    expect(mentions(text, [...lies, ...sightings])).toBe(false);
  });

  test('a disturbed one is lied to, sees phantoms and is misheard', async () => {
    const text = await dwell(49, 'north');
    expect(text).toContain(hauntedRooms['north-of-house'].disturbed);
    expect([mentions(text, lies), mentions(text, sightings), mentions(text, lapses)]).toEqual([true, true, false]);
    expect(text).toContain('Your legs heard KNEEL');
  });

  test('a phantom vanishes at a touch, and a false way leads nowhere', async () => {
    const it = await startScenario({ sanity: 40 });
    const until = (pattern) => {
      for (;;) {
        it.moveTo('west-of-house');
        const found = pattern.exec(it.say('north'));
        if (found) return found[1];
      }
    };
    const insist = (line) => `${it.say(line)} ${it.say(line)}`;
    expect(insist(`take ${until(/golden (crown)/)}`)).toMatch(/ring of damp/);
    expect(insist(until(/WAY OUT points (\w+)/))).toMatch(/no such way/);
    expect(it.view).toMatchObject({ room: 'north-of-house', carrying: ['lamp'] });
  });

  test('a known room is told afresh to a disturbed mind', async () => {
    const it = await startScenario({ sanity: 40 });
    it.moveTo('north-of-house');
    expect(it.say('west')).toContain(hauntedRooms['west-of-house'].disturbed);
  });

  test('a broken one reads garbled text, has its inventory scrambled, and is teleported', async () => {
    const it = await startScenario({ holding: ['sword', 'rope', 'garlic'], sanity: 24 });
    it.say('north');
    expect(it.say('look')).not.toContain(hauntedRooms['north-of-house'].disturbed);
    const lists = Array.from({ length: 10 }, () => it.pass(1) && it.view.inventory);
    expect(new Set(lists.map((list) => list.map(({ id }) => id).join())).size).toBeGreaterThan(3);
    expect(lists.flat().some(({ id, name }) => id === 'lamp' && name !== 'brass lantern')).toBe(true);
    const moved = measureFrequency(400, () => {
      it.moveTo('west-of-house');
      it.say('inventory');
      return it.view.room !== 'west-of-house';
    });
    expect(moved).toBeCloseTo(0.08, 1);
  });

  test('commands outside the story are never misheard or garbled', async () => {
    const [sound, broken] = [await startScenario(), await startScenario({ sanity: 10 })];
    for (let turn = 0; turn < 60; turn++) {
      broken.pass(1);
      for (const line of ['help', 'save', 'undo', 'version']) expect(broken.send(line)).toEqual(sound.send(line));
    }
  });

  test('a mishearing that is pending at death does not hold the ghost still', async () => {
    const it = await startScenario({ at: 'temple' });
    it.say('south');
    it.moveTo('canyon-view');
    it.setSanity(40);
    const isPending = () =>
      !it.run
        .fork()
        .send({ type: 'say', text: 'look' })
        .some(({ kind }) => kind === 'title');
    while (!isPending()) it.say('inventory');
    it.say('jump');
    it.say('up');
    expect(it.view).toMatchObject({ ghost: true, room: 'cave-south' });
  });
});

test('sanity 0 is a madness, which leaves 20 and costs 3 souls', async () => {
  const it = await startScenario({ at: 'graveyard', sanity: 30, souls: 5 });
  expect(it.say('dig graves')).toContain('Madness takes you...');
  expect(it.view).toMatchObject({ sanity: 20, souls: 2, deaths: 0, soulCount: { collected: 5 } });
  expect(it.run.outcome).toBeUndefined();
});
