import { Fight, Fighter } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { readHauntedStory } from '../haunted.ts';
import { BOSS_STATS, PHASES } from './config.ts';

/** Returns whether the last fight is in progress. */
export const isBossFightActive = (world: WorldReader): boolean => world.peek(Fight).active;

/** Returns the two fighter entities of the last fight. */
export function getFighters(world: WorldReader): { player: Entity; registrar: Entity } {
  const { heroes, foes } = world.peek(Fight);
  return { player: heroes[0]!, registrar: foes[0]! };
}

function getHealth(world: WorldReader): number {
  return world.peek(getFighters(world).registrar, Fighter).hp;
}

/** Returns the index in `PHASES` of the current phase, which follows from the Registrar's health. */
export function getPhaseIndex(world: WorldReader): number {
  const health = getHealth(world);
  return health === 0 ? PHASES.length - 1 : PHASES.findIndex(({ minHealth }) => health >= minHealth);
}

/** Returns the most damage that the Registrar can take before he reaches an unbroken ward. */
export function getMaxDamage(world: WorldReader): number {
  const story = readHauntedStory(world);
  const health = getHealth(world);
  return (
    health - (PHASES.find(({ minHealth, ward }) => health >= minHealth && !story.is('registrar', ward))?.minHealth ?? 0)
  );
}

/** Returns the most that the Registrar can heal without returning to an earlier phase. */
export function getMaxHealing(world: WorldReader): number {
  return (PHASES[getPhaseIndex(world) - 1]?.minHealth ?? BOSS_STATS.registrarHealth + 1) - 1 - getHealth(world);
}
