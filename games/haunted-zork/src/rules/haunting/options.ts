import { defineResource, t, type WorldReader } from '@gloam/core';
import { deathLog } from './death-log.ts';

/** The ways to play. */
export const MODES = ['haunted', 'classic', 'nightmare'] as const;

/** The four mechanics, each of which a start option can switch off. */
export const MECHANICS = ['sanity', 'curse', 'moon', 'souls'] as const;

/** One part of the haunting, which a start option can switch off. */
export type Mechanic = (typeof MECHANICS)[number];

/** The start options: the mode, a switch for each mechanic, and the log of earlier deaths. */
export const Options = defineResource('options', {
  mode: t.enum(MODES),
  sanity: true,
  curse: true,
  moon: true,
  souls: true,
  ...deathLog.options,
});

/** Whether a mechanic is in play; with none named, whether the run is haunted at all. */
export function isEnabled(world: WorldReader, mechanic?: Mechanic): boolean {
  const options = world.peek(Options);
  return options.mode !== 'classic' && (mechanic === undefined || options[mechanic]);
}

/** Whether this is a Nightmare run. */
export function isNightmare(world: WorldReader): boolean {
  return world.peek(Options).mode === 'nightmare';
}
