import { Progress, readStory } from '@gloam/fiction';
import { describe, expect, test } from 'vitest';
import { game } from '../../src/index.ts';
import { die } from '../../src/rules/classic/death.ts';
import { formatRoomName } from '../../src/rules/classic/hints.ts';
import { createDriver, startScenario, turnMoon } from './helpers.ts';

const unhideThief = (story) => {
  story.move('thief', 'treasure-room');
  story.set('thief', 'hidden', false);
  story.award(300);
};
const THIEF_FIGHT = { at: 'cyclops-room', holding: ['egg', 'nasty-knife'], arrange: unhideThief };

/** What a player has achieved by the time that each puzzle's hints apply. `at` is where HINT is typed. */
const PRECONDITIONS = {
  'way-home': { at: 'gallery', holding: ['sword'] },
  troll: { holding: ['sword'], arrange: (story) => story.award(300) },
  'open-egg': THIEF_FIGHT,
  thief: THIEF_FIGHT,
  songbird: { holding: ['canary'] },
  grating: { holding: ['skeleton-key'], arrange: (story) => story.set('grating', 'hidden', false) },
  dome: { holding: ['rope'] },
  exorcism: { holding: ['bell', 'candles', 'black-book', 'matchbook'] },
  mirror: { arrange: (story) => story.goTo('mirror-room-south') },
  maze: { at: 'maze-9' },
  bat: { holding: ['garlic'] },
  crawl: { holding: ['torch', 'coal', 'screwdriver'] },
  diamond: { holding: ['coal', 'screwdriver'] },
  boat: { holding: ['pump'] },
  buoy: {
    arrange(story) {
      story.move('inflated-boat', 'dam-base');
      story.move('player', 'inflated-boat');
      story.goTo('river-1');
    },
  },
  scarab: { holding: ['shovel'] },
  barrow: { arrange: (story) => story.award(350) },
  'blood-sacrifice': { holding: ['sword'] },
  'bat-slain': { holding: ['sword'] },
};
/** The puzzles whose last hint is advice and not a list of commands. */
const ADVISORY = ['fill-case', 'registrar'];

/** Types HINT until the last hint of `puzzle` appears. */
function readHints(driver, puzzle) {
  const { solved } = driver.run.world.peek(Progress);
  driver.edit((story, world) => {
    world.get(Progress).solved = story.puzzles.filter((id) => id !== puzzle);
  });
  const hints = Array.from({ length: 4 }, () => driver.say('hint').split('\n').at(-1));
  driver.edit((_, world) => {
    world.get(Progress).solved = solved.filter((id) => id !== puzzle);
  });
  return [...new Set(hints)];
}

/** Follows a hint: moves to each room that it names after "In" or "From", and types each upper-case command. */
function followHint(driver, hint, isDone = () => false) {
  const rooms = new Map(driver.story.rooms.toReversed().map((room) => [formatRoomName(driver.story, room), room]));
  const names = [...rooms.keys()].sort((a, b) => b.length - a.length).join('|');
  const steps = [...hint.matchAll(new RegExp(`(?:In|From) (${names})|\\b([A-Z]{2,}(?: [A-Z]+\\b)*)( until)?`, 'g'))];
  for (const [index, [, roomName, command, isRepeated]] of steps.entries()) {
    if (roomName) driver.moveTo(rooms.get(roomName));
    if (roomName || driver.run.outcome) continue;
    const nextCommand = steps[index + 1]?.[2];
    const isNextPossible = () => nextCommand && !/You see no/.test(createDriver(driver.run.fork()).say(nextCommand));
    let count = 0;
    do {
      for (const id of ['sword', 'nasty-knife'])
        if (isRepeated && driver.story.placeOf(id) === driver.view.room) driver.say(`take ${id}`);
      expect(driver.say(command), `${command} in "${hint}"`).not.toMatch(
        /isn't a word|I follow|Do you mean|You see no \w+ here/,
      );
    } while (isRepeated && ++count < 30 && !isDone() && !isNextPossible());
  }
}

const puzzleIds = readStory((await game.start()).world).puzzles;

