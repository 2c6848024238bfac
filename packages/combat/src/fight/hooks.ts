import { defineHook, type Entity, type World } from '@gloam/core';
import type { MoveContext } from './move.ts';

/** The damage of each hit of a move. Previews and intents evaluate it too. */
export const Damage = defineHook<number, MoveContext>('damage');

/** The amount of each heal of a move. Previews and intents evaluate it too. */
export const Healing = defineHook<number, MoveContext>('healing');

/** The `hp` of `target` after lethal damage. The base value is 0. */
export const LastGasp = defineHook<number, { target: Entity }>('last-gasp');

/** The damage added to each hit of a foe. It is fixed when the foe plans its move. */
export const FoeDamageBonus = defineHook<number>('foe-damage-bonus');

/** The factor applied to the result of the `Healing` hook. */
export const HealingScale = defineHook<number>('healing-scale');

/** The default of `rushFrom`. It is undefined without the escalation plugin. */
export const DefaultEscalationRound = defineHook<number | undefined>('default-escalation-round');

/** The callback that runs before `RoundStarted`, if a plugin supplies one. */
export const RoundSetup = defineHook<((world: World) => void) | undefined>('round-setup');
