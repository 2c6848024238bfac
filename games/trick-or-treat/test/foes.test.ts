import { Fighter } from '@gloam/combat';
import type { GameEvent, IntentView, NightRun } from '@gloam/trick-or-treat';
import { describe, expect, test } from 'vitest';
import { ENEMIES } from '../src/content/enemies.ts';
import { NEIGHBOURHOODS } from '../src/content/neighbourhoods.ts';
import {
  endTurn,
  getFight,
  getFoeHealth,
  getHeroHealth,
  getStatuses,
  play,
  playUntil,
  setHealth,
  startAtMap,
  startInFight,
} from './helpers.ts';

const getIntent = (run: NightRun): IntentView => getFight(run).enemies[0]!.intent!;

/** Lets the first foe have its way until it plans this move. */
function waitFor(run: NightRun, name: string): void {
  while (!getIntent(run).name.includes(name)) endTurn(run);
}

describe('each kid and pet has a habit of its own', () => {
  test('all ten are on the streets', () => {
    const met = new Set(NEIGHBOURHOODS.flatMap(({ encounters }) => Object.values(encounters).flat(2)));
    expect([...met].sort()).toEqual(Object.keys(ENEMIES).sort());
    expect(met.size).toBe(10);
  });

  test('the toddler grows Hyper when hit', async () => {
    const run = await startInFight(['toddler'], { basket: ['swedish-fish'] });
    expect(play(run, 'swedish-fish') && getStatuses(run, 0)).toEqual({ strength: 2 });
  });

  test('the child heals whoever is most hurt', async () => {
    const run = await startInFight(['child', 'dog']);
    setHealth(run, 1, 10);
    waitFor(run, 'Share');
    expect(endTurn(run) && getFoeHealth(run)).toEqual([100, 15]);
  });

  test('the teen looks up from their phone and throws a Rock', async () => {
    const run = await startInFight(['teen']);
    expect(getIntent(run).kind).toBe('wait');
    expect(endTurn(run) && getIntent(run).name).toBe('Fun Size Rock');
  });

  test('the dog brings back what was last thrown, in the local size', async () => {
    const run = await startInFight(['dog'], { street: 1, basket: ['reeses:party', 'crunch', 'apple'] });
    play(run, 'reeses');
    play(run, 'crunch');
    play(run, 'apple', 'me');
    expect(getIntent(run).name).toBe('Regular Size Crunch');
  });

  test('the cat swats a candy out of the next hand', async () => {
    const run = await startInFight(['cat']);
    waitFor(run, 'Swat');
    expect([1, 2].map(() => endTurn(run) && getFight(run).hand.length)).toEqual([3, 4]);
  });

  test('the rich toddler hides behind bears', async () => {
    const run = await startInFight(['rich-toddler'], { basket: ['twix', 'twix'] });
    expect([1, 2].map(() => play(run, 'twix') && getFoeHealth(run)[0])).toEqual([100, 96]);
    expect(endTurn(run) && getStatuses(run, 0)).toEqual({ bears: 2 });
  });

  test('the rich child shields its whole side', async () => {
    const run = await startInFight(['rich-child', 'dog']);
    waitFor(run, 'Shields');
    expect(endTurn(run) && [getStatuses(run, 0), getStatuses(run, 1)]).toEqual([{ shell: 6 }, { shell: 6 }]);
  });

  test('the rich teen heals by what it costs you', async () => {
    const run = await startInFight(['rich-teen']);
    setHealth(run, 0, 50);
    const { amount } = getIntent(run);
    expect(endTurn(run) && [getHeroHealth(run), ...getFoeHealth(run)]).toEqual([100 - amount, 50 + amount]);
  });

  test('the rich dog avenges a companion', async () => {
    const run = await startInFight(['rich-dog', 'teen'], { basket: ['twix'] });
    setHealth(run, 1, 1);
    expect(play(run, 'twix', 1) && getStatuses(run, 0)).toEqual({ strength: 3 });
  });

  test('the rich cat gets up once', async () => {
    const run = await startInFight(['rich-cat', 'teen'], { basket: ['twix', 'twix'] });
    const knockDown = (): number => {
      setHealth(run, 0, 1);
      return play(run, 'twix') && getFoeHealth(run)[0]!;
    };
    expect([knockDown(), knockDown()]).toEqual([50, 0]);
  });
});

test.each([
  ['lawn-man', 'The Mower', { strength: 1 }],
  ['hoa-president', 'Order! Order!', { prickly: 2 }],
  ['coach', 'Dodgeball', { bears: 1 }],
  ['librarian', 'The Unabridged', { shell: 30 }],
  ['guru', 'Sound Bath', { prickly: 2 }],
  ['dentist', 'The Drill', { bears: 3 }],
])('%s has a second phase at half health, with %s', async (boss, move, statuses) => {
  const run = await startInFight([boss], { basket: ['crunch', 'crunch'] });
  setHealth(run, 0, 54);
  expect([1, 2].map(() => play(run, 'crunch') && getFight(run).enemies[0]!.enraged)).toEqual([false, true]);
  expect(getStatuses(run, 0)).toEqual(statuses);
  const moves = [1, 2, 3, 4, 5, 6].map(() => {
    run.edit((world) => world.add(getFight(run).player.id, Fighter({ hp: 500, maxHp: 500 })));
    return endTurn(run) && getIntent(run).name;
  });
  expect(moves).toContain(move);
});

test('through whole nights, every attack lands with the numbers that its intent showed', async () => {
  let attacks = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const run = await startAtMap({ seed, checked: false, curses: ['itchy-costume'] });
    playUntil(run, 'bold', ({ fight }) => {
      if (!fight) return false;
      const copy = run.fork();
      // With health to spare, no hit is cut short.
      setHealth(copy, 'me', 10_000);
      const events = endTurn(copy);
      for (const { id, intent } of fight.enemies) {
        const fell = events.some((event) => event.type === 'defeated');
        if (!intent || fell) continue;
        const hits = events.flatMap((event: GameEvent) =>
          event.type === 'hit' && event.source === id ? event.amount + event.blocked : [],
        );
        expect(hits).toEqual(intent.kind === 'attack' ? Array(intent.times).fill(intent.amount) : []);
        attacks += hits.length;
      }
      return false;
    });
  }
  expect(attacks).toBeGreaterThan(300);
});

test('stalling to heal never pays once the sugar rush has begun', async () => {
  const run = await startInFight(['dog'], { hp: 60, basket: ['lifesavers'] });
  while (getFight(run).sugarRush.level === 0) endTurn(run);
  for (let before = getHeroHealth(run); run.outcome === undefined; before = getHeroHealth(run)) {
    play(run, 'lifesavers', 'me');
    endTurn(run);
    expect(getHeroHealth(run)).toBeLessThan(before);
  }
  expect(run.view().ending!.id).toBe('sugar-crash');
});