describe.each(['up', 'down'])('with the moon %s', (phase) => {
  async function startPuzzle(puzzle) {
    const { at, holding = [], arrange } = PRECONDITIONS[puzzle] ?? {};
    const driver = await startScenario({ moon: true, sanity: false, souls: 5, holding });
    if (phase === 'down') turnMoon(driver);
    if (at) driver.moveTo(at);
    if (arrange) driver.edit(arrange);
    return driver;
  }

  test.each(puzzleIds.filter((id) => !ADVISORY.includes(id)))(
    'the last hint for %s solves it, uncursed',
    async (puzzle) => {
      const driver = await startPuzzle(puzzle);
      const hints = driver.story.getPuzzleDefinition(puzzle).hints.map((hint) => driver.story.resolveText(hint));
      const isSolved = () => driver.story.getPuzzleDefinition(puzzle).solved(driver.story);
      expect(isSolved()).toBe(false);
      expect(hints.join(' ')).not.toMatch(
        /[{}]|TROLL|(Round|Troll|Loud|Timber|Shaft|Gas|Bat|Grating|Atlantis|Maintenance) Room/,
      );
      followHint(driver, hints.at(-1), isSolved);
      expect([isSolved(), driver.view.cursed, driver.view.deaths], hints.at(-1)).toEqual([true, false, 0]);
    },
  );

  test('the way to the skeleton is true from the entrance of the maze', async () => {
    const driver = await startPuzzle('');
    driver.edit((story) => story.remove('troll'));
    followHint(driver, readHints(driver, 'maze')[1]);
    expect(driver.view).toMatchObject({
      room: 'maze-5',
      cursed: false,
      carrying: ['lamp', 'bag-of-coins', 'skeleton-key'],
    });
  });
});

test('a hint for another room names that room', async () => {
  const driver = await startScenario({ at: 'kitchen' });
  expect(readHints(driver, 'troll')[0]).toBe(
    "Hint 1 of 3 (The Ogre's Shambles): The ogre cannot be bribed or reasoned with.",
  );
});

test("a ghost's hint leads it back to life", async () => {
  const driver = await startScenario({ at: 'altar-room' });
  driver.say('look');
  driver.edit((story) => die(story, 'a test', 'You die.'));
  expect(driver.view.ghost).toBe(true);
  followHint(driver, driver.say('hint'));
  expect(driver.view).toMatchObject({ ghost: false, room: 'forest-1' });
});

test('sacrificing a treasure asks first, and says what it forfeits', async () => {
  const driver = await startScenario({ at: 'altar-room', holding: ['chalice'], cursed: true });
  expect(driver.say('hint')).toContain('the full score');
  expect(driver.say('sacrifice chalice')).toContain('never reach 350 points');
  for (const line of ['no', 'yes']) driver.say(line);
  expect(driver.view).toMatchObject({ cursed: true, carrying: ['lamp', 'chalice'] });
  for (const line of ['sacrifice chalice', 'yes']) driver.say(line);
  expect(driver.view).toMatchObject({ cursed: false, carrying: ['lamp'] });
});

test('GO TO accepts a classic title, and stops at the entrance of the bone maze', async () => {
  const driver = await startScenario({ at: 'living-room', sanity: false });
  driver.edit((story) => story.remove('troll'));
  driver.say('look. move rug. open trap door. e. go to living room');
  expect(driver.view.room).toBe('living-room');
  driver.say('d. n. w. s. s. e. s. go to Bone Maze');
  expect(driver.view.room).toBe('maze-1');
});

test('TAKE ALL after a prayer leaves the skeleton, and brings no curse', async () => {
  const driver = await startScenario({ at: 'maze-5' });
  driver.say('pray. take all');
  expect(driver.view).toMatchObject({ cursed: false, carrying: expect.arrayContaining(['bag-of-coins']) });
});

test('a false exit goes when sanity returns', async () => {
  const driver = await startScenario({ at: 'north-of-house', holding: ['blessed-bread'] });
  const getLength = () => driver.story.description('north-of-house').length;
  driver.setSanity(45);
  const truthfulLength = getLength();
  while (getLength() === truthfulLength || driver.view.room !== 'north-of-house')
    driver.say(driver.view.room === 'west-of-house' ? 'north' : 'west');
  const lie = driver.story.description().slice(truthfulLength);
  driver.say('eat bread');
  expect([driver.view.band, driver.story.description().includes(lie)]).toEqual(['unsettled', false]);
});

test('a curse never drags a sleeper out of the kitchen', async () => {
  const driver = await startScenario({ moon: true, mode: 'nightmare', cursed: true, at: 'graveyard' });
  driver.say('look');
  driver.edit((story) => {
    story.set('kitchen-window', 'open');
    for (const room of ['south-of-house', 'behind-house', 'kitchen']) story.goTo(room);
  });
  for (let count = 0; count < 3; count++) driver.say('sleep');
  expect(driver.view).toMatchObject({ room: 'kitchen', turn: 170 });
});
