import type { WorldReader } from '@gloam/core';
import { defineCycle } from '@gloam/haunt';
import { isEnabled, isNightmare } from '../options.ts';
import { MOON, NIGHTMARE } from '../tuning.ts';

const createPhases = (up: number) =>
  [
    { id: 'up', length: up },
    { id: 'down', length: MOON.cycle - up },
  ] as const;

const [HAUNTED_PHASES, NIGHTMARE_PHASES] = [createPhases(MOON.up), createPhases(NIGHTMARE.moonUp)];

/** The blood moon's cycle, which runs whether or not it is switched on. */
export const moon = defineCycle({
  name: 'blood-moon',
  clock: 'turn',
  phases: (world) => (isNightmare(world) ? NIGHTMARE_PHASES : HAUNTED_PHASES),
});

/** Whether the moon is switched on, and up. */
export function isMoonUp(world: WorldReader): boolean {
  return isEnabled(world, 'moon') && moon.is(world, 'up');
}

/** Whether what needs the moon must wait for it. With the moon switched off, nothing does. */
export function isMoonDown(world: WorldReader): boolean {
  return isEnabled(world, 'moon') && moon.is(world, 'down');
}
