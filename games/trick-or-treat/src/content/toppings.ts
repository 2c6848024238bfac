import {
  type CardModifier,
  type CardMove,
  drawCards,
  giveStatus,
  Piles,
  SIZE_RULES,
  type Size,
  STATUSES,
  spendStatus,
} from '@gloam/combat';
import type { Entity, World } from '@gloam/core';
import { gainShell, gainStrength, hurtEveryFoe } from '../rules/perk.ts';
import { getPlayer } from '../rules/state.ts';
import { type CandyId, type Family, SWEETS } from './candies.ts';
import { DROWSY, PUCKERED, QUEASY } from './statuses.ts';

/** A permanent change to one piece. `text` describes it in general, and `effect` for a given piece. */
interface Topping extends CardModifier {
  /** The only family that it can be added to. It is kept through merging, which never changes the family. */
  family?: Family;
  /** Runs once after the piece has been played, unless `target` excludes the chosen target. */
  effect?: {
    target?: 'self' | 'foe';
    /** `power` is the total that the piece deals or heals before modifiers; `step` is 1 for Fun Size to 4 for Party Size. */
    getAmount: (power: number, step: number) => number;
    describe: (amount: number) => string;
    apply: (world: World, target: Entity, amount: number) => void;
  };
}

/** The damage that Minty adds to each hit, for each piece already played this turn. */
export const MINTY_BONUS = 4;

const SIZE_STEPS = { fun: 1, regular: 2, king: 3, party: 4 };

function scaleAmounts({ effects }: CardMove, factor: number): CardMove['effects'] {
  return effects.map(({ kind, amount }) => ({ kind, amount: kind.fixed ? amount : Math.ceil(amount * factor) }));
}

const TABLE = {
  sticky: {
    name: 'Sticky',
    text: 'Stays in your hand until you play it, and is a quarter stronger.',
    apply: (card) => ({ retain: true, effects: scaleAmounts(card, 1.25) }),
  },
  sour: {
    name: 'Sour',
    text: 'Leaves an enemy Puckered for 2 turns.',
    family: 'unhealthy',
    effect: {
      target: 'foe',
      getAmount: () => 2,
      describe: (turns) => `Then Puckered for ${turns} turns.`,
      apply: (world, target, turns) => giveStatus(world, target, PUCKERED, turns),
    },
  },
  glowing: {
    name: 'Glow-in-the-Dark',
    text: 'Is always in your first hand, and gives you 1 Hyper.',
    effect: {
      getAmount: () => 1,
      describe: (amount) => `Gain ${amount} Hyper.`,
      apply: (world, _, amount) => gainStrength(world, amount),
    },
  },
  fizzy: { name: 'Fizzy', text: 'Costs no energy.', apply: () => ({ cost: 0 }) },
  sprinkled: {
    name: 'Sprinkled',
    text: 'Draws 1 more candy, if the draw pile has any.',
    effect: {
      getAmount: () => 1,
      describe: (count) => `Draw ${count}, if the draw pile has any.`,
      // It never reshuffles, so that two Fizzy Sprinkled pieces cannot draw each other without end.
      apply: (world, _, count) => drawCards(world, Math.min(count, world.peek(Piles).draw.length)),
    },
  },
  minty: {
    name: 'Minty',
    text: `Each hit deals ${MINTY_BONUS} more for each candy played before it this turn.`,
    family: 'unhealthy',
  },
  caramel: {
    name: 'Caramel-Dipped',
    text: 'Gives you Shell, more for a bigger piece.',
    effect: {
      getAmount: (_, step) => 2 + 2 * step,
      describe: (amount) => `Gain ${amount} Shell.`,
      apply: (world, _, amount) => gainShell(world, amount),
    },
  },
  fried: {
    name: 'Deep-Fried',
    text: 'Twice as strong, but works only once in each fight.',
    apply: (card) => ({ exhaust: true, effects: scaleAmounts(card, 2) }),
  },
  stale: {
    name: 'Stale',
    text: 'Leaves an enemy Queasy, more for a bigger piece.',
    family: 'unhealthy',
    effect: {
      target: 'foe',
      getAmount: (_, step) => 4 + 2 * step,
      describe: (amount) => `Then ${amount} Queasy.`,
      apply: (world, target, amount) => giveStatus(world, target, QUEASY, amount),
    },
  },
  spicy: {
    name: 'Spicy',
    text: 'Throw it at yourself to gain Hyper, more for a stronger piece.',
    family: 'unhealthy',
    effect: {
      target: 'self',
      getAmount: (power) => 4 + Math.floor(power / 3),
      describe: (amount) => `On yourself: gain ${amount} Hyper.`,
      apply: (world, _, amount) => gainStrength(world, amount),
    },
  },
  popping: {
    name: 'Popping',
    text: 'Throw it at yourself to blast every enemy, harder for a stronger piece.',
    family: 'unhealthy',
    effect: {
      target: 'self',
      getAmount: (power) => 20 + 4 * power,
      describe: (amount) => `On yourself: every enemy takes ${amount}.`,
      apply: (world, _, amount) => hurtEveryFoe(world, amount),
    },
  },
  'sugar-free': {
    name: 'Sugar-Free',
    text: 'Heal an enemy with it to leave them Queasy, more for a stronger piece.',
    family: 'healthy',
    effect: {
      target: 'foe',
      getAmount: (power) => 5 + Math.ceil(power * 0.6),
      describe: (amount) => `On an enemy: ${amount} Queasy.`,
      apply: (world, target, amount) => giveStatus(world, target, QUEASY, amount),
    },
  },
  malted: {
    name: 'Malted',
    text: 'Heal an enemy with it to leave them Drowsy for 2 turns, and take away their Hyper.',
    family: 'healthy',
    effect: {
      target: 'foe',
      getAmount: () => 2,
      describe: (turns) => `On an enemy: Drowsy for ${turns} turns, and no more Hyper.`,
      apply(world, target, turns) {
        spendStatus(world, target, STATUSES.strength);
        giveStatus(world, target, DROWSY, turns);
      },
    },
  },
} satisfies Record<string, Topping>;

/** A topping on a single piece of candy. */
export type ToppingId = keyof typeof TABLE;

export const TOPPINGS: Readonly<Record<ToppingId, Topping>> = TABLE;
export const TOPPING_IDS = Object.keys(TABLE) as ToppingId[];

/** Returns the amount of the effect of `topping` on a piece, or 0 if it has no effect. */
export function getToppingAmount(topping: ToppingId, kind: CandyId, size: Size): number {
  const { multiplier, extraTargets } = SIZE_RULES[size];
  const power = SWEETS[kind].effects[0]!.amount * multiplier * (1 + extraTargets);
  return TOPPINGS[topping].effect?.getAmount(power, SIZE_STEPS[size]) ?? 0;
}

/** Applies the effect of `topping`, if it has one that suits `target`. */
export function applyTopping(world: World, topping: ToppingId, kind: CandyId, size: Size, target: Entity): void {
  const { effect } = TOPPINGS[topping];
  const targetType = target === getPlayer(world) ? 'self' : 'foe';
  if (effect && (effect.target ?? targetType) === targetType)
    effect.apply(world, target, getToppingAmount(topping, kind, size));
}
