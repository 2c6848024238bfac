import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { game } from '../../src/index.ts';
import {
  ATTACK,
  createPreparedPolicy,
  DISCOVERIES,
  defeatRegistrar,
  playFight,
  startAtDesk,
  WITHER,
} from './boss-helpers.ts';
import { createDriver } from './helpers.ts';

test('prepared play beats him, with the moon up or down', async () => {
  for (let seed = 1; seed <= 10; seed++) {
    expect(defeatRegistrar(await startAtDesk({ seed, moon: seed % 2 === 0 })), `seed ${seed}`).toBe(true);
  }
});

test('no policy of two verbs beats him, even with an ally', async () => {
  const commands = [ATTACK, WITHER, 'dodge', 'throw holy water at registrar', ...DISCOVERIES];
  const start = await startAtDesk({ holding: ['sword', 'bell', 'torch', 'holy-water'] });
  start.say('summon');
  for (const [index, first] of commands.entries()) {
    for (const second of commands.slice(index + 1)) {
      const driver = createDriver(start.run.fork({ checked: false }));
      const dodgesOnCue = [first, second].includes('dodge');
      const other = first === 'dodge' ? second : first;
      const selectCommand = ({ intent }, round) =>
        dodgesOnCue ? (intent.name === 'Strike Out' ? 'dodge' : other) : [first, second][round % 2];
      expect(playFight(driver, selectCommand), `${first}, ${second}`).toBe(false);
    }
  }
});

test.each([
  [1, 51, 'rings for service'],
  [2, 26, 'written in that ledger'],
  [3, 1, 'called by name'],
])('phase %i holds at %i health without its discovery, and gives a clue', async (number, health, clue) => {
  const driver = await startAtDesk();
  driver.say('summon');
  const selectCommand = createPreparedPolicy(DISCOVERIES.with(number - 1, 'dodge'));
  let output = driver.say(ATTACK);
  while (!output.includes(clue) || output.includes('POSITION CLOSED'))
    output = driver.say(selectCommand(driver.view.boss));
  expect(driver.view.boss).toMatchObject({ health, phase: { number } });
});

test('holy water also destroys his entry in the ledger', async () => {
  const driver = await startAtDesk({ holding: ['sword', 'bell', 'holy-water'] });
  driver.say('summon');
  expect(playFight(driver, createPreparedPolicy(DISCOVERIES.with(1, 'pour holy water on ledger')))).toBe(true);
});

test('TESTIFY costs 15 souls, wounds him and cancels his move, and is refused free of charge against a ward', async () => {
  const driver = await startAtDesk();
  driver.say(ATTACK);
  expect([driver.notices('testify', 'souls-spent'), driver.notices('spend souls on evidence', 'souls-spent')]).toEqual([
    [-15],
    [-15],
  ]);
  expect(driver.view.boss).toMatchObject({ health: 51, playerHealth: 30 });
  expect(driver.notices('testify', 'souls-spent')).toEqual([]);
});

test('he announces each move as his own, before it lands', async () => {
  const driver = await startAtDesk();
  expect(driver.say(ATTACK)).toContain('[Stamp: He will hit you for 4. You 30/30, the Registrar 69/75.]');
  driver.say('look');
  expect(driver.view.boss.playerHealth).toBe(26);
});

test.each([
  [[ATTACK, WITHER], {}, 6 + 7],
  [[ATTACK, ATTACK], {}, 6 + 3],
  [[WITHER, WITHER], {}, 7 + 3],
  [[ATTACK], { cursed: true }, 3],
  [['say "Mortimer"'], {}, 0],
])('%j with %j deals %i', async (lines, options, expected) => {
  const driver = await startAtDesk(options);
  for (const line of lines) driver.say(line);
  expect(driver.view.boss.health).toBe(75 - expected);
});

test('he can be run from, and has his health and wards again next time', async () => {
  const driver = await startAtDesk();
  driver.edit((story) => story.remove('ghosts'));
  for (const line of ['ring bell', ATTACK, 'north']) driver.say(line);
  expect(driver.view.boss).toBeNull();
  for (const line of ['south', ATTACK]) driver.say(line);
  expect([driver.view.boss.health, driver.story.is('registrar', 'summoned')]).toEqual([69, false]);
});

test('a save from the first release opens in mid-fight, and the fight can be won', async () => {
  const driver = createDriver(
    await game.load(readFileSync(new URL('../fixtures/save-1-boss-fight.txt', import.meta.url), 'utf8')),
  );
  expect(driver.view.boss).toMatchObject({ maxHealth: 75, phase: { number: 2 } });
  expect(playFight(driver, createPreparedPolicy(DISCOVERIES.with(1, 'throw vial at ledger')))).toBe(true);
});
