import type { Piece } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { Options } from '../rules/state.ts';
import { candies, SWEETS } from './candies.ts';
import { CHARACTERS, type CharacterId } from './characters.ts';
import { carried, type FoeKind, isHurt } from './foe.ts';

/** The costume and basket of the earlier run that this fighter echoes. Ids from other releases are passed over. */
export function getRivalLoadout(world: WorldReader, rival: Entity): { character: CharacterId; basket: Piece[] } {
  const details = world.peek(Options).log[world.peek(rival, Echo).run]?.details;
  const known = details && Object.hasOwn(CHARACTERS, details.character);
  const character = known ? (details.character as CharacterId) : 'warrior';
  const basket = details?.basket.filter(({ kind }) => Object.hasOwn(SWEETS, kind)) ?? [];
  return { character, basket: basket.length > 0 ? basket : CHARACTERS[character].basket };
}

export const RIVAL: FoeKind = {
  name: 'Last Year’s You',
  text: 'Wears your last costume and throws your last basket, shrunk a little with age. Win, and choose from it.',
  hp: 48,
  hello: 'Nice costume. I had one just like it.',
  goodbye: 'Huh. So that’s what I should have done.',
  tactic: candies.kinds.map((kind) => ({
    id: kind,
    maxInARow: 1,
    weight: ({ world, self }) => getRivalLoadout(world, self).basket.filter((piece) => piece.kind === kind).length,
    when: (context) => SWEETS[kind].family !== 'healthy' || isHurt(context),
    move: carried(kind),
  })),
};
