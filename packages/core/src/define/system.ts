import type { World } from '../world/world.ts';

/**
 * When a system runs: once when a run starts, on each fixed tick, on each turn, after each command, or whenever a save
 * is loaded. A `restore` system applies content changes to old saves, and must leave an up-to-date state unchanged.
 */
export type Phase = 'start' | 'tick' | 'turn' | 'command' | 'restore';

/** A system or a plugin, or the name of one. A plugin refers to all its systems. */
export type Label = string | { readonly name: string };

/** A function that runs in a phase. Within a phase, systems run in plugin order, subject to `before` and `after`. */
export interface System {
  readonly name: string;
  readonly phase: Phase;
  readonly before?: readonly Label[];
  readonly after?: readonly Label[];
  /** If true, this tick system does not by itself make the game real-time. */
  readonly passive?: boolean;
  /** Runs after the other systems of its phase, the game's own included. */
  readonly last?: boolean;
  run(world: World): void;
}

/** Declares a system. */
export function defineSystem(system: System): System {
  return system;
}
