import { defineGame, SearchCommands } from '@gloam/core';
import {
  Acted,
  defineChapter,
  defineStory,
  findUnexaminableNouns,
  Narrated,
  readStory,
  storyView,
  visibleNouns,
} from '@gloam/fiction';
import { describe, expect, test } from 'vitest';
import { startTestRun } from './helpers.ts';
import { game as observatory, WALKTHROUGH } from './observatory.ts';

const carried = (name, ...traits) => ({ name, start: 'player', traits: ['takeable', ...traits] });
const loose = (name, fields) => ({ name, start: 'hall', traits: ['takeable'], ...fields });

/** Starts a story of a hall and, to its west, a stable yard. */
function startHall(things = {}, { hall, ...chapter } = {}) {
  const rooms = {
    hall: { title: 'Hall', traits: ['lit'], description: 'Bare.', exits: { west: 'yard' }, ...hall },
    yard: { title: 'Stable Yard', traits: ['lit'], description: 'Wet.', exits: { east: 'hall' } },
  };
  const plugins = [
    defineStory({ title: 'Hall', start: 'hall' }),
    defineChapter({ name: 'hall', rooms, things, ...chapter }),
  ];
  return startTestRun(defineGame({ name: 'hall', plugins, view: storyView }));
}

const PROPS = {
  hat: carried('hat', 'wearable'),
  knife: carried('knife'),
  rope: carried('rope'),
  jug: carried('jug', 'container', 'open'),
  pebble: { name: 'pebble', start: 'jug', traits: ['takeable'] },
  candle: carried('candle', 'light'),
  bed: { name: 'bed', start: 'hall', traits: ['surface'] },
  butler: {
    name: 'butler',
    start: 'hall',
    traits: ['actor'],
    topics: {
      hello: '"Sir."',
      'hat/head gear': '"Felt, sir."',
      'lost hat': '"Not mine."',
      yes: '"Very good."',
      '*': '"I could not say."',
    },
    orders: { 'take drop': (story, { verb, object }) => `"I never ${verb} ${story.a(object)}."` },
  },
};

test('entering clothing wears it', async () => {
  const { run } = await startHall(PROPS);
  run.send({ type: 'say', text: 'slip into the hat' });
  expect(readStory(run.world).is('hat', 'worn')).toBe(true);
});

