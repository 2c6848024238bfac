import type { Cache, WorldReader } from '../world/world.ts';

/**
 * Declares derived data, such as a flow field or an index. It is not saved or hashed, and is recreated after a fork,
 * undo or load, so no result may depend on its history. Store entity handles and numbers in it, never rows.
 */
export function defineCache<T>(create: (world: WorldReader) => T): Cache<T> {
  return { create };
}
