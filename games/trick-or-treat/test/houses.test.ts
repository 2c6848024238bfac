import { game, type NightRun, type PickView } from '@gloam/trick-or-treat';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FRIENDS } from '../src/content/friends.ts';
import { TREATS } from '../src/content/treats/index.ts';
import {
  answer,
  endTurn,
  getBasket,
  getFight,
  getHeroHealth,
  getStatuses,
  setHealth,
  startAtMap,
  startAtTreat,
  visitHouse,
  winFight,
} from './helpers.ts';

const BASKET = { kind: 'boss', behind: 'basket' } as const;

describe('the map', () => {
  test('branches, hides what is behind each door, and leads from every house to the basket', async () => {
    const property = fc.property(fc.nat(), async (seed) => {
      const { map } = (await game.start({ seed })).view();
      expect(map.houses.filter(({ state }) => state === 'open').length).toBeGreaterThan(1);
      expect(new Set(map.houses.map(({ kind }) => kind))).toEqual(
        new Set(['normal', 'rich', 'friend', 'swap', 'boss']),
      );
      for (const house of map.houses) {
        expect(house).not.toHaveProperty('behind');
        expect(house.state).not.toBe('missed');
        expect(house.next.length > 0).toBe(house.kind !== 'boss');
        for (const next of house.next) expect(map.houses[next]!.row).toBe(house.row + 1);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('only a house along a path can be visited, and the first is a fight with a hint', async () => {
    const run = await startAtMap();
    expect(run.refusal({ type: 'visit', house: 12 })).toMatch(/No path leads/);
    run.send({ type: 'visit', house: 0 });
    expect(getFight(run).hint).toMatch(/Pick a candy/);
    expect(run.refusal({ type: 'visit', house: 1 })).toMatch(/middle of a fight/);
  });
});

describe('rewards', () => {
  test.each([
    ['normal', { fun: 60, regular: 25, king: 10, party: 5 }],
    ['rich', { fun: 10, regular: 40, king: 40, party: 10 }],
  ] as const)('a %s house offers three kinds, sized by its table', async (kind, odds) => {
    const pieces: PickView['options'] = [];
    for (let seed = 1; seed <= 1000; seed++) {
      const run = await startAtMap({ seed, checked: false, basket: ['reeses:party', 'reeses:party'] });
      visitHouse(run, { kind, behind: 'trick' });
      winFight(run);
      const { options } = run.view().pick!;
      expect(new Set(options.map((option) => option.kind)).size).toBe(3);
      pieces.push(...options);
    }
    for (const [size, percent] of Object.entries(odds)) {
      const expected = (pieces.length * percent) / 100;
      const deviation = Math.sqrt(expected * (1 - percent / 100));
      expect(Math.abs(pieces.filter((piece) => piece.size === size).length - expected)).toBeLessThan(3 * deviation);
    }
    expect(new Set(pieces.map((piece) => piece.kind)).size).toBe(15);
  });

  test('one piece can be taken, or none', async () => {
    const run = await startAtMap({ basket: ['twix'] });
    visitHouse(run, {});
    winFight(run);
    const { kind, size } = run.view().pick!.options[1]!;
    const skipper = run.fork();
    skipper.send({ type: 'skip' });
    run.send({ type: 'pick', option: 1 });
    expect([skipper, run].map((each) => each.view().phase)).toEqual(['map', 'map']);
    expect(getBasket(skipper)).toEqual(['twix:fun']);
    expect(getBasket(run)).toEqual([`${kind}:${size}`, 'twix:fun'].sort());
  });
});

describe('friends', () => {
  test.each(Object.entries(FRIENDS))(
    '%s offers a rest, or candy with their favourite among it',
    async (friend, { favourite }) => {
      const run = await startAtMap({ hp: 20, curses: ['cavity'] });
      visitHouse(run, { kind: 'friend', behind: 'friend', friend });
      const rested = run.fork();
      answer(rested, 'Rest');
      expect([getHeroHealth(rested), rested.view().curses]).toEqual([55, []]);
      answer(run, 'Choose some candy');
      expect(run.view().pick!.options.map(({ kind }) => kind)).toContain(favourite);
      expect(getHeroHealth(run)).toBe(20);
    },
  );

  test('there are six; their candy is sometimes upgraded, and they sometimes have a relic', async () => {
    const seen = { relics: 0, upgrades: 0 };
    for (let seed = 1; seed <= 100; seed++) {
      const run = await startAtMap({ seed });
      visitHouse(run, { kind: 'friend', behind: 'friend', friend: 'bee' });
      const gifted = run.fork();
      if (run.view().scene!.choices.some(({ relic }) => relic)) answer(gifted, 'Take the');
      seen.relics += gifted.view().relics.length;
      answer(run, 'Choose some candy');
      seen.upgrades += run.view().pick!.options.filter(({ note }) => note?.includes('Upgraded')).length;
    }
    expect(Object.keys(FRIENDS)).toHaveLength(6);
    expect(Math.abs(seen.relics - 35)).toBeLessThan(15);
    expect(Math.abs(seen.upgrades - 142)).toBeLessThan(27);
  });
});

describe('Treats', () => {
  function backToTheStreet(run: NightRun): void {
    while (run.view().phase !== 'map') {
      if (run.view().phase === 'fight') winFight(run);
      else run.send(run.commands().find(({ type }) => type !== 'merge')!);
    }
  }

  test('there are at least twenty', () => expect(Object.keys(TREATS).length).toBeGreaterThanOrEqual(20));

  test.each(Object.keys(TREATS))('%s has different answers, a richer version, and always a way on', async (id) => {
    const runs = await Promise.all([startAtTreat(id, 'normal', { hp: 60 }), startAtTreat(id, 'rich', { hp: 60 })]);
    const scenes = runs.map((run) => run.view().scene!);
    const texts = scenes.flatMap(({ text, choices }) => [text, ...choices.map((choice) => choice.text)]);
    const said = texts.filter((text) => text !== 'Nothing happens.');
    expect(new Set(said).size).toBe(said.length);
    expect(scenes[0]!.choices.length).toBeGreaterThan(1);
    const destitute = await startAtTreat(id, 'rich', { hp: 1, basket: ['twix'] });
    expect(destitute.commands().length).toBeGreaterThan(0);
    for (const run of [...runs, destitute]) {
      for (const command of run.commands()) {
        const copy = run.fork();
        copy.send(command);
        expect(getHeroHealth(copy)).toBeGreaterThan(0);
        if (run !== destitute) backToTheStreet(copy);
      }
    }
  });

  test.each([
    ['normal', 94, 'twix:regular'],
    ['rich', 88, 'twix:king'],
  ] as const)('at a %s house, a pinch leaves %i health and a %s', async (kind, hp, piece) => {
    const run = await startAtTreat('cheek-pincher', kind, { basket: ['twix'] });
    answer(run, 'Offer the cheek');
    backToTheStreet(run);
    expect([getHeroHealth(run), ...getBasket(run)]).toEqual([hp, piece]);
  });

  test('a Treat can copy candy, take it, curse, give a relic or start a fight', async () => {
    const after = async (id: string, label: string): Promise<NightRun> => {
      const run = await startAtTreat(id, 'normal', { basket: ['apple', 'crunch', 'heath', 'kitkat', 'twix:king'] });
      answer(run, label);
      answer(run, 'Continue');
      return run;
    };
    const copied = await after('duplicator', 'Put candy in');
    copied.send({ type: 'pick', option: 0 });
    expect(getBasket(copied).slice(0, 2)).toEqual(['apple:fun', 'apple:fun']);
    expect(copied.view().curses.map(({ id }) => id)).toEqual(['butterfingers']);
    const taxed = await after('candy-tax', 'Let him take the best');
    expect(getBasket(taxed)).not.toContain('twix:king');
    expect(taxed.view().relics).toHaveLength(1);
    expect((await after('candy-tax', 'Steer him')).refusal({ type: 'skip' })).toMatch(/one has to go/);
    const maze = await after('garage-maze', 'Go in');
    maze.send({ type: 'skip' });
    expect(maze.view().phase).toBe('fight');
  });

  test('a cost that cannot be paid is refused with the reason', async () => {
    const run = await startAtTreat('cheek-pincher', 'normal', { hp: 6 });
    expect(() => answer(run, 'Offer the cheek')).toThrow('You need more than 6 health.');
  });
});

describe('the unattended basket', () => {
  /** Takes so many pieces, and leaves or wins. */
  function raid(run: NightRun, pieces: number): void {
    visitHouse(run, BASKET);
    for (let count = 0; count < pieces; count++) answer(run, 'Take');
    answer(run, pieces > 1 ? 'Stand' : 'Walk on');
    if (pieces > 1) winFight(run);
    answer(run, pieces > 1 ? 'Take the' : 'Continue');
    if (run.view().phase === 'pick') run.send({ type: 'skip' });
  }

  test('one piece passes in peace, to a new street at full health', async () => {
    const run = await startAtMap({ hp: 9, basket: ['twix'] });
    raid(run, 1);
    expect(run.view()).toMatchObject({ phase: 'map', map: { index: 1 }, relics: [], player: { hp: 100 } });
    expect(getBasket(run)).toHaveLength(2);
  });

  test('each further piece is kept, and makes the adult as tough as was warned', async () => {
    const run = await startAtMap({ basket: ['twix'] });
    visitHouse(run, BASKET);
    answer(run, 'Take one');
    const adults = [2, 3, 4, 5, 6].map((taken) => {
      const warning = run.view().scene!.choices[0]!.text;
      answer(run, 'Take another');
      expect(run.view().scene!.choices.map(({ label }) => label)).not.toContain('Walk on');
      const copy = run.fork();
      answer(copy, 'Stand');
      const { hp } = getFight(copy).enemies[0]!;
      expect(warning).toContain(`${hp} health`);
      expect(getBasket(copy)).toHaveLength(1 + taken);
      return [hp, getStatuses(copy, 0).strength ?? 0];
    });
    expect(adults).toEqual([
      [320, 0],
      [371, 2],
      [422, 4],
      [474, 6],
      [525, 8],
    ]);
    expect(run.view().scene!.choices).toHaveLength(1);
  });

  test('the ending, relics and score follow the adults beaten', async () => {
    const nights = [];
    for (const pieces of [
      [1, 0, 1],
      [2, 1, 1],
      [2, 2, 2],
    ]) {
      const run = await startAtMap({ basket: ['twix', 'twix', 'twix'] });
      for (const count of pieces) raid(run, count);
      expect(run.outcome).toBe('won');
      nights.push(run.view());
    }
    expect(nights.map(({ ending }) => ending!.id)).toEqual(['polite', 'rascal', 'legend']);
    expect(nights.map(({ relics }) => relics.length)).toEqual([0, 1, 3]);
    const scores = nights.map(({ score }) => score.total);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  });

  test('later pieces are bigger and have more toppings', async () => {
    const run = await startAtMap();
    visitHouse(run, BASKET);
    const pieces = [1, 2, 3, 4, 5, 6].map(() => {
      const { candy } = run.view().scene!.choices[0]!;
      return answer(run, 'Take') && candy!;
    });
    expect(pieces.map(({ toppings }) => toppings.length)).toEqual([0, 1, 1, 1, 2, 3]);
    expect(
      pieces
        .slice(2)
        .map(({ size }) => size)
        .join(),
    ).toMatch(/^((king|party),){2}party,party$/);
  });

  test('a beaten adult offers its trophy and two other relics, of which one is kept', async () => {
    const run = await startAtMap({ boss: 'coach' });
    visitHouse(run, BASKET);
    for (const label of ['Take', 'Take', 'Stand']) answer(run, label);
    winFight(run);
    const offered = run.view().scene!.choices.map(({ relic }) => relic!.id);
    expect([offered[0], new Set(offered).size]).toEqual(['whistle', 3]);
    run.send({ type: 'choose', choice: 2 });
    expect(run.view()).toMatchObject({ phase: 'pick', relics: [{ id: offered[2] }] });
  });

  test('each street has two adults', async () => {
    const adults = [new Set(), new Set(), new Set()];
    for (let seed = 1; seed <= 12; seed++) {
      const run = await game.start({ seed });
      run.send({ type: 'choose-character', character: 'witch' });
      for (const seen of adults) raid(seen.add(run.view().map.boss) && run, 1);
    }
    expect(adults.map((seen) => [...seen].sort())).toEqual([
      ['coach', 'lawn-man'],
      ['hoa-president', 'librarian'],
      ['dentist', 'guru'],
    ]);
  });

  test('losing to an adult gets you grounded', async () => {
    const run = await startAtMap();
    visitHouse(run, BASKET);
    for (const label of ['Take', 'Take', 'Stand']) answer(run, label);
    setHealth(run, 'me', 1);
    endTurn(run);
    expect([run.outcome, run.view().ending!.id, run.commands()]).toEqual(['lost', 'grounded', []]);
  });
});
