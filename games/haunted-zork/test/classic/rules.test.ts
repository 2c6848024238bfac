import { storyOf } from '@gloam/fiction';
import { describe, expect, test } from 'vitest';
import { Died } from '../../src/rules/classic/events.ts';
import { measureProbability, startScenario } from './helpers.ts';

const afloat = (story) => {
  story.move('inflated-boat', story.here);
  story.move('player', 'inflated-boat');
};
const times = (count, line) => Array(count).fill(line);

describe('deaths', () => {
  test.each([
    ...['kitchen', 'east-of-chasm', 'chasm', 'reservoir', 'aragain-falls', 'shaft-room', 'dome-room'].map((room) => [
      room,
      [],
      'jump',
    ]),
    ['altar-room', ['coffin'], 'jump'],
    ['kitchen', ['rope'], 'throw rope at me'],
    ['kitchen', ['putty'], 'brush teeth with gunk'],
    ['kitchen', ['torch', 'leaflet'], 'burn leaflet with torch'],
    ['altar-room', ['torch'], 'burn book with torch'],
    ['grating-clearing', ['torch'], 'burn leaves with torch'],
    ['land-of-the-dead', ['sword'], 'damage bodies with sword'],
    ['land-of-the-dead', ['torch'], 'burn bodies with torch'],
    ['cyclops-room', [], 'play cyclops'],
    ['dam-base', [], 'put me in river'],
    ['on-the-rainbow', ['sceptre'], 'wave sceptre'],
    ['gas-room', ['matchbook'], 'light match'],
    ['smelly-room', ['coffin', 'torch'], 'open coffin. put torch in coffin. close coffin. d'],
    ['shore', ['inflated-boat'], 'drop boat. board boat. launch'],
    ['river-1', ['sword'], 'drop sword', afloat],
    ['maintenance-room', ['inflated-boat'], 'push blue button. drop boat. board boat'],
  ])('in %s with %j, "%s" is fatal', async (room, holding, line, arrange) => {
    const { run, say } = await startScenario(room, holding, { arrange });
    say(line);
    expect(run.view()).toMatchObject({ deaths: 1, carrying: [] });
  });

  test('scatter belongings by kind', async () => {
    const { say, story } = await startScenario('kitchen', ['coffin', 'emerald', 'rope']);
    say('jump');
    expect([story().placeOf('lamp'), story().placeOf('coffin')]).toEqual(['living-room', 'egyptian-room']);
    expect([story().is(story().placeOf('emerald'), 'lit'), story().is(story().placeOf('rope'), 'outdoors')]).toEqual([
      false,
      true,
    ]);
  });

  test('leave a ghost that passes the troll and the bat, and can do little else', async () => {
    const ghost = { lamp: false, arrange: (story) => story.set('player', 'ghost') };
    const cellar = await startScenario('cellar', [], ghost);
    expect(cellar.say('score', 'take all')).toMatch(/keep no score/);
    cellar.say('n', 'e', 'e', 'se', 'e');
    expect(cellar.run.view()).toMatchObject({ room: 'torch-room', lit: true });
    expect(cellar.say('take torch')).toContain('needs a body');
    const mine = await startScenario('squeaky-room', [], ghost);
    mine.say('n. e');
    expect(mine.run.view().room).toBe('shaft-room');
    expect((await startScenario('timber-room', [], ghost)).say('w')).toContain('blows you straight back');
  });
});

