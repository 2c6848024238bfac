import { defineEvent, type Entity } from '@gloam/core';

/** Emitted after both sides are set, before the first round. */
export const FightStarted = defineEvent('fight-started');

/** Emitted at the start of the heroes' turn. Foes plan their moves after the handlers have run. */
export const RoundStarted = defineEvent<{ round: number }>('round-started');

/** Emitted after the heroes' turn, before the first foe acts. */
export const FoesTurnStarted = defineEvent('foes-turn-started');

/** `amount` is the health lost and `blocked` the damage absorbed. `source` is `NO_ENTITY` for indirect damage. */
export const Hit = defineEvent<{ source: Entity; target: Entity; amount: number; blocked: number; hp: number }>('hit');

/** `amount` is the health restored, and `wasted` the excess over `maxHp`. */
export const Healed = defineEvent<{ target: Entity; amount: number; wasted: number; hp: number }>('healed');

/** Emitted when `amount` of a status is applied. `status` is its id. */
export const StatusGained = defineEvent<{ target: Entity; status: string; amount: number }>('status-gained');

/** Emitted when a status on `target` rejects the application of `status`. */
export const StatusResisted = defineEvent<{ target: Entity; status: string }>('status-resisted');

/** Emitted when a foe skips its turn because a status prevents acting. */
export const TurnLost = defineEvent<{ fighter: Entity }>('turn-lost');

/** Emitted when a fighter's `hp` reaches 0. The entity is not despawned. */
export const Defeated = defineEvent<{ fighter: Entity }>('defeated');

/** Emitted when the `LastGasp` hook leaves a fighter with `hp` above 0 after lethal damage. */
export const Survived = defineEvent<{ fighter: Entity; hp: number }>('survived');

/** Emitted once per fight. `won` is false if both sides are defeated at once. */
export const FightEnded = defineEvent<{ won: boolean }>('fight-ended');
