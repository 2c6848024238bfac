import { LIMITS } from './limits.ts';

/** An entity handle. No later entity reuses the handle of a despawned one. */
export type Entity = number;

/** The handle that refers to no entity, and the default of `t.entity()`. */
export const NO_ENTITY: Entity = 0;

/** The low 20 bits of a handle are its slot. */
export const SLOT_MASK = LIMITS.entities;

/** A handle grows by this each time its slot is reused. */
export const GENERATION_STRIDE = SLOT_MASK + 1;
