import { expect, test } from 'vitest';
import { ghosts } from '../../src/content/haunting/ghosts.ts';
import { ThiefBoldness } from '../../src/rules/classic/events.ts';
import { damageEnemy } from '../../src/rules/classic/fighters.ts';
import { startScenario, turnMoon } from './helpers.ts';

const moonlit = (setting) => startScenario({ moon: true, ...setting });

/** What the same trial gives with the moon up, and with it down. */
async function upAndDown(setting, trial) {
  const [up, down] = [await moonlit(setting), await moonlit(setting)];
  turnMoon(down);
  return [trial(up), trial(down)];
}

test.each([
  ['haunted', 50],
  ['nightmare', 70],
])('in %s the moon is up for the first %i turns of each hundred', async (mode, up) => {
  const it = await moonlit({ at: 'kitchen', mode });
  for (let turn = 0; turn < 220; turn++) {
    const isUp = turn % 100 < up;
    expect(it.view).toMatchObject({ bloodMoon: isUp, moon: { remaining: (isUp ? up : 100) - (turn % 100) } });
    const said = it.pass(1);
    expect(said.includes('The blood moon rises...')).toBe(turn % 100 === 99);
    expect(said.includes('The blood moon sets.')).toBe(turn % 100 === up - 1);
  }
});

test('it doubles losses of sanity', async () => {
  const losses = await upAndDown({ at: 'graveyard' }, (it) => it.notices('dig graves', 'sanity-lost'));
  expect(losses).toEqual([[-60], [-30]]);
});

test('it makes cursed ground drain', async () => {
  expect(await upAndDown({ at: 'graveyard' }, (it) => it.pass(10) && it.view.sanity)).toEqual([90, 100]);
});

test('it lights the outdoors crimson', async () => {
  expect(await upAndDown({}, (it) => /crimson/i.test(it.say('look')))).toEqual([true, false]);
  expect((await moonlit({ at: 'cellar' })).say('look')).not.toMatch(/crimson/i);
});

test('it hurries the river, but leaves time for the buoy', async () => {
  const turnsAfloat = (it) => {
    it.edit((story) => story.replace('folded-boat', 'inflated-boat'));
    it.say('board boat');
    const { turn } = it.view;
    it.say('launch');
    while (it.view.room !== 'river-4') it.say('inventory');
    it.say('take buoy. east');
    expect(it.view).toMatchObject({ room: 'sandy-beach', carrying: ['lamp', 'buoy'] });
    return it.view.turn - turn;
  };
  const [up, down] = await upAndDown({ at: 'dam-base' }, turnsAfloat);
  expect(down - up).toBe(3);
});

test('each moon shifts the bone maze, cutting no room off, and it returns as the moon sets', async () => {
  const mapOf = ({ story }) => story.rooms.filter((room) => room.startsWith('maze-')).map((room) => story.exits(room));
  const ends = (map) => map.map((exits) => exits.map(({ to }) => to).sort());
  const plain = mapOf(await startScenario());
  const it = await moonlit();
  for (let round = 0; round < 4; round++) {
    expect(mapOf(it)).not.toEqual(plain);
    expect(ends(mapOf(it))).toEqual(ends(plain));
    turnMoon(it);
    expect(mapOf(it)).toEqual(plain);
    turnMoon(it);
  }
});

test('it wakes the bat', async () => {
  const carriedOff = (it) => it.say('north').includes('carries you off');
  expect(await upAndDown({ at: 'squeaky-room' }, carriedOff)).toEqual([true, false]);
});

test('it heals the ogre', async () => {
  const survivesTwoWounds = (it) => {
    it.edit((story) => damageEnemy(story, 'troll', 1));
    it.pass(2);
    it.edit((story) => damageEnemy(story, 'troll', 1));
    return !it.view.defeated.includes('troll');
  };
  expect(await upAndDown({}, survivesTwoWounds)).toEqual([true, false]);
});

test('it makes the thief twice as bold', async () => {
  expect(await upAndDown({}, ({ run }) => run.world.modified(ThiefBoldness, 0.3))).toEqual([0.6, 0.3]);
});

test('it lets the ghosts leave their gate, until it sets', async () => {
  const it = await moonlit();
  const abroad = () => Object.keys(ghosts).filter((id) => it.story.placeOf(id));
  it.pass(49);
  expect(abroad()).toHaveLength(7);
  it.pass(1);
  expect(abroad()).toEqual([]);
});

test('it doubles the comfort of the cursed lantern', async () => {
  const comfort = (it) => {
    it.setSanity(50);
    it.say('light cursed lantern');
    return it.view.sanity - 50;
  };
  expect(await upAndDown({ holding: ['cursed-lantern'] }, comfort)).toEqual([10, 5]);
});

test('only under it can the rainbow be made solid', async () => {
  const getsGold = (it) => it.say('wave sceptre. take pot') && it.story.holds('pot-of-gold');
  expect(await upAndDown({ at: 'end-of-rainbow', holding: ['sceptre'] }, getsGold)).toEqual([true, false]);
});

test('its setting closes the rainbow, but strands nobody on it or beyond it', async () => {
  const it = await moonlit({ at: 'end-of-rainbow', holding: ['sceptre'] });
  it.say('wave sceptre. east. east');
  turnMoon(it);
  it.say('west. west');
  expect(it.view.room).toBe('end-of-rainbow');
  for (const line of ['east', 'up', 'cross rainbow']) expect(it.say(line)).toMatch(/only spray/);
  it.say('sleep');
  it.say('east');
  expect(it.view.room).toBe('on-the-rainbow');
});

test.each([
  ['clearing', 'dance', 5],
  ['graveyard', 'turn moondial', 4],
])('only under it does the puzzle in the %s yield', async (at, line, souls) => {
  expect(await upAndDown({ at }, (it) => it.notices(line, 'souls'))).toEqual([[souls], []]);
});
