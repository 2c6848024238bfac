import { startScenario } from './helpers.ts';

export const ATTACK = 'attack registrar with sword';
export const WITHER = 'wither registrar';
export const DISCOVERIES = ['ring bell', 'burn ledger with torch', 'mortimer'];

/** Starts a run in the Registrar's room, with 100 souls and everything that the fight needs. */
export const startAtDesk = (options) =>
  startScenario({ at: 'land-of-the-dead', souls: 100, holding: ['sword', 'bell', 'torch'], ...options });

/** Plays the fight to its end with `selectCommand(boss, round)`, and returns whether the player won. */
export function playFight(driver, selectCommand) {
  if (!driver.view.boss) driver.say(ATTACK);
  for (let round = 0; driver.view.boss && round < 60; round++) driver.say(selectCommand(driver.view.boss, round));
  return driver.story.is('registrar', 'beaten');
}

/** Returns the policy that the hints describe. It uses only what the view shows. */
export function createPreparedPolicy(discoveries = DISCOVERIES) {
  const usedDiscoveries = new Set();
  let attackCount = 0;
  return ({ intent, phase, playerHealth }) => {
    if (intent.name === 'Strike Out') return 'dodge';
    if (playerHealth <= 8) return 'soothe';
    if (usedDiscoveries.has(phase.number)) return attackCount++ % 2 ? ATTACK : WITHER;
    usedDiscoveries.add(phase.number);
    return discoveries[phase.number - 1];
  };
}

export function defeatRegistrar(driver) {
  driver.moveTo('land-of-the-dead');
  driver.say('summon');
  return playFight(driver, createPreparedPolicy());
}
