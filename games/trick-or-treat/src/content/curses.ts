import { FightStarted, loseHealth, STATUSES } from '@gloam/combat';
import { modify, on } from '@gloam/core';
import { defineCurses } from '@gloam/haunt';
import {
  countPlaysThisTurn,
  giveEveryFoe,
  modifyDamageDealt,
  modifyDamageTaken,
  modifyDeal,
  modifyHealing,
  type Perk,
  RewardChoices,
} from '../rules/perk.ts';
import { getPlayer, getPlayerHealth } from '../rules/state.ts';

interface Curse extends Perk {
  /** In fights. A rich house's curse lasts twice as long. */
  duration: number;
}

const TABLE = {
  cavity: {
    name: 'Cavity',
    text: 'Your candy heals half as much.',
    duration: 3,
    rules: [modifyHealing((amount) => amount / 2)],
  },
  'holey-bag': {
    name: 'Hole in the Bag',
    text: 'Draw 1 less candy each turn.',
    duration: 2,
    rules: modifyDeal(-1, 0),
  },
  'itchy-costume': {
    name: 'Itchy Costume',
    text: 'Each hit on you deals 1 more damage.',
    duration: 3,
    rules: [modifyDamageTaken((amount) => amount + 1)],
  },
  'tummy-ache': {
    name: 'Tummy Ache',
    text: 'Lose 4 health when a fight starts, but never your last.',
    duration: 3,
    rules: [
      on(FightStarted, (world) => loseHealth(world, getPlayer(world), Math.min(4, getPlayerHealth(world).hp - 1))),
    ],
  },
  butterfingers: {
    name: 'Sticky Fingers',
    text: 'The first candy you play each turn deals half damage.',
    duration: 3,
    rules: [modifyDamageDealt((amount, world) => (countPlaysThisTurn(world) === 0 ? amount / 2 : amount))],
  },
  'bad-reputation': {
    name: 'Bad Reputation',
    text: 'Enemies start each fight with 1 Hyper, and candy rewards offer 1 less choice.',
    duration: 3,
    rules: [
      modify(RewardChoices, (_, count) => count - 1),
      on(FightStarted, (world) => giveEveryFoe(world, STATUSES.strength, 1)),
    ],
  },
} satisfies Record<string, Curse>;

/** Bad luck picked up on a doorstep. */
export type CurseId = keyof typeof TABLE;

export const CURSES: Readonly<Record<CurseId, Curse>> = TABLE;
export const curses = defineCurses({ clock: 'manual', curses: CURSES });
