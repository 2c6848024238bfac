import { type Piece, SIZE_RULES } from '@gloam/combat';
import { gainShell, hurtFirstFoe, onPlayed, type Perk, refundFirst } from '../rules/perk.ts';
import { FightState } from '../rules/state.ts';
import type { CandyId } from './candies.ts';
import type { ToppingId } from './toppings.ts';

interface Character {
  name: string;
  costume: string;
  text: string;
  maxHp: number;
  passive: Perk;
  basket: (Piece<CandyId> & { toppings: ToppingId[] })[];
}

/** Creates a starting basket. The Regular Size piece of kind `topped` has `topping`. */
function createBasket(
  fun: CandyId[],
  regular: CandyId[],
  [topped, topping]: [CandyId, ToppingId],
): Character['basket'] {
  return [
    ...fun.map((kind) => ({ kind, size: 'fun' as const, toppings: [] })),
    ...regular.map((kind) => ({ kind, size: 'regular' as const, toppings: kind === topped ? [topping] : [] })),
  ];
}

const TABLE = {
  warrior: {
    name: 'Warrior',
    costume: 'Turtle Ninja',
    text: 'One laundry basket, one green hoodie, and three free karate lessons. Throws first, shrugs it off later.',
    maxHp: 52,
    passive: {
      name: 'Laundry Shell',
      text: 'Each Unhealthy candy you play gives you Shell, which soaks up damage until your next turn: 1 for Fun Size, 2 for Regular, 3 for bigger.',
      rules: [
        onPlayed((world, { family, size }) => family === 'unhealthy' && gainShell(world, SIZE_RULES[size].multiplier)),
      ],
    },
    basket: createBasket(
      ['reeses', 'twix', 'hershey-bar', 'kitkat', 'crunch', 'rock', 'apple', 'heath'],
      ['reeses', 'crunch'],
      ['crunch', 'spicy'],
    ),
  },
  wizard: {
    name: 'Wizard',
    costume: 'Bespectacled Wizard',
    text: 'The bathrobe is borrowed, the hat is municipal property, and the spectacles are prescription. Has a trick for everything.',
    maxHp: 47,
    passive: {
      name: 'Abracandybra',
      text: 'The first Special candy you play each turn gives its energy back.',
      rules: [refundFirst('special')],
    },
    basket: createBasket(
      ['twix', 'hershey-bar', 'kitkat', 'now-and-later', 'swedish-fish', 'nerds-rope', 'gummy-bears', 'werthers'],
      ['kitkat', 'fruit-gummies'],
      ['kitkat', 'sour'],
    ),
  },
  witch: {
    name: 'Witch',
    costume: 'Rainbow Bear Witch',
    text: 'Could not decide between a witch and a bear, and nobody dared make her. Cares about you very, very hard.',
    maxHp: 52,
    passive: {
      name: 'Tough Love',
      text: 'When your Healthy candy heals anyone, a rainbow hits the first enemy for 1½ times the health really restored, rounded up.',
      rules: [
        onPlayed(
          (world, { family }) =>
            family === 'healthy' && hurtFirstFoe(world, Math.ceil(world.peek(FightState).restored * 1.5)),
        ),
      ],
    },
    basket: createBasket(
      ['reeses', 'twix', 'kitkat', 'crunch', 'swedish-fish', 'lifesavers', 'werthers', 'fruit-gummies'],
      ['hershey-bar', 'heath'],
      ['heath', 'sugar-free'],
    ),
  },
} satisfies Record<string, Character>;

/** A costume the player can wear. */
export type CharacterId = keyof typeof TABLE;

/** The costumes that a player can choose from. */
export const CHARACTERS: Readonly<Record<CharacterId, Character>> = TABLE;
export const CHARACTER_IDS = Object.keys(TABLE) as [CharacterId, ...CharacterId[]];
