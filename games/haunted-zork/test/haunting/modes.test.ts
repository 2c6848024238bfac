import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDeathRecords, deathLog, game, MECHANICS, statusOf } from '../../src/index.ts';
import { createDriver, hauntedRooms, startScenario } from './helpers.ts';

const TRESPASS = 'south. southwest. take cursed lantern';

test('Haunted is the default, and its status has all four mechanics', async () => {
  const it = createDriver(await game.start());
  it.say(TRESPASS);
  expect(it.view.mode).toBe('haunted');
  expect(statusOf(it.view)).toEqual([
    'Score: 0/350',
    'Turn: 3',
    'Souls: 1/100',
    'Sanity: ████████░░ 78/100 (stable)',
    'Status: Cursed (minor, 100 turns)',
    'Blood Moon: Active (47 turns left)',
  ]);
});

test('Classic has none of the haunting', async () => {
  const it = createDriver(await game.start({ options: { mode: 'classic' } }));
  const said = ['look', 'help', TRESPASS, 'souls', 'rest'].map(it.say).join() + it.pass(110);
  expect(said).not.toMatch(/crimson|blood moon|sanity|curse\b|Mourning/i);
  expect(it.view).toMatchObject({ sanity: 100, souls: 0, cursed: false, bloodMoon: false, achievements: [] });
  expect(it.story.rooms).toHaveLength(110);
});

test.each(MECHANICS)('%s can be switched off alone', async (off) => {
  const it = createDriver(await game.start({ options: { [off]: false } }));
  it.say(TRESPASS);
  const { sanity, cursed, bloodMoon, souls } = it.view;
  const active = { sanity: sanity < 100, curse: cursed, moon: bloodMoon, souls: souls > 0 };
  expect(MECHANICS.filter((mechanic) => !active[mechanic])).toEqual([off]);
  expect(statusOf(it.view)).toHaveLength(5);
});

test('every combination of switches starts, and explains only what is on', async () => {
  for (let bits = 0; bits < 16; bits++) {
    const options = Object.fromEntries(MECHANICS.map((mechanic, bit) => [mechanic, (bits & (1 << bit)) > 0]));
    const help = createDriver(await game.start({ options })).say('help');
    const topics = { sanity: 'Sanity:', curse: 'Curses:', moon: 'The blood moon', souls: 'Souls are' };
    for (const mechanic of MECHANICS) expect(help.includes(topics[mechanic])).toBe(options[mechanic]);
  }
});

describe('rooms', () => {
  test('each has a haunted and a disturbed description of its own', async () => {
    const { story } = await startScenario();
    expect(Object.keys(hauntedRooms).sort()).toEqual(story.rooms.sort());
    const texts = Object.values(hauntedRooms).flatMap(({ title: name, description, disturbed }) => [
      name,
      description,
      disturbed,
    ]);
    expect(new Set(texts).size).toBe(116 * 3);
  });

  test('each detail of the haunted text can be examined', async () => {
    const it = await startScenario();
    for (const [room, { details }] of Object.entries(hauntedRooms)) {
      it.moveTo(room);
      for (const noun of Object.keys(details).flatMap((nouns) => nouns.split('/'))) {
        expect(createDriver(it.run.fork()).say(`examine ${noun}`), `${room}: ${noun}`).not.toMatch(
          /isn't a word|You see no|only scenery/,
        );
      }
    }
  });

  test.each([
    ['troll-room', 'ogre', 'troll'],
    ['bat-room', 'vampire bat', 'bat'],
    ['reservoir-south', 'blood lake', 'reservoir'],
    ['dam-base', 'blood river', 'frigid river'],
  ])('in %s the haunted and the classic noun both work', async (at, ...nouns) => {
    const it = await startScenario({ at });
    const [getHauntedStory, classic] = nouns.map((noun) => createDriver(it.run.fork()).say(`examine ${noun}`));
    expect(getHauntedStory).toBe(classic);
    expect(getHauntedStory).not.toMatch(/isn't a word|You see no/);
  });
});

describe('the ghost of an earlier run', () => {
  async function getDeathLog(...lines) {
    let text = '';
    for (const line of lines) {
      const it = createDriver(await game.start());
      text = createDeathRecords(it.run, it.send(line), 1000).reduce(deathLog.add, text);
    }
    return deathLog.read(text).runs;
  }
  const LEAP = 'n. e. e. e. jump';

  test('lingers where it died, knows how, and is a shock of 10', async () => {
    const log = await getDeathLog('north', LEAP, LEAP);
    const it = await startScenario({ at: 'clearing', log });
    const said = it.say('east');
    expect(said.match(/A ghost with your face/g)).toHaveLength(1);
    expect(said).toContain('-10: your own ghost');
    expect(it.say('talk to ghost')).toContain(`"I lasted 5 turns," it says, in your voice. "It was ${log[0].cause},`);
  });

  test('is not in Classic, nor troubled by a place that is not on the map', async () => {
    const log = await getDeathLog(LEAP);
    const classic = await startScenario({ at: 'canyon-view', mode: 'classic', log });
    const lost = await startScenario({ at: 'canyon-view', log: [{ ...log[0], place: 'constructor' }] });
    expect(classic.say('look') + lost.say('look')).not.toContain('ghost');
  });
});

test('a save from the first release opens with all of its haunting, and plays on', async () => {
  const it = createDriver(await game.load(readFileSync(new URL('../fixtures/save-1.txt', import.meta.url), 'utf8')));
  expect(it.view).toMatchObject({
    mode: 'nightmare',
    room: 'graveyard',
    sanity: 82,
    souls: 5,
    cursed: true,
    bloodMoon: true,
  });
  expect(it.say('northeast')).toContain('The Withered Garden');
});
