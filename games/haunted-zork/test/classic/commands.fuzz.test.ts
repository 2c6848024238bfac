import { createRandom } from '@gloam/core';
import { Narrated, readStory, storyOf, visibleNouns } from '@gloam/fiction';
import { expect, test } from 'vitest';
import { game, MODES } from '../../src/index.ts';

const COMMANDS = Number(process.env.FUZZ_RUNS ?? 3000);
const COMMANDS_A_RUN = 100;
const PLACEHOLDER = /undefined|\bnull\b|NaN|\[object|[{}]|\bTODO\b|\bthe the\b|\b(true|false)$|\w {2}\w| [.,](\s|$)/;
const JOINERS = 'all except but and , . then it them him one of the again oops with in on to from up out'.split(' ');
const NOISE = [
  '',
  '\u0000',
  '🎃',
  '"',
  '__proto__',
  'constructor',
  '\u202e',
  '\ud800',
  '-',
  '9'.repeat(60),
  'é',
  '\n',
  '<b>',
];

/** Mostly sentences that follow the grammar and name what is in sight; sometimes word soup or noise. */
function generateCommand(run, random) {
  const story = readStory(run.world);
  const anyThing = () =>
    random.pick(story.getThingDefinition(random.pick(story.things.filter((id) => id !== 'player'))).nouns);
  const grammar = story.verbs.flatMap((id) => story.getVerbDefinition(id).grammar);
  const near = [...visibleNouns(run.world).map(({ phrase }) => phrase), 'it', 'all', 'me', 'hands', 'ground'];
  const thing = () => (random.chance(0.9) ? random.pick(near) : anyThing());
  const kind = random.float();
  if (kind < 0.2) return random.pick(run.commands()).text;
  if (kind < 0.85) {
    const [words, ...rest] = random.pick(grammar).split(' ');
    return `${random.pick(words.split('/'))} ${rest.join(' ').replace(/\[.*?\]/g, thing)}`;
  }
  const word = () =>
    random.pick([thing, thing, () => random.pick(JOINERS), () => random.pick(grammar).split(/[ /]/)[0]])();
  return Array.from({ length: random.int(1, 8) }, () => (random.chance(0.1) ? random.pick(NOISE) : word())).join(' ');
}

/** Drops the player anywhere with an armful of things, so that late puzzles get their share. */
function randomizeState(world, random) {
  const story = storyOf(world);
  const portable = story.things.filter((id) => story.is(id, 'takeable') && story.placeOf(id));
  story.move('player', random.pick(story.rooms));
  for (const id of ['lamp', ...random.shuffle(portable).slice(0, 6)]) if (id !== 'water') story.move(id, 'player');
  story.set('lamp', 'on');
  if (story.is(story.here, 'water') || random.chance(0.05)) {
    story.remove('folded-boat');
    story.move('inflated-boat', story.here);
    story.move('player', 'inflated-boat');
  }
}

test(`${COMMANDS} generated commands raise no exception and print no placeholder`, async () => {
  let sent = 0;
  for (let seed = 1; sent < COMMANDS; seed++) {
    const random = createRandom(seed, 'fuzz');
    const run = await game.start({ seed, options: { mode: seed % 4 === 0 ? random.pick(MODES) : 'classic' } });
    run.edit((world) => randomizeState(world, random));
    for (let count = 0; count < COMMANDS_A_RUN && run.outcome === undefined; count++, sent++) {
      const text = generateCommand(run, random);
      const where = `seed ${seed}, ${JSON.stringify(text)} in ${run.view().room}`;
      let events = [];
      expect(() => {
        events = run.send({ type: 'say', text });
      }, where).not.toThrow();
      expect(
        events.some((event) => event.text),
        where,
      ).toBe(true);
      for (const passage of events.filter(Narrated.is)) expect(passage.text, where).not.toMatch(PLACEHOLDER);
    }
    expect((await game.load(run.save())).hash()).toBe(run.hash());
  }
});
