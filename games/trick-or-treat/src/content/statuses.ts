import { defineStatus, formatCount, loseHealth, STATUSES, type Status, statusEffect } from '@gloam/combat';

const DAZED: Status = { ...STATUSES.dazed, describe: () => 'Seeing stars: cannot attack for 1 turn.' };
const WARY: Status = { ...STATUSES.immune, name: 'Wary', describe: () => 'Cannot be dazed or tied up this round.' };
const GUMMY_GUARD: Status = {
  ...STATUSES.bears,
  name: 'Gummy Guard',
  describe: (hits) => `Gummy bears take the next ${formatCount(hits, 'hit')}, until their user's next turn.`,
};
const LATER: Status = {
  ...STATUSES.later,
  name: 'Later',
  describe: (damage) => `Takes ${damage} damage when the thrower's next turn starts.`,
};
const HYPER: Status = { ...STATUSES.strength, name: 'Hyper' };

export const PRICKLY = defineStatus({
  id: 'prickly',
  name: 'Prickly',
  lasts: 'fight',
  describe: (amount) => `Whoever hits them takes ${amount} damage.`,
});
export const FUMBLE = defineStatus({
  id: 'fumble',
  name: 'Fumble',
  lasts: 'round',
  describe: (amount) => `Dealt ${amount} less candy this turn.`,
});
export const SPARE_LIFE = defineStatus({
  id: 'spare-life',
  name: 'Spare Life',
  lasts: 'fight',
  describe: (amount) => `When beaten, gets up once with ${amount} health.`,
});

export const PUCKERED = defineStatus({
  id: 'puckered',
  name: 'Puckered',
  lasts: 'turns',
  describe: (turns) => `Takes 50% more damage from candy for ${formatCount(turns, 'turn')}.`,
  modifyDamageTaken: (damage) => damage * 1.5,
});
export const QUEASY = defineStatus({
  id: 'queasy',
  name: 'Queasy',
  lasts: 'turns',
  describe: (amount) => `Loses ${amount} health when their turn ends, and 1 less each turn after.`,
  onTurnEnd: (world, fighter, amount) => loseHealth(world, fighter, amount),
});
export const DROWSY = defineStatus({
  id: 'drowsy',
  name: 'Drowsy',
  lasts: 'turns',
  describe: (turns) => `Each hit deals half as much for ${formatCount(turns, 'turn')}.`,
  modifyDamageDealt: (damage) => damage / 2,
});

export const ALL_STATUSES: readonly Status[] = [
  DAZED,
  STATUSES.tied,
  WARY,
  GUMMY_GUARD,
  LATER,
  STATUSES.shell,
  HYPER,
  PRICKLY,
  FUMBLE,
  SPARE_LIFE,
  PUCKERED,
  QUEASY,
  DROWSY,
];

export const gummyGuard = statusEffect(
  GUMMY_GUARD,
  'defend',
  (hits) => `Bears take the next ${formatCount(hits, 'hit')}, until the user's next turn.`,
);
export const queasy = statusEffect(QUEASY, 'hinder', (amount) => `Leave ${amount} Queasy.`);
export const drowsy = statusEffect(DROWSY, 'hinder', (turns) => `Leave Drowsy for ${formatCount(turns, 'turn')}.`);
export const hyper = statusEffect(HYPER, 'buff');
export const fumble = statusEffect(FUMBLE, 'hinder', (amount) => `You draw ${amount} less candy next turn.`);

/** The escalation of long fights. */
export const SUGAR_RUSH = { healingLossPerLevel: 0.5, healthLossLevel: 5 };
