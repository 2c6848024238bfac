import { type CardModifier, defineCombat, defineDeck } from '@gloam/combat';
import { BOSSES } from '../content/bosses.ts';
import { candies } from '../content/candies.ts';
import { ENEMIES, ENEMY_MOVES } from '../content/enemies.ts';
import type { FoeKind } from '../content/foe.ts';
import { RIVAL } from '../content/rival.ts';
import { ALL_STATUSES } from '../content/statuses.ts';
import { TOPPINGS } from '../content/toppings.ts';

export const FOES: Readonly<Record<string, FoeKind>> = { ...ENEMIES, ...BOSSES, rival: RIVAL };

export const combat = defineCombat({
  tactics: Object.fromEntries(Object.entries(FOES).map(([id, { tactic }]) => [id, tactic])),
  moves: [...candies.moves, ...ENEMY_MOVES],
  statuses: ALL_STATUSES,
});

export const deck = defineDeck({ combat, candies, modifiers: TOPPINGS satisfies Record<string, CardModifier> });