describe('the common verbs', async () => {
  const { run } = await startHall(PROPS);

  test.each(
    Object.entries({
      'cut rope knife': 'cut the rope with the knife|chop rope up with knife|saw through rope using knife',
      'damage jug': 'break jug|smash the jug|take jug apart|rip up jug',
      'tie rope bed': 'tie rope to bed|attach rope onto bed|loop rope round bed',
      'untie rope bed': 'untie rope from bed|detach rope from bed',
      'pour-on jug bed': 'pour jug on bed|pour jug over bed|splash bed with jug',
      'burn rope': 'burn rope|set fire to the rope|set rope on fire',
      'burn candle knife': 'light candle with knife',
      'fill jug': 'fill jug|fill the jug up',
      'empty jug': 'empty jug|empty out the jug|tip jug out',
      'wear hat': 'wear hat|put on hat|put the hat on|try hat on|don hat',
      'doff hat': 'take off hat|take my hat off',
      sit: 'kneel before butler|sit|sit down|take a seat',
      'climb-on bed':
        'have a seat on the bed|sit on bed|sit down on the bed|get on bed|jump on bed|stand on top of bed',
      'lie bed': 'lie on bed|lie down on bed|lay down on the bed|lie in bed|sleep in bed',
      sleep: 'sleep|go to sleep|take a nap',
      'hide bed': 'hide behind bed|hide under the bed',
      'find knife': 'find knife|look for knife|search for the knife|where is the knife?',
      'show knife butler': 'show knife to butler|show butler the knife|show him my knife',
      'ask butler':
        'ask butler about hat|talk to butler about the weather|question him about money|discuss money with butler',
      'order butler': 'butler, sing|tell butler to sing|ask the butler to open the door and go west',
      'say butler': 'say hello to butler|say "go west" to butler|tell butler "hello"|whisper run to the butler',
      'attack butler': 'hit butler|punch the butler|beat butler up',
      'drop knife': 'throw away knife|throw the knife away|get rid of knife|let go of the knife',
      'examine bed': 'watch bed|take a look at the bed|glance at bed|look at "bed"',
      'search jug': 'reach into jug|rummage through jug',
      'open jug': 'pry jug open|force open the jug',
      'cut jug': 'cut jug in half|slice open the jug|cut the jug into pieces|saw jug open',
      'set-to jug': 'turn jug to 3|set jug to high',
      'push-to bed': 'push bed west',
      'put-behind knife bed': 'put knife under bed|place knife next to bed',
      'consult bed': 'look up fleas in bed|consult bed about fleas',
      exit: 'leave the room|exit hall',
      'go-to': 'head back to the yard|go yard|enter the stable yard|go into yard|go to yard|visit yard',
    }).flatMap(([expected, lines]) => lines.split('|').map((line) => [line, expected])),
  )('"%s" is the action "%s"', (text, expected) => {
    const events = run.fork().send({ type: 'say', text });
    const { verb, object, target } = events.findLast(Acted.is) ?? {};
    expect([verb, object, target].filter(Boolean).join(' ')).toBe(expected);
    expect(events.filter((event) => Narrated.is(event) && event.kind === 'parser')).toEqual([]);
  });

  test('answer every pattern of the grammar without an exception or a placeholder', () => {
    const story = readStory(run.world);
    const fillers = { text: 'tea', direction: 'west' };
    for (const source of story.verbs.flatMap((verb) => story.getVerbDefinition(verb).grammar)) {
      const nouns = ['knife', 'butler'];
      const text = source.replace(/\/\S+/, '').replace(/\[(.*?)\]/g, (_, marks) => fillers[marks] ?? nouns.shift());
      const output = run
        .fork()
        .send({ type: 'say', text })
        .flatMap((event) => event.text ?? []);
      expect(output.join(' '), text).not.toMatch(/undefined|[{}]|isn't a word|I follow|You see no (?!way|need)|^$/);
    }
  });

  test.each([
    ['talk to butler', '"Sir."'],
    ['ask butler about my hats', '"Felt, sir."'],
    ['ask about the lost hat', '"Not mine."'],
    ['show hat to butler', '"Felt, sir."'],
    ['tell butler about cricket', '"I could not say."'],
    ['yes', '"Very good."'],
    ['say "Yes!"', '"Very good."'],
    ['butler, pick up the rope', '"I never take a rope."'],
    ['butler, tell me about head gear', '"Felt, sir."'],
    ['topics', 'You could ask the butler about: hat, lost hat.'],
    ['west. say hello', 'There is nobody here to hear you.'],
    ['wear hat. i', 'a hat (worn)'],
    ['wear hat. remove hat', 'You take off the hat.'],
    ['wear hat. drop hat', 'You take off the hat.\nDropped.'],
    ['wear hat. drop all. i', 'You have with you:\n  a hat (worn)'],
    ['wear knife', 'not something to wear'],
    ['lie on bed. stand up. stand', 'You get to your feet.\nYou are on your own two feet already.'],
    ['sit. west', 'You get to your feet.\nStable Yard'],
    ['empty jug. look', 'a pebble here'],
    ['drop rope. west. find rope', 'Hall'],
    ['put rope on the floor', 'Dropped.'],
    ['go to bed', 'near enough'],
  ])('"%s" is answered with %j', async (line, expected) => {
    expect((await startHall(PROPS)).say(line)).toContain(expected);
  });

  test("yield to a story's verb that has the same id or word", async () => {
    const verbs = {
      sing: { grammar: ['sing [thing]'], run: (story, { object }) => `You serenade ${story.the(object)}.` },
      sever: { grammar: ['cut [thing] with [thing]'], run: 'Severed.' },
      ring: { grammar: ['ring [thing]'], run: 'Dong.' },
      chart: { grammar: ['map'], run: 'Here be dragons.' },
      iron: { grammar: ['press [thing]'], run: 'Flat.' },
    };
    const { say } = await startHall(PROPS, { verbs });
    expect(['sing', 'hat', 'cut rope', 'knife', 'toll jug', 'map', 'press hat'].map(say)).toEqual([
      'Sing what?',
      'You serenade the hat.',
      'Cut the rope with what?',
      'Severed.',
      'Dong.',
      'Here be dragons.',
      'Flat.',
    ]);
  });
});

test.each([
  ['Dr. West', ['look at Dr. West', 'x dr west', 'x Doctor West', 'x Dr.West']],
  ['Mr Crane', ['x Mr. Crane', 'x mister crane']],
  ['J. R. North', ['x J. R. North', 'x j.r. north']],
  ['U.S. flag', ['x U.S. flag', 'x us flag', 'x flag']],
  ['café crème', ['x cafe creme', 'x CAFÉ CRÈME', 'x cre\u0300me']],
  ['naive painting', ['x naïve painting']],
  ["jack-o'-lantern", ["x jack-o'-lantern", 'x jack o lantern', 'x jack-o-lantern', 'x jackolantern', 'x lantern']],
  ['jack-in-the-box', ['x jack in the box', 'x jack‑in‑the‑box', 'x box']],
  ['moth-eaten rug', ['x moth eaten rug', 'x motheaten rug']],
  ['trap door', ['x trapdoor', 'x trap-door']],
  ["O'Brien's pipe", ['x O’Brien’s pipe', 'x obriens pipe', "x o brien's pipe"]],
  ["widow's veil", ['x widow veil', 'x widow`s veil']],
  ['salt and pepper', ['x salt and pepper', 'x salt & pepper']],
  ['3.5 inch disk', ['x 3.5 inch disk']],
  ['first aid kit', ['x first aid kit']],
])('the name "%s" is recognised as people type it', async (name, lines) => {
  const { run, say } = await startHall({ subject: { name, start: 'hall', description: 'Found.' } });
  for (const line of [...lines, `x ${visibleNouns(run.world)[0].phrase}`]) expect(say(line), line).toBe('Found.');
});

test.each([
  'say "hello. west"',
  'say “west then west”',
  "say 'stop. go west'",
  'shout "run and go west',
  'tell butler "no, west!"',
  'butler, "sit. west"',
  'butler, drop rope and go west',
  '"Hello. West."',
])('%s does not move the player', async (line) => {
  const { run, say } = await startHall(PROPS);
  say(line);
  expect(run.view()).toMatchObject({ room: 'hall', turn: 1 });
});

describe('things that share a name', () => {
  const COINS = { a: loose('gold coin'), b: loose('gold coin'), c: loose('gold coin'), s: loose('silver coin') };

  test.each([
    [['take gold coin'], 'a'],
    [['take a gold coin', 'again'], 'a b'],
    [['take coins'], 'a b c s'],
    [['take all gold coins'], 'a b c'],
    [['take two gold coins'], 'a b'],
    [['take 3 of the coins', 'drop two coins'], 'c'],
    [['take a couple of coins', 'drop them'], ''],
    [['take nine coins'], ''],
    [['take second gold coin'], 'b'],
    [['take coins except silver coin'], 'a b c'],
    [['take coin', 'gold'], 'a'],
    [['take coin', 'the second one'], 's'],
    [['take coin', '2'], 's'],
    [['take coin', 'both'], 'a b c s'],
  ])('%j leaves the player holding "%s"', async (lines, expected) => {
    const { run, say } = await startHall(COINS);
    for (const line of lines) say(line);
    expect(run.view().carrying.toSorted().join(' ')).toBe(expected);
  });

  test('are counted in listings, and named once in a question', async () => {
    const { say } = await startHall({ ...COINS, k: loose('knife'), l: loose('knife') });
    expect(say('look')).toContain('three gold coins, a silver coin and two knives');
    expect(say('take coin')).toBe('Do you mean the gold coin or the silver coin?');
    expect(say('take knives. i')).toContain('  two knives');
  });

  test('can be chosen when one name is part of another, or differs by a direction', async () => {
    const door = (side) => ({ name: `${side} door`, start: 'hall', description: `It faces ${side}.` });
    const { run, say } = await startHall({
      key: loose('key'),
      iron: loose('iron key'),
      w: door('west'),
      e: door('east'),
    });
    expect(['take key', 'key', 'x door', 'west'].map(say).at(-1)).toBe('It faces west.');
    expect(run.view().carrying).toEqual(['key']);
  });

  test('are asked about when they are details', async () => {
    const { say } = await startHall({}, { hall: { details: { 'oak pew': 'Oak.', 'stone pew': 'Stone.' } } });
    expect(['x pew', 'stone', 'x oak pew'].map(say)).toEqual([
      'Do you mean the oak pew or the stone pew?',
      'Stone.',
      'Oak.',
    ]);
  });
});

test('findUnexaminableNouns lists the nouns that name nothing', async () => {
  const description =
    'A rusty chandelier hangs over the oak pews. Moss covers an urn, and the way to the yard is west.';
  const { run } = await startHall({ urn: loose('urn') }, { hall: { description, details: { pew: 'Hard.' } } });
  const nouns = findUnexaminableNouns(run.world).filter(({ room }) => room === 'hall');
  expect(nouns.map(({ noun }) => noun)).toEqual(['chandelier', 'moss']);
});

test('the commands listed for a search all parse, and include each step of a walkthrough', async () => {
  const run = await observatory.start();
  const getState = (fork) =>
    JSON.stringify([
      fork.view(),
      readStory(fork.world).is('door', 'locked'),
      readStory(fork.world).is('door', 'open'),
      readStory(fork.world).is('tin', 'open'),
      readStory(fork.world).vehicle,
    ]);
  for (const line of WALKTHROUGH.split('. ')) {
    const groups = run.world.modified(SearchCommands, []);
    const before = run.fork();
    const verbs = run
      .send({ type: 'say', text: line })
      .filter(Acted.is)
      .map(({ verb }) => verb);
    const reachesSameState = (command) => {
      const fork = before.fork();
      fork.send(command);
      return getState(fork) === getState(run);
    };
    const candidates = groups.filter(({ name }) => verbs.includes(name.split(' ')[0]));
    expect(
      candidates.some((group) =>
        Array.from({ length: group.count }, (_, index) => group.get(index)).some(reachesSameState),
      ),
      line,
    ).toBe(true);
    for (const command of groups.map((group) => group.get(group.count - 1))) {
      const output = before
        .fork()
        .send(command)
        .flatMap((event) => event.text ?? []);
      expect(output.join(' '), command.text).not.toMatch(/Do you mean|isn't a word|I follow|You see no \w+ here/);
    }
  }
});
