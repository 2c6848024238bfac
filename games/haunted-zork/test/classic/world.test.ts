import { readFileSync } from 'node:fs';
import { DIRECTIONS, Narrated, readStory, visibleNouns } from '@gloam/fiction';
import { expect, test } from 'vitest';
import { game } from '../../src/index.ts';
import { TREASURES } from '../../src/rules/classic/points.ts';
import { THIEF_ROUTE } from '../../src/rules/classic/routes.ts';
import { startScenario } from './helpers.ts';

const loadFixture = (file) =>
  Object.entries(JSON.parse(readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8')));
const [rooms, objects] = [loadFixture('map.json'), loadFixture('objects.json')];
const story = readStory((await game.start({ options: { mode: 'classic' } })).world);

test('the 110 rooms have the titles, light, exits and scenery of Zork I', () => {
  expect(story.rooms.toSorted()).toEqual(rooms.map(([id]) => id).sort());
  for (const [id, room] of rooms) {
    expect([story.title(id), story.is(id, 'lit'), story.is(id, 'water'), story.is(id, 'maze')], id).toEqual([
      room.title,
      room.lit,
      room.terrain === 'water',
      room.maze ?? false,
    ]);
    expect(story.getRoomDefinition(id).scenery, id).toEqual(expect.arrayContaining(room.scenery ?? []));
    expect(THIEF_ROUTE.indexOf(id), id).toBe(room.thiefOrder ?? -1);
    for (const direction of DIRECTIONS) {
      const [expected, exit] = [room.exits[direction], story.exit(direction, id)];
      if (!expected?.special)
        expect(exit && (exit.to ?? 'blocked'), `${id} ${direction}`).toBe(expected?.to ?? expected);
    }
  }
});

test('every object has the place, words, size and worth that it has in Zork I', () => {
  for (const [id, object] of objects) {
    const thing = story.getThingDefinition(id);
    expect(thing.start ?? null, id).toBe(object.start === 'scenery' ? null : object.start);
    expect(thing.nouns, id).toEqual(expect.arrayContaining(object.nouns));
    const words = [...thing.adjectives, ...thing.name.toLowerCase().replaceAll("'", '').split(' ')];
    // The parser compares the first six letters.
    for (const word of object.adjectives)
      expect(
        words.map((each) => each.slice(0, 6)),
        id,
      ).toContain(word.slice(0, 6));
    expect([thing.size ?? 5, thing.capacity ?? 0], id).toEqual([object.size ?? 5, object.capacity ?? 0]);
    expect([TREASURES[id]?.take ?? 0, TREASURES[id]?.case], id).toEqual([object.takePoints ?? 0, object.casePoints]);
    const traits = object.traits.filter((trait) => trait !== 'unlisted' && trait !== 'deep-scope');
    expect(thing.traits, id).toEqual(expect.arrayContaining(traits));
  }
});

test('every room on land names its open exits', async () => {
  for (const [id, { terrain }] of rooms) {
    const description = (await startScenario(id)).story().description().toLowerCase();
    const exits = story.exits(id).filter(({ open }) => open && terrain === 'land');
    const isNamed = (room) => exits.some(({ direction, to }) => to === room && description.includes(direction));
    expect(
      exits.filter(({ to }) => !isNamed(to)),
      id,
    ).toEqual([]);
  }
});

test('everything in sight, in every room, has something to say for itself', async () => {
  for (const [id] of rooms) {
    const { run } = await startScenario(id);
    for (const { phrase } of visibleNouns(run.world)) {
      const answer = run
        .fork()
        .send({ type: 'say', text: `examine ${phrase}` })
        .find(Narrated.is);
      expect(answer.text, `${phrase} in ${id}`).not.toMatch(
        /as you would expect|You see no|Do you mean|isn't a word|I follow/,
      );
    }
  }
});
