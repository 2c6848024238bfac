import { createRandom } from '@gloam/core';
import { CurrencyChanged, SanityChanged } from '@gloam/haunt';
import { expect, test } from 'vitest';
import { bots } from '../../src/bots/index.ts';
import { game } from '../../src/index.ts';
import { lies } from '../../src/rules/haunting/sanity/delusion-messages.ts';
import { createDriver } from './helpers.ts';

const INTO_THE_HOUSE = 'north. east. open window. west';

/** Lets a bot type until something holds, and gives all that happened. */
function letPlay(it, bot, until) {
  const play = bots[bot]({ random: createRandom(it.run.seed, 'bot') });
  const events = [];
  for (let moves = 0; !until(); moves++) {
    if (moves > 1500 || it.run.outcome) throw new Error(`The ${bot} did not get there.`);
    events.push(...it.run.send(play(it.run)));
  }
  return events;
}

/** Types a line until it has had its effect, as one does when misheard or dragged about. */
function insist(it, room, line, until) {
  for (let tries = 0; tries < 10 && !until(); tries++) {
    if (room) it.moveTo(room);
    it.say(line);
  }
}

test('the reckless explorer is cursed in the bone maze, is lied to, and recovers', async () => {
  const it = createDriver(await game.start({ seed: 1, checked: false }));
  it.edit((story) => {
    for (const id of ['troll', 'thief']) story.remove(id);
    story.move('torch', 'player');
  });
  it.moveTo('troll-room');
  expect(it.notices('west', 'sanity-lost')).toEqual([-10 * 2]);
  it.moveTo('maze-5');
  it.say('examine skeleton. examine rusty knife. drop torch. take rusty knife. take torch');
  it.edit((story) => story.move('lamp', 'player'));
  it.say('turn on lamp. move skeleton');
  expect(it.view).toMatchObject({ cursed: true, bloodMoon: true });

  let told = '';
  while (it.view.sanity > 35) told += it.say(it.view.exits[0].direction);
  expect(it.view.band).toBe('disturbed');
  it.moveTo('west-of-house');
  for (let lap = 0; lap < 5; lap++) told += it.say('north') + it.say('west');
  expect(lies.some((lie) => told.includes(lie.split('{}')[0].trim()))).toBe(true);

  insist(it, 'kitchen', 'rest', () => it.view.sanity === 100);
  insist(it, 'temple', 'drink holy water', () => !it.view.cursed);
  expect(it.view).toMatchObject({ band: 'stable', cursed: false, deaths: 0 });
});

test('the soul collector earns dark magic, and with it ten hidden souls', async () => {
  const it = createDriver(await game.start({ seed: 1, checked: false }));
  const gains = letPlay(it, 'soul-collector', () => it.story.is('jars', 'freed'))
    .filter(CurrencyChanged.is)
    .map(({ change, reason }) => `${change} ${reason}`);
  const expected = ['3 the ogre', '5 the bell ceremony', '10 the row of jars'];
  expect(gains.filter((gain) => expected.includes(gain))).toEqual(expected);
  expect(it.view.room).toBe('crypt');
  expect(it.view.soulCount.milestones[0]).toMatchObject({ name: 'Necromancer', reached: true });
  letPlay(it, 'soul-collector', () => it.view.soulCount.collected >= 100);
});

test('the strategic player waits out each moon in the kitchen, and wins for less sanity', async () => {
  const it = createDriver(await game.start({ seed: 1, checked: false }));
  expect(it.view.bloodMoon).toBe(true);
  it.say(`${INTO_THE_HOUSE}. sleep`);
  expect(it.view).toMatchObject({ room: 'kitchen', turn: 50, bloodMoon: false, sanity: 100 });

  const sanityLost = (player, bot) =>
    letPlay(player, bot, () => player.run.outcome)
      .filter(SanityChanged.is)
      .reduce((lost, { change }) => lost + Math.max(0, -change), 0);
  const hasty = createDriver(await game.start({ seed: 1, checked: false }));
  const [patiently, hastily] = [sanityLost(it, 'strategist'), sanityLost(hasty, 'treasure-hunter')];
  expect(patiently).toBeLessThan(hastily);
  expect(it.view).toMatchObject({ ending: 'original', score: 350 });
});
