import { defineEvent, definePlugin, defineResource, type Plugin, t, type World, type WorldReader } from '@gloam/core';
import { assertInteger, assertUnique } from './assertions.ts';

/** Emitted when currency is earned, or spent (negative `change`). */
export const CurrencyChanged = defineEvent<{ currency: string; change: number; balance: number; reason: string }>(
  'currency-changed',
);
/** Emitted once when the cumulative total earned reaches a milestone. */
export const MilestoneReached = defineEvent<{ currency: string; milestone: string }>('milestone-reached');

/** Options for `defineCurrency`. `name` is written to saves; a milestone's `at` is a cumulative total. */
export interface CurrencyConfig<Milestone extends string> {
  name: string;
  milestones?: readonly { id: Milestone; at: number }[];
}

/** The result of `defineCurrency`: a plugin that stores the balance, and its accessors. */
export interface Currency<Milestone extends string> {
  plugin: Plugin;
  earn(world: World, amount: number, source: string): void;
  /** Adds `amount` unless `earnOnce` was already called with `source`. Returns whether it was added. */
  earnOnce(world: World, amount: number, source: string): boolean;
  /** Subtracts `amount`. Returns false, changing nothing, if the balance is insufficient. */
  spend(world: World, amount: number, purpose: string): boolean;
  balance(world: WorldReader): number;
  /** Returns the cumulative total earned, ignoring spending. */
  earned(world: WorldReader): number;
  reached(world: WorldReader, milestone: Milestone): boolean;
  claimed(world: WorldReader, source: string): boolean;
}

/** Defines a currency, with milestones on the cumulative total earned. */
export function defineCurrency<const Milestone extends string = never>({
  name,
  milestones = [],
}: CurrencyConfig<Milestone>): Currency<Milestone> {
  assertUnique(
    milestones.map(({ id }) => id),
    'The milestone',
  );
  for (const { id, at } of milestones) assertInteger(at, 1, `The milestone "${id}"`);
  const ascending = [...milestones].sort((a, b) => a.at - b.at);
  const Account = defineResource(name, {
    balance: t.int(0, { min: 0 }),
    earned: t.int(0, { min: 0 }),
    claimed: t.list(t.string()),
  });
  const claimed = (world: WorldReader, source: string): boolean => world.peek(Account).claimed.includes(source);

  function earn(world: World, amount: number, source: string): void {
    assertInteger(amount, 0, `The amount of "${name}"`);
    if (amount === 0) return;
    const account = world.get(Account);
    const previousTotal = account.earned;
    account.earned += amount;
    account.balance += amount;
    world.emit(CurrencyChanged, { currency: name, change: amount, balance: account.balance, reason: source });
    for (const { id, at } of ascending) {
      if (previousTotal < at && at <= previousTotal + amount)
        world.emit(MilestoneReached, { currency: name, milestone: id });
    }
  }

  return {
    plugin: definePlugin({ name, resources: [Account] }),
    earn,
    claimed,
    earnOnce(world, amount, source) {
      assertInteger(amount, 0, `The amount of "${name}"`);
      if (claimed(world, source)) return false;
      world.get(Account).claimed.push(source);
      earn(world, amount, source);
      return true;
    },
    spend(world, amount, purpose) {
      assertInteger(amount, 0, `The amount of "${name}"`);
      if (world.peek(Account).balance < amount) return false;
      const account = world.get(Account);
      account.balance -= amount;
      world.emit(CurrencyChanged, { currency: name, change: 0 - amount, balance: account.balance, reason: purpose });
      return true;
    },
    balance: (world) => world.peek(Account).balance,
    earned: (world) => world.peek(Account).earned,
    reached: (world, milestone) => ascending.some(({ id, at }) => id === milestone && world.peek(Account).earned >= at),
  };
}
