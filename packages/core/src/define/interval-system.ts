import { AuthorError } from '../errors.ts';
import type { System } from './system.ts';

/** Declares a `tick` system that runs only on ticks that are multiples of `intervalTicks`. */
export function defineIntervalSystem(system: Omit<System, 'phase'> & { readonly intervalTicks: number }): System {
  const { intervalTicks, ...options } = system;
  if (!Number.isSafeInteger(intervalTicks) || intervalTicks < 1) {
    throw new AuthorError(
      `System "${system.name}": expected intervalTicks to be a positive integer, received ${intervalTicks}.`,
    );
  }
  return {
    ...options,
    phase: 'tick',
    run: (world) => (world.tick % intervalTicks === 0 ? system.run(world) : undefined),
  };
}
