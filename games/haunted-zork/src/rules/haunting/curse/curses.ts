import { defineResource, type World, type WorldReader } from '@gloam/core';
import { type ActiveCurse, defineCurses } from '@gloam/haunt';
import { getPlayerEntity } from '../haunted.ts';
import { isEnabled, isNightmare } from '../options.ts';
import { CURSE } from '../tuning.ts';
import type { CurseStage, CurseView } from '../types.ts';

/** The five ways out, less time. */
export type Cure = 'ceremony' | 'holy-water' | 'exorcism' | 'sacrifice' | 'souls';

/** A curse laid in this turn starts to age in the next. */
export const CurseClock = defineResource('curse-clock', { justLaid: false });

const stages = Object.entries(CURSE.stages).map(([id, { from }]) => ({ id, from }));

/** The curse proper, and a mirror's short bad luck. */
export const curses = defineCurses({
  clock: 'manual',
  curses: { curse: { duration: CURSE.turns, stages }, 'bad-luck': { duration: CURSE.mirrorTurns, stages } },
});

/** Whether the player bears either curse. */
export function isCursed(world: WorldReader): boolean {
  return isEnabled(world, 'curse') && curses.has(world, getPlayerEntity(world));
}

/** Curses the player. `cause` is a sentence that says why. */
export function applyCurse(world: World, cause: string, kind: 'curse' | 'bad-luck' = 'curse'): void {
  if (!isEnabled(world, 'curse') || world.outcome !== undefined) return;
  if (!isCursed(world)) world.get(CurseClock).justLaid = true;
  const lasting = kind === 'curse' && isNightmare(world);
  curses.lay(world, getPlayerEntity(world), kind, { cause, ...(lasting && { duration: null }) });
}

/** Lifts every curse that the player bears. */
export function cureCurse(world: World, method: Cure): void {
  if (isCursed(world)) curses.cure(world, getPlayerEntity(world), method);
}

/** The curse that will be the last to lift. */
export function getActiveCurse(world: WorldReader): CurseView | null {
  if (!isCursed(world)) return null;
  const lasts = ({ remaining }: ActiveCurse): number => remaining ?? Number.MAX_SAFE_INTEGER;
  const { stage, age, remaining } = curses.list(world, getPlayerEntity(world)).sort((a, b) => lasts(b) - lasts(a))[0]!;
  return { stage: stage as CurseStage, age, remaining };
}
