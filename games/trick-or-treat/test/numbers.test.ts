import { SIZES } from '@gloam/combat';
import { createRandom } from '@gloam/core';
import { type GameEvent, getAimedCandy, type HeldCandy, type NightRun, preview } from '@gloam/trick-or-treat';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOSSES } from '../src/content/bosses.ts';
import { candies } from '../src/content/candies.ts';
import { CURSES } from '../src/content/curses.ts';
import { ENEMIES } from '../src/content/enemies.ts';
import { RELICS } from '../src/content/relics.ts';
import { TOPPING_IDS } from '../src/content/toppings.ts';
import { answer, endTurn, getFight, getHeroHealth, getStatuses, play, startAtTreat, startInFight } from './helpers.ts';

const pieces = fc
  .tuple(fc.constantFrom(...candies.kinds), fc.constantFrom(...SIZES), fc.subarray(TOPPING_IDS, { maxLength: 2 }))
  .map((parts) => parts.flat().join(':'));
const foeLists = fc.array(fc.constantFrom(...Object.keys({ ...ENEMIES, ...BOSSES })), { minLength: 1, maxLength: 3 });
const setups = fc.record({
  seed: fc.nat(),
  character: fc.constantFrom('warrior', 'wizard', 'witch'),
  hp: fc.integer({ min: 60, max: 100 }),
  basket: fc.array(pieces, { minLength: 4, maxLength: 9 }),
  relics: fc.subarray(Object.keys(RELICS), { maxLength: 6 }),
  curses: fc.subarray(Object.keys(CURSES), { maxLength: 2 }),
});

/** Checks the badge and the text of `shown` against the first event that the play caused on `target`. */
function checkCard(shown: HeldCandy, target: number, events: GameEvent[]): void {
  const event = events.find((each) => 'target' in each && each.target === target && each.type !== 'candy-played');
  // A lethal hit reports only the health that was left.
  const isLethal = event.hp === 0 || events.some(({ type }) => type === 'survived');
  if (event.type === 'status-resisted') expect([shown.amount, shown.summary]).toEqual([0, 'It would have no effect.']);
  else if (isLethal) expect(shown.amount).toBeGreaterThanOrEqual(event.amount);
  else expect(event.amount + (event.blocked ?? 0)).toBe(shown.amount);
  if (shown.amount > 0) expect(shown.text.match(/\d+/)![0]).toBe(`${shown.amount}`);
}

function checkPlay(run: NightRun, command: { type: 'play'; candy: number; target: number }): void {
  const { hand, player, enemies } = getFight(run);
  const shown = getAimedCandy(run, command.candy, command.target);
  const defaultTarget = shown.aim === 'self' ? player : enemies.find(({ hp }) => hp > 0)!;
  if (command.target === defaultTarget.id) expect(hand).toContainEqual(shown);
  const lines = preview(run, command.candy, command.target);
  const allEvents = run.send(command) as GameEvent[];
  const endIndex = allEvents.findIndex(({ type }) => type === 'foes-turn-started' || type === 'fight-ended');
  const events = endIndex < 0 ? allEvents : allEvents.slice(0, endIndex);
  checkCard(shown, command.target, events);
  if (endIndex >= 0) return;
  for (const { id, hp } of [getFight(run).player, ...getFight(run).enemies]) {
    const before = [player, ...enemies].find((fighter) => fighter.id === id)!.hp;
    const { least, most } = lines.find(({ fighter }) => fighter === id)?.hp ?? { least: before, most: before };
    expect([hp >= least, hp <= most]).toEqual([true, true]);
  }
}

test('in any fight, cards, advice and previews show the amounts that are then applied', async () => {
  let playCount = 0;
  const property = fc.property(foeLists, setups, async (foes, setup) => {
    const run = await startInFight(foes, { ...setup, checked: false });
    const random = createRandom(setup.seed, 'player');
    while (run.view().phase === 'fight') {
      const command = random.pick(run.commands());
      if (command.type !== 'play') run.send(command);
      else checkPlay(run, command);
      playCount++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(playCount).toBeGreaterThan(400);
});

test('a card shows the sugar rush, the Tiny Gavel and full health', async () => {
  const run = await startInFight(['teen'], { hp: 99, basket: ['werthers', 'twix:king'], relics: ['tiny-gavel'] });
  const getSummary = (kind: string): string => getFight(run).hand.find((held) => held.kind === kind)!.summary;
  expect(getSummary('twix')).toMatch(/^Deal 24 damage/);
  expect(getSummary('werthers')).toBe('Heal 1 health, to full (it could heal 4).');
  while (getFight(run).round < 4) endTurn(run);
  expect(getSummary('werthers')).toBe('Heal 2 health.');
});

test('a Wary player is not dazed or tied up when the turn ends, and intents omit it', async () => {
  let waryTurnCount = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const run = await startInFight(['teen', 'rich-dog', 'teen'], { seed, basket: ['twix'] });
    for (let round = 0; round < 6 && !run.outcome; round++) {
      const isWary = 'immune' in getStatuses(run, 'me');
      const warnings = getFight(run).enemies.flatMap(({ intent }) => intent!.leaves);
      const gained = endTurn(run).flatMap((event) => (event.type === 'status-gained' ? event.status : []));
      if (!isWary) continue;
      waryTurnCount++;
      expect([...warnings, ...gained].filter((id) => id === 'dazed' || id === 'tied')).toEqual([]);
    }
  }
  expect(waryTurnCount).toBeGreaterThan(5);
});

test('Toilet Paper does not raise the repeat of the Rock that dazes', async () => {
  const run = await startInFight(['teen'], { basket: ['rock:king'], relics: ['toilet-paper'] });
  expect(play(run, 'rock') && getFight(run).enemies[0]!.hp).toBe(70);
});

test('a doorstep shows the healing that will be done', async () => {
  const run = await startAtTreat('soup-night', 'normal', { hp: 97 });
  expect(run.view().scene!.choices[0]!.text).toBe('Heal 3 (it could heal 12).');
  expect(answer(run, 'Have one') && getHeroHealth(run)).toBe(100);
});
