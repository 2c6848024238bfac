import { Fighter, type Move, standing, type Tactic, type TacticContext } from '@gloam/combat';
import type { Entity, World, WorldReader } from '@gloam/core';
import { Night } from '../rules/state.ts';
import { type CandyId, candies } from './candies.ts';

/** Anyone the player can fight. */
export interface FoeKind {
  name: string;
  /** How it behaves, for the player to read. */
  text: string;
  hp: number;
  hello: string;
  goodbye: string;
  tactic: Tactic;
  onStart?: (world: World, self: Entity) => void;
  /** After it has lost health to a direct hit, and is still standing. */
  onHurt?: (world: World, self: Entity) => void;
  /** After one of its hits has cost the player health. */
  onLanded?: (world: World, self: Entity, amount: number) => void;
  onAllyBeaten?: (world: World, self: Entity) => void;
}

/** The size of the candy that foes carry, by neighbourhood index. */
const CARRIED_SIZES = ['fun', 'regular', 'regular'] as const;

/** This candy in the size that the neighbourhood's kids carry. */
export function getCarriedMove(world: WorldReader, kind: CandyId): Move {
  return candies.move(kind, CARRIED_SIZES[world.peek(Night).street]!);
}

export function carried(kind: CandyId): (context: TacticContext) => Move {
  return ({ world }) => getCarriedMove(world, kind);
}

export function isHurt({ world, self }: TacticContext): boolean {
  const { hp, maxHp } = world.peek(self, Fighter);
  return hp < maxHp * 0.7;
}

export function hasCompany({ world }: TacticContext): boolean {
  return standing(world, 'foes').length > 1;
}
