import { type PreviewLine, previewPlay } from '@gloam/combat';
import type { Entity } from '@gloam/core';
import { deck } from '../combat.ts';
import type { NightRun } from '../game.ts';
import { createHeldCandy } from './held-candy.ts';
import type { HeldCandy } from './types.ts';

/** Returns a piece in the hand with the amounts that it would apply to `target`. */
export function getAimedCandy(run: NightRun, candy: Entity, target: Entity): HeldCandy {
  return createHeldCandy(run.world, candy, target);
}

/** What playing `candy` on `target` would do to each fighter, relics and all; empty if that is not legal. */
export function preview(run: NightRun, candy: Entity, target: Entity): PreviewLine[] {
  return previewPlay(run, deck, { candy, target }, { beaten: 'goes home' });
}