test.each([
  ['kitchen', ['sack'], 'open sack. shake sack', { garlic: 'kitchen', lunch: 'kitchen' }],
  ['kitchen', [], 'throw lamp at table', { lamp: undefined, 'broken-lamp': 'kitchen' }],
  ['kitchen', ['sword', 'leaflet'], 'cut leaflet with sword', { leaflet: undefined }],
  ['kitchen', ['torch'], 'burn sack with torch', { sack: undefined, player: 'kitchen' }],
  [
    'kitchen',
    ['tube', 'chalice', 'garlic'],
    'open tube. put garlic in tube. put garlic in chalice',
    { garlic: 'player' },
  ],
  ['kitchen', ['bottle', 'sack'], 'put water in sack', { water: undefined }],
  [
    'kitchen',
    ['egg', 'screwdriver'],
    'open egg with screwdriver',
    { 'broken-egg': 'player', 'broken-canary': 'broken-egg' },
  ],
  ['kitchen', ['egg'], 'sit on egg', { egg: undefined }],
  ['kitchen', ['egg'], 'throw egg', { 'broken-egg': 'kitchen' }],
  ['kitchen', ['egg'], 'open egg', { egg: 'player' }],
  ['up-a-tree', ['nest'], 'drop nest', { 'broken-egg': 'forest-path', nest: 'up-a-tree' }],
  ['up-a-tree', ['canary'], 'wind canary', { bauble: 'forest-path' }],
  ['clearing', ['canary'], 'wind canary', { bauble: undefined }],
  [
    'grating-clearing',
    ['rope', 'sword'],
    'move leaves. put all but lamp through grating',
    { rope: 'grating-room', sword: 'player' },
  ],
  ['dam-top', ['bottle'], 'open bottle. pour water. fill bottle', { water: 'bottle' }],
  ['troll-room', ['axe'], 'give axe to troll', { axe: 'troll' }],
  ['maze-5', ['emerald', 'coffin'], 'kiss skeleton', { emerald: 'land-of-the-dead', coffin: 'player' }],
  ['cyclops-room', ['bottle'], 'give water to cyclops. u', { water: 'bottle', player: 'cyclops-room' }],
  [
    'cyclops-room',
    ['bottle', 'lunch'],
    'feed cyclops lunch. give him water. kick him. u',
    { bottle: 'cyclops-room', player: 'cyclops-room' },
  ],
  ['cyclops-room', [], 'cyclops, ulysses', { cyclops: undefined }],
  ['cyclops-room', [], 'say "odysseus"', { cyclops: 'cyclops-room' }],
  ['maintenance-room', [], 'open chests', { 'tool-chests': undefined }],
  ['white-cliffs-north', ['inflated-boat'], 'w', { player: 'white-cliffs-north' }],
  ['dam-base', [], 'blow in plastic', { 'folded-boat': 'dam-base' }],
  [
    'dam-base',
    ['pump', 'sack', 'sceptre'],
    'pump up plastic. open sack. shake sack. put sceptre in sack. board boat',
    { player: 'inflated-boat' },
  ],
  [
    'dam-base',
    ['pump'],
    'inflate boat. get in boat. drop pump. north',
    { pump: 'inflated-boat', 'inflated-boat': 'dam-base' },
  ],
  ['stream-view', ['inflated-boat'], 'drop boat. board it. launch. z. z. e. n', { 'inflated-boat': 'reservoir-north' }],
  ['chasm', ['rope'], 'throw rope in chasm', { rope: undefined }],
  ['canyon-view', ['rope'], 'throw rope off cliff', { rope: undefined }],
  ['aragain-falls', ['sceptre', 'emerald'], 'raise sceptre. w. drop emerald. w. wave sceptre', { emerald: undefined }],
  ['dome-room', ['rope'], 'drop rope', { rope: 'torch-room' }],
  ['entrance-to-hades', ['bell', 'bottle'], 'ring bell. pour water on bell. take bell', { bell: 'player' }],
  ['entrance-to-hades', ['bell', 'leaflet'], 'ring bell. touch bell with leaflet', { leaflet: undefined }],
  ['mirror-room-south', ['sword'], 'touch mirror with sword', { player: 'mirror-room-south' }],
  ['slide-room', ['rope'], 'put rope in slide', { rope: 'cellar' }],
  ['shaft-room', [], 'get in basket', { player: 'shaft-room' }],
  [
    'machine-room',
    ['coal', 'garlic', 'screwdriver'],
    'open lid. put coal and garlic in machine. close lid. turn on machine with screwdriver',
    { diamond: 'machine', garlic: 'machine' },
  ],
  ['attic', [], 'climb up stairs', { player: 'attic' }],
  ['kitchen', [], 'climb chimney', { player: 'kitchen' }],
  ['west-of-house', [], 'walk house', { player: 'west-of-house' }],
])('in %s with %j, "%s" leaves %j', async (room, holding, line, places) => {
  const { say, story } = await startScenario(room, holding);
  say(line);
  expect(Object.fromEntries(Object.keys(places).map((id) => [id, story().placeOf(id)]))).toEqual(places);
});

