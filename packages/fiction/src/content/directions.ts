const SPELLINGS = {
  north: ['n'],
  northeast: ['ne', 'north-east'],
  east: ['e'],
  southeast: ['se', 'south-east'],
  south: ['s'],
  southwest: ['sw', 'south-west'],
  west: ['w'],
  northwest: ['nw', 'north-west'],
  up: ['u', 'upstairs'],
  down: ['d', 'downstairs'],
  in: [],
  out: ['outside'],
  land: ['ashore'],
} as const;

/** A direction of movement. */
export type Direction = keyof typeof SPELLINGS;

/** Every direction, in the order that exits are listed. */
export const DIRECTIONS = Object.keys(SPELLINGS) as readonly Direction[];

/** Returns every word that the parser accepts for `direction`. */
export function getSpellings(direction: Direction): readonly string[] {
  return [direction, ...SPELLINGS[direction]];
}
