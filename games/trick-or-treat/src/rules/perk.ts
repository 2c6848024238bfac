import {
  Candy,
  CandyPlayed,
  Damage,
  Energy,
  Fighter,
  getModifiers,
  giveStatus,
  HandSize,
  Healing,
  hurt,
  type MoveContext,
  Piles,
  type Size,
  STATUSES,
  type Status,
  standing,
} from '@gloam/combat';
import { defineHook, type Entity, modify, on, type Rule, type World, type WorldReader } from '@gloam/core';
import { type CandyId, type Family, SWEETS } from '../content/candies.ts';
import { FightState, getPlayer } from './state.ts';

/** A piece that the player has just played. The counts in `FightState` do not include it yet. */
export interface Play {
  kind: CandyId;
  size: Size;
  family: Family;
  toppings: readonly string[];
  target: Entity;
}

/** A costume's passive, a relic or a curse: rules that apply while the player has it. */
export interface Perk {
  name: string;
  text: string;
  rules?: readonly Rule[];
}

/** The number of pieces that a reward offers. */
export const RewardChoices = defineHook<number>('reward-choices');

/** Whether the player also rests when taking a friend's candy or relic. */
export const FreeRest = defineHook<boolean>('free-rest');

/** The factor applied to the swap meet's prices. */
export const PriceScale = defineHook<number>('price-scale');

type AmountModifier = (amount: number, world: WorldReader, context: MoveContext) => number;

export function modifyDamageDealt(adjust: AmountModifier): Rule {
  return modify(Damage, (world, amount, context) =>
    context.user === getPlayer(world) ? adjust(amount, world, context) : amount,
  );
}

export function modifyDamageTaken(adjust: AmountModifier): Rule {
  return modify(Damage, (world, amount, context) =>
    context.target === getPlayer(world) ? adjust(amount, world, context) : amount,
  );
}

export function modifyHealing(adjust: AmountModifier): Rule {
  return modify(Healing, (world, amount, context) =>
    context.user === getPlayer(world) ? adjust(amount, world, context) : amount,
  );
}

/** Adds `cards` to the hand size and `energy` to the energy in each round that satisfies `isActive`. */
export function modifyDeal(cards: number, energy: number, isActive: (round: number) => boolean = () => true): Rule[] {
  return [
    modify(HandSize, (_, size, { round }) => (isActive(round) ? size + cards : size)),
    modify(Energy, (_, amount, { round }) => (isActive(round) ? amount + energy : amount)),
  ];
}

/** Runs `handle` after each play. It returns false if it had no effect. */
export function onPlayed(handle: (world: World, play: Play) => unknown): Rule {
  return on(CandyPlayed, (world, { candy, target }) => {
    const { kind, size } = world.peek(candy, Candy) as { kind: CandyId; size: Size };
    return handle(world, { kind, size, family: SWEETS[kind].family, toppings: getModifiers(world, candy), target });
  });
}

export function countPlaysThisTurn(world: WorldReader): number {
  const { unhealthy, healthy, special } = world.peek(FightState);
  return unhealthy + healthy + special;
}

export function gainShell(world: World, amount: number): void {
  giveStatus(world, getPlayer(world), STATUSES.shell, amount);
}

export function gainStrength(world: World, amount: number): void {
  giveStatus(world, getPlayer(world), STATUSES.strength, amount);
}

export function giveEveryFoe(world: World, status: Status, amount: number): void {
  for (const foe of standing(world, 'foes')) giveStatus(world, foe, status, amount);
}

export function hurtEveryFoe(world: World, amount: number): void {
  for (const foe of standing(world, 'foes')) hurt(world, foe, amount);
}

/** Hits the first standing foe, and returns whether there was any damage to deal. */
export function hurtFirstFoe(world: World, amount: number): boolean {
  const [foe] = standing(world, 'foes');
  if (foe === undefined || amount === 0) return false;
  hurt(world, foe, amount);
  return true;
}

/** Refunds 1 energy for the first piece of `refundedFamily` in each turn. */
export function refundFirst(refundedFamily: Family): Rule {
  return onPlayed((world, { family }) => {
    if (family !== refundedFamily || world.peek(FightState)[family] > 0) return false;
    world.get(Piles).energy++;
    return true;
  });
}

/** Changes maximum health, to no less than 1. An increase is also added to current health. */
export function changeMaxHealth(world: World, amount: number): void {
  const player = world.get(getPlayer(world), Fighter);
  player.maxHp = Math.max(1, player.maxHp + amount);
  player.hp = Math.min(player.maxHp, player.hp + Math.max(0, amount));
}
