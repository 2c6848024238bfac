import { SaveError } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { isAutosaveName, type ListedSlot, type LoadedRun, type SlotData } from '@gloam/core/run-store';
import type { SessionInit } from '../scene/session.ts';
import type { Director } from './director.ts';
import { SlotLoadError } from './error-text.ts';

/** In the stage's API, the name of the autosave that Continue loads. */
const LATEST_AUTOSAVE = 'auto';

export function toSessionInit({ autosave, memo }: LoadedRun): SessionInit {
  return { run: autosave.run, resumed: true, memo, autosave };
}

/** Returns the autosave that Continue loads. */
export function getLatestAutosave({ runStore }: Director): ListedSlot | undefined {
  return runStore.listRuns()[0];
}

export function listSlotNames(director: Director): string[] {
  const latestName = getLatestAutosave(director)?.name;
  return director.runStore.listSlots().map(({ name }) => (name === latestName ? LATEST_AUTOSAVE : name));
}

export function serializeCurrentRun({ runStore, session }: Director): SlotData {
  if (!session) throw new Error('There is no run to save: stage.run is undefined.');
  return runStore.serializeRun(session.scene.run, session.getMemo());
}

/** Returns whether the save was persisted. The slot `auto` is the current run's own autosave. */
export function saveToSlot(director: Director, name: string): boolean {
  const { runStore, session } = director;
  if (name !== LATEST_AUTOSAVE || !session) return runStore.writeSave(name, serializeCurrentRun(director));
  session.autosave?.markChanged();
  session.flush();
  return session.autosave?.isStored ?? false;
}

export function loadFromSlot(director: Director, name: string): Promise<boolean> {
  director.session?.flush();
  return director.present(MESSAGES.loadFailed, async () => {
    const slotName = (name === LATEST_AUTOSAVE && getLatestAutosave(director)?.name) || name;
    try {
      return toSessionInit(await director.runStore.loadSlot(slotName));
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      throw new SlotLoadError(error.message, { cause: error });
    }
  });
}

/** Deletes a slot at the player's request. If it is an unfinished run with a move in it, calls `onAbandon`. */
export async function deleteSlot(director: Director, name: string): Promise<void> {
  const { runStore, screens, shell } = director;
  // A run that cannot be loaded can still be deleted.
  const data = screens.onAbandon && isAutosaveName(name) && (await runStore.readSlot(name).catch(() => undefined));
  const run = data && data.status === 'played' && (await shell.game.load(data.save).catch(() => undefined));
  const isCurrentRun = director.session?.autosave?.slotName === name;
  if (isCurrentRun) director.session?.disableAutosave();
  const existed = runStore.hasSlot(name);
  runStore.deleteSlot(name);
  if (run && existed) screens.onAbandon?.(run);
  if (isCurrentRun) director.showTitle();
}
