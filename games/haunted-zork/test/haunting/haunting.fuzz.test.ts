import { createRandom } from '@gloam/core';
import { visibleNouns } from '@gloam/fiction';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../src/index.ts';
import { playtest } from '../../src/playtest.ts';
import { createDriver, getNarration, startScenario } from './helpers.ts';

/** FUZZ_RUNS counts commands, which come in bouts. */
const BOUT = 100;
const numRuns = Math.ceil(Number(process.env.FUZZ_RUNS ?? 1000) / BOUT);

const VERBS =
  `take,drop,open,examine,read,wear,take off,eat,drink,light,break,attack,ring,move,turn,touch,dig,banish,wither,
sacrifice,kindle,unseal,breathe on,talk to,wave,give,throw,burn,play,untie,knock on,kiss`.split(/,\s*/);
const BARE =
  `pray,rest,sleep,wait,bleed,dance,dodge,soothe,cleanse,summon,unseal,mortimer,hint,hint souls,status,souls,jump,
achievements,take all,drop all,again,inventory,odysseus,spend souls on light,go to kitchen,look,launch`.split(/,\s*/);

const { story } = await startScenario();
const portable = story.things.filter((id) => story.is(id, 'takeable') && !/phantom/.test(id));

const settings = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  mode: fc.constantFrom('haunted', 'nightmare'),
  at: fc.constantFrom(...story.rooms.filter((room) => !story.is(room, 'water')), ...Array(20).fill('land-of-the-dead')),
  holding: fc.subarray(
    portable.filter((id) => story.placeOf(id)),
    { maxLength: 6 },
  ),
  off: fc.constantFrom('sanity', 'curse', 'moon', 'souls', '', '', '', ''),
  sanity: fc.integer({ min: 1, max: 100 }),
  souls: fc.constantFrom(0, 24, 99, 100),
  cursed: fc.boolean(),
});

function someLine(it, random) {
  const nouns = [...visibleNouns(it.run.world).map(({ phrase }) => phrase), 'me', 'moon'];
  const roll = random.float();
  if (roll < 0.25) return random.pick([...it.view.exits.map(({ direction }) => direction), 'up']);
  if (roll < 0.45) return random.pick(BARE);
  const more = roll < 0.6 ? ` ${random.pick(['with', 'at', 'on'])} ${random.pick(nouns)}` : '';
  return `${random.pick(VERBS)} ${random.pick(nouns)}${more}`;
}

test('any commands in any haunted state are answered, and undo, save and replay agree', async () => {
  const bout = fc.property(settings, async ({ off, sanity, souls, ...setting }) => {
    const options = { ...setting, moon: true, thief: true, ...(off && { [off]: false }) };
    const staged = await startScenario(options);
    if (off !== 'sanity') staged.setSanity(sanity);
    if (off !== 'souls') staged.giveSouls(souls);
    const it = createDriver(await game.load(staged.run.save()));
    const random = createRandom(setting.seed, 'fuzz');
    let twin = null;
    for (let move = 0; move < BOUT && !it.run.outcome; move++) {
      if (move === BOUT / 2) twin = createDriver(await game.load(it.run.save()));
      const line = someLine(it, random);
      const before = move % 25 === 0 && it.run.hash();
      const events = it.send(line);
      expect(getNarration(events), line).toMatch(/\w/);
      expect(getNarration(events), line).not.toMatch(/undefined|NaN|\{\w*\}|\[object/);
      for (const holds of Object.values(playtest.invariants)) expect(holds(it.run), line).toBe(true);
      if (twin) expect(twin.send(line)).toEqual(events);
      if (!before) continue;
      it.run.undo();
      expect(it.run.hash()).toBe(before);
      expect(it.send(line)).toEqual(events);
    }
    expect((await game.replay(it.run.recording())).hash()).toBe(it.run.hash());
    if (twin) expect(twin.run.hash()).toBe(it.run.hash());
  });
  await fc.assert(bout, { numRuns, seed: 31 });
});
