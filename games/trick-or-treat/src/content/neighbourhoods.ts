import type { BossId } from './bosses.ts';
import type { EnemyId } from './enemies.ts';

/** A third of the night. */
export type NeighbourhoodId = 'maple-street' | 'willow-court' | 'hemlock-heights';

interface Neighbourhood {
  id: NeighbourhoodId;
  name: string;
  text: string;
  /** One of them, at random, owns the unattended basket. */
  bosses: [BossId, BossId];
  /** Multiplies the health of kids and pets: at the first house, rising to the second figure at the last. */
  toughness: [number, number];
  /** The Hyper that they start with, which rises in the same way. */
  strength: [number, number];
  /** Who waits at the first two rows, at later normal houses, and at rich ones. */
  encounters: Record<'easy' | 'normal' | 'elite', EnemyId[][]>;
}

export const NEIGHBOURHOODS: readonly Neighbourhood[] = [
  {
    id: 'maple-street',
    name: 'Maple Street',
    text: 'Dusk. The porch lights are coming on, your basket is light, and you have been told to be home by nine.',
    bosses: ['lawn-man', 'coach'],
    toughness: [1.1, 2.25],
    strength: [0, 4],
    encounters: {
      easy: [
        ['toddler', 'child'],
        ['dog', 'toddler'],
        ['child', 'cat'],
      ],
      normal: [
        ['teen', 'child'],
        ['dog', 'cat'],
        ['toddler', 'toddler', 'child'],
        ['teen', 'dog'],
        ['cat', 'toddler', 'toddler'],
      ],
      elite: [
        ['rich-toddler', 'rich-dog'],
        ['rich-child', 'rich-cat'],
        ['rich-teen', 'rich-toddler'],
        ['rich-dog', 'rich-cat'],
      ],
    },
  },
  {
    id: 'willow-court',
    name: 'Willow Court',
    text: 'Every house is the same approved shade of beige. Even the fog has a permit. It is well past nine.',
    bosses: ['hoa-president', 'librarian'],
    toughness: [4.3, 6.1],
    strength: [4, 6],
    encounters: {
      easy: [
        ['teen', 'toddler'],
        ['dog', 'child'],
        ['cat', 'cat'],
      ],
      normal: [
        ['teen', 'child', 'toddler'],
        ['dog', 'dog', 'cat'],
        ['teen', 'teen'],
        ['child', 'child', 'dog'],
        ['cat', 'teen', 'toddler'],
      ],
      elite: [
        ['rich-dog', 'rich-teen'],
        ['rich-child', 'rich-toddler', 'dog'],
        ['rich-cat', 'rich-teen'],
        ['rich-dog', 'rich-child'],
      ],
    },
  },
  {
    id: 'hemlock-heights',
    name: 'Hemlock Heights',
    text: 'Midnight, at the top of the hill, where the driveways have driveways. They say the bars up here are full size.',
    bosses: ['dentist', 'guru'],
    toughness: [8, 10],
    strength: [8, 10],
    encounters: {
      easy: [
        ['rich-toddler', 'dog'],
        ['rich-cat', 'child'],
        ['teen', 'cat', 'toddler'],
      ],
      normal: [
        ['teen', 'teen', 'child'],
        ['rich-dog', 'dog', 'cat'],
        ['rich-child', 'toddler', 'teen'],
        ['rich-teen', 'child', 'cat'],
        ['rich-cat', 'cat', 'dog'],
      ],
      elite: [
        ['rich-dog', 'rich-toddler', 'rich-teen'],
        ['rich-cat', 'rich-child', 'rich-dog'],
        ['rich-child', 'rich-teen', 'rich-cat'],
      ],
    },
  },
];
