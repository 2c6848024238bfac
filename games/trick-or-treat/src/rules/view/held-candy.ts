import { adjustHealing, Fight } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { deck } from '../combat.ts';
import { readPiece } from '../pieces.ts';
import { getPlayer } from '../state.ts';
import { createFace } from './items.ts';
import type { HeldCandy } from './types.ts';

/** Returns a piece in the hand, with the amounts that playing it on `target` (or its default target) would apply. */
export function createHeldCandy(world: WorldReader, candy: Entity, target?: Entity): HeldCandy {
  const { heroes, foes } = world.peek(Fight);
  const targets = [...foes, ...heroes].filter((fighter) => !deck.refusePlay(world, candy, fighter));
  const resolved = deck.resolveMove(world, candy, target);
  const face = createFace(readPiece(world, candy), resolved);
  if (face.family === 'healthy') {
    const user = getPlayer(world);
    const move = deck.moveOf(world, candy);
    const potential = adjustHealing(world, { user, target: target ?? user, move, bonus: 0 }, move.effects[0]!.amount);
    const explainCap = (text: string): string =>
      text.replace(' health.', ` health, to full (it could heal ${potential}).`);
    if (potential > face.amount)
      Object.assign(face, { summary: explainCap(face.summary), text: explainCap(face.text) });
  }
  return { id: candy, ...face, targets };
}
