import { createRandom } from '@gloam/core';
import { storyOf } from '@gloam/fiction';
import { expect, test } from 'vitest';
import { drawBlow } from '../../src/rules/classic/blow-table.ts';
import { Robbed, Struck } from '../../src/rules/classic/events.ts';
import { measureProbability, startScenario } from './helpers.ts';

// Ninths: miss, stagger, light, serious, knockout, kill.
test.each([
  [1, 1, '420021'],
  [1, 2, '320022'],
  [1, 7, '220023'],
  [2, 1, '522000'],
  [2, 2, '323010'],
  [2, 3, '223011'],
  [2, 6, '123012'],
  [5, 1, '522000'],
  [5, 4, '422100'],
  [5, 5, '323100'],
  [3, 4, '223200'],
  [3, 7, '124200'],
])('against strength %i, strength %i strikes by the row %s', (defence, attack, row) => {
  const random = createRandom(1, 'blows');
  const blows = Array.from({ length: 1800 }, () => drawBlow(random, attack, defence));
  const results = ['miss', 'stagger', 'light', 'serious', 'knockout', 'kill'];
  expect(results.map((result) => Math.round(blows.filter((blow) => blow === result).length / 200)).join('')).toBe(row);
});

/** The first seed's scene in which a line brings a blow with this result. */
async function afterBlow(line, attacker, result) {
  for (let seed = 1; seed < 200; seed++) {
    const fight = await startScenario('troll-room', ['sword'], { seed });
    fight.say(line);
    const blows = fight.events.filter(Struck.is);
    if (blows.length === 1 && blows[0].attacker === attacker && blows[0].result === result) return fight;
  }
  throw new Error(`No seed gave a ${result}.`);
}

test('only a weapon in hand will do', async () => {
  const { say, events } = await startScenario('troll-room', ['rope']);
  expect(say('kill troll with rope', 'hit troll with hands')).toMatch(/not a weapon.*bare hands/s);
  expect(events.filter(Struck.is).filter(({ attacker }) => attacker === 'player')).toEqual([]);
});

test('a troll who is knocked out drops his axe, dies to the next blow, and wakes if left', async () => {
  const { run, say, story } = await afterBlow('stab troll', 'player', 'knockout');
  expect(story().placeOf('axe')).toBe('troll-room');
  const finished = run.fork();
  finished.send({ type: 'say', text: 'again' });
  expect(finished.view().defeated).toEqual(['troll']);
  say('east');
  expect([story().here, story().is('troll', 'unconscious'), story().placeOf('axe')]).toEqual([
    'east-west-passage',
    false,
    'troll',
  ]);
});

test('a wound costs 10 of the load, and heals in 30 turns', async () => {
  const { say, run } = await afterBlow('look', 'troll', 'light');
  expect(say('south', 'diagnose')).toContain('a wound');
  run.edit((world) => {
    for (const id of ['axe', 'platinum-bar']) storyOf(world).move(id, 'cellar');
  });
  expect(say('take axe', 'take bar')).toMatch(/Taken.*more weight/s);
  expect(say(...Array(25).fill('look'), 'diagnose')).toContain('a wound');
  expect(say('diagnose', 'take bar')).toMatch(/unhurt.*Taken/s);
});

test('the troll starts a fight one turn in three', async () => {
  const odds = await measureProbability(async (seed) => {
    const { say, events } = await startScenario('cellar', [], { seed });
    say('north');
    return events.some(Struck.is);
  });
  expect(Math.abs(odds - 0.33)).toBeLessThan(0.1);
});

test('the sword glows by how near the troll is', async () => {
  const { say } = await startScenario('east-of-chasm', ['sword']);
  expect([say('look'), say('n'), say('s'), say('n', 'n')]).toEqual([
    expect.not.stringContaining('blue'),
    expect.stringContaining('thin blue'),
    expect.stringContaining('drains'),
    expect.stringContaining('fierce blue'),
  ]);
});

test('the thief takes loose treasure from rooms that have been seen, and hoards it', async () => {
  const odds = await measureProbability(async (seed) => {
    const arrange = (story) => {
      for (const id of ['egg', 'coffin']) story.move(id, 'reservoir-south');
    };
    const { say, story, run } = await startScenario('reservoir-south', [], { seed, thief: 'reservoir-north', arrange });
    run.edit((world) => storyOf(world).move('player', 'kitchen'));
    say('wait');
    expect([story().placeOf('coffin'), story().placeOf('pump')]).toEqual(['reservoir-south', 'reservoir-north']);
    return story().placeOf('egg') === 'treasure-room' && story().is('egg', 'open');
  });
  expect(Math.abs(odds - 0.75)).toBeLessThan(0.1);
});

test.each([
  ['round-room', 0.3, 0.21],
  ['dam-top', 0, 0],
])('in %s the thief appears with odds %f and robs in passing with odds %f', async (room, appears, robs) => {
  const meetings = [];
  const appeared = await measureProbability(async (seed) => {
    const { say, story, events } = await startScenario(room, ['emerald'], { seed, thief: room });
    say('look');
    meetings.push(events.some(Robbed.is));
    return !story().is('thief', 'hidden');
  });
  expect(Math.abs(appeared - appears)).toBeLessThan(0.1);
  expect(Math.abs(meetings.filter(Boolean).length / meetings.length - robs)).toBeLessThan(0.1);
});

test('in his lair the thief hides his hoard, guards the chalice and pauses for a gift', async () => {
  const arrange = (story) => {
    story.move('diamond', 'treasure-room');
    story.award(300);
  };
  const { say, events, story } = await startScenario('temple', ['emerald'], { thief: 'round-room', arrange });
  expect(say('treasure', 'take diamond', 'take chalice')).toMatch(/You see no diamond.*turn your back/s);
  const blows = events.filter(Struck.is).length;
  say('give emerald to thief');
  expect([events.filter(Struck.is).length, story().placeOf('emerald')]).toEqual([blows, 'thief']);
});