describe('time', () => {
  test.each([
    ...['score', 'verbose', 'version', 'hint', 'frobnicate', 'take', 'tell me to jump'].map((line) => [line, 0]),
    ...['look', 'i', 'take sword', 'east', 'take all', 'spin mailbox'].map((line) => [line, 1]),
    ['wait', 3],
  ])('"%s" takes %i turns', async (line, turns) => {
    const { run, say } = await startScenario('west-of-house');
    say(line);
    expect(run.view().turn).toBe(turns);
  });

  test('the lamp warns at 200, 300 and 370 turns, and dies at 385', async () => {
    const { say } = await startScenario('kitchen');
    const turns = times(400, 'xyzzy').flatMap((line, index) => (say(line).includes('lantern') ? index + 1 : []));
    expect(turns).toEqual([200, 300, 370, 385]);
  });

  test('the candles last 75 turns from when they are first handled, and rest while out', async () => {
    const { say, story } = await startScenario('altar-room', ['matchbook']);
    say(...times(30, 'z'), 'take candles', ...times(39, 'look'), 'blow out candles', ...times(30, 'z'));
    say('light match', 'light candles', ...times(33, 'look'));
    expect(story().is('candles', 'on')).toBe(true);
    expect(say('look')).toContain('The candles drown');
  });

  test('there are five matches, and a draught wastes one', async () => {
    const { say } = await startScenario('timber-room', ['matchbook']);
    expect(say('light match')).toContain('draught');
    expect(say('e', ...times(5, 'strike match')).match(/A match flares/g)).toHaveLength(4);
  });

  test.each([
    [3, 2, false],
    [2, 2, false],
    [2, 1, true],
    [3, 1, false],
  ])('dawdling %i and then %i turns in the exorcism succeeds: %s', async (first, second, banished) => {
    const { run, say } = await startScenario('entrance-to-hades', ['bell', 'candles', 'matchbook', 'black-book']);
    say(
      'ring bell',
      ...times(first, 'look'),
      'take candles',
      'light match',
      'light candles',
      ...times(second, 'look'),
      'read book',
    );
    expect(run.view().defeated.includes('ghosts')).toBe(banished);
  });

  test('turning the bolt back cancels the draining', async () => {
    const { say, story } = await startScenario('maintenance-room', ['wrench']);
    say('push yellow button. s. s. turn bolt with wrench. z. turn bolt with wrench', ...times(5, 'z'));
    expect(story().is('reservoir', 'drained')).toBe(false);
  });
});

describe('score', () => {
  test.each([
    [25, 'Beginner'],
    [26, 'Amateur Adventurer'],
    [100, 'Novice Adventurer'],
    [101, 'Junior Adventurer'],
    [300, 'Adventurer'],
    [330, 'Master'],
    [349, 'Wizard'],
    [350, 'Master Adventurer'],
  ])('%i points rank as %s, and only 350 open the barrow', async (points, rank) => {
    const { run, say } = await startScenario('west-of-house', [], { arrange: (story) => story.award(points) });
    expect(say('score')).toContain(`rank: ${rank}.`);
    say('in', 'enter barrow');
    expect(run.outcome).toBe(points === 350 ? 'won' : undefined);
  });

  test('the case counts only what is directly in it, at its present worth', async () => {
    const { run, say } = await startScenario('living-room', ['broken-egg', 'painting', 'sword']);
    say('damage painting with sword. open case. put egg in case');
    expect(run.view().score).toBe(2);
    say('take canary. put it in case');
    expect(run.view().score).toBe(3);
    say('put painting in case');
    expect(run.view().score).toBe(3 + 4);
  });
});

describe('chance', () => {
  test.each([
    ['a grue takes a walker in the dark', 0.8, 'cellar', [], 'south', /dead/, false],
    ['a grue takes one who walks into a wall', 0.8, 'cellar', [], 'east', /dead/, false],
    ['a grue takes one who stands still', 0, 'cellar', [], 'wait', /dead/, false],
    [
      'eight things make a fumble',
      0.64,
      'attic',
      ['leaflet', 'garlic', 'lunch', 'matchbook', 'pump', 'bell', 'egg'],
      'take rope',
      /fingers/,
    ],
    ['the cave blows out candles', 0.5, 'cave-south', ['candles'], 'look', /breathes out/],
    [
      'it does so less for the unlucky',
      0.17,
      'mirror-room-south',
      ['candles', 'sword'],
      'hit mirror with sword. e',
      /breathes out/,
    ],
    ['the troll chokes on a sword', 0.2, 'troll-room', ['sword'], 'give sword to troll', /point first/],
    ['the songbird sings', 0.15, 'forest-1', [], 'look', /songbird/],
  ])('%s: %f', async (_, odds, room, holding, line, words, lamp) => {
    const measured = await measureProbability(async (seed) =>
      words.test((await startScenario(room, holding, { seed, lamp })).say(line)),
    );
    expect(Math.abs(measured - odds)).toBeLessThan(0.1);
  });

  test('the bat uses all eight drops before it repeats one', async () => {
    const { run, say, events } = await startScenario('squeaky-room');
    const drops = times(8, 'n').map((line) => {
      say(line);
      const { room } = run.view();
      run.edit((world) => storyOf(world).move('player', 'squeaky-room'));
      return room;
    });
    expect([new Set(drops).size, events.some(Died.is)]).toEqual([8, false]);
  });
});
