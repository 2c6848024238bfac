import type { RoomId, ThingId } from '../ids.ts';

export const MAX_SCORE = 350;

/** What each treasure pays: once for taking it, and for as long as it is in the trophy case. */
export const TREASURES: { readonly [Id in ThingId]?: { take: number; case: number } } = {
  skull: { take: 10, case: 10 },
  sceptre: { take: 4, case: 6 },
  chalice: { take: 10, case: 5 },
  trident: { take: 4, case: 11 },
  coffin: { take: 10, case: 15 },
  diamond: { take: 10, case: 10 },
  'jade-figurine': { take: 5, case: 5 },
  'bag-of-coins': { take: 10, case: 5 },
  emerald: { take: 5, case: 10 },
  painting: { take: 4, case: 6 },
  'platinum-bar': { take: 10, case: 5 },
  'pot-of-gold': { take: 10, case: 10 },
  bracelet: { take: 5, case: 5 },
  scarab: { take: 5, case: 5 },
  torch: { take: 14, case: 6 },
  trunk: { take: 15, case: 5 },
  egg: { take: 5, case: 5 },
  'broken-egg': { take: 0, case: 2 },
  bauble: { take: 1, case: 1 },
  canary: { take: 6, case: 4 },
  'broken-canary': { take: 0, case: 1 },
};

/** What first reaching a place pays. The drafty room pays for light instead. */
export const ROOM_POINTS: { readonly [Id in RoomId]?: number } = {
  kitchen: 10,
  cellar: 25,
  'treasure-room': 25,
  'east-west-passage': 5,
};

/** Each rank, with the least score that earns it. */
export const RANKS = [
  [0, 'Beginner'],
  [26, 'Amateur Adventurer'],
  [51, 'Novice Adventurer'],
  [101, 'Junior Adventurer'],
  [201, 'Adventurer'],
  [301, 'Master'],
  [331, 'Wizard'],
  [350, 'Master Adventurer'],
] as const;
