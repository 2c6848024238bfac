import { BEDTIMES, listDiscoveries, type View } from '../index.ts';
import { stage } from './stage.ts';

/** `unlocked` is the highest difficulty level available, `bedtime` the one that a new run uses, and `found` the almanac. */
const progress = stage.document('progress', { unlocked: 0, bedtime: 0, found: [] as string[] });

const LAST_LEVEL = BEDTIMES.length - 1;

export const getUnlockedBedtime = (): number => Math.min(LAST_LEVEL, progress.get().unlocked);

export const getSelectedBedtime = (): number => Math.min(getUnlockedBedtime(), progress.get().bedtime);

export const getDiscoveries = (): ReadonlySet<string> => new Set(progress.get().found);

export function selectBedtime(bedtime: number): void {
  progress.update((value) => ({ ...value, bedtime }));
}

/** Unlocks and selects the level after `wonLevel`, unless it is already unlocked. */
export function unlockBedtimeAfter(wonLevel: number): void {
  const level = Math.min(LAST_LEVEL, wonLevel + 1);
  if (level > getUnlockedBedtime()) progress.update((value) => ({ ...value, unlocked: level, bedtime: level }));
}

/** Adds what `view` shows to the almanac. Storage is written only if something is new. */
export function recordDiscoveries(view: View): void {
  const known = getDiscoveries();
  const added = listDiscoveries(view).filter((id) => !known.has(id));
  if (added.length > 0) progress.update((value) => ({ ...value, found: [...new Set([...value.found, ...added])] }));
}
